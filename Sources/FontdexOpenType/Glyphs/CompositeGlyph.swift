/// A TrueType glyph that is put together from others.
struct CompositeGlyph {
  private typealias Point = Outline.Point

  private struct Part {
    let glyph: Int
    var offset: Point = .zero
    var xAxis: Point = Point(1, 0)
    var yAxis: Point = Point(0, 1)
  }

  private static var depthLimit: Int { 8 }

  private var parts: [Part] = []
  private(set) var hasInstructions: Bool = false

  init(at cursor: inout Cursor) throws(ParseError) {
    var flags: Int
    repeat {
      flags = try cursor.uint16()
      var part = Part(glyph: try cursor.uint16())
      for axis in 0..<2 {
        let argument = flags & 0x01 != 0 ? try cursor.int16() : try cursor.int8()
        // Otherwise the arguments are points to align, which only accents use.
        if flags & 0x02 != 0 { part.offset[axis] = Float(argument) }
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

  func draw(
    into outline: inout Outline, depth: Int, budget: inout WorkBudget,
    _ drawPart: (Int, inout Outline, inout WorkBudget) throws(ParseError) -> Void
  ) throws(ParseError) {
    guard depth < Self.depthLimit else { throw .damaged("a glyph's parts nest too deeply") }
    for part in parts {
      let before = outline.edgeCount
      try drawPart(part.glyph, &outline, &budget)
      try budget.spend(256 + 16 * (outline.edgeCount - before))
      outline.transformEdges(after: before) { part.xAxis * $0.x + part.yAxis * $0.y + part.offset }
    }
  }
}
