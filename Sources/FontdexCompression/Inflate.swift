import FontdexSupport

/// Decodes a zlib stream: RFC 1950 around RFC 1951.
package struct Inflate {
  private static let lengths: [LengthCode] =
    LengthCode.series(from: 3, extraBits: (0..<28).map { max($0 / 4 - 1, 0) })
    + [LengthCode(base: 258, extraBits: 0)]
  private static let distances: [LengthCode] =
    LengthCode.series(from: 1, extraBits: (0..<30).map { max($0 / 2 - 1, 0) })
  private static let codeLengthOrder: [Int] = [
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15,
  ]

  private var reader: BitReader
  private let builder: PrefixCodeBuilder = PrefixCodeBuilder()
  private var position: Int = 0
  /// Whether to stop as soon as the output is full.
  private let wantsPrefix: Bool
  /// Whether the stream lacks zlib's header and checksum, as in a zip archive.
  private let isBare: Bool
  /// Takes the output a part at a time, and says whether to go on. The output is then only a window.
  private var takePart: ((UnsafeBufferPointer<UInt8>) -> Bool)?
  /// How many bytes have left the window, and how many of those in it have been taken.
  private var dropped: Int = 0
  private var taken: Int = 0

  /// - Parameters:
  ///   - stream: The compressed bytes.
  ///   - size: What they are said to expand to; more or less is an error.
  ///   - prefix: Stop after this many bytes. Only a whole stream has its checksum checked.
  /// - Returns: The first `min(prefix, size)` bytes.
  /// - Throws: If the stream is invalid, cut short or too long.
  package static func decode(
    _ stream: ArraySlice<UInt8>, size: Int, prefix: Int = .max, isBare: Bool = false
  )
    throws(DecompressionError) -> [UInt8]
  {
    let padded = PaddedStream(stream)
    var decoder = Inflate(reader: BitReader(padded), wantsPrefix: prefix < size, isBare: isBare)
    let count = min(prefix, size)
    defer { withExtendedLifetime((padded, decoder)) {} }
    var output = [UInt8](repeating: 0, count: count + UnsafeMutablePointer<UInt8>.copyChunk)
    try output.withMutableElements { output throws(DecompressionError) in
      try decoder.decode(into: output.extracting(..<count))
    }
    output.removeLast(output.count - count)
    return output
  }

  /// Decodes a bare stream with little memory, however long it is. `body` returns whether to go on.
  package static func decode(
    bare stream: ArraySlice<UInt8>, _ body: @escaping (UnsafeBufferPointer<UInt8>) -> Bool
  )
    throws(DecompressionError)
  {
    let padded = PaddedStream(stream)
    var decoder = Inflate(
      reader: BitReader(padded), wantsPrefix: false, isBare: true, takePart: body)
    defer { withExtendedLifetime((padded, decoder)) {} }
    var window = [UInt8](repeating: 0, count: 1 << 20 + UnsafeMutablePointer<UInt8>.copyChunk)
    try window.withMutableElements { window throws(DecompressionError) in
      try decoder.decode(into: window.extracting(..<(1 << 20)))
    }
  }

  /// Hands on what is new, and keeps the 32 KB that a copy can reach.
  private mutating func slide(_ window: UnsafeMutableBufferPointer<UInt8>)
    throws(DecompressionError)
  {
    guard takePart?(UnsafeBufferPointer(window.extracting(taken..<position))) == true else {
      throw .overLimit
    }
    taken = min(position, 1 << 15)
    for index in 0..<taken { window[index] = window[position - taken + index] }
    (dropped, position) = (dropped + position - taken, taken)
  }

  private mutating func decode(into output: UnsafeMutableBufferPointer<UInt8>)
    throws(DecompressionError)
  {
    if !isBare {
      let (method, flags) = (reader.bits(8), reader.bits(8))
      guard method & 0xF == 8, method >> 4 <= 7, (method << 8 | flags) % 31 == 0, flags & 0x20 == 0
      else {
        throw reader.failure("not a zlib stream")
      }
    }
    var (isLast, blockCount) = (false, 0)
    while !isLast {
      // Each block builds tables, so a run of empty ones is work without output.
      blockCount += 1
      guard blockCount <= 1024 + (dropped + position) / 64 else { throw .overLimit }
      isLast = reader.flag()
      switch reader.bits(2) {
      case 0: try copyStoredBlock(to: output)
      case 1: try decodeBlock(lengths: Self.fixedLengths, literalCount: 288, into: output)
      case 2:
        let (lengths, literalCount) = try readCodeLengths()
        try decodeBlock(lengths: lengths, literalCount: literalCount, into: output)
      default: throw reader.failure("unknown block type")
      }
      if wantsPrefix && position == output.count { return }
    }
    let stored = try reader.bytes(isBare ? 0 : 4).reduce(0) { $0 << 8 | Int($1) }
    guard takePart == nil else { return try slide(output) }
    guard position == output.count else { throw .invalid("it holds less than it says") }
    guard isBare || stored == Self.adler32(output) else { throw .invalid("its checksum is wrong") }
  }

  /// How much of `length` fits. Only a prefix may leave some out.
  private mutating func fitting(_ length: Int, in output: UnsafeMutableBufferPointer<UInt8>)
    throws(DecompressionError) -> Int
  {
    if length <= output.count - position { return length }
    try reader.checkEnd()
    if takePart != nil {
      try slide(output)
      return length
    }
    guard wantsPrefix else { throw .overLimit }
    return output.count - position
  }

  private mutating func copyStoredBlock(to output: UnsafeMutableBufferPointer<UInt8>)
    throws(DecompressionError)
  {
    _ = try reader.bytes(0)
    let length = reader.bits(16)
    guard reader.bits(16) == length ^ 0xFFFF else {
      throw reader.failure("a block's length is wrong")
    }
    let count = try fitting(length, in: output)
    for byte in try reader.bytes(count) {
      output[position] = byte
      position += 1
    }
  }

  private static var fixedLengths: [UInt8] {
    [(8, 144), (9, 112), (7, 24), (8, 8), (5, 32)].flatMap { repeatElement(UInt8($0), count: $1) }
  }

  private func code(lengths: ArraySlice<UInt8>) -> PrefixCode? {
    for (symbol, length) in lengths.enumerated() {
      builder.lengths.append(symbol, length: Int(length))
    }
    return builder.build()
  }

  private mutating func readCodeLengths() throws(DecompressionError) -> ([UInt8], literalCount: Int)
  {
    let literalCount = reader.bits(5) + 257
    let total = literalCount + reader.bits(5) + 1
    var ownLengths = [UInt8](repeating: 0, count: 19)
    for symbol in Self.codeLengthOrder.prefix(reader.bits(4) + 4) {
      ownLengths[symbol] = UInt8(reader.bits(3))
    }
    guard let ownCode = code(lengths: ownLengths[...]) else {
      throw reader.failure("invalid prefix code")
    }

    var lengths: [UInt8] = []
    lengths.reserveCapacity(total)
    while lengths.count < total {
      switch (ownCode.read(&reader), lengths.last) {
      case (let length, _) where length < 16: lengths.append(UInt8(length))
      case (16, let last?): lengths += repeatElement(last, count: 3 + reader.bits(2))
      case (17, _): lengths += repeatElement(0, count: 3 + reader.bits(3))
      case (18, _): lengths += repeatElement(0, count: 11 + reader.bits(7))
      default: throw reader.failure("invalid code lengths")
      }
    }
    guard lengths.count == total else { throw reader.failure("invalid code lengths") }
    return (lengths, literalCount)
  }

  private mutating func decodeBlock(
    lengths: [UInt8], literalCount: Int, into output: UnsafeMutableBufferPointer<UInt8>
  ) throws(DecompressionError) {
    builder.removeAll()
    guard let literals = code(lengths: lengths[..<literalCount]),
      let distances = code(lengths: lengths[literalCount...])
    else { throw reader.failure("invalid prefix code") }
    let (lengthCodes, distanceCodes) = (Self.lengths, Self.distances)

    while !(wantsPrefix && position == output.count) {
      try reader.checkEnd()
      let symbol = literals.read(&reader)
      if symbol == 256 { break }
      if symbol < 256 {
        guard try fitting(1, in: output) == 1 else { break }
        output[position] = UInt8(truncatingIfNeeded: symbol)
        position += 1
        continue
      }
      guard symbol - 257 < lengthCodes.count else { throw reader.failure("invalid length") }
      let length = lengthCodes[symbol - 257].read(&reader)
      let distanceSymbol = distances.read(&reader)
      guard distanceSymbol < distanceCodes.count else { throw reader.failure("invalid distance") }
      let distance = distanceCodes[distanceSymbol].read(&reader)
      guard distance <= position else { throw reader.failure("a copy starts before the output") }
      let count = try fitting(length, in: output)
      (output.baseAddress.unsafelyUnwrapped + position).copyBack(distance: distance, length: count)
      position += count
    }
    try reader.checkEnd()
  }

  private static func adler32(_ bytes: UnsafeMutableBufferPointer<UInt8>) -> Int {
    var (low, high) = (1, 0)
    for start in stride(from: 0, to: bytes.count, by: 1 << 16) {
      for byte in bytes[start...].prefix(1 << 16) {
        low &+= Int(byte)
        high &+= low
      }
      (low, high) = (low % 65521, high % 65521)
    }
    return high << 16 | low
  }
}
