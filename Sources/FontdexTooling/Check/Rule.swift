/// How much a finding matters. The raw values are part of the JSON output.
package enum Severity: String, Encodable, Comparable, CaseIterable, Sendable {
  case note, warning, error

  package static func < (left: Severity, right: Severity) -> Bool {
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

  private init(_ code: String, _ severity: Severity?, _ summary: String) {
    self.code = code
    self.severity = severity
    self.summary = summary
  }

  static let nearMiss: Rule = Rule("nearMiss", .error, "A font's name is misspelt")
  static let fileName: Rule = Rule(
    "fileName", .error, "A file's name stands where a font's belongs")
  static let privateName: Rule = Rule(
    "privateName", .error, "Code asks for one of the system's private fonts")
  static let fullName: Rule = Rule(
    "fullName", .warning, "A full name stands where the PostScript name belongs")
  static let unknownName: Rule = Rule(
    "unknownName", .warning, "A name is neither bundled nor Apple's")
  static let derivedName: Rule = Rule("derivedName", .note, "A name is only inferred")
  static let missingWeight: Rule = Rule(
    "missingWeight", .note, "A family lacks a weight or style that code asks for")
  static let missingFile: Rule = Rule("missingFile", .error, "A listed file doesn't exist")
  static let fileCase: Rule = Rule("fileCase", .error, "A listed file differs in letter case")
  static let notCopied: Rule = Rule(
    "notCopied", .error, "A target lists or uses a font that it doesn't copy")
  static let notRegistered: Rule = Rule(
    "notRegistered", .error, "A used font is neither listed nor registered")
  static let wrongListKey: Rule = Rule(
    "wrongListKey", .warning, "A Mac app lists its fonts under the key for iOS")
  static let duplicateName: Rule = Rule(
    "duplicateName", .error, "Two fonts of one bundle have one PostScript name")
  static let unsupportedFormat: Rule = Rule(
    "unsupportedFormat", .error, "A listed file is of a kind that iOS doesn't load")
  static let webFont: Rule = Rule("webFont", .warning, "A listed file is a WOFF or WOFF2")
  static let unreadableFont: Rule = Rule(
    "unreadableFont", .error, "A listed file is damaged, or is no font")
  static let restrictedEmbedding: Rule = Rule(
    "restrictedEmbedding", .warning, "A font's licence restricts embedding")
  static let unusedFont: Rule = Rule("unusedFont", .note, "Nothing uses a bundled font")
  static let missingCharacters: Rule = Rule(
    "missingCharacters", .note, "No bundled font has some letters of the app's strings")
  static let ignoresDynamicType: Rule = Rule(
    "ignoresDynamicType", nil, "A custom font doesn't grow with the user's text size")
  static let unreadableFile: Rule = Rule("unreadableFile", .warning, "A file could not be checked")
  static let notChecked: Rule = Rule(
    "notChecked", .note, "A part of the project is out of the check's sight")

  package static let all: [Rule] = [
    nearMiss, fileName, privateName, fullName, unknownName, derivedName, missingWeight, missingFile,
    fileCase, notCopied,
    notRegistered, wrongListKey, duplicateName, unsupportedFormat, webFont, unreadableFont,
    restrictedEmbedding, unusedFont,
    missingCharacters, ignoresDynamicType, unreadableFile, notChecked,
  ]
}
