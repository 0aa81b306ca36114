// Loops over long runs of numbers. Each checks its bounds once, and then reads several at a time.

extension Bytes {
  /// Takes the bytes as rising offsets of one to four bytes each, and returns the positions of those
  /// that the next exceeds by no more than `length`. Only an offset's lower two bytes are compared.
  func shortSteps(width: Int, atMost length: UInt8) -> [Int] {
    switch width {
    case 1: shortSteps(between: UInt8.self, length)
    case 2: shortSteps(between: UInt16.self, length)
    case 3: shortSteps(between: (UInt8, UInt8, UInt8).self, length)
    default: shortSteps(between: UInt32.self, length)
    }
  }

  /// The type stands for a width, so that the compiler makes a loop for each.
  private func shortSteps<Offset>(between _: Offset.Type, _ length: UInt8) -> [Int] {
    var width: Int { MemoryLayout<Offset>.size }
    typealias Vector = SIMD16<UInt8>
    typealias Mask = SIMDMask<SIMD16<Int8>>
    let stepCount = count / width - 1
    var found: [Int] = []
    found.reserveCapacity(24)
    @inline(__always)
    func lowPart(_ index: Int) -> UInt16 {
      width == 1
        ? UInt16(unchecked(UInt8.self, at: index))
        : unchecked(UInt16.self, at: index &* width &+ width &- 2)
    }
    var next = 0
    if width > 1 {
      // Bytes are subtracted from those of the next offset, with no borrowing. A short step leaves a
      // small lowest byte and at most 1 in the next, which few other steps do.
      var perVector: Int { 16 / width }
      var limits = Vector(repeating: .max)
      for step in 0..<perVector {
        limits[step * width + width - 1] = length
        limits[step * width + width - 2] = 1
      }
      let isHigherByte = limits .== Vector(repeating: 1)
      @inline(__always)
      func mayHaveShortStep(from index: Int) -> Mask {
        let place = index &* width
        let passes = vector(at: place &+ width) &- vector(at: place) .<= limits
        switch width {
        case 2:
          let whole = unsafeBitCast(passes, to: SIMD8<Int16>.self) .== SIMD8<Int16>(repeating: -1)
          return unsafeBitCast(whole, to: Mask.self)
        case 4:
          let whole = unsafeBitCast(passes, to: SIMD4<Int32>.self) .== SIMD4<Int32>(repeating: -1)
          return unsafeBitCast(whole, to: Mask.self)
        default:
          let following = vector(at: place &+ width &+ 1) &- vector(at: place &+ 1)
          return passes .& (following .<= Vector(repeating: length)) .& isHigherByte
        }
      }
      @inline(__always)
      func isEmpty(_ mask: Mask) -> Bool {
        let halves = unsafeBitCast(mask, to: (UInt64, UInt64).self)
        return halves.0 | halves.1 == 0
      }
      let lastStart = (count &- 8) / width &- 4 &* perVector
      while next <= lastStart {
        let first = mayHaveShortStep(from: next) .| mayHaveShortStep(from: next &+ perVector)
        let second =
          mayHaveShortStep(from: next &+ 2 &* perVector)
          .| mayHaveShortStep(from: next &+ 3 &* perVector)
        if !isEmpty(first .| second) {
          for start in stride(from: next, to: next &+ 4 &* perVector, by: perVector)
          where !isEmpty(mayHaveShortStep(from: start)) {
            for index in start..<start &+ perVector
            where lowPart(index &+ 1) &- lowPart(index) <= length { found.append(index) }
          }
        }
        next &+= 4 &* perVector
      }
    }
    while next < stepCount {
      if lowPart(next &+ 1) &- lowPart(next) <= length { found.append(next) }
      next &+= 1
    }
    return found
  }

  @inline(__always)
  private func vector(at offset: Int) -> SIMD16<UInt8> {
    assert(holds(16, at: offset))
    return start.loadUnaligned(fromByteOffset: offset, as: SIMD16<UInt8>.self)
  }

  /// Of up to 64 16-bit words from a position, a bit for each that has neither of two values.
  @inline(__always)
  func maskOfWords(from first: Int, otherThan one: UInt16, and other: UInt16) -> UInt64 {
    // Four words at a time: adding 0x7FFF to a word's low bits carries into the top one.
    let (each, low): (UInt64, UInt64) = (0x0001_0001_0001_0001, 0x7FFF_7FFF_7FFF_7FFF)
    func nonzero(_ words: UInt64) -> UInt64 { ((words & low) &+ low | words) & ~low }
    let (ones, others) = (each &* UInt64(one.byteSwapped), each &* UInt64(other.byteSwapped))
    let wordCount = first >= 0 ? min(count / 2 &- first, 64) : 0
    var (mask, index): (UInt64, Int) = (0, 0)
    while index <= wordCount &- 4 {
      let words = unchecked(UInt64.self, at: 2 &* (first &+ index)).byteSwapped
      let tops = nonzero(words ^ ones) & nonzero(words ^ others)
      mask |= ((tops &* 0x2000_4000_8001) &>> 60) &<< UInt64(truncatingIfNeeded: index)
      index &+= 4
    }
    while index < wordCount {
      let word = unchecked(UInt16.self, at: 2 &* (first &+ index))
      mask |= (word != one && word != other ? 1 : 0) &<< UInt64(truncatingIfNeeded: index)
      index &+= 1
    }
    return mask
  }

  /// Each whole 16-bit number, with its position.
  @inline(__always)
  func forEachWord(_ body: (_ index: Int, _ word: Int) -> Void) {
    var index = 0
    while index < count &>> 1 {
      body(index, Int(unchecked(UInt16.self, at: 2 &* index)))
      index &+= 1
    }
  }

  /// Each whole run of three 32-bit numbers.
  @inline(__always)
  func forEachTriple(_ body: (Int, Int, Int) -> Void) {
    for index in 0..<count / 12 {
      let offset = 12 &* index
      body(
        Int(unchecked(UInt32.self, at: offset)), Int(unchecked(UInt32.self, at: offset &+ 4)),
        Int(unchecked(UInt32.self, at: offset &+ 8)))
    }
  }

  /// The tag at the start of each whole record of a size of four bytes or more.
  @inline(__always)
  func forEachTag(inRecordsOf size: Int, _ body: (Tag) -> Void) {
    var offset = 0
    while offset <= count &- max(size, 4) {
      body(Tag(rawValue: unchecked(UInt32.self, at: offset)))
      offset &+= size
    }
  }

  /// Narrows units of one or two bytes to one byte each, with 0xFF for a unit that is larger.
  @inline(__always)
  func withNarrowedUnits<Result>(width: Int, _ body: (UnsafeBufferPointer<UInt8>) -> Result)
    -> Result
  {
    guard width == 2 else { return body(buffer) }
    let length = count &>> 1
    return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: max(length, 1)) { text in
      var index = 0
      while index < length {
        // Four at a time where none is large, and then the last four may overlap those before.
        let first = min(index, length &- 4)
        if first >= 0, case let units = unchecked(UInt64.self, at: 2 &* first).byteSwapped,
          units & 0x00FF_00FF_00FF_00FF == 0
        {
          let pairs = (units &>> 8 | units &>> 16) & 0x0000_FFFF_0000_FFFF
          UnsafeMutableRawBufferPointer(text).storeBytes(
            of: UInt32(truncatingIfNeeded: pairs | pairs &>> 16).littleEndian, toByteOffset: first,
            as: UInt32.self)
          index = first &+ 4
        } else {
          text[index] = UInt8(clamping: unchecked(UInt16.self, at: 2 &* index))
          index &+= 1
        }
      }
      return body(UnsafeBufferPointer(rebasing: text[..<length]))
    }
  }
}
