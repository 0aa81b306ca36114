package enum DecompressionError: Error, Equatable {
  case truncated
  case invalid(String)
  /// The stream holds more than it may, or costs more work than so much output can need.
  case overLimit
}

/// Reads bits, least significant first, as both formats store them.
///
/// Past the end it gives zeros, so that inner loops needn't check; they ask `checkEnd` afterwards.
struct BitReader {
  private let input: [UInt8]
  private var position: Int = 0
  private var buffer: UInt64 = 0
  private var available: Int = 0

  init(_ input: [UInt8]) { self.input = input }

  /// The next 32 bits, at least.
  @inline(__always)
  mutating func peek() -> Int {
    if available < 32 {
      if position <= input.count &- 4 {
        let word = input.withUnsafeBytes {
          $0.loadUnaligned(fromByteOffset: position, as: UInt32.self)
        }
        buffer |= UInt64(UInt32(littleEndian: word)) &<< UInt64(truncatingIfNeeded: available)
      } else {
        buffer |=
          Self.lastBytes(of: input, from: position) &<< UInt64(truncatingIfNeeded: available)
      }
      position &+= 4
      available &+= 32
    }
    return Int(truncatingIfNeeded: buffer)
  }

  @inline(never)
  private static func lastBytes(of input: [UInt8], from position: Int) -> UInt64 {
    input.dropFirst(position).reversed().reduce(0) { $0 << 8 | UInt64($1) }
  }

  /// Only bits that `peek` has shown.
  @inline(__always)
  mutating func skip(_ count: Int) {
    buffer &>>= UInt64(truncatingIfNeeded: count)
    available &-= count
  }

  /// Up to 32 bits.
  @inline(__always)
  mutating func bits(_ count: Int) -> Int {
    let value = peek() & (1 &<< count &- 1)
    skip(count)
    return value
  }

  mutating func flag() -> Bool { bits(1) == 1 }

  @inline(__always)
  func checkEnd() throws(DecompressionError) {
    if position &* 8 &- available > input.count &* 8 { throw .truncated }
  }

  /// Whole bytes, from the next byte boundary.
  mutating func bytes(_ count: Int) throws(DecompressionError) -> ArraySlice<UInt8> {
    let start = position - available / 8
    guard count <= input.count - start else { throw .truncated }
    (position, buffer, available) = (start + count, 0, 0)
    return input[start..<position]
  }

  /// Garbage that is read past the end means that the stream was cut short.
  func failure(_ cause: String) -> DecompressionError {
    position * 8 - available > input.count * 8 ? .truncated : .invalid(cause)
  }
}

/// A prefix code's symbol stands for a base, to which some extra bits are added.
struct LengthCode {
  let base: Int
  let extraBits: Int

  /// Each base follows the last value of the code before.
  static func series(from first: Int, extraBits: [Int]) -> [LengthCode] {
    var base = first
    return extraBits.map { bits in
      defer { base += 1 << bits }
      return LengthCode(base: base, extraBits: bits)
    }
  }

  @inline(__always)
  func read(_ reader: inout BitReader) -> Int { base &+ reader.bits(extraBits) }
}

extension UnsafeMutableBufferPointer<UInt8> {
  /// Repeats earlier output. The source may overlap what is being written.
  @inline(__always)
  func copyBack(distance: Int, length: Int, to position: Int) {
    precondition(distance > 0 && distance <= position && length <= count &- position)
    for index in position..<position &+ length { self[index] = self[index &- distance] }
  }
}
