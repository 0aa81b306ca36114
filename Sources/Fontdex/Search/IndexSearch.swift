extension IndexFile {
  /// The records that a query accepts, in the index's order.
  func records(matching query: FontQuery) throws -> [IndexRecord] {
    if query == FontQuery() { return try records { _ in true } }
    let search = WordSearch(query.words)
    let keys = try coverageKeys(matching: query)
    var found: [IndexRecord]
    if let name = query.family ?? query.postScriptName {
      found = try records(named: name)
      if let family = query.family.map(FoldedName.init(_:)) {
        let isFamily = found.contains { $0.font.hasFamilyName(family) }
        found.removeAll { isFamily ? !$0.font.hasFamilyName(family) : !$0.font.hasFaceName(family) }
      }
      found.removeAll { record in
        keys?.contains(record.coverageKey) == false
          || (!search.isEmpty && !search.accepts(WordSearch.Names(of: record.font)))
      }
    } else {
      found = try records(usingSets: keys, containing: search.words) {
        search.accepts(WordSearch.Names(of: $0))
      }
    }
    let postScriptName = query.postScriptName.map(FoldedName.init(_:))
    found.removeAll { record in
      !query.acceptsProperties(of: record.font)
        || postScriptName.map(record.font.hasPostScriptName) == false
    }
    return found
  }

  /// The sets that have the query's text and languages; `nil` if it names neither.
  private func coverageKeys(matching query: FontQuery) throws -> Set<UInt64>? {
    guard query.text != nil || !query.languages.isEmpty else { return nil }
    let text = TextRequirement(query.text ?? "")
    let highest = query.languages.reduce(text.highestScalar) {
      max($0, $1.letters.ranges.last?.upperBound ?? 0)
    }
    return try keysOfCoverageSets(upTo: highest) { coverage in
      text.isCovered(by: coverage) && query.languages.allSatisfy { $0.isCovered(by: coverage) }
    }
  }
}
