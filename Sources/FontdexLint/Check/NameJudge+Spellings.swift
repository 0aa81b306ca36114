import FontdexIndex
import FontdexSupport

// Strings that clearly mean a bundled font, but aren't the name that Core Text wants.
extension NameJudge {
  func otherSpelling(of name: String, certainty: NameUse.Certainty) -> NameVerdict? {
    asFullName(name, certainty) ?? inOtherCase(name, certainty) ?? asFileName(name, certainty)
      ?? withOtherPunctuation(name, certainty) ?? asFamilyName(name, certainty)
      ?? asRespelledFileName(name, certainty)
  }

  private func asFullName(_ name: String, _ certainty: NameUse.Certainty) -> NameVerdict? {
    guard let (font, isAlone) = font(where: { $0.fullName == name }) else { return nil }
    guard certainty.reachesCall else { return NameVerdict(fonts: [font]) }
    var verdict = NameVerdict.replacing(
      with: font, .fullName, "is a full name, which Core Text tries only after PostScript names",
      isCertain: isAlone)
    verdict.works = true
    return verdict
  }

  private func inOtherCase(_ name: String, _ certainty: NameUse.Certainty) -> NameVerdict? {
    let lowered = name.lowercased()
    guard
      let font = fonts.first(where: {
        $0.postScriptName.lowercased() == lowered || $0.family.lowercased() == lowered
      })
    else { return nil }
    let isOrdinaryWord = certainty == .resembled && name.first?.isUppercase != true
    let isFileName = !certainty.reachesCall && FilePath.stem(of: font.path) == name
    if isOrdinaryWord || isFileName { return .noFinding }
    let right = font.postScriptName.lowercased() == lowered ? font.postScriptName : font.family
    let fault = NameFault(
      rule: .nearMiss,
      complaint: "differs in case from the font's name, which Apple doesn't promise to forgive",
      suggestion: right, isCertain: true, ceiling: certainty == .certain ? .warning : .note)
    return NameVerdict(fonts: fonts(named: right), works: certainty.reachesCall, fault: fault)
  }

  private func asFileName(_ name: String, _ certainty: NameUse.Certainty) -> NameVerdict? {
    let file = FilePath.name(of: name)
    guard
      let (font, isAlone) = font(where: {
        $0.fileName == file || FilePath.stem(of: $0.path) == file
      })
    else { return nil }
    var verdict = NameVerdict.replacing(
      with: font, .fileName, "is a file name, not a font name",
      isCertain: isAlone && certainty == .certain && !registersFiles)
    if certainty.reachesCall { return verdict }
    let isBareStem = name == FilePath.stem(of: font.path)
    let looksLikeFontName = certainty == .labelled || name.contains("-")
    guard !registersFiles, isBareStem, looksLikeFontName else { return .noFinding }
    verdict.fault?.ceiling = certainty == .labelled ? .warning : .note
    return verdict
  }

  private func withOtherPunctuation(_ name: String, _ certainty: NameUse.Certainty) -> NameVerdict?
  {
    let folded = FoldedName(name)
    guard
      let (font, isAlone) = font(where: {
        $0.hasFaceName(folded) && (folded.matches($0.postScriptName) || !folded.matches($0.family))
      })
    else { return nil }
    // People guess an instance's name from its family and its style.
    let meant =
      font.postScriptNameIsDerived && name.contains("-") ? font.fullName : font.postScriptName
    let hasSameLetters = name.filter(\.isLetter) == meant.filter(\.isLetter)
    // An unlabelled string with spaces, such as "Lato Bold", may be a title in a menu.
    let mayBeTitle = folded.matches(font.family) || certainty != .labelled && name.contains(" ")
    guard certainty.reachesCall || hasSameLetters && !mayBeTitle else { return .noFinding }
    return .replacing(
      with: font, .nearMiss, "is not the font's PostScript name", isCertain: isAlone)
  }

  private func asFamilyName(_ name: String, _ certainty: NameUse.Certainty) -> NameVerdict? {
    let folded = FoldedName(name)
    guard
      let font = fonts.first(where: {
        folded.matches($0.family) || $0.postScriptName.hasPrefix(name + "-")
      })
    else { return nil }
    // Helpers often keep "OpenSans" in a constant, and append "-Bold" to it later.
    guard certainty.reachesCall else { return NameVerdict(fonts: fonts(named: font.family)) }
    return NameVerdict(
      fonts: fonts(named: font.family),
      fault: NameFault(
        rule: .nearMiss, complaint: "is not how the family is spelled", suggestion: font.family,
        isCertain: certainty == .certain && folded.matches(font.family)))
  }

  private func asRespelledFileName(_ name: String, _ certainty: NameUse.Certainty) -> NameVerdict? {
    let file = FoldedName(FilePath.name(of: name))
    guard certainty.reachesCall,
      let (font, isAlone) = font(where: {
        file.matches($0.fileName) || file.matches(FilePath.stem(of: $0.path))
      })
    else { return nil }
    return .replacing(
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
}
