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
  package func part(at offset: Int, count: Int) throws(ParseError) -> Bytes {
    guard holds(count, at: offset) else { throw .truncated }
    let start = slice.startIndex &+ offset
    return Bytes(slice[start..<start &+ count])
  }

  /// The text, if every unit of `width` bytes is ASCII other than NUL. Nearly all names are, and
  /// the library's transcoders would take a third of a scan's time over them.
  @inline(__always)
  func asciiText(unitWidth width: Int) -> String? {
    var isASCII = true
    let text = String(unsafeUninitializedCapacity: count / width) { characters in
      for index in 0..<count / width {
        let unit = (try? width == 1 ? uint8(at: index) : uint16(at: index &* 2)) ?? 0
        guard unit > 0 && unit < 0x80 else {
          isASCII = false
          return 0
        }
        characters[index] = UInt8(truncatingIfNeeded: unit)
      }
      return count / width
    }
    return isASCII ? text : nil
  }

  // Numbers are widened to `Int` as they are read, so arithmetic on them can't overflow.

  /// The only unchecked load in the parsers; the check is the line before it.
  @inline(__always)
  private func load<Number: FixedWidthInteger & BitwiseCopyable>(_: Number.Type, at offset: Int)
    throws(ParseError) -> Int
  {
    guard holds(MemoryLayout<Number>.size, at: offset) else { throw .truncated }
    let stored = slice.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: Number.self) }
    return Int(Number(bigEndian: stored))
  }

  @inline(__always)
  func uint8(at offset: Int) throws(ParseError) -> Int { try load(UInt8.self, at: offset) }

  @inline(__always)
  func uint16(at offset: Int) throws(ParseError) -> Int { try load(UInt16.self, at: offset) }

  @inline(__always)
  func uint32(at offset: Int) throws(ParseError) -> Int { try load(UInt32.self, at: offset) }

  func int16(at offset: Int) throws(ParseError) -> Int { try load(Int16.self, at: offset) }

  @inline(__always)
  func tag(at offset: Int) throws(ParseError) -> Tag {
    Tag(rawValue: UInt32(truncatingIfNeeded: try uint32(at: offset)))
  }

  /// A 16.16 number, as the shortest decimal that is stored as the same bits.
  func fixed(at offset: Int) throws(ParseError) -> Double {
    let stored = Double(try load(Int32.self, at: offset))
    var scale: Double = 1
    while true {
      let decimal = (stored / 65536 * scale).rounded() / scale
      if (decimal * 65536).rounded() == stored { return decimal }
      scale *= 10
    }
  }
}
