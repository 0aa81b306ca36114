/// An item variation store, as it applies at one position of a variable font.
///
/// https://learn.microsoft.com/typography/opentype/spec/otvarcommonformats
struct VariationStore {
  private let bytes: Bytes
  /// For each set of deltas, how far each of its regions applies.
  private var setScalars: [[Double]] = []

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
    for set in 0..<(try bytes.uint16(at: 6)) {
      let start = try bytes.uint32(at: 8 + 4 * set)
      let count = start == 0 ? 0 : try bytes.uint16(at: start + 4)
      try budget.spend(64 + 16 * count)
      setScalars.append(
        try (0..<count).map { (column) throws(ParseError) in
          let region = try bytes.uint16(at: start + 6 + 2 * column)
          return region < scalars.count ? scalars[region] : 0
        })
    }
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
  func scalars(ofSet set: Int) throws(ParseError) -> [Double] {
    guard setScalars.indices.contains(set) else {
      throw .damaged("it names variations that it lacks")
    }
    return setScalars[set]
  }

  /// The rounded delta of every row of every set.
  func allDeltas(budget: inout WorkBudget) throws(ParseError) -> [[Int]] {
    var sets: [[Int]] = []
    for set in setScalars.indices {
      let count = setScalars[set].isEmpty ? 0 : try bytes.uint16(at: bytes.uint32(at: 8 + 4 * set))
      try budget.spend(64 * count)
      sets.append(
        try (0..<count).map { (row) throws(ParseError) in
          Int(try delta(set: set, row: row, budget: &budget).rounded())
        })
    }
    return sets
  }

  /// What to add to the value that has a row of a set.
  func delta(set: Int, row: Int, budget: inout WorkBudget) throws(ParseError) -> Double {
    guard set < setScalars.count, !setScalars[set].isEmpty else { return 0 }
    let start = try bytes.uint32(at: 8 + 4 * set)
    guard row < (try bytes.uint16(at: start)) else { return 0 }
    let wideField = try bytes.uint16(at: start + 2)
    let wideCount = wideField & 0x7FFF
    let unit = wideField >> 15 + 1
    let used = setScalars[set]
    try budget.spend(used.count)
    let first = start + 6 + 2 * used.count + row * unit * (used.count + wideCount)
    var sum: Double = 0
    for column in used.indices where used[column] != 0 {
      let width = column < wideCount ? 2 * unit : unit
      var cursor = Cursor(bytes, at: first + unit * (column + min(column, wideCount)))
      sum +=
        used[column]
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

/// How the advances of `HVAR` or `VVAR` change at one position.
///
/// https://learn.microsoft.com/typography/opentype/spec/hvar
struct AdvanceVariations {
  private let tag: Tag
  private let store: VariationStore
  private let advanceMap: Bytes?
  /// Only `VVAR` may have one.
  private let originMap: Bytes?

  init?(_ tag: Tag, of face: Face, at position: [Double], budget: inout WorkBudget)
    throws(ParseError)
  {
    guard let table = try face.bytes(of: tag, maximum: .max, budget: &budget) else { return nil }
    self.tag = tag
    (store, advanceMap, originMap) = try inTable(tag) { () throws(ParseError) in
      (
        try VariationStore(
          try table.part(from: table.uint32(at: 4)), at: position, budget: &budget),
        try table.part(atOffsetIn: 8), tag == .vvar ? try table.part(atOffsetIn: 20) : nil
      )
    }
  }

  func advanceDelta(of glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Int {
    try delta(of: glyph, map: advanceMap, budget: &budget)
  }

  func originDelta(of glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Int {
    originMap == nil ? 0 : try delta(of: glyph, map: originMap, budget: &budget)
  }

  private func delta(of glyph: Int, map: Bytes?, budget: inout WorkBudget) throws(ParseError) -> Int
  {
    try inTable(tag) { () throws(ParseError) in
      Int(try store.delta(of: glyph, map: map, budget: &budget).rounded())
    }
  }
}

extension Bytes {
  /// The part that a 32-bit offset leads to; `nil` if the offset is 0.
  func part(atOffsetIn place: Int) throws(ParseError) -> Bytes? {
    let offset = try uint32(at: place)
    return offset == 0 ? nil : try part(from: offset)
  }
}
