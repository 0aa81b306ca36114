import FontdexSupport

/// TrueType glyphs point by point, as they are at one position. Indexing uses the quicker `GlyfTable`.
struct TrueTypeGlyphs {
  private typealias Point = Outline.Point

  struct Glyph {
    fileprivate var nodes: [Outline.Node] = []
    fileprivate var contours: [Range<Int>] = []
    /// Where the pen stands before the glyph.
    fileprivate var origin: Float = 0
    fileprivate(set) var advanceDelta: Double = 0

    func draw(into outline: inout Outline) throws(ParseError) {
      let placed = nodes.map { Outline.Node(place: $0.place + Point(-origin, 0), flags: $0.flags) }
      for contour in contours {
        placed.withUnsafeBufferPointer { outline.add(contour: $0.extracting(contour)) }
        try outline.checkSize()
      }
    }
  }

  let face: Face
  let table: TableRecord
  let places: LocaTable
  let variations: GvarTable?

  /// A left side bearing of `nil` leaves the glyph where its points put it.
  func glyph(_ number: Int, bearing: Int?, depth: Int = 0, budget: inout WorkBudget)
    throws(ParseError) -> Glyph
  {
    let range = try inTable(.loca) { () throws(ParseError) in try places.range(of: number) }
    var glyph = Glyph()
    var parts: [CompositeGlyph.Part] = []
    if !range.isEmpty {
      let bytes = try face.read(table, at: range.lowerBound, count: range.count, budget: &budget)
      let contourCount = try bytes.int16(at: 0)
      var cursor = Cursor(bytes, at: 10)
      if let bearing { glyph.origin = Float(try bytes.int16(at: 2) - bearing) }
      if contourCount < 0 {
        parts = try CompositeGlyph(at: &cursor).parts
      } else if contourCount > 0 {
        glyph.nodes = try GlyfTable.points(contourCount: contourCount, at: cursor, budget: &budget)
          .withElements { Array($0) }
        for _ in 0..<contourCount {
          let first = glyph.contours.last?.upperBound ?? 0
          let end = try cursor.uint16() + 1
          guard first <= end, end <= glyph.nodes.count else {
            throw .damaged("a glyph's contours overlap")
          }
          glyph.contours.append(first..<end)
        }
      }
    }
    if let variations {
      let points = glyph.nodes.map(\.place) + parts.map(\.offset)
      let moved = try inTable(.gvar) { () throws(ParseError) in
        try variations.moved(
          points + [.zero, .zero, .zero, .zero], of: number, contours: glyph.contours,
          budget: &budget)
      }
      for index in glyph.nodes.indices { glyph.nodes[index].place = moved[index] }
      for index in parts.indices { parts[index].offset = moved[index] }
      glyph.origin += moved[points.count].x
      glyph.advanceDelta = Double(moved[points.count + 1].x - moved[points.count].x)
    }
    for part in parts { try add(part, to: &glyph, depth: depth, budget: &budget) }
    return glyph
  }

  private func add(
    _ part: CompositeGlyph.Part, to whole: inout Glyph, depth: Int, budget: inout WorkBudget
  )
    throws(ParseError)
  {
    guard depth < CompositeGlyph.depthLimit else {
      throw .damaged("a glyph's parts nest too deeply")
    }
    let own = try glyph(part.glyph, bearing: nil, depth: depth + 1, budget: &budget)
    try budget.spend(256 + 16 * own.nodes.count)
    var offset = part.scalesOffset ? part.transformed(part.offset) : part.offset
    if let anchor = part.anchor, anchor.before < whole.nodes.count, anchor.own < own.nodes.count {
      offset = whole.nodes[anchor.before].place + part.transformed(own.nodes[anchor.own].place) * -1
    }
    let start = whole.nodes.count
    guard start + own.nodes.count <= 0xFFFF else { throw .damaged("a glyph has too many points") }
    whole.nodes += own.nodes.map {
      Outline.Node(place: part.transformed($0.place) + offset, flags: $0.flags)
    }
    whole.contours += own.contours.map { start + $0.lowerBound..<start + $0.upperBound }
  }
}
