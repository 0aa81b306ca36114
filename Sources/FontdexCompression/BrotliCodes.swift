// How Brotli stores its prefix codes and context maps: RFC 7932 sections 3.4, 3.5 and 7.3.
extension PrefixCodes {
  private static let codeLengthOrder: [Int] = [
    1, 2, 3, 4, 0, 5, 17, 6, 16, 7, 8, 9, 10, 11, 12, 13, 14, 15,
  ]

  /// Brotli's codes are complete, so every symbol that one gives lies in its alphabet.
  mutating func readBrotliCode(alphabetSize: Int, from reader: inout BitReader)
    throws(DecompressionError) -> Code
  {
    var lengths = [UInt8](repeating: 0, count: alphabetSize)
    let skipped = reader.bits(2)
    if skipped == 1 {
      let width = Int.bitWidth - (alphabetSize - 1).leadingZeroBitCount
      let symbols = (0...reader.bits(2)).map { _ in reader.bits(width) }
      guard symbols.allSatisfy({ $0 < alphabetSize }), Set(symbols).count == symbols.count else {
        throw reader.failure("invalid simple prefix code")
      }
      if symbols.count == 1 { return add(only: symbols[0]) }
      let shape: [UInt8] =
        symbols.count == 2
        ? [1, 1] : symbols.count == 3 ? [1, 2, 2] : reader.flag() ? [1, 2, 3, 3] : [2, 2, 2, 2]
      for (symbol, length) in zip(symbols, shape) { lengths[symbol] = length }
    } else {
      try Self.readLengths(into: &lengths, skipping: skipped, from: &reader)
    }
    guard let code = add(lengths: lengths[...]) else { throw reader.failure("invalid prefix code") }
    return code
  }

  private static func readLengths(
    into lengths: inout [UInt8], skipping: Int, from reader: inout BitReader
  )
    throws(DecompressionError)
  {
    var own = PrefixCodes()
    let code = try own.readCodeLengthCode(skipping: skipping, from: &reader)
    var (symbol, space, lastLength) = (0, 1 << 15, 8)
    var run: (token: Int, count: Int) = (0, 0)
    while symbol < lengths.count, space > 0 {
      let token = own.symbol(code, from: &reader)
      var (length, count) = (token, 1)
      if token >= 16 {
        // Repeats that follow each other are the digits of one longer count.
        let extraBits = token - 14
        let before = run.token == token ? run.count : 0
        run.count = (before > 0 ? (before - 2) << extraBits : 0) + 3 + reader.bits(extraBits)
        (length, count) = (token == 16 ? lastLength : 0, run.count - before)
      }
      run.token = token
      guard count <= lengths.count - symbol else { throw reader.failure("too many code lengths") }
      if length > 0 {
        for index in symbol..<symbol + count { lengths[index] = UInt8(length) }
        space -= count << (15 - length)
        lastLength = length
      }
      symbol += count
    }
    guard space == 0 else { throw reader.failure("incomplete prefix code") }
  }

  private mutating func readCodeLengthCode(skipping: Int, from reader: inout BitReader)
    throws(DecompressionError) -> Code
  {
    var lengths = [UInt8](repeating: 0, count: 18)
    var (space, used, lastSymbol) = (32, 0, 0)
    for symbol in Self.codeLengthOrder.dropFirst(skipping) where space > 0 {
      let first = reader.bits(2)
      let length =
        first == 0 ? 0 : first < 3 ? 5 - first : !reader.flag() ? 2 : reader.flag() ? 5 : 1
      guard length > 0 else { continue }
      lengths[symbol] = UInt8(length)
      (space, used, lastSymbol) = (space - 32 >> length, used + 1, symbol)
    }
    if used == 1 { return add(only: lastSymbol) }
    guard space == 0, let code = add(lengths: lengths[...]) else {
      throw reader.failure("invalid prefix code")
    }
    return code
  }
}

extension BitReader {
  /// A count from 1 to 256.
  mutating func brotliCount() -> Int {
    guard flag() else { return 1 }
    let width = bits(3)
    return 1 << width + bits(width) + 1
  }

  /// For each context, which of some prefix codes to use.
  mutating func contextMap(size: Int) throws(DecompressionError) -> (map: [UInt8], codeCount: Int) {
    let codeCount = brotliCount()
    var map = [UInt8](repeating: 0, count: size)
    guard codeCount > 1 else { return (map, 1) }
    let longestRun = flag() ? bits(4) + 1 : 0
    var codes = PrefixCodes()
    let code = try codes.readBrotliCode(alphabetSize: codeCount + longestRun, from: &self)
    var index = 0
    while index < size {
      let symbol = codes.symbol(code, from: &self)
      if symbol > longestRun { map[index] = UInt8(symbol - longestRun) }
      index += symbol == 0 || symbol > longestRun ? 1 : 1 << symbol + bits(symbol)
    }
    guard index == size else { throw failure("a context map is too long") }
    guard flag() else { return (map, codeCount) }
    // Undo the move-to-front transform.
    var recent = Array(UInt8.min...UInt8.max)
    for index in map.indices {
      if map[index] > 0 { recent.insert(recent.remove(at: Int(map[index])), at: 0) }
      map[index] = recent[0]
    }
    return (map, codeCount)
  }
}
