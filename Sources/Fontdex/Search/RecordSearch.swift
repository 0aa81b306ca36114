// A lookup by name decodes the few records that have the name, and tests the rest of the query on
// them. Format 1 answers words and characters in the same way, after a quick look at each line.

extension IndexReader {
  /// The records that a query accepts, in the order of its results; `nil` if the query is one for
  /// the search sections.
  func decodedResults(for query: FontQuery) throws -> [IndexRecord]? {
    let search = WordSearch(query.words)
    var records: [IndexRecord]
    if let name = query.lookedUpName {
      let named = try self.records(named: name)
      records = try query.positions(among: named, setsWithKeys: coverageSets(withKeys:))
        .map { named[$0] }
    } else if file.isFormat1, !search.isEmpty || query.needsCharacters {
      guard let found = try readVerified({ try $0.format1Records(matching: query) }) else {
        return nil
      }
      records = found
    } else {
      return nil
    }
    let order = FontOrder.natural(records) { search.isEmpty ? 0 : search.rank(records[$0].font) }
    return order.map { records[$0] }
  }
}

extension IndexFile {
  /// `nil` if the file had been edited, and so was written again in today's format.
  fileprivate func format1Records(matching query: FontQuery) throws -> [IndexRecord]? {
    guard isFormat1 else { return nil }
    let search = WordSearch(query.words)
    var keys: Set<UInt64>?
    if query.needsCharacters {
      let text = TextRequirement(query.text ?? "")
      let highest = query.languages.reduce(text.highestScalar) {
        max($0, $1.letters.ranges.last?.upperBound ?? 0)
      }
      keys = try keysOfCoverageSets(upTo: highest) { query.accepts($0, text: text) }
    }
    return try format1Records(usingSets: keys, containing: search.words, whoseNames: search.accepts)
      .filter { query.acceptsProperties(of: $0.font) }
  }
}

extension FontQuery {
  /// The name that leads straight to the query's few candidates, if it has one.
  var lookedUpName: String? { family ?? postScriptName }

  var needsCharacters: Bool { text != nil || !languages.isEmpty }

  /// Which of the records that `lookedUpName` leads to the query accepts.
  func positions(
    among records: [IndexRecord],
    setsWithKeys: (Set<UInt64>) throws -> [UInt64: CharacterCoverage]
  ) rethrows -> [Int] {
    let family = family.map(FoldedName.init(_:))
    let postScriptName = postScriptName.map(FoldedName.init(_:))
    let search = WordSearch(words)
    let isFamily = family.map { name in records.contains { $0.font.hasFamilyName(name) } } == true
    let positions = records.indices.filter { position in
      let font = records[position].font
      if let family, isFamily ? !font.hasFamilyName(family) : !font.hasFaceName(family) {
        return false
      }
      return postScriptName.map(font.hasPostScriptName) != false && acceptsProperties(of: font)
        && (search.isEmpty || search.accepts(font))
    }
    guard needsCharacters else { return positions }
    let text = TextRequirement(text ?? "")
    let isAccepted = try setsWithKeys(Set(positions.map { records[$0].coverageKey }))
      .mapValues { accepts($0, text: text) }
    return positions.filter { isAccepted[records[$0].coverageKey] == true }
  }

  fileprivate func accepts(_ coverage: CharacterCoverage, text: TextRequirement) -> Bool {
    text.isCovered(by: coverage) && languages.allSatisfy { $0.isCovered(by: coverage) }
  }
}
