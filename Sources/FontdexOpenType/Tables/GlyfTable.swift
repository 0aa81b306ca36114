import FontdexSupport

/// TrueType outlines.
///
/// https://learn.microsoft.com/typography/opentype/spec/glyf
final class GlyfTable: GlyphSource {
  private let face: Face
  private let table: TableRecord
  private let places: LocaTable

  init(face: Face, table: TableRecord, places: LocaTable) {
    self.face = face
    self.table = table
    self.places = places
  }

  /// A header and its padding. Any glyph with a contour is longer.
  func shortGlyphs(budget: inout WorkBudget) -> [Int] { places.glyphs(noLongerThan: 12) }

  func isBlank(_ glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Bool {
    let range = try places.range(of: glyph)
    guard !range.isEmpty else { return true }
    return try face.read(table, at: range.lowerBound, count: 2, budget: &budget).int16(at: 0) == 0
  }

  func draw(_ glyph: Int, into outline: inout Outline, budget: inout WorkBudget) throws(ParseError)
  {
    try draw(glyph, into: &outline, depth: 0, budget: &budget)
  }

  private func draw(_ glyph: Int, into outline: inout Outline, depth: Int, budget: inout WorkBudget)
    throws(ParseError)
  {
    let range = try places.range(of: glyph)
    guard !range.isEmpty else { return }
    let bytes = try face.read(table, at: range.lowerBound, count: range.count, budget: &budget)
    let contourCount = try bytes.int16(at: 0)
    var cursor = Cursor(bytes, at: 10)
    guard contourCount < 0 else {
      return try Self.draw(contourCount: contourCount, at: cursor, into: &outline, budget: &budget)
    }
    try CompositeGlyph(at: &cursor).draw(into: &outline, depth: depth, budget: &budget) {
      part, outline, budget throws(ParseError) in
      try draw(part, into: &outline, depth: depth + 1, budget: &budget)
    }
  }

  private static func draw(
    contourCount: Int, at start: Cursor, into outline: inout Outline, budget: inout WorkBudget
  ) throws(ParseError) {
    guard contourCount > 0 else { return }
    var ends = start
    let points = try points(contourCount: contourCount, at: start, budget: &budget)
    var first = 0
    for _ in 0..<contourCount {
      let end = try ends.uint16() + 1
      guard first <= end, end <= points.count else { throw .damaged("a glyph's contours overlap") }
      points.withElements { outline.add(contour: $0.extracting(first..<end)) }
      first = end
    }
    try outline.checkSize()
  }

  /// The points of a simple glyph that has contours. The cursor stands after its header.
  @inline(__always)
  static func points(contourCount: Int, at start: Cursor, budget: inout WorkBudget)
    throws(ParseError)
    -> UniqueBuffer<Outline.Node>
  {
    var cursor = start
    cursor.position += 2 * contourCount - 2
    let pointCount = try cursor.uint16() + 1
    try budget.spend(32 * pointCount)
    let instructionLength = try cursor.uint16()
    cursor.position += instructionLength

    // A variable font adds four phantom points.
    var points = UniqueBuffer<Outline.Node>(capacity: pointCount &+ 4)
    while points.count < pointCount {
      let flags = try cursor.uint8()
      let count = min(flags & 0x08 == 0 ? 1 : try cursor.uint8() &+ 1, pointCount &- points.count)
      for _ in 0..<count {
        points.append(Outline.Node(place: .zero, flags: UInt8(truncatingIfNeeded: flags)))
      }
    }
    var value = 0
    for index in 0..<pointCount {
      value &+= try cursor.step(flags: points[index].flags)
      points[index].place.x = Float(value)
    }
    value = 0
    for index in 0..<pointCount {
      value &+= try cursor.step(flags: points[index].flags >> 1)
      points[index].place.y = Float(value)
    }
    return points
  }
}

extension Cursor {
  /// The way to the next point along one axis, by the flags as they stand for x.
  @inline(__always)
  fileprivate mutating func step(flags: UInt8) throws(ParseError) -> Int {
    let isShort = flags & 0x02 != 0
    // With a short step this bit is its sign; otherwise it says that there is no step.
    let isSameOrPositive = flags & 0x10 != 0
    if isShort { return isSameOrPositive ? try uint8() : 0 &- (try uint8()) }
    return isSameOrPositive ? 0 : try int16()
  }
}
