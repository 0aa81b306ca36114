// How Brotli stores its prefix codes and context maps: RFC 7932 sections 3.4, 3.5 and 7.3.
extension PrefixCodeBuilder {
  /// Brotli's codes are complete, so every value that one gives is that of a symbol in its alphabet.
  @inline(__always)
  func readBrotliCode(
    alphabetSize: Int, from reader: inout BitReader, value: (Int) -> Int = { $0 }
  ) throws(DecompressionError) -> PrefixCode {
    let skipped = reader.bits(2)
    if skipped == 1 {
      let symbols = try reader.simpleCode(alphabetSize: alphabetSize)
      if symbols.count == 1 { return code(only: value(symbols[0].symbol)) }
      for (symbol, length) in symbols { lengths.append(value(symbol), length: length) }
    } else {
      let code = try readCodeLengthCode(skipping: skipped, from: &reader)
      try readLengths(alphabetSize, with: code, from: &reader, value: value)
    }
    guard let code = build() else { throw reader.failure("invalid prefix code") }
    return code
  }

  @inline(__always)
  private func readLengths(
    _ alphabetSize: Int, with code: PrefixCode, from shared: inout BitReader, value: (Int) -> Int
  ) throws(DecompressionError) {
    // Local copies can live in registers.
    var reader = shared
    let lengths = lengths
    var (symbol, space, lastLength) = (0, 1 << 15, 8)
    var run: (token: Int, count: Int, end: Int) = (0, 0, 0)
    while symbol < alphabetSize, space > 0 {
      let token = code.read(&reader)
      if token < 16 {
        lengths.append(value(symbol), length: token)
        symbol &+= 1
        space &-= (1 << 15) &>> token & 0x7FFF
        lastLength = token > 0 ? token : lastLength
        continue
      }
      // Repeats that follow each other are the digits of one longer count.
      let extraBits = token &- 14
      let before = run.token == token && run.end == symbol ? run.count : 0
      let count = (before > 0 ? (before - 2) &<< extraBits : 0) + 3 + reader.readyBits(extraBits)
      run = (token, count, symbol + count - before)
      guard run.end <= alphabetSize else { throw reader.failure("too many code lengths") }
      if token == 16 {
        for repeated in symbol..<run.end { lengths.append(value(repeated), length: lastLength) }
        space &-= (run.end &- symbol) &<< (15 &- lastLength)
      }
      symbol = run.end
    }
    guard space == 0 else { throw reader.failure("incomplete prefix code") }
    shared = reader
  }

  private static let codeLengthOrder: [Int] = [
    1, 2, 3, 4, 0, 5, 17, 6, 16, 7, 8, 9, 10, 11, 12, 13, 14, 15,
  ]

  private func readCodeLengthCode(skipping: Int, from reader: inout BitReader)
    throws(DecompressionError) -> PrefixCode
  {
    // Three bits for each of the 18 symbols.
    var packed = 0
    var (space, used, lastSymbol) = (32, 0, 0)
    for symbol in Self.codeLengthOrder[skipping...] where space > 0 {
      // These lengths have a fixed code. Each constant has a digit for any next four bits.
      reader.refill()
      let digit = 4 &* (reader.ready & 15)
      let length = 0x5340_2340_1340_2340 &>> digit & 7
      reader.skip(0x4222_3222_4222_3222 &>> digit & 7)
      guard length > 0 else { continue }
      packed |= length &<< (3 &* symbol)
      (space, used, lastSymbol) = (space - 32 &>> length, used + 1, symbol)
    }
    if used == 1 { return code(only: lastSymbol) }
    for symbol in 0..<18 { lengths.append(symbol, length: packed &>> (3 &* symbol) & 7) }
    guard space == 0, let code = build() else { throw reader.failure("invalid prefix code") }
    return code
  }

  /// For each context, which of some prefix codes to use.
  func readContextMap(size: Int, from reader: inout BitReader) throws(DecompressionError) -> (
    map: [UInt8], codeCount: Int
  ) {
    let codeCount = reader.brotliCount()
    var map = [UInt8](repeating: 0, count: size)
    guard codeCount > 1 else { return (map, 1) }
    let longestRun = reader.flag() ? reader.bits(4) + 1 : 0
    let code = try readBrotliCode(alphabetSize: codeCount + longestRun, from: &reader)
    var index = 0
    map.withUnsafeMutableBufferPointer { map in
      while index < size {
        let symbol = code.read(&reader)
        if symbol > longestRun { map[index] = UInt8(symbol - longestRun) }
        index += symbol == 0 || symbol > longestRun ? 1 : 1 &<< symbol + reader.readyBits(symbol)
      }
    }
    guard index == size else { throw reader.failure("a context map is too long") }
    if reader.flag() { map.withUnsafeMutableBufferPointer { Self.undoMoveToFront($0) } }
    return (map, codeCount)
  }

  private static func undoMoveToFront(_ map: UnsafeMutableBufferPointer<UInt8>) {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 256) { buffer in
      let recent = buffer.baseAddress.unsafelyUnwrapped
      for index in 0..<256 { recent[index] = UInt8(truncatingIfNeeded: index) }
      for index in map.indices {
        let place = Int(map[index])
        map[index] = recent[place]
        (recent + 1).update(from: recent, count: place)
        recent[0] = map[index]
      }
    }
  }
}

extension BitReader {
  /// A count from 1 to 256.
  mutating func brotliCount() -> Int {
    guard flag() else { return 1 }
    let width = bits(3)
    return 1 << width + bits(width) + 1
  }

  /// The one to four symbols of a simple prefix code, in their order.
  fileprivate mutating func simpleCode(alphabetSize: Int) throws(DecompressionError) -> [(
    symbol: Int, length: Int
  )] {
    let width = Int.bitWidth - (alphabetSize - 1).leadingZeroBitCount
    var symbols = (0...bits(2)).map { _ in (symbol: bits(width), length: 2) }
    if symbols.count == 4, flag() {
      (symbols[0].length, symbols[2].length, symbols[3].length) = (1, 3, 3)
    } else if symbols.count < 4 {
      symbols[0].length = 1
      if symbols.count == 2 { symbols[1].length = 1 }
    }
    symbols.sort { $0.symbol < $1.symbol }
    guard symbols[symbols.count - 1].symbol < alphabetSize,
      zip(symbols, symbols.dropFirst()).allSatisfy({ $0.symbol != $1.symbol })
    else { throw failure("invalid simple prefix code") }
    return symbols
  }
}
