/// The tokens around a position that moves through a file, by their numbers in the whole file.
///
/// A token takes many times the room of its text, so only these few are kept.
struct TokenWindow {
  /// How far it sees ahead, and behind.
  private static var reach: Int { 127 }

  private var source: SwiftTokens
  private var ring: [SwiftTokens.Token?] = Array(repeating: nil, count: 256)
  private var readCount: Int = 0
  private var position: Int = -1

  init(_ bytes: [UInt8]) { source = SwiftTokens(bytes) }

  /// Moves on to the next token.
  mutating func advance() -> (index: Int, token: SwiftTokens.Token)? {
    position += 1
    while readCount <= position + Self.reach {
      ring[readCount % ring.count] = source.next()
      readCount += 1
    }
    return self[position].map { (position, $0) }
  }

  subscript(index: Int) -> SwiftTokens.Token? {
    index >= 0 && abs(index - position) <= Self.reach ? ring[index % ring.count] : nil
  }

  func word(at index: Int) -> String? {
    guard case .word(let text) = self[index]?.kind else { return nil }
    return text
  }

  func isSymbol(_ symbol: Unicode.Scalar, at index: Int) -> Bool {
    self[index]?.kind == .symbol(symbol)
  }

  /// The first eight parts of a name such as `a.b.c`.
  func dottedName(at start: Int) -> [String] {
    var parts: [String] = []
    while parts.count < 8, let part = word(at: start + 2 * parts.count) {
      parts.append(part)
      guard isSymbol(".", at: start + 2 * parts.count - 1) else { break }
    }
    return parts
  }

  /// The index of the comma that ends an argument, if it is within 48 tokens.
  func endOfArgument(from start: Int) -> Int? {
    var depth = 0
    for index in start..<start + 48 {
      if depth == 0, isSymbol(",", at: index) { return index }
      depth += isSymbol("(", at: index) ? 1 : isSymbol(")", at: index) ? -1 : 0
      if depth < 0 { break }
    }
    return nil
  }
}
