/// How much a finding matters. The raw values are part of the JSON output.
public enum Severity: String, Encodable, Comparable, CaseIterable, Sendable {
  /// Something worth knowing, or a doubt.
  case note
  /// Something that is probably wrong.
  case warning
  /// A font won't load.
  case error

  /// A note is the least.
  public static func < (left: Severity, right: Severity) -> Bool {
    left != right && (left == .note || right == .error)
  }
}

/// One kind of finding. docs/check.md has a paragraph on each.
package struct Rule: Hashable, Sendable {
  /// Part of the JSON output and of `.fontdex.json`.
  package let code: String
  /// `nil` for a rule that is off unless it is asked for.
  let severity: Severity?
  let summary: String
  let effect: String
  let advice: String

  private init(
    _ code: String, _ severity: Severity?, _ summary: String, effect: String, advice: String
  ) {
    self.code = code
    self.severity = severity
    self.summary = summary
    self.effect = effect
    self.advice = advice
  }

  /// One of `audit`'s rules, whose findings have severities and advice of their own.
  package init(auditing code: String, _ summary: String) {
    self.init(
      code, .error, summary,
      effect: "Other programs may pick the wrong face, or lay it out wrongly.",
      advice: "Correct the font as the message says.")
  }

  static let nearMiss: Rule = Rule(
    "nearMiss", .error, "A font's name is misspelt",
    effect:
      "The name is close to a bundled font's, or asks for a style that its family lacks, so the font won't load.",
    advice: "Use the font's PostScript name, or bundle the font.")
  static let fileName: Rule = Rule(
    "fileName", .error, "A file's name stands where a font's belongs",
    effect: "A font is asked for by its PostScript name, which often differs from its file's.",
    advice: "Use the name that 'fontdex inspect' shows.")
  static let privateName: Rule = Rule(
    "privateName", .error, "Code asks for one of the system's private fonts",
    effect: "Core Text gives Times for a name that begins with a dot.",
    advice: "Ask for the system font instead.")
  static let fullName: Rule = Rule(
    "fullName", .warning, "A full name stands where the PostScript name belongs",
    effect: "Core Text tries a full name only after every PostScript name.",
    advice: "Use the PostScript name.")
  static let unknownName: Rule = Rule(
    "unknownName", .warning, "A name is neither bundled nor Apple's",
    effect:
      "No bundled font and no known system font has the name, so the system font will stand in.",
    advice: "Bundle the font, or allow the name if it comes from elsewhere.")
  static let derivedName: Rule = Rule(
    "derivedName", .note, "A name is only inferred",
    effect:
      "The file doesn't spell out the name of this instance, and Apple doesn't document its rule.",
    advice: "Try the name on a device.")
  static let missingWeight: Rule = Rule(
    "missingWeight", .note, "A family lacks a weight or style that code asks for",
    effect: "No loaded file has the style, so a nearer or a faked one will be drawn.",
    advice: "Bundle that style, or ask for another.")
  static let missingFile: Rule = Rule(
    "missingFile", .error, "A listed file doesn't exist",
    effect: "A list or a call names a font file that the project lacks.",
    advice: "Correct the name, add the file, or remove the entry.")
  static let fileCase: Rule = Rule(
    "fileCase", .error, "A listed file differs in letter case",
    effect: "A device minds letter case, though a Mac and the simulator may not.",
    advice: "Spell the entry as the file is spelled.")
  static let notCopied: Rule = Rule(
    "notCopied", .error, "A target lists or uses a font that it doesn't copy",
    effect: "Each target has its own bundle, and this one lacks the file.",
    advice: "Add the file to the target's resources.")
  static let notRegistered: Rule = Rule(
    "notRegistered", .error, "A used font is neither listed nor registered",
    effect: "The file is in the bundle, but nothing tells the system to load it.",
    advice: "List it in the target's Info.plist, or register it in code.")
  static let wrongListKey: Rule = Rule(
    "wrongListKey", .warning, "A Mac app lists its fonts under the key for iOS",
    effect: "macOS doesn't read UIAppFonts.",
    advice: "Add ATSApplicationFontsPath.")
  static let ignoredSetting: Rule = Rule(
    "ignoredSetting", .error, "A build setting for fonts does nothing",
    effect:
      "Xcode makes keys from a fixed list of INFOPLIST_KEY_ settings, and the keys for fonts aren't on it.",
    advice: "Put the key in an Info.plist file.")
  static let duplicateName: Rule = Rule(
    "duplicateName", .error, "Two fonts of one bundle have one PostScript name",
    effect: "Only one of the fonts can be registered, and either may win.",
    advice: "Take one out of the bundle, or rename it.")
  static let unsupportedFormat: Rule = Rule(
    "unsupportedFormat", .error, "A listed file is of a kind that iOS doesn't load",
    effect: "iOS loads TTF, OTF and their collections.",
    advice: "Bundle the font as one of those; 'fontdex extract' makes one.")
  static let webFont: Rule = Rule(
    "webFont", .warning, "A listed file is a WOFF or WOFF2",
    effect: "iOS is seen to load web fonts, but Apple doesn't support them.",
    advice: "Bundle a TTF or an OTF; 'fontdex extract' makes one.")
  static let unreadableFont: Rule = Rule(
    "unreadableFont", .error, "A listed file is damaged, or is no font",
    effect: "The system will refuse the file.",
    advice: "Replace it with a whole copy.")
  static let restrictedEmbedding: Rule = Rule(
    "restrictedEmbedding", .warning, "A font's licence restricts embedding",
    effect: "The font's licence bits forbid embedding it.",
    advice: "Make sure that your licence covers apps.")
  static let unusedFont: Rule = Rule(
    "unusedFont", .note, "Nothing uses a bundled font",
    effect: "No name that could be checked, and no style sheet, uses the file.",
    advice: "Remove it if nothing else loads it.")
  static let missingCharacters: Rule = Rule(
    "missingCharacters", .note, "No bundled font has some letters of the app's strings",
    effect: "Those letters will be drawn in a system font.",
    advice: "Bundle a font that has them.")
  static let ignoresDynamicType: Rule = Rule(
    "ignoresDynamicType", nil, "A custom font doesn't grow with the user's text size",
    effect: "The text stays at one size whatever the user has chosen.",
    advice: "Give it a text style to scale with.")
  static let unreadableFile: Rule = Rule(
    "unreadableFile", .warning, "A file could not be checked",
    effect: "The file is damaged, too large, or closed to this user.",
    advice: "Repair it, or exclude it.")
  static let notChecked: Rule = Rule(
    "notChecked", .note, "A part of the project is out of the check's sight",
    effect: "Some fonts or names lie where the check can't read them.",
    advice: "Install the dependencies, or check those by hand.")

  package static let all: [Rule] = [
    nearMiss, fileName, privateName, fullName, unknownName, derivedName, missingWeight, missingFile,
    fileCase, notCopied,
    notRegistered, wrongListKey, ignoredSetting, duplicateName, unsupportedFormat, webFont,
    unreadableFont,
    restrictedEmbedding, unusedFont,
    missingCharacters, ignoresDynamicType, unreadableFile, notChecked,
  ]
}
