/// Decodes a Brotli stream (RFC 7932), only as far as it is asked to. It lets pass what the RFC
/// forbids but that changes no output: padding bits that are set, and lengths with leading zeros.
package struct BrotliDecoder {
  private let stream: PaddedStream
  private var reader: BitReader
  private let limit: Int
  private var window: Int = 0
  private let output: BrotliOutput
  private let builder: PrefixCodeBuilder = PrefixCodeBuilder()
  private var block: BrotliMetaBlock?
  private var state: BrotliMetaBlock.StreamState = BrotliMetaBlock.StreamState()
  /// Where in the output the current meta-block ends.
  private var blockEnd: Int = 0
  private var isLastBlock: Bool = false
  /// The prefix codes built so far: they cost work, and need give no output.
  private var codeCount: Int = 0
  private var failure: DecompressionError?

  /// - Parameters:
  ///   - stream: The compressed bytes.
  ///   - limit: The most that they may expand to, for which room is reserved. A longer meta-block is
  ///     refused by its header.
  package init(_ stream: ArraySlice<UInt8>, limit: Int) {
    self.stream = PaddedStream(stream)
    reader = BitReader(self.stream)
    self.limit = limit
    output = BrotliOutput(capacity: limit)
  }

  /// The bytes in a range, or those of them that the stream has. An error is final.
  package mutating func bytes(in range: Range<Int>) throws(DecompressionError) -> [UInt8] {
    Array(try view(of: range))
  }

  /// The same in the decoder's own output, which lasts as long as the decoder.
  package mutating func view(of range: Range<Int>) throws(DecompressionError)
    -> UnsafeRawBufferPointer
  {
    if let failure { throw failure }
    defer { withExtendedLifetime((stream, builder, output)) {} }
    do {
      try decode(until: range.upperBound)
    } catch {
      failure = error
      throw error
    }
    return output.bytes(in: range.clamped(to: 0..<state.position))
  }

  private mutating func decode(until target: Int) throws(DecompressionError) {
    if window == 0 { window = 1 << (try readWindowBits()) - 16 }
    while state.position < target {
      if state.position < blockEnd {
        try block?.run(until: min(target, blockEnd), state: &state, reader: &reader)
      } else if isLastBlock {
        return
      } else {
        try startBlock()
      }
    }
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
    guard length <= limit - blockEnd else { throw .overLimit }
    if !isLastBlock, reader.flag() {
      UnsafeMutableRawBufferPointer(start: output.start + blockEnd, count: length)
        .copyMemory(from: try reader.bytes(length))
      blockEnd += length
      state.position = blockEnd
      return
    }
    builder.removeAll()
    let next = try BrotliMetaBlock(
      reading: &reader, builder: builder,
      to: BrotliMetaBlock.Destination(output: output.start, end: blockEnd + length, window: window))
    codeCount += next.codeCount
    guard codeCount <= 8192 + blockEnd / 32 else { throw .overLimit }
    blockEnd += length
    block = next
  }
}
