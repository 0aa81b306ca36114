import FontdexIndex
import FontdexSupport
import Foundation

// Names that start with a bundled family, and go wrong in the style.
extension NameJudge {
  /// Recognizes a name such as `Lato-Semibold`, whose style is spelled otherwise or isn't bundled.
  func otherStyle(in name: String, certainty: NameUse.Certainty) -> NameVerdict? {
    guard let (family, style) = family(startingName: name), case let words = StyleWords(style),
      words.isAllStyle, !words.hasRareWord || certainty >= .offered
    else { return nil }
    let nearest = family.face(nearestTo: words)
    let own = StyleWords(nearest.style)
    if own.weight ?? .regular == words.weight ?? .regular, own.width == words.width,
      (own.slant == nil) == (words.slant == nil), own.otherWordCount == 0
    {
      // Book and Regular, or Heavy and Black, are one weight, but a family may have both.
      return .replacing(
        with: nearest, .nearMiss, "is not the font's PostScript name",
        isCertain: FoldedName(name).matches(nearest.family + nearest.style))
    }
    // An enum often lists all of a family's styles, though the app bundles and uses only some.
    return .absentStyle(of: family, suggesting: certainty == .certain ? nearest : nil)
  }

  /// Corrects a typo in the style word, as in `Futura-Meduim`.
  static func withStyleRespelled(_ name: String) -> String? {
    let parts = name.split(separator: "-", maxSplits: 1).map(String.init)
    guard parts.count == 2, !StyleWords(parts[1]).isAllStyle else { return nil }
    let styles = StyleWords.weightNames + StyleWords.fullWords.map(\.capitalized) + ["BoldItalic"]
    return nearest(to: parts[1], among: Set(styles), atMost: 1).map { "\(parts[0])-\($0.name)" }
  }

  func family(startingName name: String) -> (family: FontFamily, style: String)? {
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
}
