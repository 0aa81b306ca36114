import Fontdex
import FontdexSupport

/// Finds the font mistakes in an Apple app's sources.
package struct ProjectCheck {
  private static let fontExtensions: Set<String> = [
    "ttf", "otf", "ttc", "otc", "dfont", "woff", "woff2",
  ]

  /// In order of file, line and column. Paths are absolute.
  package private(set) var findings: [Finding] = []
  package let fontCount: Int
  package let useCount: Int

  private let folder: String
  private let sources: ProjectSources
  private let fonts: [FontDescriptor]
  private let unreadableFonts: [ScanProblem]

  package init(folder: String, allowing allowed: [String]) throws {
    self.folder = folder
    sources = try ProjectSources(folder: folder)
    let listedNames = Set(sources.listed.map { FilePath.name(of: $0.name) })
    let candidates = sources.paths.filter { path in
      (Self.fontExtensions.contains(FilePath.fileExtension(of: path))
        || listedNames.contains(FilePath.name(of: path)))
        && FileStatus(path: path) != nil
    }
    let index = try FontIndex(scanningPaths: candidates)
    fonts = try index.fonts()
    unreadableFonts = index.scanReport?.skipped ?? []
    // Web fonts that nothing lists belong to a web view or a site.
    let bundled = fonts.filter { !$0.isWebFont }
    (fontCount, useCount) = (bundled.count, sources.uses.count)

    var loaded = sources.registration.registered(among: Set(bundled.map(\.path)))
    for entry in sources.listed { loaded.formUnion(check(listed: entry)) }
    let names = NameCheck(
      fonts: fonts, loaded: loaded, allowed: Set(allowed.map(FoldedName.init(_:))))
    findings += sources.problems + Set(sources.uses).flatMap(names.findings(for:))
    findings += duplicateFindings(among: bundled, loaded: loaded) + licenceFindings(for: bundled)
    findings += unreadableFonts.filter { !loaded.contains($0.path) }.map {
      Finding(unreadable: $0.path, $0.reason)
    }
    if !bundled.isEmpty {
      let all = try index.coverages(matching: FontQuery())
      let coverages = Set(bundled.compactMap { all[$0.id] })
      findings += sources.localizations.compactMap { $0.finding(given: coverages) }
    }
    findings = Set(findings).sorted {
      ($0.file, $0.line, $0.column, $0.message) < ($1.file, $1.line, $1.column, $1.message)
    }
  }

  /// Returns the files that an entry of `UIAppFonts` means. Xcode flattens groups, so a bare name
  /// matches anywhere.
  private mutating func check(listed entry: NameUse) -> [String] {
    let ending = "/" + entry.name
    func add(_ code: Finding.Code, _ fault: String, use name: String? = nil) {
      let message = "'\(entry.name)' \(fault)" + (name.map { "; use '\($0)'" } ?? "")
      findings.append(Finding(code, at: entry.location, message, suggestion: name))
    }
    if let paths = sources.paths.filter({ $0.hasSuffix(ending) }).nonEmpty {
      let font = fonts.first { $0.path == paths[0] }
      if let font, font.isWebFont || font.container == .dfont {
        add(
          .unsupportedFormat,
          "is a \(font.container.rawValue.uppercased()) file, which iOS doesn't load; bundle a TTF or OTF"
        )
      } else if font == nil {
        add(
          .unreadableFont,
          "can't be loaded: \(unreadableFonts.first { $0.path == paths[0] }?.reason ?? "not a font")"
        )
      }
      return paths
    }
    // The rest count as listed, since one mistake should give one finding.
    if let path = sources.paths.first(where: { $0.lowercased().hasSuffix(ending.lowercased()) }) {
      add(
        .fileCase, "differs in case from the file, which matters on a device",
        use: String(path.suffix(entry.name.count)))
      return [path]
    }
    let name = FilePath.name(of: entry.name)
    let native = fonts.filter { !$0.isWebFont }
    let near = Spelling.nearest(to: name, among: native.map(\.fileName), limit: 1).first
    let meant =
      native.first { FoldedName(FilePath.stem(of: $0.path)) == FoldedName(FilePath.stem(of: name)) }
      ?? native.first { $0.postScriptName == FilePath.stem(of: name) }
      ?? native.first { $0.fileName == near }
    add(
      .missingFile, "is listed in UIAppFonts, but the project has no such file",
      use: meant?.fileName)
    return meant.map { [$0.path] } ?? []
  }

  private func duplicateFindings(among bundled: [FontDescriptor], loaded: Set<String>) -> [Finding]
  {
    var reported: Set<String> = []
    return Dictionary(grouping: bundled, by: \.postScriptName).sorted { $0.key < $1.key }.flatMap {
      name, claimants in
      let ranked = claimants.sorted { left, right in
        let isTied = FontVersion(left.version) == FontVersion(right.version)
        return isTied && loaded.contains(left.path) != loaded.contains(right.path)
          ? loaded.contains(left.path) : Duplicates.isNewer(left, than: right)
      }
      let kept = ranked[0]
      let others = ranked.dropFirst().filter { other in
        FileStatus(path: other.path)?.identity != FileStatus(path: kept.path)?.identity
          && !areInSeparateTargets(other, kept)
      }
      return others.filter { reported.insert($0.path).inserted }.map { other in
        let (newer, older) = (FontVersion(kept.version), FontVersion(other.version))
        let why = newer > older ? ", which is newer (\(newer.number) against \(older.number))," : ""
        let (keptPath, otherPath) = (
          FilePath.relative(kept.path, to: folder), FilePath.relative(other.path, to: folder)
        )
        let caution =
          other.style == kept.style ? "" : ", or rename it if you need its style, \(other.style)"
        return Finding(
          .duplicateName, at: SourceLocation(file: other.path),
          "two bundled fonts have the PostScript name '\(name)'; keep \(keptPath)\(why) and remove \(otherPath)\(caution)"
        )
      }
    }
  }

  /// An app and its widget each have their own list, and may each have their own copy of a font.
  private func areInSeparateTargets(_ one: FontDescriptor, _ other: FontDescriptor) -> Bool {
    let targets = Set(sources.listed.map { FilePath.parent(of: $0.location.file) })
    let owners = [one, other].compactMap { font in
      targets.filter { FilePath.contains($0, font.path) }.max()
    }
    return Set(owners).count == 2
  }

  private func licenceFindings(for bundled: [FontDescriptor]) -> [Finding] {
    bundled.filter { $0.embedding == .restricted && $0.instanceIndex == nil }.map { font in
      Finding(
        .restrictedEmbedding, at: SourceLocation(file: font.path),
        "the licence of '\(font.postScriptName)' restricts embedding; make sure that yours covers apps"
      )
    }
  }
}
