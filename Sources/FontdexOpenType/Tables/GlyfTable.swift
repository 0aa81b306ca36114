/// TrueType outlines.
///
/// https://learn.microsoft.com/typography/opentype/spec/glyf
struct GlyfTable: GlyphSource {
  let face: Face
  let table: TableRecord
  let places: LocaTable

  /// A header and its padding. Any glyph with a contour is longer.
  func shortGlyphs(budget: inout WorkBudget) -> [Int] { places.glyphs(noLongerThan: 12) }

  func isBlank(_ glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Bool {
    let range = try places.range(of: glyph)
    guard !range.isEmpty else { return true }
    return try face.read(table, at: range.lowerBound, count: 2, budget: &budget).int16(at: 0) == 0
  }

  func outline(of glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Outline {
    try outline(of: glyph, depth: 0, budget: &budget)
  }

  private func outline(of glyph: Int, depth: Int, budget: inout WorkBudget) throws(ParseError)
    -> Outline
  {
    let range = try places.range(of: glyph)
    guard !range.isEmpty else { return Outline() }
    let bytes = try face.read(table, at: range.lowerBound, count: range.count, budget: &budget)
    let contourCount = try bytes.int16(at: 0)
    var cursor = Cursor(bytes, at: 10)
    guard contourCount < 0 else {
      return try Self.outline(contourCount: contourCount, at: &cursor, budget: &budget)
    }
    return try CompositeGlyph(at: &cursor).outline(depth: depth, budget: &budget) {
      part, budget throws(ParseError) in try outline(of: part, depth: depth + 1, budget: &budget)
    }
  }

  private static func outline(contourCount: Int, at cursor: inout Cursor, budget: inout WorkBudget)
    throws(ParseError) -> Outline
  {
    var outline = Outline()
    guard contourCount > 0 else { return outline }
    var ends = cursor
    cursor.position += 2 * contourCount - 2
    let pointCount = try cursor.uint16() + 1
    try budget.spend(32 * pointCount)
    let instructionLength = try cursor.uint16()
    cursor.position += instructionLength

    var flags: [UInt8] = []
    flags.reserveCapacity(pointCount + 8)
    while flags.count < pointCount {
      let flag = try cursor.uint8()
      for _ in 0...(flag & 0x08 == 0 ? 0 : try cursor.uint8()) { flags.append(UInt8(flag)) }
    }
    var points = flags.prefix(pointCount).map {
      (place: Outline.Point.zero, isOnCurve: $0 & 1 != 0)
    }
    for axis in 0..<2 {
      var value = 0
      for index in points.indices {
        let flag = flags[index] >> axis
        let isShort = flag & 0x02 != 0
        // With a short step this bit is its sign; otherwise it says that there is no step.
        let isSameOrPositive = flag & 0x10 != 0
        if isShort {
          value += try cursor.uint8() * (isSameOrPositive ? 1 : -1)
        } else if !isSameOrPositive {
          value += try cursor.int16()
        }
        points[index].place[axis] = Float(value)
      }
    }

    var start = 0
    for _ in 0..<contourCount {
      let end = try ends.uint16() + 1
      guard start <= end, end <= pointCount else { throw .damaged("a glyph's contours overlap") }
      outline.add(contour: points[start..<end])
      start = end
    }
    try outline.checkSize()
    return outline
  }
}
