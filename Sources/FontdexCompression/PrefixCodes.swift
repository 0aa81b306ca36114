/// Lookup tables for canonical prefix codes, many in one array.
///
/// A code's first table is indexed by the next eight bits. An entry holds a symbol and its length,
/// or leads to a second table for the longer codes that begin with those bits.
struct PrefixCodes {
  /// Where a code's first table starts.
  typealias Code = Int

  /// What bits that no symbol has decode to. Deflate allows such gaps; no alphabet is this large.
  static var unassigned: Int { 0xFFFF }

  /// The symbol, or a second table's offset, above eight bits of length. A length over 8 in a
  /// first table is that of the longest code in the second.
  private var entries: [UInt32] = []

  mutating func removeAll() { entries.removeAll(keepingCapacity: true) }

  /// A code with one symbol, which takes no bits.
  mutating func add(only symbol: Int) -> Code {
    entries += repeatElement(UInt32(symbol << 8), count: 256)
    return entries.count - 256
  }

  /// - Parameter lengths: For each symbol, 0 to 15.
  /// - Returns: `nil` if there are more codes than such lengths allow.
  mutating func add(lengths: ArraySlice<UInt8>) -> Code? {
    var next = SIMD16<Int32>()
    for length in lengths where length > 0 { next[Int(length)] += 1 }
    var first: Int32 = 0
    for length in 1...15 {
      let count = next[length]
      next[length] = first
      guard first + count <= 1 << length else { return nil }
      first = (first + count) << 1
    }

    let root = entries.count
    let gap = UInt32(Self.unassigned << 8 | 1)
    entries += repeatElement(gap, count: 256)
    var long: [(symbol: Int, length: Int, bits: Int)] = []
    for (symbol, stored) in lengths.enumerated() where stored > 0 {
      let length = Int(stored)
      let bits = Self.reversed(Int(next[length])) >> (16 - length)
      next[length] += 1
      if length <= 8 {
        fill(from: root + bits, to: root + 256, step: 1 << length, symbol << 8 | length)
      } else {
        long.append((symbol, length, bits))
        entries[root + bits & 0xFF] = max(entries[root + bits & 0xFF] & 0xFF, UInt32(length))
      }
    }
    for (symbol, length, bits) in long {
      let size = 1 << (Int(entries[root + bits & 0xFF] & 0xFF) - 8)
      if entries[root + bits & 0xFF] >> 8 == 0 {
        entries[root + bits & 0xFF] |= UInt32(entries.count - root) << 8
        entries += repeatElement(gap, count: size)
      }
      let table = root + Int(entries[root + bits & 0xFF] >> 8)
      fill(from: table + bits >> 8, to: table + size, step: 1 << (length - 8), symbol << 8 | length)
    }
    return root
  }

  @inline(__always)
  func symbol(_ code: Code, from reader: inout BitReader) -> Int {
    let bits = reader.peek()
    var entry = Int(entries[code &+ bits & 0xFF])
    if entry & 0xFF > 8 {
      entry = Int(entries[code &+ entry &>> 8 &+ (bits & (1 &<< (entry & 0xFF) &- 1)) &>> 8])
    }
    reader.skip(entry & 0xFF)
    return entry &>> 8
  }

  private mutating func fill(from start: Int, to end: Int, step: Int, _ entry: Int) {
    entries.withUnsafeMutableBufferPointer { entries in
      precondition(start >= 0 && end <= entries.count)
      for index in stride(from: start, to: end, by: step) { entries[index] = UInt32(entry) }
    }
  }

  /// The low 16 bits in reverse order.
  private static func reversed(_ value: Int) -> Int {
    var bits = (value & 0x5555) << 1 | value >> 1 & 0x5555
    bits = (bits & 0x3333) << 2 | bits >> 2 & 0x3333
    bits = (bits & 0x0F0F) << 4 | bits >> 4 & 0x0F0F
    return (bits & 0xFF) << 8 | bits >> 8
  }
}
