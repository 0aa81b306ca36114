package enum DecompressionError: Error, Equatable {
  case truncated
  case invalid(String)
  /// The stream holds more than it may, or costs more work than so much output can need.
  case overLimit
}

/// A copy of a stream with zeros after it, so that a whole word can be loaded from any byte of it.
final class PaddedStream {
  fileprivate let bytes: UnsafeMutableRawBufferPointer

  init(_ stream: ArraySlice<UInt8>) {
    bytes = .allocate(byteCount: stream.count + 8, alignment: 1)
    stream.withUnsafeBytes { bytes.copyMemory(from: $0) }
    bytes.storeBytes(of: 0, toByteOffset: stream.count, as: UInt64.self)
  }

  deinit { bytes.deallocate() }
}

/// Reads bits, least significant first, as both formats store them. It holds no reference, so that
/// it can live in registers; its owner must keep the stream alive.
///
/// Past the end it gives zeros, so that inner loops needn't check; they ask `checkEnd` afterwards.
struct BitReader {
  private let input: UnsafeRawBufferPointer
  private var position: Int = 0
  private var buffer: UInt64 = 0
  private var available: Int = 0

  init(_ stream: PaddedStream) {
    input = UnsafeRawBufferPointer(rebasing: stream.bytes.dropLast(8))
  }

  /// Makes at least 56 bits ready. It always loads, since a branch here couldn't be predicted.
  @inline(__always)
  mutating func refill() {
    let next = input.baseAddress.unsafelyUnwrapped + min(position, input.count)
    buffer |=
      UInt64(littleEndian: next.loadUnaligned(as: UInt64.self))
      &<< UInt64(truncatingIfNeeded: available)
    position &+= (63 &- available) &>> 3
    available |= 56
  }

  @inline(__always)
  var ready: Int { Int(truncatingIfNeeded: buffer) }

  /// Only bits that are ready.
  @inline(__always)
  mutating func skip(_ count: Int) {
    buffer &>>= UInt64(truncatingIfNeeded: count)
    available &-= count
  }

  /// Up to 32 bits.
  @inline(__always)
  mutating func bits(_ count: Int) -> Int {
    refill()
    return readyBits(count)
  }

  @inline(__always)
  mutating func readyBits(_ count: Int) -> Int {
    let value = ready & (1 &<< count &- 1)
    skip(count)
    return value
  }

  mutating func flag() -> Bool { bits(1) == 1 }

  @inline(__always)
  func checkEnd() throws(DecompressionError) {
    if position &* 8 &- available > input.count &* 8 { throw .truncated }
  }

  /// Whole bytes, from the next byte boundary.
  mutating func bytes(_ count: Int) throws(DecompressionError) -> UnsafeRawBufferPointer {
    let start = position - available / 8
    guard count <= input.count - start else { throw .truncated }
    (position, buffer, available) = (start + count, 0, 0)
    return UnsafeRawBufferPointer(rebasing: input[start..<position])
  }

  /// Garbage that is read past the end means that the stream was cut short.
  @inline(__always)
  func failure(_ cause: String) -> DecompressionError {
    position * 8 - available > input.count * 8 ? .truncated : .invalid(cause)
  }
}

/// A prefix code's symbol stands for a base, to which some extra bits are added.
struct LengthCode {
  // Narrow, so that Brotli's 704 commands leave room in the cache for the codes.
  private let storedBase: UInt16
  private let storedBits: UInt8

  init(base: Int, extraBits: Int) { (storedBase, storedBits) = (UInt16(base), UInt8(extraBits)) }

  /// Each base follows the last value of the code before.
  static func series(from first: Int, extraBits: [Int]) -> [LengthCode] {
    var base = first
    return extraBits.map { bits in
      defer { base += 1 << bits }
      return LengthCode(base: base, extraBits: bits)
    }
  }

  @inline(__always)
  func read(_ reader: inout BitReader) -> Int {
    reader.refill()
    return readReady(&reader)
  }

  @inline(__always)
  func readReady(_ reader: inout BitReader) -> Int {
    Int(storedBase) &+ reader.readyBits(Int(storedBits))
  }
}

extension UnsafeMutableBufferPointer<UInt8> {
  /// Repeats earlier output. The source may overlap what is being written.
  @inline(__always)
  func copyBack(distance: Int, length: Int, to position: Int) {
    precondition(distance > 0 && distance <= position && length <= count &- position)
    guard distance >= Swift.min(length, 16), length &+ 16 <= count &- position else {
      for index in position..<position &+ length { self[index] = self[index &- distance] }
      return
    }
    // What this writes beyond the end is written again by what follows.
    let raw = UnsafeMutableRawBufferPointer(self)
    var index = position
    repeat {
      let chunk = raw.loadUnaligned(fromByteOffset: index &- distance, as: SIMD16<UInt8>.self)
      raw.storeBytes(of: chunk, toByteOffset: index, as: SIMD16<UInt8>.self)
      index &+= 16
    } while index < position &+ length
  }
}
