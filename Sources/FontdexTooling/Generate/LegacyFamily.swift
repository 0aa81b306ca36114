import Fontdex
import FontdexSupport

/// A family that is really some styles of another, as `Work Sans Medium` is of `Work Sans`.
///
/// A file with only legacy names can put four styles in a family, so it makes up a family for the rest.
struct LegacyFamily {
  /// The real family's name.
  let stem: String
  private let styleWords: String

  /// - Parameters:
  ///   - family: The family as its files name it.
  ///   - others: The names of all families, by which a stem is known if the PostScript names don't show it.
  init?(_ family: FontFamily, among others: Set<FoldedName>) {
    let usualStyles = ["Regular", "Bold", "Italic", "Bold Italic", "Oblique", "Bold Oblique"].map(
      FoldedName.init(_:))
    let words = family.name.split { $0 == " " || $0 == "-" }
    let splits = words.indices.dropFirst().suffix(4).map {
      (stem: words[..<$0].joined(separator: " "), rest: words[$0...].joined(separator: " "))
    }
    let found = splits.first { stem, rest in
      let said = StyleWords(rest)
      // Some files repeat the words in their style.
      let isLegacy = family.faces.allSatisfy {
        $0.axes.isEmpty
          && (usualStyles.contains(FoldedName($0.style))
            || FoldedName($0.style).contains(FoldedName(rest)))
      }
      guard said.otherWordCount == 0, isLegacy else { return false }
      return family.faces.allSatisfy {
        FoldedName(stem).matches(String($0.postScriptName.prefix { $0 != "-" }))
      }
        || others.contains(FoldedName(stem)) && said.width == nil && said.weight != nil
    }
    guard let found else { return nil }
    stem = found.stem
    styleWords = found.rest
  }

  /// A face's style within the real family.
  func style(of font: FontDescriptor) -> String {
    guard !FoldedName(font.style).contains(FoldedName(styleWords)) else { return font.style }
    let own = StyleWords(font.style)
    // The "Bold" of a light family is whichever weight the designer linked to it.
    if own.weight != nil, StyleWords(styleWords).weight != nil,
      let hyphen = font.postScriptName.lastIndex(of: "-")
    {
      return String(font.postScriptName[hyphen...].dropFirst())
    }
    return own.saysRegular ? styleWords : "\(styleWords) \(font.style)"
  }
}
