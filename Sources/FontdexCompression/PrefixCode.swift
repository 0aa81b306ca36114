/// The lookup tables of one canonical prefix code. Its builder owns them, and must be kept alive.
///
/// The first table is indexed by as many bits as the longest code has, up to `firstBits`. An entry
/// holds a symbol's value above four bits of length. A length over `firstBits` there is that of the
/// longest code in a second table, and the value is that table's offset. Any bits lead to an entry.
struct PrefixCode {
  /// Fonts' bytes have long codes, and each trip to a second table is a branch mispredicted.
  static var firstBits: Int { 10 }

  let entries: UnsafePointer<UInt16>
  /// Makes an index into the first table.
  let mask: Int

  @inline(__always)
  func read(_ reader: inout BitReader) -> Int {
    reader.refill()
    return readReady(&reader)
  }

  /// Takes up to 15 of the bits that are ready.
  @inline(__always)
  func readReady(_ reader: inout BitReader) -> Int {
    var entry = Int(entries[reader.ready & mask])
    if _slowPath(entry & 15 > Self.firstBits) {
      let rest = (reader.ready & (1 &<< (entry & 15) &- 1)) &>> Self.firstBits
      entry = Int(entries[entry &>> 4 &+ rest])
    }
    reader.skip(entry & 15)
    return entry &>> 4
  }
}
