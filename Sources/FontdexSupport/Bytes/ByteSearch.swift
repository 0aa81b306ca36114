import Foundation

// Searches bytes a word at a time. Other modules can inline only what is marked `@inlinable`.

extension UInt64 {
  fileprivate static var eachByte: UInt64 { 0x0101_0101_0101_0101 }

  /// The top bit of each byte that is zero.
  fileprivate var zeroBytes: UInt64 {
    let low = Self.eachByte &* 0x7F
    return ~((self & low) &+ low | self | low)
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// Where the other bytes first stand in these.
  package func position(of other: [UInt8], from start: Int = 0) -> Int? {
    other.withUnsafeBufferPointer { position(of: $0, from: start) }
  }

  /// Where the other bytes first stand in these. It tries eight places at a time for the first and
  /// the last byte, and compares the rest only where both are there.
  package func position(of other: UnsafeBufferPointer<UInt8>, from start: Int = 0) -> Int? {
    guard let first = other.first, let last = other.last else { return start }
    let firsts = UInt64.eachByte &* UInt64(first)
    let lasts = UInt64.eachByte &* UInt64(last)
    let lastStart = count - other.count
    func isAt(_ index: Int) -> Bool { compareBytes(part(index..<index &+ other.count), other) == 0 }
    var index = start
    while index &+ 7 <= lastStart {
      var found = (word(at: index) ^ firsts | word(at: index &+ other.count &- 1) ^ lasts).zeroBytes
      while found != 0 {
        let candidate = index &+ found.trailingZeroBitCount &>> 3
        if isAt(candidate) { return candidate }
        found &= found &- 1
      }
      index &+= 8
    }
    while index <= lastStart {
      if self[index] == first, isAt(index) { return index }
      index &+= 1
    }
    return nil
  }

  /// Eight bytes, with the first in the lowest place. They must lie within these.
  @inline(__always)
  private func word(at index: Int) -> UInt64 {
    UInt64(
      littleEndian: UnsafeRawBufferPointer(self).loadUnaligned(
        fromByteOffset: index, as: UInt64.self))
  }

  /// Where a byte first stands, at or after `start`.
  @inlinable @inline(__always)
  package func position(ofByte byte: UInt8, from start: Int = 0) -> Int? {
    guard start < count, let base = baseAddress,
      let found = memchr(base + start, Int32(byte), count &- start)
    else { return nil }
    return UnsafeRawPointer(base).distance(to: found)
  }

  package func lengthOfSharedPrefix(with other: UnsafeBufferPointer<UInt8>) -> Int {
    let limit = Swift.min(count, other.count)
    var length = 0
    while length &+ 8 <= limit, word(at: length) == other.word(at: length) { length &+= 8 }
    while length < limit, self[length] == other[length] { length &+= 1 }
    return length
  }

  /// How often a byte stands in these.
  package func occurrences(of byte: UInt8) -> Int {
    let wanted = UInt64.eachByte &* UInt64(byte)
    var total = 0
    var index = 0
    while index &+ 8 <= count {
      // Each byte of the sum counts its own place, and the product adds them up in the top one.
      var sum: UInt64 = 0
      for _ in 0..<Swift.min((count &- index) / 8, 31) {
        sum &+= (word(at: index) ^ wanted).zeroBytes &>> 7
        index &+= 8
      }
      total &+= Int(truncatingIfNeeded: (sum &* .eachByte) &>> 56)
    }
    for rest in index..<count where self[rest] == byte { total &+= 1 }
    return total
  }

  @inlinable @inline(__always)
  package func part(_ range: Range<Int>) -> UnsafeBufferPointer<UInt8> {
    precondition(range.lowerBound >= 0 && range.upperBound <= count)
    return UnsafeBufferPointer(rebasing: self[range])
  }

  @inlinable package var hasControlOrNonASCII: Bool { hasControlOrNonASCII(or: 0, 0) }

  /// Tests eight bytes at a time. Names are too short for the compiler's own vector loops.
  @inlinable @inline(__always)
  package func hasControlOrNonASCII(or first: UInt8, _ second: UInt8) -> Bool {
    let each: UInt64 = 0x0101_0101_0101_0101
    // An ASCII byte's top bit comes on if it is 0x7F and gains 1, or is less than what it loses.
    func marks(_ word: UInt64) -> UInt64 {
      word | (word &+ each) | (word &- each &* 0x20) | ((word ^ (each &* UInt64(first))) &- each)
        | ((word ^ (each &* UInt64(second))) &- each)
    }
    let raw = UnsafeRawBufferPointer(self)
    var found: UInt64 = 0
    if count >= 8 {
      found = marks(raw.loadUnaligned(fromByteOffset: count &- 8, as: UInt64.self))
      for index in 0..<count / 8 {
        found |= marks(raw.loadUnaligned(fromByteOffset: 8 &* index, as: UInt64.self))
      }
    } else if count >= 4 {
      let last = raw.loadUnaligned(fromByteOffset: count &- 4, as: UInt32.self)
      found = marks(UInt64(raw.loadUnaligned(as: UInt32.self)) &<< 32 | UInt64(last))
    } else {
      found = marks(reduce(each &* 0x20) { $0 &<< 8 | UInt64($1) })
    }
    return found & (each &* 0x80) != 0
  }
}

@inlinable package func compareBytes(
  _ left: UnsafeBufferPointer<UInt8>, _ right: UnsafeBufferPointer<UInt8>
)
  -> Int
{
  guard let first = left.baseAddress, let second = right.baseAddress else {
    return left.count - right.count
  }
  let order = memcmp(first, second, min(left.count, right.count))
  return order != 0 ? Int(order) : left.count - right.count
}

extension [UInt8] {
  /// Far faster than `firstIndex(of:)` over a long line.
  @inlinable @inline(__always)
  package func firstIndex(of byte: UInt8, in range: Range<Int>) -> Int? {
    withBytes(in: range) { $0.position(ofByte: byte) }.map { range.lowerBound + $0 }
  }

  /// Checked like a slice, without the reference counting that a slice costs.
  @inlinable @inline(__always)
  package func withBytes<Result>(
    in range: Range<Int>, _ body: (UnsafeBufferPointer<UInt8>) -> Result
  )
    -> Result
  {
    precondition(range.lowerBound >= 0 && range.upperBound <= count)
    return withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[range])) }
  }

  @inlinable package mutating func append(_ range: Range<Int>, of other: [UInt8]) {
    other.withBytes(in: range) { append(contentsOf: $0) }
  }
}
