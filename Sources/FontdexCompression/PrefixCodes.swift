/// Lookup tables for canonical prefix codes, many in one array.
///
/// A code's first table is indexed by as many bits as its longest symbol has, up to `firstBits`. An
/// entry holds a symbol and its length, or leads to a second table for the longer codes that begin
/// with those bits.
struct PrefixCodes {
  /// Where a code's first table starts, above `firstBits` bits that mask an index into it.
  typealias Code = Int

  /// Fonts' bytes have long codes, and each trip to a second table is a branch mispredicted.
  private static var firstBits: Int { 10 }

  /// The tables, for an inner loop. Any bits lead to an entry within them.
  struct Lookup {
    fileprivate let entries: UnsafeBufferPointer<UInt16>

    @inline(__always)
    func symbol(_ code: Code, from reader: inout BitReader) -> Int {
      reader.refill()
      return readySymbol(code, from: &reader)
    }

    /// Takes up to 15 of the bits that are ready.
    @inline(__always)
    func readySymbol(_ code: Code, from reader: inout BitReader) -> Int {
      let bits = reader.ready
      let start = code &>> firstBits
      var entry = Int(entries[start &+ code & (bits & (1 &<< firstBits &- 1))])
      if entry & 15 > firstBits {
        entry = Int(
          entries[start &+ entry &>> 4 &+ (bits & (1 &<< (entry & 15) &- 1)) &>> firstBits])
      }
      reader.skip(entry & 15)
      return entry &>> 4
    }
  }

  /// What bits that no symbol has decode to. Deflate allows such gaps; no alphabet is this large.
  private static var gap: UInt16 { 0xFFF << 4 | 1 }

  /// The symbol, or a second table's offset, above four bits of length. A greater length in a first
  /// table is that of the longest code in the second.
  private var entries: [UInt16] = []

  mutating func removeAll() { entries.removeAll(keepingCapacity: true) }

  @inline(__always)
  func withLookup<Failure>(_ body: (Lookup) throws(Failure) -> Void) throws(Failure) {
    try entries.withUnsafeBufferPointer { entries throws(Failure) in
      try body(Lookup(entries: entries))
    }
  }

  @inline(__always)
  func symbol(_ code: Code, from reader: inout BitReader) -> Int {
    entries.withUnsafeBufferPointer { Lookup(entries: $0).symbol(code, from: &reader) }
  }

  /// A code with one symbol, which takes no bits.
  mutating func add(only symbol: Int) -> Code {
    entries.append(UInt16(symbol << 4))
    return (entries.count - 1) << Self.firstBits
  }

  /// - Parameter lengths: For each of up to 1,024 symbols, 0 to 15.
  /// - Returns: `nil` if there are more codes than such lengths allow.
  mutating func add(lengths: ArraySlice<UInt8>) -> Code? {
    let root = entries.count
    // Second tables are ever larger, so only where the length rises can one hold repeats.
    let capacity = 1 << Self.firstBits + lengths.count + 256
    return withUnsafeTemporaryAllocation(of: UInt16.self, capacity: lengths.count + capacity) {
      scratch in
      let sorted = UnsafeMutableBufferPointer(rebasing: scratch[..<lengths.count])
      let table = UnsafeMutableBufferPointer(rebasing: scratch[lengths.count...].prefix(capacity))
      let used = lengths.withUnsafeBufferPointer { Self.sort($0, into: sorted) }
      guard let size = Self.fill(table, with: UnsafeBufferPointer(rebasing: sorted[..<used])) else {
        return nil
      }
      entries.append(contentsOf: UnsafeBufferPointer(rebasing: table[..<size]))
      return root << Self.firstBits | (min(size, 1 << Self.firstBits) - 1)
    }
  }

  /// Writes an entry for each symbol that has a code, by length and then by symbol, and counts them.
  private static func sort(
    _ lengths: UnsafeBufferPointer<UInt8>, into sorted: UnsafeMutableBufferPointer<UInt16>
  ) -> Int {
    withUnsafeTemporaryAllocation(of: Int.self, capacity: 16) { next in
      for length in 0..<16 { next[length] = 0 }
      for length in lengths where length != 0 { next[Int(length & 15)] &+= 1 }
      var used = 0
      for length in 1...15 { (next[length], used) = (used, used &+ next[length]) }
      for symbol in 0..<lengths.count where lengths[symbol] != 0 {
        let length = Int(lengths[symbol] & 15)
        sorted[next[length]] = UInt16(truncatingIfNeeded: symbol &<< 4 | length)
        next[length] &+= 1
      }
      return used
    }
  }

  /// Returns the size of the tables, or `nil` if the codes don't fit in their lengths.
  private static func fill(
    _ table: UnsafeMutableBufferPointer<UInt16>, with sorted: UnsafeBufferPointer<UInt16>
  ) -> Int? {
    // Codes are counted as fractions of 1 << 15, so that their first bits are always the top ones.
    func share(_ index: Int) -> Int { 1 &<< (15 &- Int(sorted[index] & 15)) }
    let bits = min(Int((sorted.last ?? 1) & 15), firstBits)
    var (code, index, size) = (0, 0, 2)
    (table[0], table[1]) = (gap, gap)
    for length in 1...bits {
      while index < sorted.count, Int(sorted[index] & 15) == length {
        guard code < 1 << 15 else { return nil }
        table[reversed(code)] = sorted[index]
        (code, index) = (code &+ share(index), index &+ 1)
      }
      guard length < bits else { break }
      // A shorter code holds whatever the next bit is.
      _ = table[size..<2 &* size].update(
        fromContentsOf: UnsafeBufferPointer(rebasing: table[..<size]))
      size &*= 2
    }
    while index < sorted.count {
      var (end, last) = (code, index)
      while last < sorted.count, end &- code < 1 << (15 - firstBits) {
        (end, last) = (end &+ share(last), last &+ 1)
      }
      let longest = Int(sorted[last &- 1] & 15)
      let second = size..<size &+ 1 &<< (longest &- firstBits)
      guard code < 1 << 15, second.upperBound <= table.count else { return nil }
      table[reversed(code)] = UInt16(truncatingIfNeeded: size &<< 4 | longest)
      for slot in second { table[slot] = gap }
      while index < last {
        var slot = size &+ reversed(code) &>> firstBits
        while slot < second.upperBound {
          table[slot] = sorted[index]
          slot &+= 1 &<< (Int(sorted[index] & 15) &- firstBits)
        }
        (code, index) = (code &+ share(index), index &+ 1)
      }
      size = second.upperBound
    }
    return size
  }

  /// The low 15 bits in reverse order.
  private static func reversed(_ value: Int) -> Int {
    var bits = (value & 0x5555) &<< 1 | value &>> 1 & 0x5555
    bits = (bits & 0x3333) &<< 2 | bits &>> 2 & 0x3333
    bits = (bits & 0x0F0F) &<< 4 | bits &>> 4 & 0x0F0F
    return ((bits & 0xFF) &<< 8 | bits &>> 8) &>> 1
  }
}
