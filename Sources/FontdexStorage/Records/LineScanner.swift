import FontdexSupport
import Foundation

/// The bytes are not as we write them: someone edited the index, or it is damaged.
package struct MalformedIndex: Error {
  package init() {}
}

/// A string or an array that was just read, and its text.
package struct LastValue<Value> {
  fileprivate var text: [UInt8] = []
  fileprivate var value: Value?
}

/// Reads one line of an index in the exact form that we write. It is no JSON parser: any other
/// form is `MalformedIndex`, and goes to `JSONDecoder`.
package struct LineScanner {
  package let bytes: [UInt8]
  package let end: Int
  package private(set) var position: Int

  package init(_ bytes: [UInt8], in range: Range<Int>) {
    self.bytes = bytes
    position = range.lowerBound
    end = range.upperBound
  }

  @inline(__always)
  private var next: UInt8 { position < end ? bytes[position] : 0 }

  /// Steps over the literal if it comes next.
  @inline(__always)
  package mutating func take(_ literal: StaticString) -> Bool {
    let count = literal.utf8CodeUnitCount
    guard count <= end - position,
      bytes.withUnsafeBytes({ memcmp($0.baseAddress! + position, literal.utf8Start, count) == 0 })
    else { return false }
    position += count
    return true
  }

  @inline(__always)
  package mutating func expect(_ literal: StaticString) throws(MalformedIndex) {
    guard take(literal) else { throw MalformedIndex() }
  }

  /// Takes the last record's value again if the same text comes next. A family's faces mostly
  /// share their version, licence and features, which then share their memory too.
  @inline(__always)
  package mutating func value<Value>(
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
    let (value, length) = bytes.withBytes(in: position..<min(position + 18, end)) { digits in
      var value = 0
      var length = 0
      while length < digits.count, digits[length].isDigit {
        value = value &* 10 &+ Int(digits[length] &- 48)
        length &+= 1
      }
      return (value, length)
    }
    guard length > 0 else { throw MalformedIndex() }
    position += length
    return isNegative ? -value : value
  }

  package mutating func number() throws(MalformedIndex) -> Double {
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

  package mutating func hex(digits: Int) throws(MalformedIndex) -> UInt64 {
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

  /// Steps over a value of any kind.
  @inline(__always)
  package mutating func skipValue() throws(MalformedIndex) {
    if next == UInt8(ascii: "\"") {
      _ = try stringRange()
      return
    }
    guard let length = bytes.withBytes(in: position..<end, Self.length(ofValueAtStartOf:)) else {
      throw MalformedIndex()
    }
    position += length
  }

  private static func length(ofValueAtStartOf text: UnsafeBufferPointer<UInt8>) -> Int? {
    var depth = 0
    var index = 0
    while index < text.count {
      switch text[index] {
      case UInt8(ascii: "\""):
        index &+= 1
        while index < text.count, text[index] != UInt8(ascii: "\"") {
          index &+= text[index] == UInt8(ascii: "\\") ? 2 : 1
        }
      case UInt8(ascii: "["), UInt8(ascii: "{"): depth &+= 1
      case UInt8(ascii: "]"), UInt8(ascii: "}"):
        if depth == 0 { return index }
        depth &-= 1
      case UInt8(ascii: ","): if depth == 0 { return index }
      default: break
      }
      index &+= 1
    }
    return nil
  }

  /// Steps over the brace or comma before an object's key, the key and its colon.
  @inline(__always)
  package mutating func key() throws(MalformedIndex) -> Range<Int> {
    guard take(",") || take("{") else { throw MalformedIndex() }
    let key = try stringRange()
    try expect(":")
    return key
  }

  /// Steps over a brace or comma and this key, with its quotes and colon, if they come next.
  @inline(__always)
  package mutating func take(key: StaticString) -> Bool {
    guard next == UInt8(ascii: ",") || next == UInt8(ascii: "{") else { return false }
    position += 1
    if take(key) { return true }
    position -= 1
    return false
  }

  /// Steps over a key that this release doesn't know, and its value.
  mutating func skipMember() throws(MalformedIndex) {
    _ = try key()
    try skipValue()
  }

  package mutating func string() throws(MalformedIndex) -> String {
    try string(in: try stringRange())
  }

  @inline(__always)
  package func string(in range: Range<Int>) throws(MalformedIndex) -> String {
    guard bytes.firstIndex(of: UInt8(ascii: "\\"), in: range) == nil else {
      return try unescaped(range)
    }
    return bytes.withBytes(in: range) { String(decoding: $0, as: UTF8.self) }
  }

  private func unescaped(_ range: Range<Int>) throws(MalformedIndex) -> String {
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

  package mutating func strings(expecting count: Int = 1) throws(MalformedIndex) -> [String] {
    try array(expecting: count) { line throws(MalformedIndex) in try line.string() }
  }
}
