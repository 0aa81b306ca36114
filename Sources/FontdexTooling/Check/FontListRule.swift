import Fontdex
import FontdexSupport

/// Judges the entries of `UIAppFonts`: each must name a font file that iOS can load.
struct FontListRule {
  struct Verdict {
    /// The files that the entry means. They count as listed even if the entry is misspelt, so that
    /// one mistake gives one finding.
    let paths: [String]
    let finding: Finding?
  }

  let project: Project

  func verdict(on entry: NameUse) -> Verdict {
    // Xcode flattens groups, so a bare file name matches in any folder.
    let ending = "/" + entry.name
    let files = project.sources.paths
    if let paths = files.filter({ $0.hasSuffix(ending) }).nonEmpty {
      return Verdict(paths: paths, finding: loadingFault(of: entry, at: paths[0]))
    }
    if let path = files.first(where: { $0.lowercased().hasSuffix(ending.lowercased()) }) {
      let fault = finding(
        .fileCase, entry, "differs in case from the file, which matters on a device",
        use: String(path.suffix(entry.name.count)))
      return Verdict(paths: [path], finding: fault)
    }
    let meant = likelyFont(forFileName: FilePath.name(of: entry.name))
    let fault = finding(
      .missingFile, entry, "is listed in UIAppFonts, but the project has no such file",
      use: meant?.fileName)
    return Verdict(paths: meant.map { [$0.path] } ?? [], finding: fault)
  }

  /// Says why iOS can't load the file that an entry names, or returns `nil` if it can.
  private func loadingFault(of entry: NameUse, at path: String) -> Finding? {
    guard let font = project.fonts.all.first(where: { $0.path == path }) else {
      let reason = project.fonts.unreadable.first { $0.path == path }?.reason ?? "not a font"
      return finding(.unreadableFont, entry, "can't be loaded: \(reason)")
    }
    let format = font.container.format
    guard format.isRefused(by: .iOSApp) else { return nil }
    return finding(
      .unsupportedFormat, entry,
      "is a \(format.displayName) file, which iOS doesn't load; bundle a TTF or OTF")
  }

  /// The bundled font that was probably meant by the name of a file that doesn't exist.
  private func likelyFont(forFileName name: String) -> FontDescriptor? {
    let fonts = project.fonts.bundled
    let stem = FilePath.stem(of: name)
    let near = Spelling.nearest(to: name, among: fonts.map(\.fileName), limit: 1).first
    return fonts.first { FoldedName(FilePath.stem(of: $0.path)) == FoldedName(stem) }
      ?? fonts.first { $0.postScriptName == stem }
      ?? fonts.first { $0.fileName == near }
  }

  private func finding(
    _ code: Finding.Code, _ entry: NameUse, _ fault: String, use name: String? = nil
  ) -> Finding {
    let advice = name.map { "; use '\($0)'" } ?? ""
    return Finding(code, at: entry.location, "'\(entry.name)' \(fault)\(advice)", suggestion: name)
  }
}
