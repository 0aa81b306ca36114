import Fontdex
import FontdexSupport
import Foundation

/// Writes `UIAppFonts`, into a new property list or an existing one.
package enum PlistGenerator {
  private static let key: String = "UIAppFonts"

  /// Lists the files of the fonts that an iOS app can load.
  ///
  /// - Parameters:
  ///   - fonts: The fonts to list.
  ///   - path: Where the result will go. A list that is there keeps all else that it holds.
  /// - Returns: The whole file.
  /// - Throws: If a file is there that isn't a property list.
  package static func file(for fonts: [FontDescriptor], updating path: String?) throws
    -> GeneratedFile
  {
    var selection = FontSelection(fonts)
    // Web fonts get their note from `narrowForApple()`.
    selection.leaveOut { font in
      let format = font.container.format
      guard format.isRefused(by: .iOSApp), !format.isWebFont else { return nil }
      return "iOS doesn't load \(format.displayName) files; use a TTF or OTF"
    }
    selection.narrowForApple()
    let byName = Dictionary(grouping: Set(selection.fonts.map(\.path)), by: FilePath.name(of:))
    let names = byName.keys.sorted()
    for name in names where byName[name]?.count != 1 {
      selection.notes.append(
        "several files are called \(name); Xcode flattens groups, so rename all but one")
    }
    return GeneratedFile(try document(listing: names, updating: path), from: selection)
  }

  private static func document(listing names: [String], updating path: String?) throws -> Data {
    guard let path, let status = FileStatus(path: path), status.isRegular, status.size > 0 else {
      return try PropertyList.data(of: [key: names])
    }
    let old = try PropertyList(path: path)
    guard old.format != .openStep else {
      throw FontdexError(.invalidArgument, path: path, "not an XML or binary property list")
    }
    if old.format == .xml, let edited = edit([UInt8](old.data), listing: names),
      (try? PropertyList(Data(edited), path: path))?.values[key] as? [String] == names
    {
      return Data(edited)
    }
    let values = old.values.merging([key: names]) { $1 }
    return try PropertyList.data(of: values, format: old.format)
  }

  /// Replaces or adds the key in the text itself, so that comments, order and layout stay.
  static func edit(_ bytes: [UInt8], listing names: [String]) -> [UInt8]? {
    let document = XMLTags(bytes)
    let newline = bytes.position(of: "\r\n") == nil ? "\n" : "\r\n"
    var depth = 0
    var indent = "\t"
    var isAtValue = false
    var valueStart: Int?
    func array() -> String {
      let entries = names.map { "\(indent)\(indent)<string>\($0.escapedForMarkup)</string>" }
      return (["<array>"] + entries + ["\(indent)</array>"]).joined(separator: newline)
    }
    func replacing(_ range: Range<Int>, with text: String) -> [UInt8] {
      var edited = bytes
      edited.replaceSubrange(range, with: text.utf8)
      return edited
    }
    for tag in document {
      let start = tag.range.lowerBound
      let end = tag.range.upperBound
      // Depth 2 is inside `plist` and its `dict`.
      if depth == 2, tag.isClosing {
        return replacing(
          start..<start, with: "\(indent)<key>\(key)</key>\(newline)\(indent)\(array())\(newline)")
      }
      if depth == 2, tag.name == "key" {
        indent = String(
          decoding: bytes[..<start].reversed().prefix { $0 == 0x20 || $0 == 0x09 }, as: UTF8.self)
        isAtValue = document.text(after: tag) == key
      } else if depth == 2, isAtValue {
        valueStart = start
      }
      depth += tag.isEmpty ? 0 : tag.isClosing ? -1 : 1
      if depth == 2, let valueStart { return replacing(valueStart..<end, with: array()) }
    }
    return nil
  }
}
