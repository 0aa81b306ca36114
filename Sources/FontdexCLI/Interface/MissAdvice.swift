import Fontdex
import FontdexSupport

/// Tells the user, on standard error, what came nearest to a search that found nothing.
struct MissAdvice {
  let index: FontIndex
  /// The command line, whose filters are tried without each other.
  var arguments: Arguments?

  func explain(_ query: FontQuery) throws {
    guard try index.count(matching: FontQuery()) > 0 else {
      return Terminal.note(
        "There are no fonts to search. Add some with: fontdex index FOLDER, or scan another with --from FOLDER"
      )
    }
    let pattern = try query.soleName.flatMap { try FontPattern($0) }
    let query = pattern?.narrowing(query) ?? query
    let names = FontQuery(
      words: query.words, family: query.family, postScriptName: query.postScriptName)
    if let name = query.postScriptName ?? query.family
      ?? query.words.nonEmpty?.joined(separator: " ")
    {
      guard query != names || pattern != nil,
        let family = try index.families(matching: names, limit: 1).first
      else {
        return try explain(name: name)
      }
      if query.text == nil {
        let styles = family.styles
        let list = styles.prefix(12).joined(separator: ", ") + (styles.count > 12 ? ", ..." : "")
        return Terminal.note(
          lines: ["No '\(name)' font passes the other filters. Its styles: \(list)"]
            + (try culprits(in: query)))
      }
    }
    let nearest = query.text == nil ? [] : try index.nearestCoverage(for: query)
    guard !nearest.isEmpty else {
      return Terminal.note(lines: ["No font matches."] + (try culprits(in: query)))
    }
    Terminal.note("No font can set all of the text. The nearest:")
    var table = Table(header: nil)
    for near in nearest {
      table.add(["", near.font.fullName, "lacks \(near.missing.listedWithCodePoints)"])
    }
    Terminal.note(table: table)
  }

  /// Names each filter without which there would be some fonts.
  private func culprits(in query: FontQuery) throws -> [String] {
    guard let filters = arguments?.relaxedQueries else { return [] }
    return try filters.compactMap { filter, others in
      var relaxed = others
      relaxed.words = query.words
      let count = try index.count(matching: relaxed)
      return count == 0 ? nil : "Without \(filter) there would be \(counted(count, "font"))."
    }
  }

  func explain(name: String) throws {
    let near = try index.suggestions(for: name)
    let advice = near.isEmpty ? "" : " Did you mean \(near.joined(separator: ", "))?"
    Terminal.note("No font matches '\(name)'.\(advice)")
    if FileStatus(path: name)?.isFolder == true {
      Terminal.note("To search the folder of that name, type: --from \(name.shellWord)")
    }
  }
}
