import FontdexSupport

/// Format 1's sorted table from the hashes of names to records: rows of fixed width, each with a
/// checksum. An entry is eight hexadecimal digits of a hash, and eight of a record's offset.
enum Format1Names {
  private static let entriesPerRow: Int = 32
  /// The separator and quotes, and the checksum.
  private static let rowOverhead: Int = 4 + 8
  private static let rowWidth: Int = rowOverhead + 16 * entriesPerRow

  /// The offsets of the records that may have a name with this hash, in order.
  static func offsets(for hash: UInt32, in index: IndexFile) throws -> [Int] {
    let section = try index.header.section(.names).range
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
        let entryHash = try line.hex(digits: 8)
        let offset = Int(try line.hex(digits: 8))
        if entryHash > hash { return offsets }
        if entryHash == hash && offset != offsets.last { offsets.append(offset) }
      }
      row += 1
    }
    return offsets
  }

  private static func checksum(of digits: ArraySlice<UInt8>, row: Int) -> UInt64 {
    ContentHash.of(digits, seed: UInt64(row)) & 0xFFFF_FFFF
  }
}
