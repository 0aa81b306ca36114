/// How a variable font's advances change along its axes.
///
/// https://learn.microsoft.com/typography/opentype/spec/hvar, and the item variation store of
/// https://learn.microsoft.com/typography/opentype/spec/otvarcommonformats
package struct HvarTable: OpenTypeTable {
  package static let bytesNeeded: Int = Limit.tableBytes

  private let bytes: Bytes
  private let store: Int
  private let mapping: Int

  package init(parsing bytes: Bytes) throws(ParseError) {
    self.bytes = bytes
    store = try bytes.uint32(at: 4)
    mapping = try bytes.uint32(at: 8)
  }

  /// What to add to some glyphs' advances, at a position whose coordinates lie between -1 and 1.
  package func changes(
    of glyphs: ArraySlice<UInt16>, at position: [Double], budget: inout WorkBudget
  ) throws(ParseError) -> [Double] {
    let scalars = try scalars(at: position, budget: &budget)
    let setCount = try bytes.uint16(at: store + 6)
    var changes: [Double] = []
    for glyph in glyphs {
      let (set, row) = try place(of: Int(glyph))
      changes.append(
        set < setCount ? try change(inSet: set, row: row, scalars: scalars, budget: &budget) : 0)
    }
    return changes
  }

  /// How far each region applies.
  private func scalars(at position: [Double], budget: inout WorkBudget) throws(ParseError)
    -> [Double]
  {
    var cursor = Cursor(bytes, at: store + (try bytes.uint32(at: store + 2)))
    let axisCount = try cursor.uint16()
    let regionCount = try cursor.uint16()
    try budget.spend((axisCount + 1) * regionCount)
    var scalars = [Double](repeating: 1, count: regionCount)
    for region in scalars.indices {
      for axis in 0..<axisCount {
        let start = try cursor.fraction()
        let peak = try cursor.fraction()
        let end = try cursor.fraction()
        let value = axis < position.count ? position[axis] : 0
        guard peak != 0, value != peak, start <= peak, peak <= end, start >= 0 || end <= 0 else {
          continue
        }
        scalars[region] *=
          value <= start || value >= end
          ? 0 : value < peak ? (value - start) / (peak - start) : (end - value) / (end - peak)
      }
    }
    return scalars
  }

  private func place(of glyph: Int) throws(ParseError) -> (set: Int, row: Int) {
    guard mapping > 0 else { return (0, glyph) }
    let countWidth = try bytes.uint8(at: mapping) == 0 ? 2 : 4
    let format = try bytes.uint8(at: mapping + 1)
    let count = try bytes.number(at: mapping + 2, width: countWidth)
    guard count > 0 else { return (0, glyph) }
    let width = format >> 4 & 3 + 1
    let rowBits = format & 15 + 1
    let entry = try bytes.number(
      at: mapping + 2 + countWidth + width * min(glyph, count - 1), width: width)
    return (entry >> rowBits, entry & (1 << rowBits - 1))
  }

  private func change(inSet set: Int, row: Int, scalars: [Double], budget: inout WorkBudget)
    throws(ParseError) -> Double
  {
    let start = store + (try bytes.uint32(at: store + 8 + 4 * set))
    guard row < (try bytes.uint16(at: start)) else { return 0 }
    let wideField = try bytes.uint16(at: start + 2)
    let wideCount = wideField & 0x7FFF
    let unit = wideField >> 15 + 1
    let count = try bytes.uint16(at: start + 4)
    try budget.spend(count)
    var cursor = Cursor(bytes, at: start + 6 + 2 * count + row * unit * (count + wideCount))
    var sum: Double = 0
    for column in 0..<count {
      let width = column < wideCount ? 2 * unit : unit
      let delta = try width == 1 ? cursor.int8() : width == 2 ? cursor.int16() : cursor.int32()
      let region = try bytes.uint16(at: start + 6 + 2 * column)
      if region < scalars.count { sum += Double(delta) * scalars[region] }
    }
    return sum
  }
}
