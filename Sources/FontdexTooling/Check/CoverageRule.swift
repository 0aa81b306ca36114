import Fontdex
import FontdexSupport

/// Finds the characters of an app's localized strings that no bundled font has.
struct CoverageRule {
  let project: Project

  /// Gives one finding for each language of each file, and none if the app bundles no font.
  func findings() -> [Finding] {
    project.fonts.bundled.isEmpty ? [] : project.sources.localizations.compactMap(finding(for:))
  }

  private func finding(for text: LocalizedText) -> Finding? {
    // Emoji always come from the system's colour font, so no bundled font needs them.
    let needed = text.characters.filter {
      !$0.isWhitespace && !ClusterRequirement($0).isEmoji
    }
    let missing = needed.map(ClusterRequirement.init).filter { cluster in
      !project.fonts.coverages.contains(where: cluster.isCovered)
    }
    .map(\.character).sorted()
    guard !missing.isEmpty else { return nil }
    let language = text.language.map { " of the '\($0)' strings" } ?? ""
    return Finding(
      .missingCharacters, at: text.firstLocation(of: missing),
      "no bundled font has \(missing.listedWithCodePoints)\(language); a system font will stand in")
  }
}
