/// An item variation store, as it applies at one position of a variable font.
///
/// https://learn.microsoft.com/typography/opentype/spec/otvarcommonformats
struct VariationStore {
  private let bytes: Bytes
  /// How far each region applies.
  private let scalars: [Double]

  /// The position's coordinates lie between -1 and 1.
  init(_ bytes: Bytes, at position: [Double], budget: inout WorkBudget) throws(ParseError) {
    var cursor = Cursor(bytes, at: try bytes.uint32(at: 2))
    let axisCount = try cursor.uint16()
    let regionCount = try cursor.uint16()
    try budget.spend((axisCount + 1) * regionCount)
    var scalars = [Double](repeating: 1, count: regionCount)
    for region in scalars.indices {
      for axis in 0..<axisCount {
        scalars[region] *= Self.scalar(
          of: axis < position.count ? position[axis] : 0, start: try cursor.fraction(),
          peak: try cursor.fraction(), end: try cursor.fraction())
      }
    }
    self.bytes = bytes
    self.scalars = scalars
  }

  /// How far a region applies along one axis. An axis whose range makes no sense is ignored.
  static func scalar(of value: Double, start: Double, peak: Double, end: Double) -> Double {
    guard peak != 0, value != peak, start <= peak, peak <= end, start >= 0 || end <= 0 else {
      return 1
    }
    if value <= start || value >= end { return 0 }
    return value < peak ? (value - start) / (peak - start) : (end - value) / (end - peak)
  }

  /// The scalars of the regions that one set of deltas uses.
  func scalars(ofSet set: Int, budget: inout WorkBudget) throws(ParseError) -> [Double] {
    let start = try bytes.uint32(at: 8 + 4 * set)
    let count = try bytes.uint16(at: start + 4)
    try budget.spend(count)
    var used: [Double] = []
    for column in 0..<count {
      let region = try bytes.uint16(at: start + 6 + 2 * column)
      used.append(region < scalars.count ? scalars[region] : 0)
    }
    return used
  }

  /// What to add to the value that has a row of a set.
  func delta(set: Int, row: Int, budget: inout WorkBudget) throws(ParseError) -> Double {
    guard set < (try bytes.uint16(at: 6)) else { return 0 }
    let start = try bytes.uint32(at: 8 + 4 * set)
    guard row < (try bytes.uint16(at: start)) else { return 0 }
    let wideField = try bytes.uint16(at: start + 2)
    let wideCount = wideField & 0x7FFF
    let unit = wideField >> 15 + 1
    let used = try scalars(ofSet: set, budget: &budget)
    var cursor = Cursor(
      bytes, at: start + 6 + 2 * used.count + row * unit * (used.count + wideCount))
    var sum: Double = 0
    for (column, scalar) in used.enumerated() {
      let width = column < wideCount ? 2 * unit : unit
      sum +=
        scalar
        * Double(try width == 1 ? cursor.int8() : width == 2 ? cursor.int16() : cursor.int32())
    }
    return sum
  }

  /// The same for an item that a delta-set index map places. Without a map, items are the first set's rows.
  func delta(of item: Int, map: Bytes?, budget: inout WorkBudget) throws(ParseError) -> Double {
    guard let map else { return try delta(set: 0, row: item, budget: &budget) }
    let countWidth = try map.uint8(at: 0) == 0 ? 2 : 4
    let format = try map.uint8(at: 1)
    let count = try map.number(at: 2, width: countWidth)
    guard count > 0 else { return try delta(set: 0, row: item, budget: &budget) }
    let width = format >> 4 & 3 + 1
    let rowBits = format & 15 + 1
    let entry = try map.number(at: 2 + countWidth + width * min(item, count - 1), width: width)
    return try delta(set: entry >> rowBits, row: entry & (1 << rowBits - 1), budget: &budget)
  }
}

extension Bytes {
  /// The part that a 32-bit offset leads to; `nil` if the offset is 0.
  func part(atOffsetIn place: Int) throws(ParseError) -> Bytes? {
    let offset = try uint32(at: place)
    return offset == 0 ? nil : try part(from: offset)
  }
}
