import FontdexSupport

/// A search section of rows of numbers, each field as wide as its largest value needs. A digit
/// holds five bits, as a character from `0` to `O`.
///
/// It keeps the blocks that it last read, and reads more at a time as it is walked in order.
package struct NumberTable: Sendable {
  /// The number of rows.
  let count: Int
  private let blocks: Blocks
  private let rowWidth: Int
  private let fieldCount: Int
  /// Where each field starts in a row, and where the last one ends.
  private let bounds: [Int]
  private var window: [UInt8] = []
  private var windowRows: Range<Int> = 0..<0
  private var windowBlocks: Int = 1

  /// A later release may have added fields after the first `fieldCount`.
  init(_ name: SectionName, of snapshot: Snapshot, fieldCount: Int) throws(MalformedIndex) {
    let section = try snapshot.header.section(name)
    guard section.widths.count >= fieldCount,
      section.widths.allSatisfy({ (1...7).contains($0) })
    else { throw MalformedIndex() }
    blocks = try Blocks(section, in: snapshot.storage)
    var bounds = [0]
    for width in section.widths { bounds.append(bounds[bounds.count - 1] + width) }
    self.bounds = bounds
    self.fieldCount = fieldCount
    rowWidth = bounds[bounds.count - 1]
    count = blocks.count / rowWidth
  }

  @inline(__always)
  mutating func value(at row: Int, field: Int = 0) throws -> Int {
    if !windowRows.contains(row) { try load(row) }
    let start = (row &- windowRows.lowerBound) &* rowWidth
    let (offset, width) = (bounds[field], bounds[field + 1] &- bounds[field])
    return window.withUnsafeBytes { Self.number(at: start &+ offset, width: width, in: $0) }
  }

  /// Gives one field of some rows in turn, with each row's position among them.
  @inline(__always)
  package mutating func forEachValue(
    at rows: RowList, field: Int = 0, _ body: (_ position: Int, _ value: Int) throws -> Void
  ) throws {
    let offset = bounds[field]
    let width = bounds[field + 1] - offset
    var position = 0
    while position < rows.count {
      if !windowRows.contains(rows[position]) { try load(rows[position]) }
      let (loaded, rowWidth) = (windowRows, rowWidth)
      try window.withUnsafeBytes { text in
        while position < rows.count, loaded.contains(rows[position]) {
          let start = (rows[position] &- loaded.lowerBound) &* rowWidth &+ offset
          try body(position, Self.number(at: start, width: width, in: text))
          position &+= 1
        }
      }
    }
  }

  /// One field of some rows. Each value must lie below a bound.
  package mutating func values(at rows: RowList, field: Int = 0, below bound: Int = 1 << 32) throws
    -> [UInt32]
  {
    if let range = rows.range {
      let values = try values(of: field..<field + 1, in: range)
      guard values.isEmpty || Int(values.reduce(0, max)) < bound else { throw MalformedIndex() }
      return values
    }
    var values = [UInt32](repeating: 0, count: rows.count)
    try values.withUnsafeMutableBufferPointer { values in
      try forEachValue(at: rows, field: field) { position, value in
        guard value < bound else { throw MalformedIndex() }
        values[position] = UInt32(truncatingIfNeeded: value)
      }
    }
    return values
  }

  /// Every field of some rows, or of all, end to end.
  mutating func allValues(of rows: Range<Int>? = nil) throws -> [UInt32] {
    try values(of: 0..<fieldCount, in: rows ?? 0..<count)
  }

  private mutating func values(of fields: Range<Int>, in rows: Range<Int>) throws -> [UInt32] {
    let (step, rowWidth) = (fields.count, rowWidth)
    return try Array(unsafeUninitializedCapacity: rows.count * step) { [bounds] values, filled in
      var first = rows.lowerBound
      while first < rows.upperBound {
        if !windowRows.contains(first) { try load(first) }
        let loaded = first..<min(windowRows.upperBound, rows.upperBound)
        for field in fields {
          var start = (first - windowRows.lowerBound) * rowWidth + bounds[field]
          var position = filled + field - fields.lowerBound
          let width = bounds[field + 1] - bounds[field]
          window.withUnsafeBytes { [values] text in
            for _ in loaded {
              values[position] = UInt32(
                truncatingIfNeeded: Self.number(at: start, width: width, in: text))
              start &+= rowWidth
              position &+= step
            }
          }
        }
        filled += loaded.count * step
        first = loaded.upperBound
      }
    }
  }

  /// The rows whose first field is one of some numbers.
  package mutating func filter(_ rows: RowList, keeping accepted: BitSet) throws -> RowList {
    var kept: [UInt32] = []
    // Reserved memory costs nothing until it is used, while growing copies the array.
    kept.reserveCapacity(rows.count)
    try forEachValue(at: rows) { position, value in
      if accepted.contains(value) { kept.append(UInt32(truncatingIfNeeded: rows[position])) }
    }
    return RowList(kept)
  }

  /// The rows whose first field has a value, in a table that is sorted by that field.
  mutating func rows(startingWith value: Int) throws -> Range<Int> {
    let first = try partitionPoint(count) { try self.value(at: $0) >= value }
    // Most runs are short, so the end is sought near the start first.
    var reach = 8
    while first + reach < count, try self.value(at: first + reach) <= value { reach *= 8 }
    let length = try partitionPoint(min(reach, count - first)) {
      try self.value(at: first + $0) > value
    }
    return first..<first + length
  }

  /// Reads eight digits at once, and drops those that are too many. A window is longer than its
  /// rows by a block's check, so there are always eight.
  @inline(__always)
  private static func number(at start: Int, width: Int, in text: UnsafeRawBufferPointer) -> Int {
    var digits = UInt64(bigEndian: text.loadUnaligned(fromByteOffset: start, as: UInt64.self))
    digits = (digits ^ 0x1010_1010_1010_1010) & 0x1F1F_1F1F_1F1F_1F1F
    digits &>>= UInt64(truncatingIfNeeded: 64 &- 8 &* width)
    digits = (digits & 0x1F00_1F00_1F00_1F00) &>> 3 | digits & 0x001F_001F_001F_001F
    digits = (digits & 0x03FF_0000_03FF_0000) &>> 6 | digits & 0x0000_03FF_0000_03FF
    return Int(truncatingIfNeeded: (digits &>> 32) &<< 20 | digits & 0xF_FFFF)
  }

  @inline(never)
  private mutating func load(_ row: Int) throws {
    guard (0..<count).contains(row) else { throw MalformedIndex() }
    let isWalking = (windowRows.upperBound..<windowRows.upperBound + windowRows.count).contains(row)
    windowBlocks = isWalking ? min(2 * windowBlocks, 8) : 1
    let start = row * rowWidth / Blocks.capacity * Blocks.capacity
    let first = (start + rowWidth - 1) / rowWidth
    let end = min(max((start + windowBlocks * Blocks.capacity) / rowWidth, row + 1), count)
    windowRows = 0..<0
    try blocks.read(first * rowWidth..<end * rowWidth, into: &window)
    windowRows = first..<end
  }
}

extension BlockSection {
  /// A table whose rows lie end to end in `values`.
  init(_ name: SectionName, fieldCount: Int = 1, values: [UInt32]) {
    var largest = [UInt32](repeating: 1, count: fieldCount)
    for field in 0..<fieldCount {
      var bits: UInt32 = 1
      for index in stride(from: field, to: values.count, by: fieldCount) { bits |= values[index] }
      largest[field] = bits
    }
    let widths = largest.map { (36 - $0.leadingZeroBitCount) / 5 }
    let rowWidth = widths.reduce(0, +)
    var text = [UInt8](repeating: 0, count: values.count / fieldCount * rowWidth + 8)
    // Each number is written as eight digits, and the next one overwrites those that are too many.
    text.withUnsafeMutableBytes { text in
      var offset = 0
      var field = 0
      for value in values {
        let width = widths[field]
        var digits = UInt64(value) &<< UInt64(truncatingIfNeeded: 5 &* (8 &- width))
        digits = (digits & 0xFF_FFF0_0000) &<< 12 | digits & 0xF_FFFF
        digits = (digits & 0x000F_FC00_000F_FC00) &<< 6 | digits & 0x0000_03FF_0000_03FF
        digits = (digits & 0x03E0_03E0_03E0_03E0) &<< 3 | digits & 0x001F_001F_001F_001F
        text.storeBytes(
          of: (digits &+ 0x3030_3030_3030_3030).bigEndian, toByteOffset: offset, as: UInt64.self)
        offset &+= width
        field = field == fieldCount &- 1 ? 0 : field &+ 1
      }
    }
    text.removeLast(8)
    self.init(name: name, text: text, widths: widths)
  }
}
