import FontdexFormats
import FontdexSupport

/// The words of code that have to do with fonts.
enum FontWord {
  /// `Font.custom`
  case custom
  /// A type that is made with `name:` and `size:`.
  case fontType
  case initializer
  /// A function or method whose first argument is a font's name.
  case takesNameFirst
  /// The start of a generated constant: ours, SwiftGen's, Tuist's or R.swift's.
  case catalogue
  case registration
  /// A generator's or a library's call that registers every font.
  case registrationOfAll
  /// A call that lists a folder's files.
  case listing
  /// A way to come by file names without spelling them out in the call.
  case computedNames
  /// `forResource:`
  case resource
  /// The `fontName` that is assigned to, which a SpriteKit label has.
  case labelFont
  case scaling

  /// Every word of a project comes here, so the first letter rules out most.
  @inline(__always)
  init?(_ token: SwiftTokens.Token, in code: TokenWindow) {
    let index = code.position
    func isAny(_ first: StaticString, _ second: StaticString) -> Bool {
      code.isWord(first, at: index) || code.isWord(second, at: index)
    }
    switch Unicode.Scalar(token.first) {
    case "c" where code.isWord("custom", at: index): self = .custom
    case "w" where code.isWord("withFamily", at: index),
      "f" where code.isWord("family", at: index) && Self.isAttributeKey(in: code),
      "n" where code.isWord("name", at: index) && Self.isAttributeKey(in: code):
      self = .takesNameFirst
    case "i" where code.isWord("init", at: index): self = .initializer
    case "U" where isAny("UIFont", "UIFontDescriptor"),
      "N" where isAny("NSFont", "NSFontDescriptor"),
      "F" where code.isWord("Font", at: index), "C" where code.isWord("CustomFont", at: index):
      self = .fontType
    case "f" where isAny("fontWithName", "fontDescriptorWithName"),
      "f" where code.isWord("fontNamed", at: index) && code.isWord("SKLabelNode", at: index - 2),
      "l" where code.isWord("labelNodeWithFontNamed", at: index),
      "C" where isAny("CTFontCreateWithName", "CGFontCreateWithFontName"):
      self = .takesNameFirst
    case "C" where code.starts(token, with: "CTFontManagerRegister"),
      "A" where code.starts(token, with: "ATSFontActivate"):
      self = .registration
    case "r" where isAny("registerAll", "registerAllCustomFonts"),
      "a" where code.isWord("allCustomFonts", at: index),
      "b" where code.isWord("blast", at: index) && code.isWord("FontBlaster", at: index - 2):
      self = .registrationOfAll
    case "f" where code.starts(token, with: "forResources"),
      "U" where code.starts(token, with: "URLsForResources"),
      "p" where code.starts(token, with: "pathsForResources"),
      "c" where code.starts(token, with: "contentsOfDirectory"),
      "e" where code.starts(token, with: "enumerator"):
      self = .listing
    case "a" where code.isWord("allCases", at: index),
      "s" where code.isWord("stringWithFormat", at: index):
      self = .computedNames
    case "f" where code.isWord("forResource", at: index) && code.isSymbol(":", at: index + 1):
      self = .resource
    case "f"
    where code.isWord("fontName", at: index) && code.isSymbol("=", at: index + 1)
      && !code.isSymbol("=", at: index + 2)
      && code.isSymbol(".", at: index - 1) && !code.isWord("self", at: index - 2):
      self = .labelFont
    case "U" where code.isWord("UIFontMetrics", at: index),
      "S" where code.isWord("ScaledMetric", at: index):
      self = .scaling
    case "A"..."Z" where code.isSymbol(".", at: index + 1) && code.isSymbol(".", at: index + 3):
      guard code.isWord("R", at: index) || code[index + 2].first.isUppercase else { return nil }
      self = .catalogue
    default: return nil
    }
  }

  /// Whether the word is a key, as in `fontAttributes: [.family: name]`.
  private static func isAttributeKey(in code: TokenWindow) -> Bool {
    let index = code.position
    return code.isSymbol(".", at: index - 1) && code.isSymbol(":", at: index + 1)
      && (3...16).contains {
        code.isWord("fontAttributes", at: index - $0)
          && code.end(ofGroupAt: index - $0 + 2) ?? 0 > index
      }
  }
}
