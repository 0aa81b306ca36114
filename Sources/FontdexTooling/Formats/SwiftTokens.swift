import Fontdex
import FontdexSupport

/// Splits Swift or Objective-C into tokens, knowing only as much as it takes to find calls.
struct SwiftTokens: Sequence, IteratorProtocol {
  enum Kind: Equatable {
    case word(String)
    /// A string literal. Its text is `nil` if it has an interpolation or is a multiline literal.
    case string(String?)
    case symbol(Unicode.Scalar)
  }

  struct Token {
    let kind: Kind
    /// Where the token starts. A string starts after its opening quote.
    let offset: Int
    let followsSpace: Bool
  }

  private struct OpenString {
    let hashCount: UInt8
    let isMultiline: Bool
    /// The parentheses that are open in the current interpolation.
    var depth: Int32 = 0

    var hashes: Int { Int(hashCount) }
  }

  /// The tokens that have been read but not yet given: at most two.
  private var ready: [Token] = []
  private let bytes: [UInt8]
  private var position: Int = 0
  private var followsSpace: Bool = true
  /// The strings whose interpolations are being read. With this stack, nesting needs no recursion.
  private var interrupted: [OpenString] = []

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  mutating func next() -> Token? {
    while ready.isEmpty, position < bytes.count { readToken() }
    return ready.isEmpty ? nil : ready.removeFirst()
  }

  private func isAt(_ text: String, ahead: Int = 0) -> Bool {
    bytes.dropFirst(position + ahead).starts(with: text.utf8)
  }

  private func hashCount(ahead: Int = 0, atMost limit: Int = 64) -> Int {
    bytes.dropFirst(position + ahead).prefix(limit).prefix { $0 == UInt8(ascii: "#") }.count
  }

  private mutating func add(_ kind: Kind, at offset: Int) {
    ready.append(Token(kind: kind, offset: offset, followsSpace: followsSpace))
    followsSpace = false
  }

  private mutating func readToken() {
    let byte = bytes[position]
    if byte <= 0x20 {
      position += 1
      followsSpace = true
    } else if byte == UInt8(ascii: "/"), isAt("//") {
      position = bytes[position...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? bytes.count
    } else if byte == UInt8(ascii: "/"), isAt("/*") {
      skipBlockComment()
    } else if byte == 0x22 || byte == UInt8(ascii: "#"), isAt("\"", ahead: hashCount()) {
      let hashes = hashCount()
      let isMultiline = isAt("\"\"\"", ahead: hashes)
      position += hashes + (isMultiline ? 3 : 1)
      readString(OpenString(hashCount: UInt8(hashes), isMultiline: isMultiline), isResumed: false)
    } else if byte.isLetterOrNonASCII || byte.isDigit || byte == 0x5F {
      let word = bytes[position...].prefix { $0.isLetterOrNonASCII || $0.isDigit || $0 == 0x5F }
      add(.word(String(decoding: word, as: UTF8.self)), at: position)
      position = word.endIndex
    } else {
      add(.symbol(Unicode.Scalar(byte)), at: position)
      position += 1
      guard byte == 0x28 || byte == 0x29, var string = interrupted.popLast() else { return }
      string.depth += byte == 0x28 ? 1 : -1
      if string.depth > 0 {
        interrupted.append(string)
      } else {
        readString(string, isResumed: true)
      }
    }
  }

  private mutating func skipBlockComment() {
    var depth = 0
    repeat {
      let step = isAt("/*") ? 1 : isAt("*/") ? -1 : 0
      depth += step
      position += step == 0 ? 1 : 2
    } while depth > 0 && position < bytes.count
    followsSpace = true
  }

  private mutating func readString(_ string: OpenString, isResumed: Bool) {
    let start = position
    let closing =
      (string.isMultiline ? "\"\"\"" : "\"") + String(repeating: "#", count: string.hashes)
    var text: [UInt8] = []
    while position < bytes.count {
      let byte = bytes[position]
      if byte == 0x22, isAt(closing) {
        position += closing.utf8.count
        let isPlain = !isResumed && !string.isMultiline
        return add(.string(isPlain ? String(decoding: text, as: UTF8.self) : nil), at: start)
      }
      // A stray quote, as in a regex literal, spoils only its own line.
      if !string.isMultiline, byte == 0x0A || byte == 0x0D { return }
      guard byte == 0x5C, hashCount(ahead: 1, atMost: string.hashes) == string.hashes else {
        text.append(byte)
        position += 1
        continue
      }
      position += 1 + string.hashes
      if isAt("(") {
        add(.string(nil), at: start)
        return interrupted.append(
          OpenString(hashCount: string.hashCount, isMultiline: string.isMultiline))
      }
      text += readEscape()
    }
  }

  private mutating func readEscape() -> [UInt8] {
    guard position < bytes.count else { return [] }
    if isAt("u{") {
      let digits = bytes[(position + 2)...].prefix(8).prefix { $0 != UInt8(ascii: "}") }
      if let scalar = UInt32(String(decoding: digits, as: UTF8.self), radix: 16).flatMap(
        Unicode.Scalar.init)
      {
        position = digits.endIndex + 1
        return Array(String(scalar).utf8)
      }
    }
    position += 1
    let controls: [UInt8: UInt8] = [0x6E: 0x0A, 0x72: 0x0D, 0x74: 0x09, 0x30: 0]
    return [controls[bytes[position - 1]] ?? bytes[position - 1]]
  }
}
