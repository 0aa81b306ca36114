/// A font that can set most of a text.
public struct NearCoverage: Hashable, Sendable {
  /// The font.
  public let font: FontDescriptor
  /// The characters of the text that it lacks.
  public let missing: [Character]
}

extension FontIndex {
  /// The fonts that a query accepts: the best matches for its words first, then by family, width,
  /// weight and slant.
  public func fonts(matching query: FontQuery = FontQuery()) throws -> [FontDescriptor] {
    let records = try records(matching: query)
    let search = WordSearch(query.words)
    let order = FontOrder.natural(records) {
      search.isEmpty ? 0 : search.rank(WordSearch.Names(of: records[$0].font))
    }
    note(hits: order.prefix(Self.checkedHitCount).map { records[$0] })
    return order.map { records[$0].font }
  }

  /// The fonts that a query accepts, grouped by family.
  public func families(matching query: FontQuery = FontQuery()) throws -> [FontFamily] {
    FontFamily.grouping(try fonts(matching: query))
  }

  /// The characters of a font of this index.
  public func coverage(of font: FontDescriptor) throws -> CharacterCoverage {
    guard let record = try record(of: font),
      let coverage = try readVerified({ try $0.coverageSets(of: [record]) })[record.coverageKey]
    else { throw FontdexError(.notFound, path: font.path, "not in the index") }
    return coverage
  }

  /// The languages whose letters a font of this index has.
  public func languages(of font: FontDescriptor) throws -> [FontLanguage] {
    FontLanguage.supported(by: font, with: try coverage(of: font))
  }

  /// The characters of every font that a query accepts, in one pass.
  package func coverages(matching query: FontQuery) throws -> [FontDescriptor.ID: CharacterCoverage]
  {
    try readVerified { file in
      let records = try file.records(matching: query)
      let sets = try file.coverageSets(of: records)
      return records.reduce(into: [:]) { $0[$1.font.id] = sets[$1.coverageKey] }
    }
  }

  /// For a query whose `text` nothing covers: the fonts that lack least of it, one from each family.
  public func nearestCoverage(for query: FontQuery, limit: Int = 5) throws -> [NearCoverage] {
    let text = TextRequirement(query.text ?? "")
    var relaxed = query
    relaxed.text = nil
    return try readVerified { file in
      let records = try file.records(matching: relaxed)
      let sets = try file.coverageSets(of: records, upTo: text.highestScalar)
      let lacking = sets.mapValues { set in text.clusters.count { !$0.isCovered(by: set) } }
      let byID = Dictionary(records.map { ($0.font.id, $0.coverageKey) }) { first, _ in first }
      func lack(_ font: FontDescriptor) -> Int { byID[font.id].flatMap { lacking[$0] } ?? 0 }

      // Spaces alone don't make a font near.
      let letters = text.clusters.count { !$0.character.isWhitespace }
      let best = FontFamily.grouping(records.map(\.font)).compactMap { family in
        let least = family.faces.map(lack).min() ?? 0
        return least < letters ? FontFamily(faces: family.faces.filter { lack($0) == least }) : nil
      }
      return best.map { (lack: lack($0.representative), name: $0.name, font: $0.representative) }
        .sorted { ($0.lack, $0.name) < ($1.lack, $1.name) }.prefix(max(limit, 0))
        .compactMap { near in
          byID[near.font.id].flatMap { sets[$0] }
            .map { NearCoverage(font: near.font, missing: text.missingCharacters(in: $0)) }
        }
    }
  }

  /// Family and PostScript names that resemble one that found nothing, nearest first.
  public func suggestions(for name: String, limit: Int = 3) throws -> [String] {
    let (families, faces): (Set<String>, Set<String>) = try readVerified { file in
      var names: (families: Set<String>, faces: Set<String>) = ([], [])
      try file.forEachFontsNames { font in
        names.families.insert(font.family)
        names.faces.insert(font.postScriptName)
      }
      return names
    }
    let limit = max(limit, 0)
    let folded = Set(families.map(FoldedName.init(_:)))
    let candidates = families.union(faces.filter { !folded.contains(FoldedName($0)) })
    let near = Spelling.nearest(to: name, among: candidates, limit: limit)
    if !near.isEmpty { return near }

    // A part of a longer name, perhaps misspelt, or a name with more after it.
    let typed = FoldedName(ignoringAccentsOf: name)
    let related = families.filter { family in
      let folded = FoldedName(ignoringAccentsOf: family)
      let words = family.split(separator: " ").map(String.init).filter { $0.count > 3 }
      return (typed.bytes.count > 4 && folded.contains(typed))
        || (folded.bytes.count > 3 && typed.bytes.starts(with: folded.bytes))
        || !Spelling.nearest(to: name, among: words).isEmpty
    }
    func gap(_ family: String) -> Int { abs(family.count - name.count) }
    return Array(related.sorted { (gap($0), $0) < (gap($1), $1) }.prefix(limit))
  }

  /// A lookup by name reads a few lines; anything else reads, and so checks, the whole file.
  func records(matching query: FontQuery) throws -> [IndexRecord] {
    guard query.family != nil || query.postScriptName != nil else {
      return try readVerified { try $0.records(matching: query) }
    }
    return try readUnverified(verifyingIf: \.isEmpty) { try $0.records(matching: query) }
  }
}
