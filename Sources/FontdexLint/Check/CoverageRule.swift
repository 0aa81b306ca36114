import FontdexFormats
import FontdexIndex
import FontdexSupport

/// Finds the languages whose letters no bundled font has. Most such text is set in the system font
/// anyway, so they make one note together.
struct CoverageRule {
  let project: Project

  func objections() -> [Objection] {
    let lacking = project.localizations.compactMap {
      text -> (text: LocalizedText, letters: [Character])? in
      let missing = text.letters.ordered().map { ClusterRequirement(Character($0)) }
        .filter { letter in !project.fonts.coverages.contains(where: letter.isCovered) }
      return missing.isEmpty ? nil : (text, missing.prefix(1).map(\.character))
    }.ordered { ($0.text.language, $0.text.path) < ($1.text.language, $1.text.path) }
    guard let first = lacking.first else { return [] }
    let languages = lacking.map(\.text.language).sortedDistinctBytewise
    let message =
      "no bundled font has some letters of the strings for \(languages.listed(atMost: 12)), such as \(first.letters.listedWithCodePoints); a system font will stand in"
    return lacking.map {
      Objection(.missingCharacters, at: SourceLocation(file: $0.text.path), message)
    }
  }
}
