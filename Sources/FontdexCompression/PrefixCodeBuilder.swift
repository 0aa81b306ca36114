/// Makes the tables of prefix codes, and owns them.
final class PrefixCodeBuilder {
  private typealias Table = UnsafeMutablePointer<UInt16>

  private static var firstBits: Int { PrefixCode.firstBits }
  /// Codes are counted as fractions of this, so that their first bits are always the top ones.
  private static var whole: Int { 1 << 15 }
  /// The most entries that one code can need. A second table has one for each of its symbols, unless
  /// it mixes lengths or has a gap. At most five do, and none has more than 32 entries.
  private static var mostEntries: Int { 1 << firstBits + CodeLengths.symbolLimit + 256 }
  private static var chunkSize: Int { 8 * mostEntries }
  /// What bits that no symbol has decode to. Deflate allows such gaps; no alphabet is this large.
  private static var gap: UInt16 { 0xFFF << 4 | 1 }

  /// Each number of `firstBits` bits, in the order in which a stream holds them.
  private static let reversed: [UInt16] = (0..<firstBits).reduce([0]) { shorter, _ in
    shorter.map { $0 << 1 } + shorter.map { $0 << 1 | 1 }
  }

  /// The symbols of the next code.
  let lengths: CodeLengths = CodeLengths()
  /// Tables never move, since codes point into them.
  private var chunks: [Table] = [.allocate(capacity: chunkSize)]
  private var used: Int = 0

  deinit {
    lengths.deallocate()
    for chunk in chunks { chunk.deallocate() }
  }

  /// No code made so far may be used after this.
  func removeAll() {
    while chunks.count > 1 { chunks.removeLast().deallocate() }
    used = 0
  }

  /// A code with one symbol, which takes no bits.
  func code(only value: Int) -> PrefixCode {
    let table = nextTable()
    table[0] = UInt16(value << 4)
    used += 1
    return PrefixCode(entries: table, mask: 0)
  }

  /// Uses up `lengths`. Gives `nil` if there are more codes than such lengths allow.
  func build() -> PrefixCode? {
    defer { lengths.removeAll() }
    var (total, longest) = (0, 1)
    for length in 1..<16 {
      total &+= lengths[length].count &* (Self.whole &>> length)
      longest = lengths[length].isEmpty ? longest : length
    }
    guard total <= Self.whole else { return nil }
    let table = nextTable()
    let bits = min(longest, Self.firstBits)
    used += Self.reversed.withUnsafeBufferPointer { reversed in
      fillFirst(table, bits: bits, reversed)
      return longest > bits
        ? fillSecond(table, longest: longest, total: total, reversed) : 1 << bits
    }
    return PrefixCode(entries: table, mask: 1 << bits - 1)
  }

  private func nextTable() -> Table {
    if used + Self.mostEntries > Self.chunkSize {
      chunks.append(.allocate(capacity: Self.chunkSize))
      used = 0
    }
    return chunks[chunks.count - 1] + used
  }

  private func fillFirst(_ table: Table, bits: Int, _ reversed: UnsafeBufferPointer<UInt16>) {
    var prefix = 0
    table[0] = Self.gap
    for length in 1..<bits &+ 1 {
      // A shorter code holds whatever the next bit is.
      let half = 1 &<< (length &- 1)
      (table + half).initialize(from: table, count: half)
      let step = 1 &<< (Self.firstBits &- length)
      for entry in lengths[length] {
        table[Int(reversed[prefix])] = entry
        prefix &+= step
      }
    }
  }

  /// Goes from the last code back, so that the first one met in each table is its longest.
  ///
  /// - Returns: The size of all the code's tables.
  private func fillSecond(
    _ table: Table, longest: Int, total: Int, _ reversed: UnsafeBufferPointer<UInt16>
  ) -> Int {
    let spareBits = 15 - Self.firstBits
    var (code, prefix) = (total, -1)
    var (start, end) = (0, 1 << Self.firstBits)
    for length in stride(from: longest, to: Self.firstBits, by: -1) {
      let step = 1 &<< (length &- Self.firstBits)
      for entry in lengths[length].reversed() {
        code &-= Self.whole &>> length
        if code &>> spareBits != prefix {
          (prefix, start, end) = (code &>> spareBits, end, end &+ step)
          table[Int(reversed[prefix])] = UInt16(truncatingIfNeeded: start &<< 4 | length)
          if total < Self.whole { (table + start).initialize(repeating: Self.gap, count: step) }
        }
        let rest = code & (1 &<< spareBits &- 1)
        var slot = start &+ Int(reversed[rest &<< (Self.firstBits &- spareBits)])
        while slot < end {
          table[slot] = entry
          slot &+= step
        }
      }
    }
    return end
  }
}
