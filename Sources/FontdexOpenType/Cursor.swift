/// Reads numbers one after another, where their sizes vary.
struct Cursor {
  let bytes: Bytes
  var position: Int

  init(_ bytes: Bytes, at position: Int = 0) {
    self.bytes = bytes
    self.position = position
  }

  var isAtEnd: Bool { position >= bytes.count }

  @inline(__always)
  mutating func uint8() throws(ParseError) -> Int {
    position &+= 1
    return try bytes.uint8(at: position &- 1)
  }

  @inline(__always)
  mutating func uint16() throws(ParseError) -> Int {
    position &+= 2
    return try bytes.uint16(at: position &- 2)
  }

  mutating func uint32() throws(ParseError) -> Int { try uint16() << 16 | uint16() }

  mutating func int8() throws(ParseError) -> Int { Int(Int8(truncatingIfNeeded: try uint8())) }

  @inline(__always)
  mutating func int16() throws(ParseError) -> Int { Int(Int16(truncatingIfNeeded: try uint16())) }

  /// `F2DOT14`
  mutating func fraction() throws(ParseError) -> Double { Double(try int16()) / 16384 }

  mutating func int32() throws(ParseError) -> Int { Int(Int32(truncatingIfNeeded: try uint32())) }

  mutating func take(_ count: Int) throws(ParseError) -> Bytes {
    position += count
    return try bytes.part(at: position - count, count: count)
  }

  /// WOFF2's `255UInt16`.
  mutating func packedUInt16() throws(ParseError) -> Int {
    switch try uint8() {
    case 253: try uint16()
    case 254: try uint8() + 506
    case 255: try uint8() + 253
    case let value: value
    }
  }
}
