/// A run of font data. Every read is big-endian and checked against the run's own length.
package struct Bytes: Sendable {
  package let slice: ArraySlice<UInt8>

  package init(_ slice: ArraySlice<UInt8>) { self.slice = slice }

  package init(_ array: [UInt8]) { slice = array[...] }

  @inline(__always)
  package var count: Int { slice.endIndex &- slice.startIndex }

  @inline(__always)
  func holds(_ length: Int, at offset: Int) -> Bool {
    offset >= 0 && length >= 0 && length <= count &- offset
  }

  @inline(__always)
  private func start(of length: Int, at offset: Int) throws(ParseError) -> Int {
    guard holds(length, at: offset) else { throw .truncated }
    return slice.startIndex &+ offset
  }

  @inline(__always)
  package func part(at offset: Int, count: Int) throws(ParseError) -> Bytes {
    let start = try start(of: count, at: offset)
    return Bytes(slice[start..<start &+ count])
  }

  func rest(from offset: Int) throws(ParseError) -> Bytes {
    try part(at: offset, count: count &- offset)
  }

  // Numbers are widened to `Int` as they are read, so arithmetic on them can't overflow.

  @inline(__always)
  func uint8(at offset: Int) throws(ParseError) -> Int {
    Int(slice[try start(of: 1, at: offset)])
  }

  @inline(__always)
  func uint16(at offset: Int) throws(ParseError) -> Int {
    let start = try start(of: 2, at: offset)
    return Int(slice[start]) << 8 | Int(slice[start &+ 1])
  }

  @inline(__always)
  func uint32(at offset: Int) throws(ParseError) -> Int {
    let start = try start(of: 4, at: offset)
    return Int(slice[start]) << 24 | Int(slice[start &+ 1]) << 16
      | Int(slice[start &+ 2]) << 8 | Int(slice[start &+ 3])
  }

  func int16(at offset: Int) throws(ParseError) -> Int {
    Int(Int16(truncatingIfNeeded: try uint16(at: offset)))
  }

  @inline(__always)
  func tag(at offset: Int) throws(ParseError) -> Tag {
    Tag(rawValue: UInt32(truncatingIfNeeded: try uint32(at: offset)))
  }

  /// A 16.16 number, as the shortest decimal that is stored as the same bits.
  func fixed(at offset: Int) throws(ParseError) -> Double {
    let stored = Double(Int32(truncatingIfNeeded: try uint32(at: offset)))
    var scale: Double = 1
    while true {
      let decimal = (stored / 65536 * scale).rounded() / scale
      if (decimal * 65536).rounded() == stored { return decimal }
      scale *= 10
    }
  }
}
