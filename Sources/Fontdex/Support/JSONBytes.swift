/// Writing JSON straight into bytes, several times faster than `JSONEncoder`.
extension [UInt8] {
  @inline(__always)
  package mutating func write(_ literal: StaticString) {
    append(contentsOf: UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
  }

  package mutating func write(text: String) { text.withBytes { append(contentsOf: $0) } }

  package mutating func write(number: Int) {
    if number < 0 { append(UInt8(ascii: "-")) }
    write(unsigned: UInt64(number.magnitude))
  }

  mutating func write(unsigned number: UInt64) {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 20) { digits in
      var (start, rest) = (20, number)
      repeat {
        start -= 1
        digits[start] = 48 + UInt8(truncatingIfNeeded: rest % 10)
        rest /= 10
      } while rest > 0
      append(contentsOf: UnsafeBufferPointer(rebasing: digits[start..<20]))
    }
  }

  mutating func write(number: Double) {
    if let whole = Int(exactly: number) { write(number: whole) } else { write(text: number.description) }
  }

  /// Lowercase, in exactly `digits` digits, up to 16.
  mutating func write(hex number: UInt64, digits count: Int) {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 16) { digits in
      for index in 0..<count {
        let digit = UInt8(truncatingIfNeeded: number &>> UInt64(4 * (count - 1 - index))) & 15
        digits[index] = digit &+ (digit < 10 ? 48 : 87)
      }
      append(contentsOf: UnsafeBufferPointer(rebasing: digits[..<count]))
    }
  }

  package mutating func write(string: String) {
    append(UInt8(ascii: "\""))
    string.withBytes { write(escaping: $0) }
    append(UInt8(ascii: "\""))
  }

  /// Escapes DEL and the C1 controls too, which JSON allows but terminals obey.
  mutating func write(escaping bytes: UnsafeBufferPointer<UInt8>) {
    var special: UInt8 = 0
    for byte in bytes {
      // No early exit, so that the compiler checks many bytes at once.
      special |= (byte < 0x20 ? 1 : 0) | (byte == 0x22 ? 1 : 0) | (byte == 0x5C ? 1 : 0)
        | (byte >= 0x7F ? 1 : 0)
    }
    guard special != 0 else { return append(contentsOf: bytes) }
    for (index, byte) in bytes.enumerated() {
      let endsC1 = index > 0 && bytes[index - 1] == 0xC2 && byte < 0xA0
      if byte == 0x22 || byte == 0x5C {
        append(contentsOf: [0x5C, byte])
      } else if byte < 0x20 || byte == 0x7F || endsC1 {
        if endsC1 { removeLast() }
        write("\\u")
        write(hex: UInt64(byte), digits: 4)
      } else {
        append(byte)
      }
    }
  }

  @inline(__always)
  mutating func write<Item>(array: [Item], _ writeElement: (inout [UInt8], Item) -> Void) {
    append(UInt8(ascii: "["))
    for (index, element) in array.enumerated() {
      if index > 0 { append(UInt8(ascii: ",")) }
      writeElement(&self, element)
    }
    append(UInt8(ascii: "]"))
  }

  mutating func write(strings: [String]) { write(array: strings) { $0.write(string: $1) } }
}
