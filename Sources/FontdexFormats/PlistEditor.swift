import FontdexSupport

/// Changes one key in the text of an XML property list, so that comments, order and layout stay.
package enum PlistEditor {
  /// What a key is to hold. The texts must be escaped already.
  package enum Value {
    case text(String)
    case list([String])
    /// The array that is there, and then these.
    case longerList([String])
  }

  /// Sets a key of the outermost dictionary.
  package static func setting(_ key: String, to value: Value, in bytes: [UInt8]) -> [UInt8]? {
    let document = XMLTags(bytes)
    let newline = bytes.position(of: "\r\n") == nil ? "\n" : "\r\n"
    var depth = 0
    var indent = "\t"
    var isAtValue = false
    var valueStart: Int?

    func items(_ entries: [String], after comments: [ArraySlice<UInt8>] = []) -> [UInt8] {
      let lines = comments.map(Array.init) + entries.map { Array("<string>\($0)</string>".utf8) }
      return lines.flatMap { (newline + indent + indent).utf8 + $0 }
    }
    func element(keeping comments: [ArraySlice<UInt8>] = []) -> [UInt8] {
      switch value {
      case .text(let text): Array("<string>\(text)</string>".utf8)
      case .list(let entries), .longerList(let entries):
        Array("<array>".utf8) + items(entries, after: comments)
          + Array("\(newline)\(indent)</array>".utf8)
      }
    }
    func member() -> [UInt8] {
      Array("\(indent)<key>\(key)</key>\(newline)\(indent)".utf8) + element() + Array(newline.utf8)
    }
    func replacing(_ range: Range<Int>, with text: [UInt8]) -> [UInt8] {
      var edited = bytes
      edited.replaceSubrange(range, with: text)
      return edited
    }

    for tag in document where tag.name != "plist" {
      let start = tag.range.lowerBound
      if depth == 0, tag.isEmpty {
        let opening = Array("<dict>\(newline)".utf8)
        return replacing(tag.range, with: opening + member() + Array("</dict>".utf8))
      }
      if depth == 1, tag.isClosing { return replacing(start..<start, with: member()) }
      if depth == 1, tag.name == "key" {
        indent = String(
          decoding: bytes[..<start].reversed().prefix { $0 == 0x20 || $0 == 0x09 }, as: UTF8.self)
        isAtValue = document.text(after: tag) == key
      } else if depth == 1, isAtValue {
        valueStart = start
      }
      depth += tag.isEmpty ? 0 : tag.isClosing ? -1 : 1
      if depth == 1, let valueStart {
        if case .longerList(let entries) = value, tag.isClosing {
          let end = (bytes[..<start].lastIndex { $0 > 0x20 } ?? start - 1) + 1
          return replacing(end..<end, with: items(entries))
        }
        let old = valueStart..<tag.range.upperBound
        return replacing(old, with: element(keeping: comments(in: old, of: bytes)))
      }
    }
    return nil
  }

  private static func comments(in range: Range<Int>, of bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    var comments: [ArraySlice<UInt8>] = []
    var position = range.lowerBound
    while let start = bytes.position(of: "<!--", from: position),
      let end = bytes.position(of: "-->", from: start + 4), end < range.upperBound
    {
      position = end + 3
      comments.append(bytes[start..<position])
    }
    return comments
  }
}
