import FontdexFormats
import FontdexSupport
import Foundation

/// What the code around a string literal says about its purpose.
enum LiteralContext: Sendable {
  /// A file's name, a key, an asset's name, display text, or something to compare with.
  case other
  /// It is labelled, or declared, as a font's name.
  case font
  case unknown

  /// These outweigh the word "font", as in `fontFileName`.
  private static let otherPurposes: [String] = [
    "file", "path", "resource", "url", "display", "localiz", "image", "asset", "descri",
    "identifier", "licen",
  ]
  private static let fontWords: [String] = ["font", "typeface", "postscript"]
  /// A constant called `title` may well be the font for titles, so these count only in a call or a property.
  private static let otherUses: [String] = [
    "text", "title", "label", "message", "placeholder", "button", "section", "toggle", "link",
    "alert", "print", "log",
    "debug", "error", "assert", "expect", "color", "named", "systemname", "key", "contains",
    "hasprefix", "hassuffix",
    "isequal", "replacing", "string",
  ]

  /// Judges the literal at the window's position.
  init(in code: TokenWindow, scope: CodeScope) {
    let index = code.position
    let before = code.isSymbol("@", at: index - 1) ? index - 2 : index - 1
    let opensElement =
      code.isSymbol("[", at: before) || code.isSymbol(",", at: before)
      || code.isSymbol("{", at: before)
    let isKey = code.isSymbol(":", at: index + 1) && opensElement
    let isSubscript =
      code.isSymbol("[", at: before) && !code[before].followsSpace && code[before - 1].kind == .word
    let isCompared =
      code.isSymbol("=", at: index + 1) || code.isSymbol("!", at: index + 1)
      || code.isWord("case", at: before)
      || code.isSymbol("=", at: before)
        && (code.isSymbol("=", at: before - 1) || code.isSymbol("!", at: before - 1))
    let isLocalized =
      code.isSymbol(".", at: index + 1) && code.word(at: index + 2)?.hasPrefix("locali") == true
    // A font's own name is compared with nothing but other fonts' names.
    if isCompared, code.isWord("fontName", at: before - 2) {
      self = .font
      return
    }
    guard !isKey, !isSubscript, !isCompared, !isLocalized else {
      self = .other
      return
    }

    func name(_ token: SwiftTokens.Token) -> String {
      token.kind == .word ? code.text(of: token).lowercased() : ""
    }
    let isLabelled =
      code.isSymbol(":", at: before) && !code.isSymbol(".", at: before - 2)
      && !code.isWord("default", at: before - 1)
    let isProperty = code.isSymbol("=", at: before) && code.isSymbol(".", at: before - 2)
    let label = isLabelled || isProperty ? name(code[before - 1]) : ""
    let callee = name(scope.callee)
    let variable =
      code.isSymbol("=", at: before) && !code.isWord("String", at: before - 1)
      ? name(code[before - 1]) : name(scope.declared)
    let declared = isProperty || !callee.isEmpty ? "" : variable + " " + name(scope.member)
    let near = [label, callee, declared].joined(separator: " ").replacingOccurrences(
      of: "profile", with: ""
    )
    .replacingOccurrences(of: "fontdescriptor", with: "font").replacingOccurrences(
      of: "fontasset", with: "font")
    if Self.otherPurposes.contains(where: near.contains) && !declared.hasPrefix("display")
      && !declared.hasPrefix("descri")
      || near.contains("displayname")
      || near.contains("description") && !code.isSymbol("=", at: before)
    {
      self = .other
    } else if Self.fontWords.contains(where: label.contains) || label == "family" {
      self = .font
    } else if Self.otherUses.contains(where: (label + " " + callee).contains)
      && !Self.fontWords.contains(where: callee.contains)
      || ["title", "label", "text"].contains(where: name(scope.member).hasSuffix)
        && !code.isSymbol("=", at: before) && callee.isEmpty
    {
      self = .other
    } else {
      let isConstant = code.isSymbol("=", at: before) && scope.isAmongMembers
      let words = near + " " + (isConstant ? name(scope.type) : "")
      self = Self.fontWords.contains(where: words.contains) ? .font : .unknown
    }
  }
}
