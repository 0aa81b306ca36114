/// Corrects the values of a layout table where they lie, so that the table needn't be rebuilt.
///
/// Each value is read from the original and written to the copy, so a part that several lookups share comes out right.
///
/// https://learn.microsoft.com/typography/opentype/spec/gpos
struct StaticLayout {
  /// Where each value of a record lies, before and after.
  private struct ValueFormat {
    let bits: Int
    let size: Int
    var fields: [(old: Int?, new: Int, oldDevice: Int?, newDevice: Int?)] = []

    /// A record that has a variation but no value takes the value in the variation's place.
    init(_ old: Int) {
      let bare = old >> 4 & ~old & 0xF
      let bits = old & ~(bare << 4) | bare
      (self.bits, size) = (bits, 2 * old.nonzeroBitCount)
      func place(of bit: Int, in format: Int) -> Int? {
        format & bit == 0 ? nil : 2 * (format & (bit - 1)).nonzeroBitCount
      }
      for bit in [1, 2, 4, 8] where bare != 0 || old & bit << 4 != 0 {
        guard let new = place(of: bit, in: bits) else { continue }
        fields.append(
          (
            place(of: bit, in: old), new, place(of: bit << 4, in: old),
            place(of: bit << 4, in: bits)
          ))
      }
    }
  }

  private(set) var table: [UInt8]
  private let old: Bytes
  private let deltas: [[Int]]
  private var budget: WorkBudget

  init(_ old: Bytes, deltas: [[Int]]) {
    table = Array(old.buffer)
    (self.old, self.deltas, budget) = (old, deltas, WorkBudget(forWritingBytes: old.count))
  }

  /// The deltas of the store that a table's header leads to at some place; none if it has no store.
  static func deltas(
    in table: Bytes, storeOffsetAt place: Int, at position: [Double], budget: inout WorkBudget
  )
    throws(ParseError) -> [[Int]]
  {
    guard let store = try table.part(atOffsetIn: place) else { return [] }
    return try VariationStore(store, at: position, budget: &budget).allDeltas(budget: &budget)
  }

  // MARK: GPOS

  mutating func correctPositioning() throws(ParseError) {
    guard let list = try target(ofOffsetAt: 8, from: 0) else { return }
    for lookup in try targets(countedAt: list, from: list) {
      let type = try old.uint16(at: lookup)
      for subtable in try targets(countedAt: lookup + 4, from: lookup) {
        if type == 9 {
          try correct(
            subtable: subtable + old.uint32(at: subtable + 4), type: old.uint16(at: subtable + 2))
        } else {
          try correct(subtable: subtable, type: type)
        }
      }
    }
  }

  private mutating func correct(subtable start: Int, type: Int) throws(ParseError) {
    let isFirstFormat = try old.uint16(at: start) == 1
    switch type {
    case 1:
      let count = isFirstFormat ? 1 : try old.uint16(at: start + 6)
      let format = try format(at: start + 4)
      try correct(
        count, format, from: start + (isFirstFormat ? 6 : 8), by: format.size, base: start)
    case 2:
      let (first, second) = (try format(at: start + 4), try format(at: start + 6))
      let size = first.size + second.size
      guard isFirstFormat else {
        let count = try old.uint16(at: start + 12) * old.uint16(at: start + 14)
        try correct(count, first, from: start + 16, by: size, base: start)
        return try correct(count, second, from: start + 16 + first.size, by: size, base: start)
      }
      for set in try targets(countedAt: start + 8, from: start) {
        try correct(old.uint16(at: set), first, from: set + 4, by: size + 2, base: set)
        try correct(
          old.uint16(at: set), second, from: set + 4 + first.size, by: size + 2, base: set)
      }
    case 3:
      try correctAnchors(try targets(2 * old.uint16(at: start + 4), at: start + 6, from: start))
    case 4...6:
      guard let marks = try target(ofOffsetAt: start + 8, from: start),
        let bases = try target(ofOffsetAt: start + 10, from: start)
      else { return }
      try correctAnchors(try targets(old.uint16(at: marks), at: marks + 4, by: 4, from: marks))
      for matrix in type == 5 ? try targets(countedAt: bases, from: bases) : [bases] {
        try correctAnchors(
          try targets(
            old.uint16(at: matrix) * old.uint16(at: start + 6), at: matrix + 2, from: matrix))
      }
    default: break
    }
  }

  private mutating func format(at place: Int) throws(ParseError) -> ValueFormat {
    let format = ValueFormat(try old.uint16(at: place))
    table.set(word: format.bits, at: place)
    return format
  }

  private mutating func correct(
    _ count: Int, _ format: ValueFormat, from start: Int, by size: Int, base: Int
  )
    throws(ParseError)
  {
    try budget.spend(4 * count * format.fields.count)
    for field in format.fields {
      for record in stride(from: start, to: start + count * size, by: size) {
        let device =
          try field.oldDevice.map { (place) throws(ParseError) in
            try old.uint16(at: record &+ place)
          } ?? 0
        guard device != 0 || field.old != field.new || field.oldDevice != field.newDevice else {
          continue
        }
        let delta = device == 0 ? 0 : try delta(ofDeviceAt: base &+ device)
        let value =
          try field.old.map { (place) throws(ParseError) in try old.int16(at: record &+ place) }
          ?? 0
        set(value &+ (delta ?? 0), at: record &+ field.new)
        if let place = field.newDevice {
          table.set(word: delta == nil ? device : 0, at: record &+ place)
        }
      }
    }
  }

  private mutating func correctAnchors(_ anchors: [Int]) throws(ParseError) {
    for anchor in anchors where try old.uint16(at: anchor) == 3 {
      let isAcrossPlain = try correct(valueAt: anchor + 2, deviceOffsetAt: anchor + 6, from: anchor)
      let isUpwardPlain = try correct(valueAt: anchor + 4, deviceOffsetAt: anchor + 8, from: anchor)
      if isAcrossPlain, isUpwardPlain { table.set(word: 1, at: anchor) }
    }
  }

  // MARK: GDEF and BASE

  /// The places of the caret in ligatures. The table must have version 1.3.
  mutating func correctDefinitions() throws(ParseError) {
    table.set(word: 2, at: 2)
    table.set(words: [0, 0], at: 14)
    guard let list = try target(ofOffsetAt: 8, from: 0) else { return }
    for ligature in try targets(countedAt: list + 2, from: list) {
      try correctCoordinates(try targets(countedAt: ligature, from: ligature))
    }
  }

  /// The baselines of each script. The table must have version 1.1.
  mutating func correctBaselines() throws(ParseError) {
    table.set(word: 0, at: 2)
    table.set(words: [0, 0], at: 8)
    for axis in try targets(2, at: 4, from: 0) {
      guard let list = try target(ofOffsetAt: axis + 2, from: axis) else { continue }
      for script in try targets(old.uint16(at: list), at: list + 6, by: 6, from: list) {
        if let values = try target(ofOffsetAt: script, from: script) {
          try correctCoordinates(try targets(countedAt: values + 2, from: values))
        }
        let languages = try targets(
          old.uint16(at: script + 4), at: script + 10, by: 6, from: script)
        for extents in try targets(1, at: script + 2, from: script) + languages {
          try correctCoordinates(try targets(2, at: extents, from: extents))
        }
      }
    }
  }

  private mutating func correctCoordinates(_ coordinates: [Int]) throws(ParseError) {
    for start in coordinates where try old.uint16(at: start) == 3 {
      if try correct(valueAt: start + 2, deviceOffsetAt: start + 4, from: start) {
        table.set(word: 1, at: start)
      }
    }
  }

  // MARK: Values and offsets

  /// Returns false if the value keeps a device table for hinting.
  private mutating func correct(valueAt place: Int, deviceOffsetAt offset: Int, from base: Int)
    throws(ParseError) -> Bool
  {
    guard let device = try target(ofOffsetAt: offset, from: base) else { return true }
    guard let delta = try delta(ofDeviceAt: device) else { return false }
    set(try old.int16(at: place) + delta, at: place)
    table.set(word: 0, at: offset)
    return true
  }

  /// `nil` if the device table is for hinting.
  @inline(__always)
  private func delta(ofDeviceAt start: Int) throws(ParseError) -> Int? {
    guard try old.uint16(at: start &+ 4) == 0x8000 else { return nil }
    let (set, row) = (try old.uint16(at: start), try old.uint16(at: start &+ 2))
    return set < deltas.count && row < deltas[set].count ? deltas[set][row] : 0
  }

  @inline(__always)
  private mutating func set(_ value: Int, at place: Int) {
    table.set(word: Int(Int16(clamping: value)), at: place)
  }

  private func target(ofOffsetAt place: Int, from base: Int) throws(ParseError) -> Int? {
    let offset = try old.uint16(at: place)
    return offset == 0 ? nil : base + offset
  }

  private mutating func targets(countedAt place: Int, from base: Int) throws(ParseError) -> [Int] {
    try targets(old.uint16(at: place), at: place + 2, from: base)
  }

  /// Where some offsets lead, but for those that are 0.
  private mutating func targets(_ count: Int, at start: Int, by size: Int = 2, from base: Int)
    throws(ParseError) -> [Int]
  {
    try budget.spend(64 + 16 * count)
    var found: [Int] = []
    found.reserveCapacity(min(count, old.count))
    for index in 0..<count {
      if let target = try target(ofOffsetAt: start + size * index, from: base) {
        found.append(target)
      }
    }
    return found
  }
}
