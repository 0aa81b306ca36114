/// Decodes a Brotli stream (RFC 7932), only as far as it is asked to.
package struct BrotliDecoder {
  private let stream: PaddedStream
  private var reader: BitReader
  private let limit: Int
  private var window: Int = 0
  /// Has room for the whole of the current meta-block.
  private var output: [UInt8] = []
  private var block: BrotliMetaBlock?
  private var state: BrotliMetaBlock.StreamState = BrotliMetaBlock.StreamState()
  private var isLastBlock: Bool = false
  /// The prefix codes built so far: they cost work, and need give no output.
  private var codeCount: Int = 0

  /// - Parameters:
  ///   - stream: The compressed bytes.
  ///   - limit: The most that they may expand to. A longer meta-block is refused by its header.
  package init(_ stream: ArraySlice<UInt8>, limit: Int) {
    self.stream = PaddedStream(stream)
    reader = BitReader(self.stream)
    self.limit = limit
    output.reserveCapacity(min(limit, 256 << 20))
  }

  /// The bytes in a range, or those of them that the stream has. After an error, don't ask again.
  package mutating func bytes(in range: Range<Int>) throws(DecompressionError) -> [UInt8] {
    defer { withExtendedLifetime(stream) {} }
    if window == 0 { window = 1 << (try readWindowBits()) - 16 }
    while state.position < range.upperBound {
      if state.position == output.count {
        if isLastBlock { break }
        try startBlock()
      } else if var current = block.take() {
        try output.withUnsafeMutableBufferPointer { output throws(DecompressionError) in
          try current.decode(
            into: output, until: min(range.upperBound, output.count), window: window, state: &state,
            reader: &reader)
        }
        block = current
      } else {
        throw .invalid("it has already failed")
      }
    }
    return Array(output[range.clamped(to: 0..<state.position)])
  }

  private mutating func readWindowBits() throws(DecompressionError) -> Int {
    guard reader.flag() else { return 16 }
    let large = reader.bits(3)
    if large > 0 { return 17 + large }
    let small = reader.bits(3)
    guard small != 1 else { throw reader.failure("invalid window size") }
    return small == 0 ? 17 : 8 + small
  }

  private mutating func startBlock() throws(DecompressionError) {
    block = nil
    isLastBlock = reader.flag()
    if isLastBlock, reader.flag() { return try reader.checkEnd() }
    let nibbles = reader.bits(2) + 4
    guard nibbles < 7 else {
      // Metadata, which is no part of the output.
      guard !reader.flag() else { throw reader.failure("a reserved bit is set") }
      let width = reader.bits(2)
      _ = try reader.bytes(width == 0 ? 0 : reader.bits(8 * width) + 1)
      return
    }
    let length = reader.bits(4 * nibbles) + 1
    try reader.checkEnd()
    guard length <= limit - output.count else { throw .overLimit }
    if !isLastBlock, reader.flag() {
      output += try reader.bytes(length)
      state.position = output.count
      return
    }
    let next = try BrotliMetaBlock(reading: &reader)
    codeCount += next.codeCount
    guard codeCount <= 8192 + output.count / 32 else { throw .overLimit }
    block = next
    output += repeatElement(0, count: length)
  }
}
