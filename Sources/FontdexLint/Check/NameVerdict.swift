import FontdexIndex

/// What `NameJudge` makes of a string.
struct NameVerdict {
  /// The fonts that it names, or was meant to name.
  var fonts: [FontDescriptor] = []
  /// Whether Core Text would find those fonts by it.
  var works: Bool = false
  var fault: NameFault?

  /// The string resembles a font's name, but most likely has another purpose.
  static var noFinding: NameVerdict { NameVerdict() }

  /// A fault whose fix is a font's PostScript name.
  static func replacing(
    with font: FontDescriptor, _ rule: Rule, _ complaint: String, isCertain: Bool
  ) -> NameVerdict {
    // Apple's name for an unnamed instance is only inferred, so `--fix` must never write it.
    let isInferred = font.postScriptNameIsDerived && font.instanceIndex != nil
    return NameVerdict(
      fonts: [font],
      fault: NameFault(
        rule: rule, complaint: complaint, suggestion: font.postScriptName,
        isCertain: isCertain && !isInferred))
  }

  static func absentStyle(of family: FontFamily, suggesting nearest: FontDescriptor?) -> NameVerdict
  {
    let complaint = "is not among the bundled styles of \(family.name)"
    var verdict =
      nearest.map { replacing(with: $0, .nearMiss, complaint, isCertain: false) }
      ?? NameVerdict(fault: NameFault(rule: .missingWeight, complaint: complaint))
    verdict.fault?.isAbsentStyle = true
    return verdict
  }

  static func privateName(_ name: String) -> NameVerdict {
    // Apple's own frameworks store the system font under this name, so it works today.
    let isSystemFont = name.hasPrefix(".AppleSystemUIFont")
    let complaint =
      isSystemFont
      ? "is a private name; ask for the system font instead"
      : "is a private name, for which Core Text gives Times; ask for the system font instead"
    return NameVerdict(
      fault: NameFault(
        rule: .privateName, complaint: complaint, ceiling: isSystemFont ? .note : .error))
  }
}

/// What is wrong with a font's name.
struct NameFault {
  let rule: Rule
  /// Worded to follow the name in a sentence.
  let complaint: String
  var suggestion: String?
  /// Whether the suggestion is the only font that the name can mean, so that `--fix` may write it.
  var isCertain: Bool = false
  /// Whether the name may be spelled right, and belong to a font that isn't bundled.
  var mayBeAnotherFont: Bool = false
  /// The highest severity that the finding may have.
  var ceiling: Severity = .error
  /// Whether the family is bundled, but not in the style that the name asks for.
  var isAbsentStyle: Bool = false
}
