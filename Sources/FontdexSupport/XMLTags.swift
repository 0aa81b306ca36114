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
    while let start = bytes[position...].firstIndex(of: UInt8(ascii: "<")) {
      if let skipped = Self.skippedMarkup.first(where: {
        bytes[start...].starts(with: $0.opening.utf8)
      }) {
        let closing = bytes.position(of: skipped.closing, from: start + skipped.opening.utf8.count)
        position = closing.map { $0 + skipped.closing.utf8.count } ?? bytes.count
        continue
      }
      guard let end = endOfTag(from: start) else { break }
      position = end + 1
      let isClosing = bytes[start + 1] == UInt8(ascii: "/")
      let name = bytes[(start + (isClosing ? 2 : 1))...].prefix {
        $0.isLetterOrNonASCII || $0.isDigit || $0 == UInt8(ascii: "-")
      }
      return Tag(
        name: String(decoding: name, as: UTF8.self), range: start..<position, isClosing: isClosing,
        isEmpty: bytes[end - 1] == UInt8(ascii: "/"))
    }
    position = bytes.count
    return nil
  }

  /// Finds the `>` that ends a tag, passing over any inside an attribute's value.
  private func endOfTag(from start: Int) -> Int? {
    var quote: UInt8?
    return (start + 1..<bytes.count).first { index in
      let byte = bytes[index]
      if byte == quote {
        quote = nil
      } else if quote == nil, byte == 0x22 || byte == 0x27 {
        quote = byte
      }
      return quote == nil && byte == UInt8(ascii: ">")
    }
  }

  /// The value of one of a tag's attributes, and the offset at which that value starts.
  package func attribute(_ name: String, of tag: Tag) -> (text: String, offset: Int)? {
    var rest = bytes[tag.range]
    while let open = rest.firstIndex(where: { $0 == 0x22 || $0 == 0x27 }),
      let close = rest[(open + 1)...].firstIndex(of: rest[open])
    {
      let key = rest[..<open].split { $0 <= 0x20 || $0 == UInt8(ascii: "=") }.last
      if key?.elementsEqual(name.utf8) == true { return (text(in: open + 1..<close), open + 1) }
      rest = rest[(close + 1)...]
    }
    return nil
  }

  /// The text between a tag and the next.
  package func text(after tag: Tag) -> String {
    text(in: bytes[tag.range.upperBound...].prefix { $0 != UInt8(ascii: "<") }.indices)
  }

  /// The text of some bytes, with its entities replaced by their characters.
  private func text(in range: Range<Int>) -> String {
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
