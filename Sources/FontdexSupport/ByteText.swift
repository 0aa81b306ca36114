import Foundation

extension UInt8 {
  package var isDigit: Bool { self &- 48 < 10 }
  package var isLowercase: Bool { self &- 97 < 26 }
  package var isUppercase: Bool { self &- 65 < 26 }
  package var isLetterOrNonASCII: Bool { (self | 32).isLowercase || self >= 0x80 }
  package var lowercased: UInt8 { isUppercase ? self | 32 : self }

  /// The value of a lowercase hexadecimal digit.
  package var hexValue: UInt64? {
    isDigit ? UInt64(self &- 48) : self &- 97 < 6 ? UInt64(self &- 87) : nil
  }
}

extension String {
  @inline(__always)
  package func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    var text = self
    return text.withUTF8(body)
  }

  /// An order that is the same in every locale and Unicode version.
  package func precedesBytewise(_ other: String) -> Bool {
    withBytes { left in other.withBytes { right in compareBytes(left, right) < 0 } }
  }
}

extension [String] {
  /// Each once, in bytewise order. A `Set` would take two differently normalized paths for one.
  package var sortedDistinctBytewise: [String] {
    let sorted = sorted { $0.precedesBytewise($1) }
    return sorted.indices.filter { $0 == 0 || sorted[$0 - 1].precedesBytewise(sorted[$0]) }
      .map { sorted[$0] }
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// Where the other bytes first stand in these.
  package func position(of other: [UInt8], from start: Int = 0) -> Int? {
    guard let first = other.first else { return start }
    return stride(from: start, through: count - other.count, by: 1).first { index in
      self[index] == first && self[index...].starts(with: other)
    }
  }

  package var hasControlOrNonASCII: Bool { hasControlOrNonASCII(or: 0, 0) }

  /// Tests eight bytes at a time. Names are too short for the compiler's own vector loops.
  @inline(__always)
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
    } else {
      found = marks(reduce(each &* 0x20) { $0 &<< 8 | UInt64($1) })
    }
    return found & (each &* 0x80) != 0
  }
}

package func compareBytes(_ left: UnsafeBufferPointer<UInt8>, _ right: UnsafeBufferPointer<UInt8>)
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
  @inline(__always)
  package func firstIndex(of byte: UInt8, in range: Range<Int>) -> Int? {
    withBytes(in: range) { part in
      guard let base = part.baseAddress, let found = memchr(base, Int32(byte), part.count) else {
        return nil
      }
      return range.lowerBound + UnsafeRawPointer(base).distance(to: found)
    }
  }

  /// Checked like a slice, without the reference counting that a slice costs.
  @inline(__always)
  package func withBytes<Result>(
    in range: Range<Int>, _ body: (UnsafeBufferPointer<UInt8>) -> Result
  )
    -> Result
  {
    precondition(range.lowerBound >= 0 && range.upperBound <= count)
    return withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[range])) }
  }

  package mutating func append(_ range: Range<Int>, of other: [UInt8]) {
    other.withBytes(in: range) { append(contentsOf: $0) }
  }
}

extension Double {
  /// `700`, not `700.0`.
  package var plainText: String { Int(exactly: self).map { String($0) } ?? description }
}

/// The first index below `count` that satisfies a test which, once true, stays true.
@inline(__always)
package func partitionPoint(_ count: Int, where test: (Int) throws -> Bool) rethrows -> Int {
  var low = 0
  var high = count
  while low < high {
    let middle = (low + high) / 2
    if try test(middle) { high = middle } else { low = middle + 1 }
  }
  return low
}
