/// The advances and left side bearings of `hmtx`, of which only the wanted part is read.
///
/// https://learn.microsoft.com/typography/opentype/spec/hmtx
package struct HmtxTable {
  private let face: Face
  private let table: TableRecord
  /// Later glyphs have the last advance.
  private let advanceCount: Int

  package init?(of face: Face, hhea: HheaTable?) {
    guard let table = face.record(.hmtx), let hhea, hhea.advanceCount > 0 else { return nil }
    self.face = face
    self.table = table
    advanceCount = hhea.advanceCount
  }

  /// Gives the advance of each of some glyphs in turn, after one read.
  @inline(__always)
  func forEachAdvance(
    of glyphs: ArraySlice<UInt16>, budget: inout WorkBudget, _ body: (Int) -> Void
  )
    throws(ParseError)
  {
    var (low, high) = (advanceCount - 1, 0)
    for glyph in glyphs {
      low = min(low, Int(glyph))
      high = max(high, Int(glyph))
    }
    high = max(min(high, advanceCount - 1), low)
    // WOFF2's form has a byte of flags, and then the advances without the bearings.
    let width = table.isTransformed ? 2 : 4
    let bytes = try face.read(
      table, at: (table.isTransformed ? 1 : 0) + width * low, count: width * (high - low) + 2,
      budget: &budget)
    for glyph in glyphs { body(try bytes.uint16(at: width &* (min(Int(glyph), high) &- low))) }
  }

  package func eachAdvance(of glyphs: ArraySlice<UInt16>, budget: inout WorkBudget)
    throws(ParseError) -> [Int]
  {
    var advances: [Int] = []
    try forEachAdvance(of: glyphs, budget: &budget) { advances.append($0) }
    return advances
  }

  /// The narrowest and the widest advance among some glyphs.
  package func advances(of glyphs: ArraySlice<UInt16>, budget: inout WorkBudget) throws(ParseError)
    -> ClosedRange<Int>
  {
    var least = Int.max
    var most = 0
    try forEachAdvance(of: glyphs, budget: &budget) { advance in
      least = min(least, advance)
      most = max(most, advance)
    }
    return min(least, most)...most
  }

  /// The whole table, for asking about single glyphs; `nil` if it is in WOFF2's form.
  func bearings(budget: inout WorkBudget) throws(ParseError) -> Bytes? {
    guard !table.isTransformed else { return nil }
    return try face.read(table, at: 0, count: min(table.length, 4 << 16), budget: &budget)
  }

  func advance(of glyph: Int, in bearings: Bytes) throws(ParseError) -> Int {
    try bearings.uint16(at: 4 * min(glyph, advanceCount - 1))
  }

  func leftSideBearing(of glyph: Int, in bearings: Bytes) -> Int? {
    try? bearings.int16(at: glyph < advanceCount ? 4 * glyph + 2 : 2 * (advanceCount + glyph))
  }
}
