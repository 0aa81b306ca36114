/// Where each glyph lies in `glyf`.
///
/// https://learn.microsoft.com/typography/opentype/spec/loca
struct LocaTable {
  private let offsets: Bytes
  /// Short offsets count 16-bit words.
  private let isLong: Bool

  private var width: Int { isLong ? 4 : 2 }

  init(_ table: TableRecord, of face: Face, isLong: Bool, glyphCount: Int, budget: inout WorkBudget)
    throws(ParseError)
  {
    self.isLong = isLong
    offsets = try face.read(
      table, at: 0, count: min(table.length, (glyphCount + 1) * (isLong ? 4 : 2)), budget: &budget)
  }

  /// `gvar` places each glyph's data in the same way.
  init(offsets: Bytes, isLong: Bool) {
    self.offsets = offsets
    self.isLong = isLong
  }

  func range(of glyph: Int) throws(ParseError) -> Range<Int> {
    let start = try offsets.number(at: glyph * width, width: width)
    let end = try offsets.number(at: (glyph + 1) * width, width: width)
    guard start <= end else { throw .damaged("the glyphs' offsets are out of order") }
    return isLong ? start..<end : 2 * start..<2 * end
  }

  func glyphs(noLongerThan length: UInt8) -> [Int] {
    offsets.shortSteps(width: width, atMost: isLong ? length : length / 2)
  }
}
