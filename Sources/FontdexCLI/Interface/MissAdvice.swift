import Fontdex
import FontdexSupport

/// Tells the user, on standard error, what came nearest to a search that found nothing.
struct MissAdvice {
  let index: FontIndex

  func explain(_ query: FontQuery) throws {
    guard index.count > 0 else {
      return Terminal.note(
        "There are no fonts to search. Add some with: fontdex index FOLDER, or scan another with --from FOLDER"
      )
    }
    let names = FontQuery(
      words: query.words, family: query.family, postScriptName: query.postScriptName)
    if let name = query.postScriptName ?? query.family
      ?? query.words.nonEmpty?.joined(separator: " ")
    {
      guard query != names, let family = try index.families(matching: names, limit: 1).first else {
        return try explain(name: name)
      }
      if query.text == nil {
        let styles = family.styles
        let list = styles.prefix(12).joined(separator: ", ") + (styles.count > 12 ? ", ..." : "")
        return Terminal.note("No '\(name)' font passes the other filters. Its styles: \(list)")
      }
    }
    let nearest = query.text == nil ? [] : try index.nearestCoverage(for: query)
    guard !nearest.isEmpty else { return Terminal.note("No font matches.") }
    Terminal.note("No font can set all of the text. The nearest:")
    var table = Table(header: nil)
    for near in nearest {
      table.add(["", near.font.fullName, "lacks \(near.missing.listedWithCodePoints)"])
    }
    Terminal.note(table: table)
  }

  func explain(name: String) throws {
    let near = try index.suggestions(for: name)
    let advice = near.isEmpty ? "" : " Did you mean \(near.joined(separator: ", "))?"
    Terminal.note("No font matches '\(name)'.\(advice)")
  }
}
