/// Writes JSON straight into bytes, several times faster than `JSONEncoder`.
@usableFromInline package struct JSONWriter: ~Copyable {
  @usableFromInline var buffer: UniqueBuffer<UInt8>

  @inlinable package init(capacity: Int = 1000) { buffer = UniqueBuffer(capacity: capacity) }

  @inlinable package var count: Int { buffer.count }

  @inlinable @inline(__always)
  package func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) throws -> Result) rethrows
    -> Result
  {
    try body(UnsafeBufferPointer(start: buffer.storage, count: count))
  }

  /// Keeps the memory for what is written next.
  package mutating func removeAll() { buffer.removeAll() }

  @inlinable @inline(__always)
  package mutating func write(byte: UInt8) { buffer.claim(1).pointee = byte }

  @inlinable @inline(__always)
  package mutating func write(_ literal: StaticString) {
    buffer.claim(literal.utf8CodeUnitCount).initialize(
      from: literal.utf8Start, count: literal.utf8CodeUnitCount)
  }

  /// Writes bytes that are JSON already.
  package mutating func write(raw bytes: UnsafeBufferPointer<UInt8>) {
    guard let start = bytes.baseAddress else { return }
    buffer.claim(bytes.count).initialize(from: start, count: bytes.count)
  }

  /// Makes room once for many small writes. The body returns how many bytes it wrote.
  @inlinable @inline(__always)
  package mutating func write(atMost limit: Int, _ body: (UnsafeMutablePointer<UInt8>) -> Int) {
    let length = body(buffer.claim(limit))
    buffer.removeLast(limit &- length)
  }

  @usableFromInline package mutating func write(number: Int) {
    if number < 0 { write("-") }
    guard number.magnitude >= 10 else {
      return write(byte: 48 &+ UInt8(truncatingIfNeeded: number.magnitude))
    }
    guard number.magnitude < 10000 else { return write(unsigned: UInt64(number.magnitude)) }
    // Most of a record's numbers are this short, and their digits can be worked out in one word.
    let small = UInt32(truncatingIfNeeded: number.magnitude)
    let pairs = (small / 100) &<< 16 | small % 100
    let tens = (pairs &* 103) &>> 10 & 0x000F_000F
    let digits = (tens &<< 8 | (pairs &- 10 &* tens)) &+ 0x3030_3030
    let length = small >= 1000 ? 4 : small >= 100 ? 3 : 2
    write(atMost: 4) { text in
      UnsafeMutableRawPointer(text).storeBytes(
        of: (digits &<< UInt32(truncatingIfNeeded: 32 &- 8 &* length)).bigEndian, as: UInt32.self)
      return length
    }
  }

  package mutating func write(unsigned number: UInt64) {
    var (length, limit): (Int, UInt64) = number >= 100_000_000 ? (9, 1_000_000_000) : (1, 10)
    while number >= limit, length < 20 { (length, limit) = (length &+ 1, limit &* 10) }
    let digits = buffer.claim(length)
    var rest = number
    while length > 1 {
      length &-= 2
      let pair = UInt8(truncatingIfNeeded: rest % 100)
      (digits[length], digits[length &+ 1]) = (48 &+ pair / 10, 48 &+ pair % 10)
      rest /= 100
    }
    if length == 1 { digits[0] = 48 &+ UInt8(truncatingIfNeeded: rest) }
  }

  package mutating func write(number: Double) {
    if let whole = Int(exactly: number) { return write(number: whole) }
    for byte in number.description.utf8 { write(byte: byte) }
  }

  /// Writes a number in exactly `length` lowercase hexadecimal digits, of which there are at most 16.
  @inlinable @inline(__always)
  package mutating func write(hex number: UInt64, digits length: Int) {
    write(atMost: 16) { text in
      let high = max(length &- 8, 0)
      if high > 0 {
        Self.store(hex: UInt32(truncatingIfNeeded: number >> 32), digits: high, at: text)
      }
      Self.store(hex: UInt32(truncatingIfNeeded: number), digits: length &- high, at: text + high)
      return length
    }
  }

  /// Stores the last one to eight digits of a number. It needs room for eight, which it works out together.
  @inlinable @inline(__always)
  package static func store(
    hex number: UInt32, digits length: Int, at place: UnsafeMutablePointer<UInt8>
  ) {
    var digits = UInt64(number)
    digits = (digits &<< 16 | digits) & 0x0000_FFFF_0000_FFFF
    digits = (digits &<< 8 | digits) & 0x00FF_00FF_00FF_00FF
    digits = (digits &<< 4 | digits) & 0x0F0F_0F0F_0F0F_0F0F
    // Adding 6 carries from the digits that are letters, which lie 39 further on.
    let each: UInt64 = 0x0101_0101_0101_0101
    digits &+= each &* 48 &+ ((digits &+ each &* 6) &>> 4 & each) &* 39
    UnsafeMutableRawPointer(place).storeBytes(
      of: (digits &<< UInt64(truncatingIfNeeded: 64 &- 8 &* length)).bigEndian, as: UInt64.self)
  }

  /// It also escapes the controls that JSON allows but terminals obey.
  @usableFromInline package mutating func write(string: String) {
    let isWritten = string.utf8.withContiguousStorageIfAvailable { write(ifPlain: $0) }
    if isWritten != true { write(escaping: string) }
  }

  @inline(__always)
  private mutating func write(ifPlain bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    guard let start = bytes.baseAddress, !bytes.hasControlOrNonASCII(or: 0x22, 0x5C) else {
      return false
    }
    let place = buffer.claim(bytes.count &+ 2)
    place[0] = 0x22
    (place + 1).initialize(from: start, count: bytes.count)
    place[bytes.count &+ 1] = 0x22
    return true
  }

  @inline(never)
  private mutating func write(escaping string: String) {
    write("\"")
    string.withBytes { bytes in
      var plainStart = 0
      for index in 0..<bytes.count {
        let byte = bytes[index]
        guard !byte.isLowercase else { continue }
        // Every character that may need an escape is ASCII or begins with one of three bytes.
        guard
          byte < 0x23 || byte == 0x5C || byte == 0x7F || byte == 0xC2 || byte == 0xE2
            || byte == 0xEF,
          byte != 0x20
        else { continue }
        let length = max((~byte).leadingZeroBitCount, 1)
        var value = UInt32(length == 1 ? byte : byte & 0x1F >> (length - 2))
        for next in bytes[index + 1..<index + length] { value = value << 6 | UInt32(next & 0x3F) }
        let isControlling = Unicode.Scalar(value)?.isControlling == true
        guard isControlling || byte == 0x22 || byte == 0x5C else { continue }
        write(raw: bytes.part(plainStart..<index))
        write(isControlling ? "\\u" : "\\")
        if isControlling { write(hex: UInt64(value), digits: 4) } else { write(byte: byte) }
        plainStart = index + length
      }
      write(raw: bytes.part(plainStart..<bytes.count))
    }
    write("\"")
  }

  @inlinable @inline(__always)
  package mutating func write<Item>(array: [Item], _ writeItem: (inout JSONWriter, Item) -> Void) {
    write("[")
    array.withUnsafeBufferPointer { items in
      for index in 0..<items.count {
        if index > 0 { write(",") }
        writeItem(&self, items[index])
      }
    }
    write("]")
  }

  // Each of these writes the text before a value, and the value, unless there is none.

  @inlinable @inline(__always)
  package mutating func write(_ key: StaticString, _ value: String?) {
    guard let value else { return }
    write(key)
    write(string: value)
  }

  @inlinable @inline(__always)
  package mutating func write(_ key: StaticString, _ value: Int?) {
    guard let value else { return }
    write(key)
    write(number: value)
  }

  @inlinable @inline(__always)
  package mutating func write(_ key: StaticString, _ values: [String]) {
    guard !values.isEmpty else { return }
    write(key)
    write(strings: values)
  }

  @usableFromInline package mutating func write(strings: [String]) {
    write(array: strings) { writer, string in
      let isWritten = string.utf8.withContiguousStorageIfAvailable { bytes in
        // Most are tags, and with their length known the test and the copy need no loop or call.
        bytes.count == 4 && writer.write(ifPlain: UnsafeBufferPointer(rebasing: bytes[..<4]))
      }
      if isWritten != true { writer.write(string: string) }
    }
  }
}

extension [UInt8] {
  @inlinable @inline(__always)
  package init(capacity: Int = 1000, writing body: (inout JSONWriter) -> Void) {
    self = []
    append(capacity: capacity, writing: body)
  }

  @inlinable @inline(__always)
  package mutating func append(capacity: Int = 1000, writing body: (inout JSONWriter) -> Void) {
    var writer = JSONWriter(capacity: capacity)
    body(&writer)
    writer.withBytes { append(contentsOf: $0) }
  }

  package mutating func append(text: String) { text.withBytes { append(contentsOf: $0) } }
}
