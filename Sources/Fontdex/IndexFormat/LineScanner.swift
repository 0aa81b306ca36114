import FontdexSupport
import Foundation

/// The bytes are not as we write them: someone edited the index, or it is damaged.
struct MalformedIndex: Error {}

/// A string or an array that was just read, and its text.
struct LastValue<Value> {
  fileprivate var text: [UInt8] = []
  fileprivate var value: Value?
}

/// Reads one line of an index in the exact form that we write. It is no JSON parser: any other
/// form is `MalformedIndex`, and goes to `JSONDecoder`.
struct LineScanner {
  let bytes: [UInt8]
  let end: Int
  private(set) var position: Int

  init(_ bytes: [UInt8], in range: Range<Int>) {
    self.bytes = bytes
    position = range.lowerBound
    end = range.upperBound
  }

  @inline(__always)
  private var next: UInt8 { position < end ? bytes[position] : 0 }

  /// Steps over the literal if it comes next.
  @inline(__always)
  mutating func take(_ literal: StaticString) -> Bool {
    let count = literal.utf8CodeUnitCount
    guard count <= end - position,
      bytes.withUnsafeBytes({ memcmp($0.baseAddress! + position, literal.utf8Start, count) == 0 })
    else { return false }
    position += count
    return true
  }

  @inline(__always)
  mutating func expect(_ literal: StaticString) throws(MalformedIndex) {
    guard take(literal) else { throw MalformedIndex() }
  }

  /// Takes the last record's value again if the same text comes next. A family's faces mostly
  /// share their version, licence and features, which then share their memory too.
  @inline(__always)
  mutating func value<Value>(
    repeating last: inout LastValue<Value>,
    _ read: (inout LineScanner) throws(MalformedIndex) -> Value
  ) throws(MalformedIndex) -> Value {
    let start = position
    if let value = last.value, last.text.count <= end - start,
      bytes.withBytes(
        in: start..<start + last.text.count,
        { next in
          last.text.withUnsafeBufferPointer { compareBytes($0, next) == 0 }
        })
    {
      position += last.text.count
      return value
    }
    let value = try read(&self)
    last.text.removeAll(keepingCapacity: true)
    last.text.append(start..<position, of: bytes)
    last.value = value
    return value
  }

  /// Moves to the line's last `count` bytes.
  mutating func skip(toLast count: Int) throws(MalformedIndex) {
    guard count <= end - position else { throw MalformedIndex() }
    position = end - count
  }

  mutating func boolean() throws(MalformedIndex) -> Bool {
    if take("true") { return true }
    try expect("false")
    return false
  }

  mutating func integer() throws(MalformedIndex) -> Int {
    let isNegative = take("-")
    let start = position
    var value = 0
    while next.isDigit, position - start < 18 {
      value = value * 10 + Int(next - 48)
      position += 1
    }
    guard position > start else { throw MalformedIndex() }
    return isNegative ? -value : value
  }

  mutating func number() throws(MalformedIndex) -> Double {
    let start = position
    let whole = try integer()
    let wholeEnd = position
    while next.isDigit || next == 0x2E || next == 0x65 || next == 0x2B || next == 0x2D {
      position += 1
    }
    if position == wholeEnd { return Double(whole) }
    guard let value = Double(String(decoding: bytes[start..<position], as: UTF8.self)),
      value.isFinite
    else { throw MalformedIndex() }
    return value
  }

  mutating func hex(digits: Int) throws(MalformedIndex) -> UInt64 {
    var value: UInt64 = 0
    for _ in 0..<digits {
      guard let digit = next.hexValue else { throw MalformedIndex() }
      value = value << 4 | digit
      position += 1
    }
    return value
  }

  /// Where a string's bytes lie, with their escapes still in.
  @inline(__always)
  mutating func stringRange() throws(MalformedIndex) -> Range<Int> {
    try expect("\"")
    let start = position
    while let quote = bytes.firstIndex(of: UInt8(ascii: "\""), in: position..<end) {
      position = quote + 1
      var backslashes = 0
      while bytes[quote - 1 - backslashes] == UInt8(ascii: "\\") { backslashes += 1 }
      if backslashes % 2 == 0 { return start..<quote }
    }
    throw MalformedIndex()
  }

  mutating func string() throws(MalformedIndex) -> String {
    let range = try stringRange()
    guard bytes.firstIndex(of: UInt8(ascii: "\\"), in: range) == nil else {
      return try unescaped(range)
    }
    return bytes.withBytes(in: range) { String(decoding: $0, as: UTF8.self) }
  }

  func unescaped(_ range: Range<Int>) throws(MalformedIndex) -> String {
    var escaped = LineScanner(bytes, in: range)
    var text: [UInt8] = []
    text.reserveCapacity(range.count)
    while escaped.position < escaped.end {
      if escaped.take("\\u") {
        guard let scalar = Unicode.Scalar(UInt32(try escaped.hex(digits: 4))) else {
          throw MalformedIndex()
        }
        UTF8.encode(scalar) { text.append($0) }
      } else {
        if escaped.take("\\"), escaped.next != 0x22, escaped.next != 0x5C { throw MalformedIndex() }
        text.append(escaped.next)
        escaped.position += 1
      }
    }
    return String(decoding: text, as: UTF8.self)
  }

  @inline(__always)
  mutating func array<Element>(
    expecting count: Int = 4, _ element: (inout LineScanner) throws(MalformedIndex) -> Element
  )
    throws(MalformedIndex) -> [Element]
  {
    try expect("[")
    if take("]") { return [] }
    var elements: [Element] = []
    elements.reserveCapacity(count)
    repeat { elements.append(try element(&self)) } while take(",")
    try expect("]")
    return elements
  }

  mutating func strings(expecting count: Int = 1) throws(MalformedIndex) -> [String] {
    try array(expecting: count) { line throws(MalformedIndex) in try line.string() }
  }
}
