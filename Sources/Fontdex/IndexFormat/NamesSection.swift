import FontdexSupport

/// A folded name's hash, and where a record with that name starts.
struct NameEntry: Equatable {
  var bits: UInt64

  init(bits: UInt64) { self.bits = bits }

  init(hash: UInt32, offset: Int) { bits = UInt64(hash) << 32 | UInt64(UInt32(clamping: offset)) }

  var hash: UInt32 { UInt32(bits >> 32) }
  var offset: Int { Int(bits & 0xFFFF_FFFF) }
}

/// The sorted table that leads from names to records: rows of fixed width, each with a checksum.
///
/// It holds hashes, not names, so it sorts in linear time and can be bisected by row number. A hit
/// is confirmed against the record itself.
enum NamesSection {
  private static let entriesPerRow: Int = 32
  /// The separator and quotes, and the checksum.
  private static let rowOverhead: Int = 4 + 8
  private static let rowWidth: Int = rowOverhead + 16 * entriesPerRow

  /// The entries must be in order of their offsets.
  static func forEachRow(of entries: [NameEntry], _ body: ([UInt8]) throws -> Void) rethrows {
    let sorted = sortedByHash(entries)
    for first in stride(from: 0, to: sorted.count, by: entriesPerRow) {
      var row = [UInt8](capacity: rowWidth) { row in
        row.write(",\n\"")
        for entry in sorted[first...].prefix(entriesPerRow) {
          row.write(hex: entry.bits, digits: 16)
        }
      }
      let sum = checksum(of: row[3...], row: first / entriesPerRow)
      row.append { row in
        row.write(hex: sum, digits: 8)
        row.write("\"")
      }
      try body(row)
    }
  }

  /// The offsets of the records that may have a name with this hash, in order.
  static func offsets(for hash: UInt32, in index: IndexFile) throws -> [Int] {
    let section = index.header.range(of: .names)
    let rowCount = (section.count + rowWidth - 1) / rowWidth
    func read(_ row: Int) throws -> [UInt8] {
      let start = section.lowerBound + row * rowWidth
      let bytes = try index.storage.read(start..<min(start + rowWidth, section.upperBound))
      guard bytes.count >= rowOverhead + 16 else { throw MalformedIndex() }
      var end = LineScanner(bytes, in: bytes.count - 9..<bytes.count)
      guard try end.hex(digits: 8) == checksum(of: bytes[3..<bytes.count - 9], row: row) else {
        throw MalformedIndex()
      }
      return bytes
    }

    var row = try partitionPoint(rowCount) { row in
      let bytes = try read(row)
      var last = LineScanner(bytes, in: bytes.count - 25..<bytes.count)
      return try last.hex(digits: 8) >= hash
    }
    var offsets: [Int] = []
    while row < rowCount {
      let bytes = try read(row)
      var line = LineScanner(bytes, in: 3..<bytes.count)
      for _ in 0..<(bytes.count - rowOverhead) / 16 {
        let entry = NameEntry(bits: try line.hex(digits: 16))
        if entry.hash > hash { return offsets }
        if entry.hash == hash && entry.offset != offsets.last { offsets.append(entry.offset) }
      }
      row += 1
    }
    return offsets
  }

  private static func checksum(of digits: ArraySlice<UInt8>, row: Int) -> UInt64 {
    ContentHash.of(digits, seed: UInt64(row)) & 0xFFFF_FFFF
  }

  /// A radix sort, which keeps equal hashes in order.
  private static func sortedByHash(_ entries: [NameEntry]) -> [NameEntry] {
    var (source, target) = (entries, entries)
    for shift: UInt64 in [32, 43, 54] {
      var positions = [Int](repeating: 0, count: 2049)
      for entry in source { positions[Int(entry.bits >> shift & 2047) + 1] += 1 }
      for digit in 1...2048 { positions[digit] += positions[digit - 1] }
      for entry in source {
        let digit = Int(entry.bits >> shift & 2047)
        target[positions[digit]] = entry
        positions[digit] += 1
      }
      swap(&source, &target)
    }
    return source
  }
}
