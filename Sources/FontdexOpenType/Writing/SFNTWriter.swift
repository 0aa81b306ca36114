import FontdexSupport

extension [UInt8] {
  /// Appends the low `width` bytes of each value, most significant first.
  package mutating func appendBigEndian(_ values: Int..., width: Int = 2) {
    for value in values {
      for shift in (0..<width).reversed() {
        append(UInt8(truncatingIfNeeded: value >> (8 * shift)))
      }
    }
  }

  @inline(__always)
  mutating func append(word: Int) {
    append(UInt8(truncatingIfNeeded: word >> 8))
    append(UInt8(truncatingIfNeeded: word))
  }

  /// Replaces a 16-bit number, unless the table is too short to have it.
  @inline(__always)
  mutating func set(word: Int, at offset: Int) {
    guard offset + 2 <= count else { return }
    self[offset] = UInt8(truncatingIfNeeded: word >> 8)
    self[offset + 1] = UInt8(truncatingIfNeeded: word)
  }

  mutating func set(words: [Int], at offset: Int) {
    for (index, word) in words.enumerated() { set(word: word, at: offset + 2 * index) }
  }

  /// A signed 16-bit number, or 0 if the table is too short for it.
  func word(at offset: Int) -> Int {
    withUnsafeBytes { (try? Bytes($0).int16(at: offset)) ?? 0 }
  }

  package mutating func append(_ tag: Tag) { appendBigEndian(Int(tag.rawValue), width: 4) }
}

/// Lays tables out as one font file, with a sorted directory, padding and checksums.
package enum SFNTWriter {
  /// - Parameter base: Where the result will lie in its file, for a face of a collection.
  package static func font(signature: Tag, tables: [Tag: [UInt8]], base: Int = 0) -> [UInt8] {
    let power = Int.bitWidth - 1 - (tables.count | 1).leadingZeroBitCount
    var directory: [UInt8] = []
    directory.append(signature)
    directory.appendBigEndian(tables.count, 16 << power, power, 16 * tables.count - 16 << power)

    var font = [UInt8](repeating: 0, count: 12 + 16 * tables.count)
    font.reserveCapacity(tables.values.reduce(font.count) { $0 + $1.count + 3 })
    var adjustmentOffset: Int?
    var total = 0
    for (tag, bytes) in tables.ordered(by: { $0.key < $1.key }) {
      let start = font.count
      font += bytes
      if tag == .head && bytes.count >= 12 {
        font.replaceSubrange(start + 8..<start + 12, with: [0, 0, 0, 0])
        adjustmentOffset = start + 8
      }
      font += repeatElement(0, count: -bytes.count & 3)
      let sum = checksum(font[start...])
      total += sum
      directory.append(tag)
      directory.appendBigEndian(sum, base + start, bytes.count, width: 4)
    }
    font.replaceSubrange(directory.indices, with: directory)
    if let adjustmentOffset {
      var adjustment: [UInt8] = []
      adjustment.appendBigEndian(0xB1B0_AFBA - total - checksum(directory[...]), width: 4)
      font.replaceSubrange(adjustmentOffset..<adjustmentOffset + 4, with: adjustment)
    }
    return font
  }

  /// The sum of the 32-bit words.
  package static func checksum(_ padded: ArraySlice<UInt8>) -> Int {
    var sum = 0
    padded.withUnsafeBytes { Bytes($0).forEachTag(inRecordsOf: 4) { sum &+= Int($0.rawValue) } }
    return sum & 0xFFFF_FFFF
  }
}
