/// A view of some font data. Every read is big-endian and checked against the view's own length, and
/// no parser touches memory in any other way.
///
/// It owns nothing, and so costs nothing to pass around. Whatever keeps one must also keep the
/// `Face` or the `ByteSource` that gave it.
package struct Bytes: BitwiseCopyable {
  let start: UnsafeRawPointer
  package let count: Int

  package static var empty: Bytes {
    Bytes(start: UnsafeRawPointer(StaticString("").utf8Start), count: 0)
  }

  package init(_ buffer: UnsafeRawBufferPointer) {
    self.init(start: buffer.baseAddress ?? Self.empty.start, count: buffer.count)
  }

  private init(start: UnsafeRawPointer, count: Int) {
    self.start = start
    self.count = count
  }

  package var raw: UnsafeRawBufferPointer { UnsafeRawBufferPointer(start: start, count: count) }

  var buffer: UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(start: start.assumingMemoryBound(to: UInt8.self), count: count)
  }

  @inline(__always)
  func holds(_ length: Int, at offset: Int) -> Bool {
    offset >= 0 && length >= 0 && length <= count &- offset
  }

  @inline(__always)
  package func part(at offset: Int, count: Int) throws(ParseError) -> Bytes {
    guard holds(count, at: offset) else { throw .truncated }
    return Bytes(start: start + offset, count: count)
  }

  /// The bytes from an offset to the end.
  func part(from offset: Int) throws(ParseError) -> Bytes {
    try part(at: offset, count: count - offset)
  }

  /// For loops that have checked their whole range.
  @inline(__always)
  func unchecked<Number: FixedWidthInteger & BitwiseCopyable>(_: Number.Type, at offset: Int)
    -> Number
  {
    assert(holds(MemoryLayout<Number>.size, at: offset))
    return Number(bigEndian: start.loadUnaligned(fromByteOffset: offset, as: Number.self))
  }

  // Numbers are widened to `Int` as they are read, so arithmetic on them can't overflow.

  @inline(__always)
  private func load<Number: FixedWidthInteger & BitwiseCopyable>(_: Number.Type, at offset: Int)
    throws(ParseError) -> Int
  {
    guard offset >= 0, offset <= count &- MemoryLayout<Number>.size else { throw .truncated }
    return Int(unchecked(Number.self, at: offset))
  }

  @inline(__always)
  func uint8(at offset: Int) throws(ParseError) -> Int { try load(UInt8.self, at: offset) }

  @inline(__always)
  func uint16(at offset: Int) throws(ParseError) -> Int { try load(UInt16.self, at: offset) }

  @inline(__always)
  func uint32(at offset: Int) throws(ParseError) -> Int { try load(UInt32.self, at: offset) }

  @inline(__always)
  func uint24(at offset: Int) throws(ParseError) -> Int {
    try uint16(at: offset) << 8 | uint8(at: offset &+ 2)
  }

  /// An unsigned number of one to four bytes.
  @inline(__always)
  func number(at offset: Int, width: Int) throws(ParseError) -> Int {
    switch width {
    case 1: try uint8(at: offset)
    case 2: try uint16(at: offset)
    case 3: try uint24(at: offset)
    default: try uint32(at: offset)
    }
  }

  @inline(__always)
  func int16(at offset: Int) throws(ParseError) -> Int { try load(Int16.self, at: offset) }

  @inline(__always)
  func tag(at offset: Int) throws(ParseError) -> Tag {
    Tag(rawValue: UInt32(truncatingIfNeeded: try uint32(at: offset)))
  }

  @inline(__always)
  func fixed(at offset: Int) throws(ParseError) -> Fixed {
    Fixed(stored: Double(try load(Int32.self, at: offset)))
  }
}

/// A 16.16 number.
package struct Fixed {
  fileprivate let stored: Double

  /// The shortest decimal that is stored as the same bits.
  package var decimal: Double {
    var scale: Double = 1
    while true {
      let decimal = (stored / 65536 * scale).rounded() / scale
      if (decimal * 65536).rounded() == stored { return decimal }
      scale *= 10
    }
  }
}
