import Fontdex
import FontdexSupport

/// Judges the font names that an app uses against the fonts that it has.
struct NameRule {
  let fonts: [FontDescriptor]
  /// The paths that are listed in `UIAppFonts` or registered in code.
  let loaded: Set<String>
  /// The names that come from elsewhere, and give no finding.
  let allowed: Set<FoldedName>

  /// Judges each name once, however often it is used.
  func findings(for uses: [NameUse]) -> [Finding] {
    var verdicts: [NameUse: [Finding]] = [:]
    return uses.flatMap { use in
      let anywhere = NameUse(
        name: use.name, location: SourceLocation(file: ""), isCertain: use.isCertain)
      let verdict = verdicts[anywhere] ?? findings(for: anywhere)
      verdicts[anywhere] = verdict
      return verdict.map {
        Finding($0.code, at: use.location, $0.message, suggestion: $0.suggestion)
      }
    }
  }

  private func findings(for use: NameUse) -> [Finding] {
    let name = use.name
    if allowed.contains(FoldedName(name)) { return [] }
    let exact = fonts.filter { $0.postScriptName == name }
    if let named = exact.nonEmpty
      ?? fonts.filter({ $0.family == name || $0.familyAliases.contains(name) }).nonEmpty
    {
      return findings(for: use, naming: named, exactly: !exact.isEmpty)
    }
    let web = fonts.filter(\.isWebFont)
    let native = fonts.filter { !$0.isWebFont }
    if let mistake = otherName(use, among: native) { return [mistake] }
    if AppleSystemFonts.contains(name) { return [] }
    if let mistake = misspelling(use, among: native) { return [mistake] }
    if let meant = (otherName(use, among: web) ?? misspelling(use, among: web))?.suggestion,
      let font = web.first(where: { $0.postScriptName == meant || $0.family == meant })
    {
      return [onlyInWebFont("'\(use.name)' may mean '\(meant)', which", font, at: use.location)]
    }
    guard use.isCertain else { return [] }
    return [
      Finding(
        .unknownName, at: use.location,
        "'\(name)' is neither bundled nor a known Apple system font; if it comes from elsewhere, pass --allow"
      )
    ]
  }

  /// Judges a name that is spelled correctly, by whether the app can load the fonts that it names.
  private func findings(for use: NameUse, naming named: [FontDescriptor], exactly: Bool)
    -> [Finding]
  {
    let usable = named.filter { !$0.isWebFont }
    guard let font = usable.first(where: { loaded.contains($0.path) }) ?? usable.first else {
      return [onlyInWebFont("'\(use.name)'", named[0], at: use.location)]
    }
    var findings: [Finding] = []
    if !loaded.contains(font.path), !AppleSystemFonts.contains(use.name) {
      let message =
        "'\(use.name)' is in \(font.fileName), which is neither listed in UIAppFonts nor registered in code"
      findings.append(Finding(.notRegistered, at: use.location, message))
    }
    if exactly, font.postScriptNameIsDerived {
      let message =
        "\(font.fileName) doesn't spell out '\(use.name)'; Apple's rule for it is only inferred, so try it on a device"
      findings.append(Finding(.derivedName, at: use.location, message))
    }
    return findings
  }

  private func onlyInWebFont(_ subject: String, _ font: FontDescriptor, at location: SourceLocation)
    -> Finding
  {
    Finding(
      .unsupportedFormat, at: location,
      "\(subject) is only in \(font.fileName), a web font, which apps can't load; bundle a TTF or OTF"
    )
  }

  /// Recognizes a font that is called by its file's name, by its full name, or by the right name
  /// with other case or punctuation.
  private func otherName(_ use: NameUse, among fonts: [FontDescriptor]) -> Finding? {
    let folded = FoldedName(use.name)
    func first(where isNamed: (FontDescriptor) -> Bool) -> FontDescriptor? {
      fonts.filter(isNamed).min { $0.instanceIndex ?? -1 < $1.instanceIndex ?? -1 }
    }
    let byFile = first { font in
      [font.fileName, FilePath.stem(of: font.path)].contains {
        FoldedName($0) == FoldedName(FilePath.name(of: use.name))
      }
    }
    if let byFile,
      !folded.matches(byFile.postScriptName) || FilePath.stem(of: byFile.path) == use.name
    {
      return replace(use, with: byFile.postScriptName, .fileName, "is a file name, not a font name")
    }
    if let font = first(where: { folded.matches($0.family) && !folded.matches($0.postScriptName) })
    {
      return replace(use, with: font.family, .nearMiss, "is not how the family is spelled")
    }
    return first { $0.hasFaceName(folded) }
      .map { replace(use, with: $0.postScriptName, .nearMiss, "is not the font's PostScript name") }
  }

  /// Recognizes a name that is close to a font's, or that names a style which its family lacks.
  private func misspelling(_ use: NameUse, among fonts: [FontDescriptor]) -> Finding? {
    let names = Set(fonts.flatMap { [$0.postScriptName, $0.family] })
    if let near = Spelling.nearest(to: use.name, among: names, limit: 1).first {
      return replace(use, with: near, .nearMiss, "is not a bundled font's name")
    }
    // The name may join a bundled family to a style that isn't bundled or has another name.
    let parts = use.name.split(separator: "-", maxSplits: 1).map(String.init)
    guard parts.count == 2 else { return nil }
    let prefix = FoldedName(parts[0])
    let family = fonts.filter {
      prefix.matches($0.family) || $0.postScriptName.hasPrefix(parts[0] + "-")
    }
    return FontFamily.grouping(family).first.map { family in
      let nearest = family.face(nearestTo: StyleWords(parts[1]))
      return replace(
        use, with: nearest.postScriptName, .nearMiss,
        "is not among the bundled styles of \(family.name)")
    }
  }

  private func replace(_ use: NameUse, with name: String, _ code: Finding.Code, _ fault: String)
    -> Finding
  {
    Finding(code, at: use.location, "'\(use.name)' \(fault); use '\(name)'", suggestion: name)
  }
}
