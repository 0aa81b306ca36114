/// Writes JSON straight into bytes, several times faster than `JSONEncoder`. It owns its memory:
/// an array would check that it is unshared before each of a record's hundred small writes.
@usableFromInline package struct JSONWriter: ~Copyable {
  @usableFromInline var storage: UnsafeMutablePointer<UInt8>
  @usableFromInline var capacity: Int
  @usableFromInline package internal(set) var count: Int = 0

  @usableFromInline package init(capacity: Int = 1000) {
    self.capacity = capacity
    storage = .allocate(capacity: capacity)
  }

  deinit { storage.deallocate() }

  @inlinable package func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) throws -> Result)
    rethrows -> Result
  {
    try body(UnsafeBufferPointer(start: storage, count: count))
  }

  /// Keeps the memory for what is written next.
  package mutating func removeAll() { count = 0 }

  /// The place for the next `length` bytes, which the caller must fill.
  @inlinable @inline(__always)
  mutating func claim(_ length: Int) -> UnsafeMutablePointer<UInt8> {
    if length > capacity &- count { grow(by: length) }
    count &+= length
    return storage + (count &- length)
  }

  @usableFromInline @inline(never)
  mutating func grow(by length: Int) {
    capacity = 2 * (count + length)
    let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
    larger.initialize(from: storage, count: count)
    storage.deallocate()
    storage = larger
  }

  @inlinable @inline(__always)
  package mutating func write(byte: UInt8) { claim(1).pointee = byte }

  @inlinable @inline(__always)
  package mutating func write(_ literal: StaticString) {
    claim(literal.utf8CodeUnitCount).initialize(
      from: literal.utf8Start, count: literal.utf8CodeUnitCount)
  }

  /// Writes bytes that are JSON already.
  package mutating func write(raw bytes: UnsafeBufferPointer<UInt8>) {
    guard let start = bytes.baseAddress else { return }
    claim(bytes.count).initialize(from: start, count: bytes.count)
  }

  package mutating func write(number: Int) {
    if number < 0 { write("-") }
    write(unsigned: UInt64(number.magnitude))
  }

  package mutating func write(unsigned number: UInt64) {
    var length = 1
    var power: UInt64 = 10
    while length < 20, number >= power {
      length &+= 1
      power &*= 10
    }
    let digits = claim(length)
    var rest = number
    for index in (0..<length).reversed() {
      digits[index] = 48 &+ UInt8(truncatingIfNeeded: rest % 10)
      rest /= 10
    }
  }

  package mutating func write(number: Double) {
    if let whole = Int(exactly: number) { return write(number: whole) }
    for byte in number.description.utf8 { write(byte: byte) }
  }

  /// Writes a number in exactly `length` lowercase hexadecimal digits.
  @inlinable @inline(__always)
  package mutating func write(hex number: UInt64, digits length: Int) {
    let digits = claim(length)
    var rest = number
    for index in (0..<length).reversed() {
      let digit = UInt8(truncatingIfNeeded: rest) & 15
      digits[index] = digit &+ (digit < 10 ? 48 : 87)
      rest &>>= 4
    }
  }

  package mutating func write(string: String) {
    write("\"")
    string.withBytes { bytes in
      if bytes.count >= 8 || !write(ifPlain: bytes) { write(escaping: bytes) }
    }
    write("\"")
  }

  /// Tests and copies in one pass, which is quickest for tags and other short strings.
  @inline(__always)
  private mutating func write(ifPlain bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    let place = claim(bytes.count)
    for index in 0..<bytes.count {
      let byte = bytes[index]
      guard byte &- 0x20 < 0x5F, byte != 0x22, byte != 0x5C else {
        count &-= bytes.count
        return false
      }
      place[index] = byte
    }
    return true
  }

  /// Writes a string's content. It also escapes the controls that JSON allows but terminals obey.
  package mutating func write(escaping bytes: UnsafeBufferPointer<UInt8>) {
    guard let start = bytes.baseAddress else { return }
    guard bytes.hasControlOrNonASCII(or: 0x22, 0x5C) else {
      return claim(bytes.count).initialize(from: start, count: bytes.count)
    }
    for scalar in String(decoding: bytes, as: UTF8.self).unicodeScalars {
      if scalar.isControlling {
        write("\\u")
        write(hex: UInt64(scalar.value), digits: 4)
        continue
      }
      if scalar == "\"" || scalar == "\\" { write("\\") }
      UTF8.encode(scalar) { write(byte: $0) }
    }
  }

  @inlinable @inline(__always)
  package mutating func write<Item>(array: [Item], _ writeItem: (inout JSONWriter, Item) -> Void) {
    write("[")
    for index in array.indices {
      if index > 0 { write(",") }
      writeItem(&self, array[index])
    }
    write("]")
  }

  package mutating func write(strings: [String]) { write(array: strings) { $0.write(string: $1) } }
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
