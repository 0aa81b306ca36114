/// A fast 64-bit hash that is the same on every run and system. It finds accidents, not forgery.
///
/// Index files store its values, so it can change only with the format's version.
package enum ContentHash {
  package static func of(_ text: String) -> UInt64 {
    text.withBytes { of(UnsafeRawBufferPointer($0), seed: 0) }
  }

  package static func of(_ bytes: ArraySlice<UInt8>, seed: UInt64 = 0) -> UInt64 {
    bytes.withUnsafeBytes { of($0, seed: seed) }
  }

  package static func of(_ bytes: UnsafeBufferPointer<UInt8>, seed: UInt64 = 0) -> UInt64 {
    of(UnsafeRawBufferPointer(bytes), seed: seed)
  }

  package static func of(_ ranges: [ClosedRange<UInt32>]) -> UInt64 {
    ranges.withUnsafeBytes { of($0, seed: 0) }
  }

  /// Tells apart pairs of a number and some bytes. A plain seed is only combined with one of their
  /// words, so a small change in one could undo a small change in the other.
  package static func of(_ bytes: UnsafeRawBufferPointer, pairedWith number: Int) -> UInt64 {
    of(bytes, seed: mix(UInt64(truncatingIfNeeded: number) ^ rootThree, rootFive))
  }

  // The first fractional bits of the square roots of 2, 3 and 5.
  private static var rootTwo: UInt64 { 0x6A09_E667_F3BC_C909 }
  private static var rootThree: UInt64 { 0xBB67_AE85_84CA_A73B }
  private static var rootFive: UInt64 { 0x3C6E_F372_FE94_F82B }

  package static func of(_ bytes: UnsafeRawBufferPointer, seed: UInt64) -> UInt64 {
    func word(_ offset: Int) -> UInt64 {
      UInt64(littleEndian: bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
    }
    var first = seed ^ rootTwo
    var second = UInt64(bytes.count) ^ rootThree
    var offset = 0
    // Two chains, so that one's multiplication runs while the other's finishes.
    while bytes.count &- offset >= 32 {
      first = mix(word(offset) ^ rootFive, word(offset &+ 8) ^ first)
      second = mix(word(offset &+ 16) ^ rootTwo, word(offset &+ 24) ^ second)
      offset &+= 32
    }
    while bytes.count &- offset >= 8 {
      first = mix(word(offset) ^ first, rootFive)
      offset &+= 8
    }
    // The last few bytes, with the first of them highest.
    var tail: UInt64 = 0
    if offset > 0 {
      tail = word(bytes.count &- 8).byteSwapped & (1 &<< UInt64(8 &* (bytes.count & 7)) &- 1)
    } else {
      for byte in bytes { tail = tail &<< 8 | UInt64(byte) }
    }
    return mix(mix(first ^ tail, rootThree) ^ second, rootTwo)
  }

  private static func mix(_ left: UInt64, _ right: UInt64) -> UInt64 {
    let product = left.multipliedFullWidth(by: right)
    return product.high ^ product.low
  }
}
