/// A set of the numbers below a fixed bound.
@usableFromInline package struct BitSet: Hashable, Sendable {
  @usableFromInline var words: [UInt64]

  package init(below bound: Int, isFull: Bool = false) {
    words = Array(repeating: isFull ? .max : 0, count: (bound + 63) / 64)
    if isFull, bound % 64 != 0 { words[bound / 64] = 1 << UInt64(bound % 64) - 1 }
  }

  package var byteCount: Int { 8 * words.count }

  package var isEmpty: Bool { words.allSatisfy { $0 == 0 } }

  @inlinable @inline(__always)
  package func contains(_ number: Int) -> Bool {
    number &>> 6 < words.count && words[number &>> 6] &>> UInt64(number & 63) & 1 != 0
  }

  @inlinable @inline(__always)
  package mutating func insert(_ number: Int) { words[number &>> 6] |= 1 &<< UInt64(number & 63) }

  package mutating func remove(_ number: Int) { words[number >> 6] &= ~(1 << UInt64(number & 63)) }

  package mutating func formUnion(_ other: BitSet) {
    for index in words.indices { words[index] |= other.words[index] }
  }

  package mutating func formIntersection(_ other: BitSet) {
    for index in words.indices { words[index] &= other.words[index] }
  }

  /// Gives the members in rising order.
  @inlinable @inline(__always)
  package func forEachMember(_ body: (Int) -> Void) {
    for index in words.indices {
      var rest = words[index]
      while rest != 0 {
        body(index &* 64 &+ rest.trailingZeroBitCount)
        rest &= rest &- 1
      }
    }
  }
}
