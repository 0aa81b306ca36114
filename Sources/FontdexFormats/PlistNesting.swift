import FontdexSupport

/// Measures how deeply a property list nests, before Foundation parses it.
///
/// Foundation's parsers recurse without a limit, so a deep property list would overflow the stack.
enum PlistNesting {
  static let limit: Int = 200

  static func isShallow(_ bytes: [UInt8]) -> Bool {
    if bytes.starts(with: "bplist".utf8) { return isShallow(binary: bytes) }
    // Dropping the zero bytes lets UTF-16 markup be read as ASCII.
    let text = bytes.filter { $0 != 0 }
    var depth = 0
    func isWithinLimit(after step: Int) -> Bool {
      depth = max(depth + step, 0)
      return depth <= limit
    }
    if text.first(where: { (0x21...0x7E).contains($0) }) == UInt8(ascii: "<") {
      return XMLTags(text).allSatisfy {
        isWithinLimit(after: $0.isEmpty ? 0 : $0.isClosing ? -1 : 1)
      }
    }
    // The OpenStep format has C's strings and comments, so the Swift tokenizer can read it.
    return SwiftTokens(text).allSatisfy { token in
      isWithinLimit(
        after: token.isSymbol("(") || token.isSymbol("{")
          ? 1 : token.isSymbol(")") || token.isSymbol("}") ? -1 : 0)
    }
  }

  /// Walks a binary list, and limits the objects visited as well as the depth. Arrays and
  /// dictionaries refer to their members by number, so a few that share members can stand for
  /// billions of objects.
  private static func isShallow(binary bytes: [UInt8]) -> Bool {
    func number(at offset: Int, width: Int) -> Int {
      bytes.dropFirst(max(offset, 0)).prefix(width).reduce(0) {
        min($0 << 8 | Int($1), bytes.count)
      }
    }
    func byte(at offset: Int) -> Int { bytes.indices.contains(offset) ? Int(bytes[offset]) : 0 }
    let offsetWidth = min(byte(at: bytes.count - 26), 8)
    let referenceWidth = min(byte(at: bytes.count - 25), 8)
    let table = number(at: bytes.count - 8, width: 8)
    var visits = 0

    func isShallow(object: Int, depth: Int) -> Bool {
      visits += 1
      guard depth <= limit, visits <= 1_000_000 else { return false }
      var position = number(at: table + object * offsetWidth, width: offsetWidth) + 1
      let marker = byte(at: position - 1)
      guard marker >= 0xA0 else { return true }
      var count = marker & 0xF
      if count == 0xF {
        let width = 1 << (byte(at: position) & 3)
        count = number(at: position + 1, width: width)
        position += 1 + width
      }
      return (0..<(marker >= 0xD0 ? 2 * count : count)).allSatisfy { member in
        isShallow(
          object: number(at: position + member * referenceWidth, width: referenceWidth),
          depth: depth + 1)
      }
    }
    return isShallow(object: number(at: bytes.count - 16, width: 8), depth: 0)
  }
}
