import FontdexSupport

/// A search section with one text for each font or family, each followed by a bar.
///
/// A byte that isn't plain ASCII, or would end the text or its JSON string, is written as `%` and
/// two letters from `A` to `P`. Folded text has no capitals, so a folded word that is escaped in
/// the same way is found only where it really stands.
@usableFromInline package struct TextColumn: Sendable {
  static var terminator: UInt8 { UInt8(ascii: "|") }

  private let blocks: Blocks

  package init(_ name: SectionName, of snapshot: Snapshot) throws(MalformedIndex) {
    blocks = try Blocks(try snapshot.header.section(name), in: snapshot.storage)
  }

  /// Gives the texts in which some escaped bytes stand, with their numbers. No bytes give all.
  @inline(__always)
  package func forEachText(
    containing part: [UInt8] = [], _ body: (Int, UnsafeBufferPointer<UInt8>) throws -> Void
  ) throws {
    var buffer: [UInt8] = []
    var start = 0
    var number = 0
    while start < blocks.count {
      let length = try readWholeTexts(from: start, into: &buffer)
      try buffer.withUnsafeBufferPointer { buffer in
        let texts = buffer.part(0..<length)
        var next = 0
        while next < length, var first = part.isEmpty ? next : texts.position(of: part, from: next)
        {
          let end = texts.position(ofByte: Self.terminator, from: first) ?? length - 1
          while first > next, texts[first - 1] != Self.terminator { first -= 1 }
          if first > next { number += texts.part(next..<first).occurrences(of: Self.terminator) }
          try body(number, texts.part(first..<end))
          number += 1
          next = end + 1
        }
        number += texts.part(next..<length).occurrences(of: Self.terminator)
      }
      start += length
    }
  }

  /// The whole section, with its terminators.
  func text() throws -> [UInt8] {
    var text: [UInt8] = []
    try blocks.read(0..<blocks.count, into: &text)
    text.removeLast(text.count - blocks.count)
    return text
  }

  /// Every text, as the section spells it.
  package func all() throws -> ByteStrings {
    var all = ByteStrings()
    all.bytes.reserveCapacity(blocks.count)
    try forEachText { all.append($1) }
    return all
  }

  /// Returns the length of the texts that it read, with their terminators.
  private func readWholeTexts(from start: Int, into buffer: inout [UInt8]) throws -> Int {
    var size = 12 * Blocks.capacity
    while true {
      let end = min((start + size) / Blocks.capacity * Blocks.capacity, blocks.count)
      try blocks.read(start..<end, into: &buffer)
      if let last = buffer[..<(end - start)].lastIndex(of: Self.terminator) { return last + 1 }
      guard end < blocks.count else { throw MalformedIndex() }
      size *= 4
    }
  }

  package static func escaped(_ bytes: [UInt8]) -> [UInt8] {
    var escaped: [UInt8] = []
    bytes.withUnsafeBufferPointer { append(escaping: $0, to: &escaped) }
    return escaped
  }

  package static func append(escaping bytes: UnsafeBufferPointer<UInt8>, to text: inout [UInt8]) {
    guard needsEscapes(bytes) else { return text.append(contentsOf: bytes) }
    for byte in bytes {
      switch byte {
      case 0..<0x20, 0x22, 0x25, 0x5C, 0x7C, 0x7F...:
        text += [UInt8(ascii: "%"), 65 + byte >> 4, 65 + byte & 15]
      default: text.append(byte)
      }
    }
  }

  static func needsEscapes(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    bytes.hasControlOrNonASCII(or: 0x22, 0x5C) || bytes.hasControlOrNonASCII(or: 0x25, 0x7C)
  }

  @usableFromInline @inline(__always)
  package static func hasEscapes(_ text: UnsafeBufferPointer<UInt8>) -> Bool {
    text.hasControlOrNonASCII(or: UInt8(ascii: "%"), 0)
  }

  @inlinable @inline(__always)
  package static func withUnescaped<Result>(
    _ text: UnsafeBufferPointer<UInt8>, _ body: (UnsafeBufferPointer<UInt8>) -> Result
  ) -> Result {
    hasEscapes(text) ? unescaped(text).withUnsafeBufferPointer(body) : body(text)
  }

  package static func string(_ text: UnsafeBufferPointer<UInt8>) -> String {
    withUnescaped(text) { String(decoding: $0, as: UTF8.self) }
  }

  @usableFromInline static func unescaped(_ text: UnsafeBufferPointer<UInt8>) -> [UInt8] {
    var bytes: [UInt8] = []
    var index = 0
    while index < text.count {
      let isEscape = text[index] == UInt8(ascii: "%") && index + 2 < text.count
      bytes.append(
        isEscape ? (text[index + 1] &- 65) &<< 4 | (text[index + 2] &- 65) & 15 : text[index])
      index += isEscape ? 3 : 1
    }
    return bytes
  }
}

extension BlockSection {
  /// A column of some texts that have been escaped.
  init(_ name: SectionName, texts: ByteStrings, at positions: [UInt32]) {
    self.init(name: name, text: [])
    text.reserveCapacity(texts.bytes.count + positions.count)
    for position in positions {
      text.append(texts.range(of: Int(position)), of: texts.bytes)
      text.append(TextColumn.terminator)
    }
  }
}
