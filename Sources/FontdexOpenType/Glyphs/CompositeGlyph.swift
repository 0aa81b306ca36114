/// A TrueType glyph that is put together from others.
struct CompositeGlyph {
  typealias Point = Outline.Point

  struct Part {
    let flags: Int
    let glyph: Int
    /// In place of an offset: a point of the parts before, and the point of this one that goes there.
    var anchor: (before: Int, own: Int)?
    var offset: Point = .zero
    var xAxis: Point = Point(1, 0)
    var yAxis: Point = Point(0, 1)

    var scalesOffset: Bool { flags & 0x1800 == 0x800 }
    /// `USE_MY_METRICS`
    var givesMetrics: Bool { flags & 0x200 != 0 }
    var isOnlyMoved: Bool { flags & 0xCA == 0x02 }

    func transformed(_ point: Point) -> Point { xAxis * point.x + yAxis * point.y }
  }

  static var depthLimit: Int { 8 }

  private(set) var parts: [Part] = []
  private(set) var hasInstructions: Bool = false

  init(at cursor: inout Cursor) throws(ParseError) {
    var flags: Int
    repeat {
      flags = try cursor.uint16()
      var part = Part(flags: flags, glyph: try cursor.uint16())
      let isWide = flags & 0x01 != 0
      if flags & 0x02 != 0 {
        for axis in 0..<2 { part.offset[axis] = Float(try isWide ? cursor.int16() : cursor.int8()) }
      } else {
        part.anchor =
          isWide ? try (cursor.uint16(), cursor.uint16()) : try (cursor.uint8(), cursor.uint8())
      }
      func scale() throws(ParseError) -> Float { Float(try cursor.int16()) / 16384 }
      if flags & 0x08 != 0 {
        part.xAxis.x = try scale()
        part.yAxis.y = part.xAxis.x
      } else if flags & 0x40 != 0 {
        part.xAxis.x = try scale()
        part.yAxis.y = try scale()
      } else if flags & 0x80 != 0 {
        part.xAxis = Point(try scale(), try scale())
        part.yAxis = Point(try scale(), try scale())
      }
      parts.append(part)
      guard parts.count <= 256 else { throw .damaged("a glyph has too many parts") }
      if flags & 0x100 != 0 { hasInstructions = true }
    } while flags & 0x20 != 0
  }

  /// A quick form for indexing, which ignores anchors. Only accents use those.
  func draw(
    into outline: inout Outline, depth: Int, budget: inout WorkBudget,
    _ drawPart: (Int, inout Outline, inout WorkBudget) throws(ParseError) -> Void
  ) throws(ParseError) {
    guard depth < Self.depthLimit else { throw .damaged("a glyph's parts nest too deeply") }
    for part in parts {
      let before = outline.edgeCount
      try drawPart(part.glyph, &outline, &budget)
      try budget.spend(256 + 16 * (outline.edgeCount - before))
      outline.transformEdges(after: before) { part.transformed($0) + part.offset }
    }
  }
}
