import FontdexModel
import FontdexSupport
import Foundation

/// An XML document in UTF-8, with the entities of its own `DOCTYPE` in their places. It never loads another file.
package struct XMLText {
  /// Core Foundation's numbers for the encodings that a document may declare. As in browsers, Latin-1 is Windows'.
  private static let encodings: [(names: [String], number: UInt)] = [
    (["iso88591", "latin1", "windows1252"], 0x500), (["windows1250"], 0x501),
    (["windows1251"], 0x502),
    (["iso88592"], 0x202), (["iso88595"], 0x205), (["iso88597"], 0x207), (["iso885915"], 0x20F),
    (["koi8r"], 0xA02),
    (["shiftjis", "sjis"], 0x420), (["gbk", "gb2312"], 0x421), (["euckr"], 0x422),
    (["big5"], 0x423), (["eucjp"], 0x920),
  ]
  private static var growthLimit: Int { 16 << 20 }

  package private(set) var utf8: [UInt8]
  /// An entity that it declares to lie in another file.
  package private(set) var outsideEntity: String?

  package init(_ stored: [UInt8]) throws(XMLTree.Failure) {
    guard let marked = MarkedText(stored) else {
      throw XMLTree.Failure(reason: "its UTF-16 text is damaged")
    }
    utf8 = marked.utf8
    if stored.starts(with: "<?xml".utf8),
      let end = stored.prefix(200).firstIndex(of: UInt8(ascii: ">"))
    {
      try decode(as: Self.value(after: "encoding", in: Array(stored[..<end])))
    }
    try expandEntities()
  }

  private static func value(after word: String, in bytes: [UInt8]) -> String? {
    guard let start = bytes.position(of: word),
      let open = bytes[start...].firstIndex(where: { $0 == 0x22 || $0 == 0x27 })
    else { return nil }
    return String(decoding: bytes[(open + 1)...].prefix { $0 != bytes[open] }, as: UTF8.self)
  }

  private mutating func decode(as declared: String?) throws(XMLTree.Failure) {
    // Programs declare UTF-16 for a string that they then save in UTF-8.
    guard let declared, case let name = declared.alphanumerics.lowercased(), !name.hasPrefix("utf"),
      utf8.contains(where: { $0 >= 0x80 })
    else { return }
    guard let number = Self.encodings.first(where: { $0.names.contains(name) })?.number,
      let text = NSString(data: Data(utf8), encoding: 0x8000_0000 | number) as String?
    else {
      throw XMLTree.Failure(reason: "its text can't be read as \(declared); save it as UTF-8")
    }
    utf8 = Array(text.utf8)
  }

  private mutating func expandEntities() throws(XMLTree.Failure) {
    guard let doctype = Array(utf8.prefix(1 << 12)).position(of: "<!DOCTYPE"),
      utf8[doctype...].first(where: { $0 == UInt8(ascii: "[") || $0 == UInt8(ascii: ">") })
        == UInt8(ascii: "[")
    else { return }
    var values: [ArraySlice<UInt8>: [UInt8]] = [:]
    var (position, room) = (doctype, Self.growthLimit)
    func expanded(_ text: ArraySlice<UInt8>) throws(XMLTree.Failure) -> [UInt8] {
      let parts = text.split(separator: UInt8(ascii: "&"), omittingEmptySubsequences: false)
      var result = Array(parts[0])
      for part in parts.dropFirst() {
        let name = part.prefix(100).prefix { $0 != UInt8(ascii: ";") }
        room -= values[name]?.count ?? 0
        guard room >= 0 else {
          throw XMLTree.Failure(
            reason: "over the limit: its entities add more than \(Self.growthLimit >> 20) MB")
        }
        result +=
          values[name].map { $0 + part.dropFirst(name.count + 1) } ?? [UInt8(ascii: "&")] + part
      }
      return result
    }
    while let start = utf8.position(of: "<!ENTITY", from: position),
      !utf8[position..<start].contains(UInt8(ascii: "]")),
      let open = utf8[start...].firstIndex(where: { $0 == 0x22 || $0 == 0x27 })
    {
      let words = utf8[start..<open].split { $0 <= 0x20 }
      let value = utf8[(open + 1)...].prefix { $0 != utf8[open] }
      position = value.endIndex
      guard words.count == 2 else {
        outsideEntity = words.dropFirst().first.map { String(decoding: $0, as: UTF8.self) }
        continue
      }
      // A quote in the value must not end the attribute that it stands in.
      let isMarkup = value.contains(UInt8(ascii: "<"))
      let text = try expanded(value).flatMap {
        !isMarkup && ($0 == 0x22 || $0 == 0x27) ? Array("&#\($0);".utf8) : [$0]
      }
      if values[words[1]] == nil { values[words[1]] = text }
    }
    guard let end = utf8.position(of: "]", from: position) else { return }
    utf8 = Array(utf8[..<doctype]) + (try expanded(utf8[end...].drop { $0 != UInt8(ascii: "<") }))
  }
}
