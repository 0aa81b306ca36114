/// A prefix code's symbol stands for a base, to which some extra bits are added.
struct LengthCode {
  // Narrow, so that Brotli's 704 commands leave room in the cache for the codes.
  private let storedBase: UInt16
  private let storedBits: UInt8

  init(base: Int, extraBits: Int) { (storedBase, storedBits) = (UInt16(base), UInt8(extraBits)) }

  /// Each base follows the last value of the code before.
  static func series(from first: Int, extraBits: [Int]) -> [LengthCode] {
    var base = first
    return extraBits.map { bits in
      defer { base += 1 << bits }
      return LengthCode(base: base, extraBits: bits)
    }
  }

  @inline(__always)
  func read(_ reader: inout BitReader) -> Int {
    reader.refill()
    return readReady(&reader)
  }

  @inline(__always)
  func readReady(_ reader: inout BitReader) -> Int {
    Int(storedBase) &+ reader.readyBits(Int(storedBits))
  }
}
