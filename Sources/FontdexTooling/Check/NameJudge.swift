import Fontdex
import FontdexSupport

/// Judges a string by its spelling alone: which fonts it names, or was meant to.
///
/// The less sure it is that the string is a font's name at all, the more it takes to object.
struct NameJudge {
  struct Verdict {
    /// The fonts that it names, or means.
    var fonts: [FontDescriptor] = []
    /// Whether Core Text would find those by it.
    var works: Bool = false
    var fault: Fault?
  }

  struct Fault {
    let rule: Rule
    /// What is wrong with the name, to follow it in a sentence.
    let complaint: String
    var suggestion: String?
    /// Whether the suggestion is the only font that the name can mean.
    var isCertain: Bool = false
    /// Whether the name may be right, and its font missing.
    var mayBeAnotherFont: Bool = false
    var ceiling: Severity = .error
    /// Whether the family is bundled, but not in the style that the name asks for.
    var isAbsentStyle: Bool = false
  }

  private static let styleWords: [String] = [
    "thin", "hairline", "extra", "ultra", "semi", "demi", "light", "book", "regular", "roman",
    "normal", "medium", "bold",
    "heavy", "black", "italic", "it", "oblique", "condensed", "expanded", "narrow",
  ]

  private let fonts: [FontDescriptor]
  private let byPostScriptName: [String: [FontDescriptor]]
  /// Whether the code has a reason to spell out the names of font files.
  private let registersFiles: Bool

  init(fonts: [FontDescriptor], registersFiles: Bool) {
    self.fonts = fonts.sorted {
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
  func verdict(on name: String, certainty: NameUse.Certainty) -> Verdict? {
    if let named = fonts(named: name).nonEmpty { return Verdict(fonts: named, works: true) }
    let reachesCall = certainty >= .offered
    if name.hasPrefix(".") {
      return reachesCall ? Verdict(fault: Self.privateFault(of: name)) : nil
    }
    if AppleSystemFonts.contains(name) { return reachesCall ? Verdict(works: true) : nil }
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
      return Self.replacing(
        with: font, .nearMiss, "is not a bundled font's name",
        isCertain: TypingSlip.explains(name, for: font.postScriptName))
    }
    if let respelled, AppleSystemFonts.contains(respelled) {
      return Verdict(
        fault: Fault(
          rule: .unknownName, complaint: "is neither bundled nor a known Apple system font",
          suggestion: respelled))
    }
    if certainty == .certain, let (family, style) = family(startingName: name) {
      let nearest = family.face(nearestTo: StyleWords(style))
      return Self.absentStyle(of: family, suggesting: nearest)
    }
    if AppleSystemFonts.meansSystemFont(name) {
      return Verdict(
        fault: Fault(
          rule: .unknownName,
          complaint:
            "is no name that an app can ask for; the system font stands in, so ask for that",
          ceiling: .note))
    }
    return Verdict(
      fault: Fault(
        rule: .unknownName,
        complaint:
          "is neither bundled nor a known Apple system font; if it comes from elsewhere, pass --allow",
        ceiling: certainty == .certain ? .error : .note))
  }

  /// Judges the start of a name whose end isn't known.
  func verdict(onPrefix prefix: String) -> Verdict? {
    let folded = FoldedName(prefix).bytes
    if let named = fonts.filter({ FoldedName($0.postScriptName).bytes.starts(with: folded) })
      .nonEmpty
    {
      return Verdict(fonts: named)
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
    return Verdict(
      fonts: fonts.filter { $0.postScriptName.hasPrefix(near) },
      fault: Fault(
        rule: .nearMiss, complaint: "starts no bundled font's name", suggestion: near))
  }

  private static func privateFault(of name: String) -> Fault {
    // This one is the name by which Apple's own frameworks store the system font.
    name.hasPrefix(".AppleSystemUIFont")
      ? Fault(
        rule: .privateName, complaint: "is a private name; ask for the system font instead",
        ceiling: .note)
      : Fault(
        rule: .privateName,
        complaint:
          "is a private name, for which Core Text gives Times; ask for the system font instead")
  }

  /// Recognizes a font that is called by its full name or its file's, or with other case or punctuation.
  private func otherSpelling(of name: String, certainty: NameUse.Certainty) -> Verdict? {
    let reachesCall = certainty >= .offered
    let folded = FoldedName(name)
    if let (font, isAlone) = font(where: { $0.fullName == name }) {
      var verdict = Self.replacing(
        with: font, .fullName, "is a full name, which Core Text tries only after PostScript names",
        isCertain: isAlone)
      verdict.works = reachesCall
      if !reachesCall { verdict.fault = nil }
      return verdict
    }
    let lowered = name.lowercased()
    if let font = fonts.first(where: {
      $0.postScriptName.lowercased() == lowered || $0.family.lowercased() == lowered
    }) {
      let right = font.postScriptName.lowercased() == lowered ? font.postScriptName : font.family
      let fault = Fault(
        rule: .nearMiss,
        complaint: "differs in case from the font's name, which Apple doesn't promise to forgive",
        suggestion: right,
        isCertain: true, ceiling: certainty == .certain ? .warning : .note)
      return certainty == .resembled && name.first?.isUppercase != true
        || !reachesCall && FilePath.stem(of: font.path) == name
        ? Verdict() : Verdict(fonts: fonts(named: right), works: reachesCall, fault: fault)
    }
    let file = FilePath.name(of: name)
    if let (font, isAlone) = font(where: {
      $0.fileName == file || FilePath.stem(of: $0.path) == file
    }) {
      var verdict = Self.replacing(
        with: font, .fileName, "is a file name, not a font name",
        isCertain: isAlone && certainty == .certain && !registersFiles)
      guard !reachesCall else { return verdict }
      guard !registersFiles, name == FilePath.stem(of: font.path),
        certainty == .labelled || name.contains("-")
      else { return Verdict() }
      verdict.fault?.ceiling = certainty == .labelled ? .warning : .note
      return verdict
    }
    if let (font, isAlone) = font(where: {
      $0.hasFaceName(folded) && (folded.matches($0.postScriptName) || !folded.matches($0.family))
    }) {
      let hasSameLetters = name.filter(\.isLetter) == font.postScriptName.filter(\.isLetter)
      guard
        reachesCall
          || hasSameLetters && !folded.matches(font.family)
            && (certainty == .labelled || !name.contains(" "))
      else { return Verdict() }
      return Self.replacing(
        with: font, .nearMiss, "is not the font's PostScript name", isCertain: isAlone)
    }
    if let font = fonts.first(where: {
      folded.matches($0.family) || $0.postScriptName.hasPrefix(name + "-")
    }) {
      // A family's name without its spaces is how a wrapper starts the names of its styles.
      guard reachesCall else { return Verdict(fonts: fonts(named: font.family)) }
      return Verdict(
        fonts: fonts(named: font.family),
        fault: Fault(
          rule: .nearMiss, complaint: "is not how the family is spelled", suggestion: font.family,
          isCertain: certainty == .certain && folded.matches(font.family)))
    }
    guard reachesCall,
      let (font, isAlone) = font(where: {
        [$0.fileName, FilePath.stem(of: $0.path)].contains(where: FoldedName(file).matches)
      })
    else {
      return nil
    }
    return Self.replacing(
      with: font, .fileName, "is a file name, not a font name",
      isCertain: isAlone && !registersFiles)
  }

  /// The first font that passes a test, and whether all that do are copies of it.
  private func font(where isMeant: (FontDescriptor) -> Bool) -> (FontDescriptor, isAlone: Bool)? {
    let meant = fonts.filter(isMeant)
    return meant.first.map { first in
      (first, meant.allSatisfy { $0.postScriptName == first.postScriptName })
    }
  }

  /// Recognizes a bundled family with a real style's name that isn't its own.
  private func otherStyle(in name: String, certainty: NameUse.Certainty) -> Verdict? {
    guard let (family, style) = family(startingName: name),
      Self.isMadeOfStyleWords(style.lowercased()[...])
    else { return nil }
    let words = StyleWords(style)
    let nearest = family.face(nearestTo: words)
    let own = StyleWords(nearest.style)
    if own.weight ?? .regular == words.weight ?? .regular, own.width == words.width,
      (own.slant == nil) == (words.slant == nil), own.otherWordCount == 0
    {
      // Book and Regular, or Heavy and Black, are one weight, but a family may have both.
      return Self.replacing(
        with: nearest, .nearMiss, "is not the font's PostScript name",
        isCertain: FoldedName(name).matches(nearest.family + nearest.style))
    }
    // A list of all of a family's styles often has some that nothing asks for.
    return Self.absentStyle(of: family, suggesting: certainty == .certain ? nearest : nil)
  }

  private func misspelling(of name: String, certainty: NameUse.Certainty) -> Verdict? {
    let length = FoldedName(name).bytes.count
    var names = Set(
      fonts.flatMap { [$0.postScriptName, $0.family, $0.adobePostScriptName ?? $0.family] })
    var allowed = length < 8 ? 1 : 2
    switch certainty {
    case .certain: allowed = length <= 4 ? 1 : length <= 11 ? 2 : 3
    case .offered: break
    case .labelled: if length < 4 { return nil }
    case .resembled:
      guard length >= 7, !name.contains(" "), !name.contains(".") else { return nil }
      names = names.filter {
        !$0.contains(" ") && ($0.contains("-") || $0.count >= 10)
          && ($0.first?.isUppercase != true || name.contains(where: \.isUppercase))
      }
    }
    guard let (near, isAlone) = Self.nearest(to: name, among: names, atMost: allowed) else {
      return nil
    }
    let right = fonts.first { $0.adobePostScriptName == near }?.postScriptName ?? near
    let isSlip = TypingSlip.explains(name, for: near)
    return Verdict(
      fonts: fonts(named: right),
      fault: Fault(
        rule: .nearMiss, complaint: "is not a bundled font's name", suggestion: right,
        isCertain: isAlone && isSlip && certainty > .resembled, mayBeAnotherFont: !isSlip))
  }

  /// Puts right a style word with a slip in it, as in `Futura-Meduim`.
  private static func withStyleRespelled(_ name: String) -> String? {
    let parts = name.split(separator: "-", maxSplits: 1).map(String.init)
    guard parts.count == 2, !isMadeOfStyleWords(parts[1].lowercased()[...]) else { return nil }
    let styles = [
      "Thin", "Light", "Regular", "Roman", "Medium", "SemiBold", "Bold", "Heavy", "Black", "Italic",
      "BoldItalic", "Oblique",
    ]
    return nearest(to: parts[1], among: Set(styles), atMost: 1).map { "\(parts[0])-\($0.0)" }
  }

  private func family(startingName name: String) -> (family: FontFamily, style: String)? {
    let parts = name.split(separator: "-", maxSplits: 1).map(String.init)
    guard parts.count == 2 else { return nil }
    let prefix = FoldedName(parts[0])
    let faces = fonts.filter {
      prefix.matches($0.family) || $0.postScriptName.hasPrefix(parts[0] + "-")
    }
    let families = FontFamily.grouping(faces)
    // Files with only legacy names make a family of each weight.
    let words = StyleWords(parts[1])
    let best = families.first {
      StyleWords(String($0.face(nearestTo: words).postScriptName.drop { $0 != "-" })).weight
        == words.weight
    }
    return (best ?? families.first).map { ($0, parts[1]) }
  }

  private static func isMadeOfStyleWords(_ text: Substring) -> Bool {
    text.isEmpty
      || text.count < 40
        && styleWords.contains {
          text.hasPrefix($0) && isMadeOfStyleWords(text.dropFirst($0.count))
        }
  }

  /// The nearest name, and whether no other is as near.
  private static func nearest(to name: String, among names: Set<String>, atMost allowed: Int) -> (
    String, Bool
  )? {
    let folded = FoldedName(name).bytes
    let near = names.compactMap { candidate in
      Spelling.distance(folded, FoldedName(candidate).bytes, atMost: allowed).map { distance in
        (
          distance, Spelling.distance(Array(name.utf8), Array(candidate.utf8), atMost: 8) ?? 9,
          candidate
        )
      }
    }.sorted { $0 < $1 }
    return near.first.map { best in
      (best.2, near.count == 1 || (near[1].0, near[1].1) != (best.0, best.1))
    }
  }

  /// Apple's name for an instance that the file doesn't name is only inferred, so it is never put in unasked.
  private static func replacing(
    with font: FontDescriptor, _ rule: Rule, _ complaint: String, isCertain: Bool
  ) -> Verdict {
    let isDoubtful = font.postScriptNameIsDerived && font.instanceIndex != nil
    return Verdict(
      fonts: [font],
      fault: Fault(
        rule: rule, complaint: complaint, suggestion: font.postScriptName,
        isCertain: isCertain && !isDoubtful))
  }

  private static func absentStyle(of family: FontFamily, suggesting nearest: FontDescriptor?)
    -> Verdict
  {
    let complaint = "is not among the bundled styles of \(family.name)"
    var verdict =
      nearest.map { replacing(with: $0, .nearMiss, complaint, isCertain: false) }
      ?? Verdict(fault: Fault(rule: .missingWeight, complaint: complaint))
    verdict.fault?.isAbsentStyle = true
    return verdict
  }
}
