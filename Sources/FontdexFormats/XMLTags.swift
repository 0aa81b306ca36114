import FontdexSupport

/// Finds an XML document's tags and where they lie, which a parser that builds values can't tell.
package struct XMLTags: Sequence, IteratorProtocol {
  package struct Tag {
    package let name: String
    package let range: Range<Int>
    package let isClosing: Bool
    package let isEmpty: Bool
  }

  /// Comments, character data, declarations and processing instructions hold no tags.
  private static let skippedMarkup: [(opening: String, closing: String)] = [
    ("<!--", "-->"), ("<![CDATA[", "]]>"), ("<!", ">"), ("<?", "?>"),
  ]

  package let bytes: [UInt8]
  private var position: Int = 0

  package init(_ bytes: [UInt8]) { self.bytes = bytes }

  package mutating func next() -> Tag? {
    guard let range = nextRange() else { return nil }
    let isClosing = bytes[range.lowerBound + 1] == UInt8(ascii: "/")
    return Tag(
      name: String(
        decoding: bytes[nameRange(from: range.lowerBound + (isClosing ? 2 : 1))], as: UTF8.self),
      range: range,
      isClosing: isClosing, isEmpty: bytes[range.upperBound - 2] == UInt8(ascii: "/"))
  }

  /// Where the next tag lies.
  mutating func nextRange() -> Range<Int>? {
    while let start = bytes.firstIndex(of: UInt8(ascii: "<"), in: position..<bytes.count),
      start + 1 < bytes.count
    {
      if bytes[start + 1] == UInt8(ascii: "!") || bytes[start + 1] == UInt8(ascii: "?"),
        let skipped = Self.skippedMarkup.first(where: {
          bytes[start...].starts(with: $0.opening.utf8)
        })
      {
        let closing = bytes.position(of: skipped.closing, from: start + skipped.opening.utf8.count)
        position = closing.map { $0 + skipped.closing.utf8.count } ?? bytes.count
        continue
      }
      guard let end = endOfTag(from: start) else { break }
      position = end + 1
      return start..<position
    }
    position = bytes.count
    return nil
  }

  /// The name of an element or an attribute that starts at an offset, with its prefix.
  func nameRange(from start: Int) -> Range<Int> {
    var end = start
    while end < bytes.count, bytes[end] > 0x20, bytes[end] != 0x2F, bytes[end] != 0x3D,
      bytes[end] != 0x3E
    { end += 1 }
    return start..<end
  }

  /// Finds the `>` that ends a tag, passing over any inside an attribute's value.
  private func endOfTag(from start: Int) -> Int? {
    var index = start + 1
    while index < bytes.count, bytes[index] != UInt8(ascii: ">") {
      if bytes[index] == 0x22 || bytes[index] == 0x27 {
        index = bytes.firstIndex(of: bytes[index], in: index + 1..<bytes.count) ?? bytes.count
      }
      index += 1
    }
    return index < bytes.count ? index : nil
  }

  /// Gives where the name and the value of each of a tag's attributes lie.
  func forEachAttribute(
    in tag: Range<Int>, _ body: (_ name: Range<Int>, _ value: Range<Int>) -> Void
  ) {
    var index = nameRange(from: tag.lowerBound + 1).upperBound
    while true {
      while index < tag.upperBound, bytes[index] <= 0x20 { index += 1 }
      let name = nameRange(from: index)
      index = name.upperBound
      while index < tag.upperBound, bytes[index] != 0x22, bytes[index] != 0x27 { index += 1 }
      guard index < tag.upperBound,
        let close = bytes.firstIndex(of: bytes[index], in: index + 1..<tag.upperBound)
      else { return }
      body(name, index + 1..<close)
      index = close + 1
    }
  }

  /// The value of one of a tag's attributes, and the offset at which that value starts.
  package func attribute(_ name: String, of tag: Tag) -> (text: String, offset: Int)? {
    var found: Range<Int>?
    forEachAttribute(in: tag.range) {
      if found == nil, bytes[$0].elementsEqual(name.utf8) { found = $1 }
    }
    return found.map { (text(in: $0), $0.lowerBound) }
  }

  /// The text that lies between two tags, without comments, and with character data as it stands.
  func content(in range: Range<Int>) -> String {
    var content = ""
    var start = range.lowerBound
    while let open = bytes.firstIndex(of: UInt8(ascii: "<"), in: start..<range.upperBound),
      let markup = Self.skippedMarkup.first(where: { bytes[open...].starts(with: $0.opening.utf8) }
      ),
      let close = bytes.position(of: markup.closing, from: open + markup.opening.utf8.count),
      close < range.upperBound
    {
      content += text(in: start..<open)
      if markup.closing == "]]>" {
        content += String(decoding: bytes[open + 9..<close], as: UTF8.self)
      }
      start = Swift.min(close + markup.closing.utf8.count, range.upperBound)
    }
    return content + text(in: start..<range.upperBound)
  }

  /// The text between a tag and the next.
  package func text(after tag: Tag) -> String {
    text(in: bytes[tag.range.upperBound...].prefix { $0 != UInt8(ascii: "<") }.indices)
  }

  /// The text of some bytes, with its entities replaced by their characters.
  func text(in range: Range<Int>) -> String {
    guard bytes.firstIndex(of: UInt8(ascii: "&"), in: range) != nil else {
      return String(decoding: bytes[range], as: UTF8.self)
    }
    let named: [Substring: UInt32] = ["amp": 38, "lt": 60, "gt": 62, "quot": 34, "apos": 39]
    let parts = String(decoding: bytes[range], as: UTF8.self).split(
      separator: "&", omittingEmptySubsequences: false)
    return parts.dropFirst().reduce(into: String(parts[0])) { text, part in
      let entity = part.prefix { $0 != ";" }
      let number =
        entity.hasPrefix("#x") ? UInt32(entity.dropFirst(2), radix: 16) : UInt32(entity.dropFirst())
      let scalar = (named[entity] ?? number).flatMap(Unicode.Scalar.init)
      text += scalar.map { String($0) + part.dropFirst(entity.count + 1) } ?? "&" + part
    }
  }
}

extension [UInt8] {
  /// The offset at which a text first occurs in these bytes.
  package func position(of text: String, from start: Int = 0) -> Int? {
    withUnsafeBufferPointer { $0.position(of: Array(text.utf8), from: start) }
  }
}
