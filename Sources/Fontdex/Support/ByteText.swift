import Foundation

extension UInt8 {
  package var isDigit: Bool { self &- 48 < 10 }
  package var isLowercase: Bool { self &- 97 < 26 }
  package var isUppercase: Bool { self &- 65 < 26 }
  package var isLetterOrNonASCII: Bool { (self | 32).isLowercase || self >= 0x80 }
  package var lowercased: UInt8 { isUppercase ? self | 32 : self }

  /// The value of a lowercase hexadecimal digit.
  var hexValue: UInt64? {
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

func compareBytes(_ left: UnsafeBufferPointer<UInt8>, _ right: UnsafeBufferPointer<UInt8>) -> Int {
  guard let first = left.baseAddress, let second = right.baseAddress else {
    return left.count - right.count
  }
  let order = memcmp(first, second, min(left.count, right.count))
  return order != 0 ? Int(order) : left.count - right.count
}

extension [UInt8] {
  /// Far faster than `firstIndex(of:)` over a long line.
  @inline(__always)
  func firstIndex(of byte: UInt8, in range: Range<Int>) -> Int? {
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

  /// Whether the other bytes stand anywhere in these.
  func includes(_ other: [UInt8]) -> Bool {
    guard let first = other.first else { return true }
    return stride(from: 0, through: count - other.count, by: 1).contains { start in
      self[start] == first && self[start..<start + other.count] == other[...]
    }
  }
}

extension Double {
  /// `700`, not `700.0`.
  package var plainText: String { Int(exactly: self).map { String($0) } ?? description }
}

/// The first index below `count` that satisfies a test which, once true, stays true.
@inline(__always)
package func partitionPoint(_ count: Int, where test: (Int) throws -> Bool) rethrows -> Int {
  var (low, high) = (0, count)
  while low < high {
    let middle = (low + high) / 2
    if try test(middle) { high = middle } else { low = middle + 1 }
  }
  return low
}
