import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// Writes the key by which an app loads its fonts, into a new property list or an existing one.
package struct PlistGenerator {
  /// The raw values are what the user types.
  package enum Platform: String, CaseIterable {
    case ios, macos
  }

  /// What becomes of the entries that name none of the fonts.
  package enum OtherEntries {
    case kept
    /// They go only from a list that is just as this generator writes it.
    case keptUnlessOurs
    case removed
  }

  /// `nil` means iOS, unless the user is to be told otherwise.
  private let platform: Platform?
  private let otherEntries: OtherEntries

  package init(platform: Platform? = nil, otherEntries: OtherEntries = .keptUnlessOurs) {
    self.platform = platform
    self.otherEntries = otherEntries
  }

  /// Returns the whole file. A list that is at the path keeps all else that it holds.
  package func file(for fonts: [FontDescriptor], updating path: String?) throws -> GeneratedFile {
    let isThere = path.flatMap(FileStatus.init(path:))?.size ?? 0 > 0
    let path = path ?? ""
    let old =
      isThere
      ? try PropertyList(path: path) : try PropertyList(PropertyList.data(of: [:]), path: path)
    guard old.format != .openStep else {
      throw FontdexError(.invalidArgument, path: path, "not an XML or binary property list")
    }
    var selection = loadable(among: fonts)
    guard platform != .macos else { return try macFile(from: old, at: path, for: selection) }

    var names = selection.fonts.map(\.fileName).sortedDistinctBytewise
    let given = old.values[AppFontKeys.list]
    let entries = AppFontKeys.names(in: given) ?? []
    let isArray = given is [String]
    let keepsEntries =
      otherEntries == .kept || otherEntries == .keptUnlessOurs && !isOurs(old, listing: entries)
    if keepsEntries {
      guard given == nil || AppFontKeys.names(in: given) != nil else {
        throw FontdexError(
          .invalidArgument, path: path,
          "its UIAppFonts isn't an array of file names, so nothing can be added to it",
          remedy: .replaceList
        )
      }
      let chosen = Set(names)
      if otherEntries != .kept,
        let others = entries.filter({ !chosen.contains(FilePath.name(of: $0)) }).nonEmpty
      {
        selection.notes.append(
          Remark(
            "kept \(others.listed()) in UIAppFonts, though not among these fonts",
            remedy: .replaceList)
        )
      }
      let listed = Set(entries.map(FilePath.name(of:)))
      names.removeAll(where: listed.contains)
    } else {
      let kept = Set(names)
      let values: [Any] = given.map { $0 as? [Any] ?? [$0] } ?? []
      let others = AppFontKeys.names(in: given) ?? values.map { String(describing: $0) }
      selection.warnings += others.filter { !kept.contains($0) }.map {
        Remark("removed '\($0)' from UIAppFonts", remedy: .mergeList)
      }
    }
    if platform == nil, AppFontKeys.isPlainlyForMac(old.values) {
      selection.warnings.append(
        Remark("\(path) is a Mac app's list, and macOS doesn't read UIAppFonts", remedy: .chooseMac)
      )
    }
    let whole = keepsEntries ? entries + names : names
    let data = try setting(AppFontKeys.list, to: whole, in: old, at: path) { escape in
      keepsEntries && isArray ? .longerList(names.map(escape)) : .list(whole.map(escape))
    }
    return GeneratedFile(data, from: selection)
  }

  private func isOurs(_ list: PropertyList, listing entries: [String]) -> Bool {
    let names = entries.map(FilePath.name(of:)).sortedDistinctBytewise
    guard let empty = try? PropertyList(PropertyList.data(of: [:]), path: "") else { return false }
    return list.data
      == (try? setting(AppFontKeys.list, to: names, in: empty, at: "") { .list(names.map($0)) })
  }

  /// A Mac loads every font in one folder of the app's resources, and Xcode puts them at the top.
  private func macFile(from old: PropertyList, at path: String, for selection: FontSelection) throws
    -> GeneratedFile
  {
    var selection = selection
    guard let folder = (old.values[AppFontKeys.macFolder] as? String)?.nonEmpty else {
      return GeneratedFile(
        try setting(AppFontKeys.macFolder, to: ".", in: old, at: path) { _ in .text(".") },
        from: selection)
    }
    if folder != "." {
      selection.notes.append(
        "kept \(AppFontKeys.macFolder), so the app must copy its fonts to '\(folder)' in its resources"
      )
    }
    return GeneratedFile(old.data, from: selection)
  }

  private func loadable(among fonts: [FontDescriptor]) -> FontSelection {
    var selection = FontSelection(fonts)
    // Web fonts get their note from `narrowForApple()`.
    selection.leaveOut { font in
      let format = font.container.format
      guard platform != .macos, format.isRefused(by: .iOSApp), !format.isWebFont else { return nil }
      return "iOS doesn't load \(format.displayName) files; use a TTF or OTF"
    }
    selection.leaveOut {
      $0.fileName.unicodeScalars.contains(where: \.isForbiddenInXML)
        ? "its name has a character that XML can't hold; rename the file" : nil
    }
    selection.narrowForApple()
    let byName = Dictionary(grouping: Set(selection.fonts.map(\.path)), by: FilePath.name(of:))
    for name in byName.keys.ordered() where byName[name]?.count != 1 {
      selection.notes.append(
        "several files are called \(name); Xcode flattens groups, so rename all but one")
    }
    return selection
  }

  private func setting<Value: Equatable>(
    _ key: String, to value: Value, in old: PropertyList, at path: String,
    edit: (_ escape: (String) -> String) -> PlistEditor.Value
  ) throws -> Data {
    guard old.values[key] as? Value != value else { return old.data }
    guard old.format == .xml else {
      return try PropertyList.data(of: old.values.merging([key: value]) { $1 }, format: old.format)
    }
    // Character references suit a list in any encoding, but are hard to read.
    for isASCII in [false, true] {
      let change = edit {
        $0.escapedForMarkup.escaping { isASCII && !$0.isASCII ? $0.characterReference : nil }
      }
      let edited = old.editingText { PlistEditor.setting(key, to: change, in: $0) }
      if let edited, (try? PropertyList(edited, path: path))?.values[key] as? Value == value {
        return edited
      }
    }
    throw FontdexError(
      .invalidArgument, path: path,
      "its \(key) can't be changed without rewriting the rest; is the key there twice?")
  }
}
