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
    selection.leaveOut {
      $0.fileName.unicodeScalars.contains(where: \.isForbiddenInXML)
        ? "its name has a character that XML can't hold; rename the file" : nil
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
    let isThere = path.flatMap(FileStatus.init(path:))?.size ?? 0 > 0
    let path = path ?? ""
    let old =
      isThere
      ? try PropertyList(path: path) : try PropertyList(PropertyList.data(of: [:]), path: path)
    guard old.format != .openStep else {
      throw FontdexError(.invalidArgument, path: path, "not an XML or binary property list")
    }
    guard old.format == .xml else {
      return try PropertyList.data(of: old.values.merging([key: names]) { $1 }, format: old.format)
    }
    // Character references suit a list in any encoding, but are hard to read.
    for isASCII in [false, true] {
      let entries = names.map { name in
        name.escapedForMarkup.escaping { isASCII && !$0.isASCII ? $0.characterReference : nil }
      }
      let edited = old.editingText { PlistEditor.setting(key, to: entries, in: $0) }
      if let edited, (try? PropertyList(edited, path: path))?.values[key] as? [String] == names {
        return edited
      }
    }
    throw FontdexError(
      .invalidArgument, path: path,
      "its \(key) can't be changed without rewriting the rest; is the key there twice?")
  }
}
