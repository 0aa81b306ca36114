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
  private let end: UnsafeRawPointer
  /// Where the next load starts, counted from the end, so that the length needn't be held too.
  private var offset: Int
  private var buffer: UInt64 = 0
  private var available: Int = 0

  init(_ stream: PaddedStream) {
    offset = 8 - stream.bytes.count
    end = UnsafeRawPointer(stream.bytes.baseAddress.unsafelyUnwrapped) - offset
  }

  /// Makes at least 56 bits ready. It always loads, since a branch here couldn't be predicted.
  @inline(__always)
  mutating func refill() {
    let next = end + min(offset, 0)
    buffer |=
      UInt64(littleEndian: next.loadUnaligned(as: UInt64.self))
      &<< UInt64(truncatingIfNeeded: available)
    offset &+= (available ^ 63) &>> 3
    available |= 56
  }

  /// For a need that is nearly always met already, so that the branch is predicted.
  @inline(__always)
  mutating func refill(ifFewerThan count: Int) {
    if _slowPath(available < count) { refill() }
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

  @inline(__always)
  mutating func flag() -> Bool { bits(1) == 1 }

  @inline(__always)
  private var isPastEnd: Bool { offset &* 8 > available }

  @inline(__always)
  func checkEnd() throws(DecompressionError) {
    if isPastEnd { throw .truncated }
  }

  /// Whole bytes, from the next byte boundary.
  mutating func bytes(_ count: Int) throws(DecompressionError) -> UnsafeRawBufferPointer {
    let start = offset - available / 8
    guard count <= -start else { throw .truncated }
    (offset, buffer, available) = (start + count, 0, 0)
    return UnsafeRawBufferPointer(start: end + start, count: count)
  }

  /// Garbage that is read past the end means that the stream was cut short.
  @inline(__always)
  func failure(_ cause: String) -> DecompressionError {
    isPastEnd ? .truncated : .invalid(cause)
  }
}
