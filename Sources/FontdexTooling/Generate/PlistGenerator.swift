import Fontdex
import FontdexSupport
import Foundation

/// Writes `UIAppFonts`, into a new property list or an existing one.
package enum PlistGenerator {
  private static let key: String = "UIAppFonts"

  /// - Parameters:
  ///   - selection: The fonts to list.
  ///   - path: Where the result will go. A list that is there keeps all else that it holds.
  /// - Returns: The whole file.
  /// - Throws: If a file is there that isn't a property list.
  package static func document(for selection: inout FontSelection, updating path: String?) throws
    -> Data
  {
    selection.leaveOut {
      $0.container == .dfont ? "iOS doesn't load DFONT files; use a TTF or OTF" : nil
    }
    selection.narrowForApple()
    let byName = Dictionary(grouping: Set(selection.fonts.map(\.path)), by: FilePath.name(of:))
    let names = byName.keys.sorted()
    for name in names where byName[name]?.count != 1 {
      selection.notes.append(
        "several files are called \(name); Xcode flattens groups, so rename all but one")
    }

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
    var (depth, indent, isAtValue): (Int, String, Bool) = (0, "\t", false)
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
      let (start, end) = (tag.range.lowerBound, tag.range.upperBound)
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
