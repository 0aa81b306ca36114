/// A run of font data. Every read is big-endian and checked against the run's own length, and no
/// parser touches memory in any other way.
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
    slice.withUnsafeBytes { raw in
      withUnsafeTemporaryAllocation(of: UInt8.self, capacity: raw.count / width + 1) { text in
        var foreign: UInt8 = 0
        for index in 0..<raw.count / width {
          let low = raw[width &* index &+ width &- 1]
          text[index] = low
          foreign |= (low | (low &- 1)) & 0x80 | (width == 2 ? raw[2 &* index] : 0)
        }
        let ascii = UnsafeBufferPointer(rebasing: text[..<(raw.count / width)])
        return foreign == 0 ? String(decoding: ascii, as: UTF8.self) : nil
      }
    }
  }

  // Numbers are widened to `Int` as they are read, so arithmetic on them can't overflow.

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

  func uint24(at offset: Int) throws(ParseError) -> Int {
    try uint16(at: offset) << 8 | uint8(at: offset + 2)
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

  /// Takes the bytes as rising offsets of one to four bytes each, and returns the positions of those
  /// that the next exceeds by no more than `length`. Of three bytes, only the lower two are compared.
  func shortSteps(width: Int, atMost length: Int) -> [Int] {
    switch width {
    case 1: shortSteps(UInt8.self, stride: 1, atMost: length)
    case 2: shortSteps(UInt16.self, stride: 2, atMost: length)
    case 3: shortSteps(UInt16.self, stride: 3, atMost: length)
    default: shortSteps(UInt32.self, stride: 4, atMost: length)
    }
  }

  /// Short steps are rare, so it first asks of a whole block whether there is one. That loop has no
  /// branch, and the compiler gives it vector instructions.
  @inline(__always)
  private func shortSteps<Low: FixedWidthInteger & BitwiseCopyable>(
    _: Low.Type, stride width: Int, atMost length: Int
  ) -> [Int] {
    slice.withUnsafeBytes { raw in
      @inline(__always)
      func isShort(_ index: Int) -> Bool {
        let place = index &* width &+ width &- MemoryLayout<Low>.size
        let start = Low(bigEndian: raw.loadUnaligned(fromByteOffset: place, as: Low.self))
        let end = Low(bigEndian: raw.loadUnaligned(fromByteOffset: place &+ width, as: Low.self))
        return end &- start <= Low(truncatingIfNeeded: length)
      }
      let stepCount = raw.count / width - 1
      var found: [Int] = []
      found.reserveCapacity(12)
      for first in stride(from: 0, to: stepCount, by: 32) {
        if first &+ 32 <= stepCount {
          var count: Low = 0
          for index in 0..<32 { count &+= isShort(first &+ index) ? 1 : 0 }
          if count == 0 { continue }
        }
        for index in first..<min(first &+ 32, stepCount) where isShort(index) {
          found.append(index)
        }
      }
      return found
    }
  }

  func int16(at offset: Int) throws(ParseError) -> Int { try load(Int16.self, at: offset) }

  @inline(__always)
  func tag(at offset: Int) throws(ParseError) -> Tag {
    Tag(rawValue: UInt32(truncatingIfNeeded: try uint32(at: offset)))
  }

  /// Of up to 64 16-bit words from a position, a bit for each that has neither of two values.
  @inline(__always)
  func maskOfWords(from start: Int, otherThan one: UInt16, and other: UInt16) -> UInt64 {
    // Four words at a time: adding 0x7FFF to a word's low bits carries into the top one.
    let (each, low): (UInt64, UInt64) = (0x0001_0001_0001_0001, 0x7FFF_7FFF_7FFF_7FFF)
    func nonzero(_ words: UInt64) -> UInt64 { ((words & low) &+ low | words) & ~low }
    let (ones, others) = (each &* UInt64(one.byteSwapped), each &* UInt64(other.byteSwapped))
    return slice.withUnsafeBytes { raw in
      let count = start >= 0 ? min(raw.count / 2 &- start, 64) : 0
      var (mask, index): (UInt64, Int) = (0, 0)
      while index <= count &- 4 {
        let words = UInt64(
          littleEndian: raw.loadUnaligned(fromByteOffset: 2 &* (start &+ index), as: UInt64.self))
        let tops = nonzero(words ^ ones) & nonzero(words ^ others)
        mask |= ((tops &* 0x2000_4000_8001) &>> 60) &<< UInt64(truncatingIfNeeded: index)
        index &+= 4
      }
      while index < count {
        let word = UInt16(
          bigEndian: raw.loadUnaligned(fromByteOffset: 2 &* (start &+ index), as: UInt16.self))
        mask |= (word != one && word != other ? 1 : 0) &<< UInt64(truncatingIfNeeded: index)
        index &+= 1
      }
      return mask
    }
  }

  /// Each whole run of three 32-bit numbers.
  @inline(__always)
  func forEachTriple(_ body: (Int, Int, Int) -> Void) {
    slice.withUnsafeBytes { raw in
      for index in 0..<raw.count / 12 {
        func number(_ field: Int) -> Int {
          Int(
            UInt32(
              bigEndian: raw.loadUnaligned(fromByteOffset: 12 &* index &+ field, as: UInt32.self)))
        }
        body(number(0), number(4), number(8))
      }
    }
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
