import Foundation

// Other modules call the small functions for each byte or name, and can inline only those that are
// marked `@inlinable`.

extension UInt8 {
  @inlinable package var isDigit: Bool { self &- 48 < 10 }
  @inlinable package var isLowercase: Bool { self &- 97 < 26 }
  @inlinable package var isUppercase: Bool { self &- 65 < 26 }
  @inlinable package var isLetterOrNonASCII: Bool { (self | 32).isLowercase || self >= 0x80 }
  @inlinable package var lowercased: UInt8 { isUppercase ? self | 32 : self }

  /// The value of a lowercase hexadecimal digit.
  @inlinable package var hexValue: UInt64? {
    isDigit ? UInt64(self &- 48) : self &- 97 < 6 ? UInt64(self &- 87) : nil
  }
}

extension String {
  @inlinable @inline(__always)
  package func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    var text = self
    return text.withUTF8(body)
  }

  /// `==` takes differently normalized texts for one.
  package func isSameBytes(as other: String) -> Bool {
    withBytes { left in other.withBytes { right in compareBytes(left, right) == 0 } }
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
