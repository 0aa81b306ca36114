import FontdexIndex
import FontdexSupport

/// Judges a string by its spelling alone: which fonts it names, or was meant to.
///
/// A string that reaches a call such as `Font.custom` is judged strictly. Any other string may have
/// nothing to do with fonts, so it is reported only when it is very near a bundled font's name.
struct NameJudge {
  /// Web fonts and named instances come last, so that a suggestion prefers a plain face.
  let fonts: [FontDescriptor]
  private let byPostScriptName: [String: [FontDescriptor]]
  /// Whether the code registers font files itself, in which case it rightly mentions their names.
  let registersFiles: Bool

  init(fonts: [FontDescriptor], registersFiles: Bool) {
    self.fonts = fonts.ordered {
      ($0.isWebFont ? 1 : 0, $0.instanceIndex ?? -1) < (
        $1.isWebFont ? 1 : 0, $1.instanceIndex ?? -1
      )
    }
    byPostScriptName = Dictionary(grouping: self.fonts, by: \.postScriptName)
    self.registersFiles = registersFiles
  }

  func fonts(named name: String) -> [FontDescriptor] {
    byPostScriptName[name] ?? fonts.filter { $0.family == name || $0.familyAliases.contains(name) }
  }

  /// `nil` for a string that is best taken to be no font's name.
  func verdict(on name: String, certainty: NameUse.Certainty) -> NameVerdict? {
    if let named = fonts(named: name).nonEmpty { return NameVerdict(fonts: named, works: true) }
    let reachesCall = certainty.reachesCall
    if name.hasPrefix(".") {
      return reachesCall ? .privateName(name) : nil
    }
    if AppleSystemFonts.contains(name) { return reachesCall ? NameVerdict(works: true) : nil }
    if let verdict = otherSpelling(of: name, certainty: certainty) { return verdict }
    guard reachesCall || !ProjectFonts.extensions.contains(FilePath.fileExtension(of: name)) else {
      return nil
    }
    if let verdict = otherStyle(in: name, certainty: certainty)
      ?? misspelling(of: name, certainty: certainty)
    {
      return verdict
    }
    guard reachesCall else { return nil }
    let respelled = Self.withStyleRespelled(name)
    if let respelled, let font = otherStyle(in: respelled, certainty: .offered)?.fonts.first {
      return .replacing(
        with: font, .nearMiss, "is not a bundled font's name",
        isCertain: TypingSlip.explains(name, for: font.postScriptName))
    }
    if let respelled, AppleSystemFonts.contains(respelled) {
      return NameVerdict(
        fault: NameFault(
          rule: .unknownName, complaint: "is neither bundled nor a known Apple system font",
          suggestion: respelled))
    }
    if certainty == .certain, let (family, style) = family(startingName: name) {
      let nearest = family.face(nearestTo: StyleWords(style))
      return .absentStyle(of: family, suggesting: nearest)
    }
    if AppleSystemFonts.meansSystemFont(name) {
      return NameVerdict(
        fault: NameFault(
          rule: .unknownName,
          complaint:
            "is no name that an app can ask for; the system font stands in, so ask for that",
          ceiling: .note))
    }
    return NameVerdict(
      fault: NameFault(
        rule: .unknownName,
        complaint:
          "is neither bundled nor a known Apple system font; if it comes from elsewhere, list it under \"allow\" in .fontdex.json",
        ceiling: certainty == .certain ? .error : .note))
  }

  /// Judges the start of a name whose end isn't known.
  func verdict(onPrefix prefix: String) -> NameVerdict? {
    let folded = FoldedName(prefix).bytes
    if let named = fonts.filter({ FoldedName($0.postScriptName).bytes.starts(with: folded) })
      .nonEmpty
    {
      return NameVerdict(fonts: named)
    }
    guard prefix.hasSuffix("-"), folded.count >= 4,
      !AppleSystemFonts.contains(String(prefix.dropLast()))
    else { return nil }
    let starts = Set(
      fonts.map(\.postScriptName).filter { $0.contains("-") }.map {
        String($0.prefix { $0 != "-" }) + "-"
      })
    guard
      let (near, _) = Self.nearest(
        to: prefix, among: starts, atMost: folded.count < 8 ? 1 : 2),
      prefix.first?.isUppercase == near.first?.isUppercase
    else { return nil }
    return NameVerdict(
      fonts: fonts.filter { $0.postScriptName.hasPrefix(near) },
      fault: NameFault(
        rule: .nearMiss, complaint: "starts no bundled font's name", suggestion: near))
  }
}

extension NameUse.Certainty {
  /// Whether the string is passed, or may be passed, to a call that makes a font.
  var reachesCall: Bool { self >= .offered }
}
