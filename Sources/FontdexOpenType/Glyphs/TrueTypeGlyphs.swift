import FontdexSupport

/// TrueType glyphs point by point, as they are at one position. Indexing uses the quicker `GlyfTable`.
struct TrueTypeGlyphs {
  private typealias Point = Outline.Point

  struct Glyph {
    fileprivate(set) var nodes: [Outline.Node] = []
    fileprivate(set) var contours: [Range<Int>] = []
    fileprivate(set) var parts: [CompositeGlyph.Part] = []
    fileprivate(set) var instructions: Bytes = .empty
    /// Its left and its top edge at the default position, from which the bearings count.
    fileprivate(set) var storedCorner: (left: Int, top: Int) = (0, 0)
    /// How far the pen's places before and after it have moved, across and downward.
    fileprivate(set) var shift: (left: Float, right: Float, top: Float, bottom: Float) = (
      0, 0, 0, 0
    )

    /// Where the pen stands before it. Without a left side bearing, its points are where they belong.
    func origin(givenBearing bearing: Int?) -> Float {
      Float(storedCorner.left - (bearing ?? storedCorner.left)) + shift.left
    }

    func draw(into outline: inout Outline, bearing: Int?) throws(ParseError) {
      let origin = origin(givenBearing: bearing)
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

  /// A glyph with the points of its parts as its own.
  func resolved(_ number: Int, depth: Int = 0, budget: inout WorkBudget) throws(ParseError) -> Glyph
  {
    var glyph = try glyph(number, budget: &budget)
    for part in glyph.parts { try add(part, to: &glyph, depth: depth, budget: &budget) }
    return glyph
  }

  /// A glyph that has either points or parts.
  func glyph(_ number: Int, budget: inout WorkBudget) throws(ParseError) -> Glyph {
    let range = try inTable(.loca) { () throws(ParseError) in try places.range(of: number) }
    let bytes =
      range.isEmpty
      ? .empty : try face.read(table, at: range.lowerBound, count: range.count, budget: &budget)
    let contourCount = range.isEmpty ? 0 : try bytes.int16(at: 0)
    var glyph = Glyph()
    var cursor = Cursor(bytes, at: 10)
    var points =
      contourCount > 0
      ? try GlyfTable.points(contourCount: contourCount, at: cursor, budget: &budget)
      : UniqueBuffer(capacity: 8)
    if contourCount != 0 { glyph.storedCorner = (try bytes.int16(at: 2), try bytes.int16(at: 8)) }
    var hasInstructions = contourCount > 0
    if contourCount < 0 {
      let composite = try CompositeGlyph(at: &cursor)
      (glyph.parts, hasInstructions) = (composite.parts, composite.hasInstructions)
      for part in glyph.parts { points.append(Outline.Node(place: part.offset, flags: 0)) }
    }
    glyph.contours.reserveCapacity(max(contourCount, 0))
    for _ in 0..<max(contourCount, 0) {
      let (first, end) = (glyph.contours.last?.upperBound ?? 0, try cursor.uint16() + 1)
      guard first <= end, end <= points.count else { throw .damaged("a glyph's contours overlap") }
      glyph.contours.append(first..<end)
    }
    // Some composites claim instructions that they lack.
    if hasInstructions { glyph.instructions = (try? cursor.take(try cursor.uint16())) ?? .empty }

    let count = points.count
    if let variations {
      for _ in 0..<4 { points.append(Outline.Node(place: .zero, flags: 0)) }
      do {
        try variations.move(&points, of: number, contours: glyph.contours, budget: &budget)
      } catch {
        throw error.naming(.gvar)
      }
      glyph.shift = (
        points[count].place.x, points[count + 1].place.x, points[count + 2].place.y,
        points[count + 3].place.y
      )
    }
    for index in glyph.parts.indices { glyph.parts[index].offset = points[index].place }
    if contourCount > 0 { glyph.nodes = points.withElements { Array($0[..<count]) } }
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
    let own = try resolved(part.glyph, depth: depth + 1, budget: &budget)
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
