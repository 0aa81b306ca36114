import FontdexFormats
import FontdexSupport

/// The tokens around a position that moves through a file, by their numbers in the whole file.
///
/// A token takes more room than its text, so only these few are kept.
struct TokenWindow {
  typealias Token = SwiftTokens.Token

  /// How far it sees ahead, and behind.
  static var reach: Int { 127 }

  private var source: SwiftTokens
  private var ring: [Token] = Array(repeating: Token.none, count: 256)
  private var readCount: Int = 0
  private var endIndex: Int = .max
  private(set) var position: Int = -1

  init(_ bytes: [UInt8]) { source = SwiftTokens(bytes) }

  /// Moves on to the next token, if there is one.
  @inline(__always)
  mutating func advance() -> Token? {
    position &+= 1
    while readCount <= position &+ Self.reach, endIndex == .max {
      guard let token = source.next() else {
        endIndex = readCount
        break
      }
      ring[readCount & 255] = token
      readCount &+= 1
    }
    return position < endIndex ? ring[position & 255] : nil
  }

  /// Beyond its reach, a token that is nothing.
  @inline(__always)
  subscript(index: Int) -> Token {
    index >= 0 && index < readCount && index >= position &- Self.reach
      ? ring[index & 255] : Token.none
  }

  @inline(__always)
  func isSymbol(_ symbol: Unicode.Scalar, at index: Int) -> Bool { self[index].isSymbol(symbol) }

  @inline(__always)
  func isWord(_ word: StaticString, at index: Int) -> Bool {
    let token = self[index]
    return token.kind == .word && Int(token.end &- token.start) == word.utf8CodeUnitCount
      && starts(token, with: word)
  }

  @inline(__always)
  func starts(_ token: Token, with prefix: StaticString) -> Bool {
    withBytes(of: token) { text in
      text.count >= prefix.utf8CodeUnitCount
        && prefix.withUTF8Buffer { compareBytes(text.part(0..<$0.count), $0) == 0 }
    }
  }

  @inline(__always)
  func withBytes<Result>(of token: Token, _ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result
  {
    source.bytes.withBytes(in: token.range, body)
  }

  func text(of token: Token) -> String { source.text(of: token) }

  func word(at index: Int) -> String? { self[index].kind == .word ? text(of: self[index]) : nil }

  /// The first eight parts of a name such as `a.b.c`.
  func dottedName(at start: Int) -> [String] {
    var parts: [String] = []
    while parts.count < 8, let part = word(at: start + 2 * parts.count) {
      parts.append(part)
      guard isSymbol(".", at: start + 2 * parts.count - 1) else { break }
    }
    return parts
  }

  /// The index after the bracket that closes the one at an index, if it is in sight.
  func end(ofGroupAt open: Int) -> Int? {
    var depth = 0
    for index in open..<max(position + Self.reach, open) {
      depth += self[index].nesting
      if depth <= 0 { return index + 1 }
    }
    return nil
  }
}

extension SwiftTokens.Token {
  /// 1 for an opening bracket of any kind, and -1 for a closing one.
  var nesting: Int {
    isSymbol("(") || isSymbol("[") || isSymbol("{")
      ? 1 : isSymbol(")") || isSymbol("]") || isSymbol("}") ? -1 : 0
  }

  var isNothing: Bool { kind == .symbol && first == 0 }
}
