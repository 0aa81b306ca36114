import FontdexSupport

/// Splits Swift or Objective-C into tokens, knowing only as much as it takes to find calls.
///
/// A token is a place in the text, and holds none of it, since a project has many millions.
package struct SwiftTokens: Sequence, IteratorProtocol {
  package enum Kind: UInt8 {
    case word
    case symbol
    /// A string literal, or the part of one that lies between interpolations.
    case string
  }

  package struct Token {
    package var kind: Kind = .symbol
    /// The symbol, or the first byte of the word; 0 for a string, and beyond the text.
    package var first: UInt8 = 0
    package var followsSpace: Bool = false
    package var startsLine: Bool = false
    /// Whether an interpolation comes before this part of a string, and whether one comes after it.
    package var followsHole: Bool = false
    package var opensHole: Bool = false
    package var isMultiline: Bool = false
    package var hashCount: UInt8 = 0
    /// A string's place is without its quotes.
    package var start: Int32 = 0
    package var end: Int32 = 0

    package var range: Range<Int> { Int(start)..<Int(end) }
    package var isPlainString: Bool {
      kind == .string && !followsHole && !opensHole && !isMultiline
    }

    @inline(__always)
    package func isSymbol(_ symbol: Unicode.Scalar) -> Bool {
      first == UInt8(truncatingIfNeeded: symbol.value)
    }

    /// What stands beyond the text.
    package static var none: Token { Token() }
  }

  private struct OpenString {
    let hashCount: UInt8
    let isMultiline: Bool
    /// The parentheses that are open in the current interpolation.
    var depth: Int32 = 0
  }

  package let bytes: [UInt8]
  private var position: Int = 0
  /// The strings whose interpolations are being read. With this stack, nesting needs no recursion.
  private var interrupted: [OpenString] = []
  private var resumed: OpenString?

  package init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  @inline(__always)
  private func byte(at index: Int) -> UInt8 { index < bytes.count ? bytes[index] : 0 }

  package mutating func next() -> Token? {
    var token = Token()
    if let string = resumed.take(), read(string, into: &token) {
      token.followsHole = true
      return token
    }
    var index = position
    while index < bytes.count {
      let first = bytes[index]
      if first <= 0x20 {
        index &+= 1
        token.followsSpace = true
        if first == 0x0A || first == 0x0D { token.startsLine = true }
      } else if first.isInWord {
        token.kind = .word
        token.first = first
        token.start = Int32(truncatingIfNeeded: index)
        repeat { index &+= 1 } while byte(at: index).isInWord
        token.end = Int32(truncatingIfNeeded: index)
        position = index
        return token
      } else if first == UInt8(ascii: "/"), byte(at: index + 1) == first {
        while index < bytes.count, bytes[index] != 0x0A, bytes[index] != 0x0D { index &+= 1 }
      } else if first == UInt8(ascii: "/"), byte(at: index + 1) == UInt8(ascii: "*") {
        index = endOfBlockComment(at: index)
        token.followsSpace = true
      } else if first == 0x22 || first == UInt8(ascii: "#"),
        byte(at: index + hashCount(at: index, atMost: 64)) == 0x22
      {
        let hashes = hashCount(at: index, atMost: 64)
        let isMultiline =
          byte(at: index + hashes + 1) == 0x22 && byte(at: index + hashes + 2) == 0x22
        position = index + hashes + (isMultiline ? 3 : 1)
        if read(OpenString(hashCount: UInt8(hashes), isMultiline: isMultiline), into: &token) {
          return token
        }
        index = position
      } else {
        token.first = first
        token.start = Int32(truncatingIfNeeded: index)
        token.end = token.start &+ 1
        position = index + 1
        if first == 0x28 || first == 0x29, var string = interrupted.popLast() {
          string.depth += first == 0x28 ? 1 : -1
          if string.depth > 0 { interrupted.append(string) } else { resumed = string }
        }
        return token
      }
    }
    position = bytes.count
    return nil
  }

  private func hashCount(at start: Int, atMost limit: Int) -> Int {
    var count = 0
    while count < limit, byte(at: start + count) == UInt8(ascii: "#") { count += 1 }
    return count
  }

  private func endOfBlockComment(at start: Int) -> Int {
    var index = start
    var depth = 0
    repeat {
      let pair = (bytes[index], byte(at: index + 1))
      let step = pair == (0x2F, 0x2A) ? 1 : pair == (0x2A, 0x2F) ? -1 : 0
      depth += step
      index += step == 0 ? 1 : 2
    } while depth > 0 && index < bytes.count
    return index
  }

  /// Returns false for a stray quote, as in a regex literal, which spoils only its own line.
  private mutating func read(_ string: OpenString, into token: inout Token) -> Bool {
    let hashes = Int(string.hashCount)
    let quotes = string.isMultiline ? 3 : 1
    var index = position
    while index < bytes.count {
      let first = bytes[index]
      if !string.isMultiline, first == 0x0A || first == 0x0D { break }
      let isEscape = first == 0x5C && hashCount(at: index + 1, atMost: hashes) == hashes
      let opensHole = isEscape && byte(at: index + 1 + hashes) == 0x28
      let closes =
        first == 0x22
        && (!string.isMultiline || byte(at: index + 1) == first && byte(at: index + 2) == first)
        && hashCount(at: index + quotes, atMost: hashes) == hashes
      guard opensHole || closes else {
        index &+= isEscape ? 2 + hashes : 1
        continue
      }
      token.kind = .string
      token.start = Int32(truncatingIfNeeded: position)
      token.end = Int32(truncatingIfNeeded: index)
      token.isMultiline = string.isMultiline
      token.hashCount = string.hashCount
      token.opensHole = opensHole
      position = index + hashes + (closes ? quotes : 1)
      if opensHole {
        interrupted.append(OpenString(hashCount: string.hashCount, isMultiline: string.isMultiline))
      }
      return true
    }
    position = Swift.min(index, bytes.count)
    return false
  }

  /// The text of a word, or of a string with its escapes replaced.
  package func text(of token: Token) -> String {
    var rest = bytes[token.range]
    guard token.kind == .string, token.hashCount == 0 else {
      return String(decoding: rest, as: UTF8.self)
    }
    var text: [UInt8] = []
    while let byte = rest.popFirst() {
      guard byte == 0x5C, let escaped = rest.popFirst() else {
        text.append(byte)
        continue
      }
      let digits = rest.dropFirst().prefix(8).prefix { $0 != UInt8(ascii: "}") }
      if escaped == UInt8(ascii: "u"), rest.first == UInt8(ascii: "{"),
        let scalar = UInt32(String(decoding: digits, as: UTF8.self), radix: 16).flatMap(
          Unicode.Scalar.init)
      {
        text += String(scalar).utf8
        rest = rest.dropFirst(digits.count + 2)
      } else {
        text.append([0x6E: 0x0A, 0x72: 0x0D, 0x74: 0x09, 0x30: 0][escaped] ?? escaped)
      }
    }
    return String(decoding: text, as: UTF8.self)
  }
}

extension UInt8 {
  @inline(__always)
  fileprivate var isInWord: Bool { isLetterOrNonASCII || isDigit || self == 0x5F }
}
