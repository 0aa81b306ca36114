import FontdexStorage
import FontdexSupport

extension FontIndex {
  /// The fonts that a query accepts: the best matches for its words first, then by family, width,
  /// weight and slant. Past a limit, none are decoded.
  public func fonts(matching query: FontQuery = FontQuery(), limit: Int = .max) throws
    -> [FontDescriptor]
  {
    try read { snapshot in
      var fonts: [FontDescriptor] = []
      let rows = try rows(matching: query, limit: limit, in: snapshot)
      try check(rows, in: snapshot)
      try snapshot.forEachRecord(at: rows) { fonts.append($0.font) }
      return fonts
    }
  }

  /// How many fonts a query accepts. It is quicker than counting them in any other way.
  public func count(matching query: FontQuery) throws -> Int {
    try read { try Selection(query, in: $0).rows.count }
  }

  /// The fonts that a query accepts, each decoded only when it is asked for.
  ///
  /// - Parameters:
  ///   - query: What to look for.
  ///   - fields: Sorts by the first, then by the next, and last as `fonts(matching:)` does. Absent
  ///     values come first, numbers and versions sort by size, and text without regard to case.
  ///   - isReversed: Turns the whole order round.
  ///   - limit: Keeps only so many, from the start of that order.
  /// - Returns: The results, which stay valid whatever happens to the file.
  /// - Throws: `FontdexError` if the index can't be read.
  public func results(
    matching query: FontQuery = FontQuery(), sortedBy fields: [FontField] = [],
    isReversed: Bool = false, limit: Int = .max
  ) throws -> FontResults {
    try read { snapshot in
      FontResults(
        rows: try rows(
          matching: query, sortedBy: fields, isReversed: isReversed, limit: limit, in: snapshot),
        source: ResultSource(snapshot: snapshot, index: self))
    }
  }

  private func rows(
    matching query: FontQuery, sortedBy fields: [FontField] = [], isReversed: Bool = false,
    limit: Int = .max, in snapshot: Snapshot
  ) throws -> RowList {
    let rows = try snapshot.sorting(try Selection(query, in: snapshot).rankedRows(), by: fields)
    let count = min(max(limit, 0), rows.count)
    return isReversed ? rows.picking(rows.indices.suffix(count).reversed()) : rows.part(0..<count)
  }

  /// How many of a query's fonts have each value of a field, the commonest value first. A font
  /// counts once for each member of a list, such as its `features`.
  public func groups(by field: FontField, matching query: FontQuery = FontQuery()) throws
    -> [FontGroup]
  {
    try read { try FontGroup.all(by: field, of: try Selection(query, in: $0).rows, in: $0) }
  }

  /// The characters of a font of this index.
  public func coverage(of font: FontDescriptor) throws -> CharacterCoverage {
    guard let key = try record(of: font)?.coverageKey,
      let coverage = try read({ try $0.coverageSets(withKeys: [key]) })[key]
    else { throw FontdexError(.notFound, path: font.path, "not in the index") }
    return coverage
  }

  /// Those characters of a font of this index that it draws in colour, alone or before U+FE0F.
  public func colorCharacters(of font: FontDescriptor) throws -> CharacterCoverage {
    try extraCoverage(of: font).colorCharacters(of: font, covering: try coverage(of: font))
  }

  /// For each variation selector, the characters that have a form of their own with it in a font
  /// of this index.
  public func variationSequences(of font: FontDescriptor) throws -> [Unicode.Scalar:
    CharacterCoverage]
  {
    try extraCoverage(of: font).variationSequences
  }

  private func extraCoverage(of font: FontDescriptor) throws -> ExtraCoverage {
    guard let extras = try record(of: font)?.extraSets else {
      throw FontdexError(.notFound, path: font.path, "not in the index")
    }
    let sets = try read { try $0.coverageSets(withKeys: Set(extras.map(\.key))) }
    return ExtraCoverage(
      sets: extras.compactMap { extra in sets[extra.key].map { (extra.role, $0) } })
  }

  /// The languages whose letters a font of this index has.
  public func languages(of font: FontDescriptor) throws -> [FontLanguage] {
    FontLanguage.supported(by: font, with: try coverage(of: font))
  }

  package func coverages(withKeys keys: Set<UInt64>) throws -> [UInt64: CharacterCoverage] {
    try read { try $0.coverageSets(withKeys: keys) }
  }

  /// The characters of every font that a query accepts, in one pass.
  package func coverages(matching query: FontQuery) throws -> [FontDescriptor.ID: CharacterCoverage]
  {
    try read { snapshot in
      var keys: [FontDescriptor.ID: UInt64] = [:]
      try snapshot.forEachRecord(at: try rows(matching: query, in: snapshot)) {
        keys[$0.font.id] = $0.coverageKey
      }
      let sets = try snapshot.coverageSets(withKeys: Set(keys.values))
      return keys.compactMapValues { sets[$0] }
    }
  }

  /// For a query whose `text` nothing covers: the fonts that lack least of it, one from each family.
  public func nearestCoverage(for query: FontQuery, limit: Int = 5) throws -> [NearCoverage] {
    var relaxed = query
    relaxed.text = nil
    return try read { snapshot in
      try snapshot.nearestCoverage(
        of: TextRequirement(query.text ?? ""), among: try Selection(relaxed, in: snapshot).rows,
        limit: max(limit, 0))
    }
  }

  /// Family and PostScript names that resemble one that found nothing, nearest first.
  public func suggestions(for name: String, limit: Int = 3) throws -> [String] {
    try read { try $0.suggestions(for: name, limit: max(limit, 0)) }
  }
}

extension FontIndex {
  /// The fonts that a query accepts, grouped by family. Past a limit, no family's fonts are decoded.
  public func families(matching query: FontQuery = FontQuery(), limit: Int = .max) throws
    -> [FontFamily]
  {
    try read { snapshot in
      let found = try familyRows(matching: query, in: snapshot)
      let shown = RowList(0..<min(max(limit, 0), found.count))
      try check(found.rows(at: shown), in: snapshot)
      var families: [FontFamily] = []
      try found.forEachFamily(at: shown, in: snapshot) { families.append($0) }
      return families
    }
  }

  /// The families that a query accepts, each decoded only when it is asked for.
  public func familyResults(matching query: FontQuery = FontQuery()) throws -> FamilyResults {
    try read { snapshot in
      FamilyResults(
        try familyRows(matching: query, in: snapshot),
        from: ResultSource(snapshot: snapshot, index: self))
    }
  }

  private func familyRows(matching query: FontQuery, in snapshot: Snapshot) throws -> FamilyRows {
    try FamilyRows(try Selection(query, in: snapshot).rankedRows(), in: snapshot)
  }

  /// The families of the fonts that any of some queries accepts. Given a style, each holds
  /// only the faces that come nearest to it.
  func families(matchingAny queries: [FontQuery], nearest style: StyleRequest?) throws
    -> [FontFamily]
  {
    try read { snapshot in
      var accepted = BitSet(below: snapshot.count)
      for query in queries {
        for row in try Selection(query, in: snapshot).rows { accepted.insert(row) }
      }
      let found = try FamilyRows(RowList(accepted), in: snapshot)
      var families: [FontFamily] = []
      if let style {
        try found.forEachFamily(ofFacesNearest: style, in: snapshot) { families.append($0) }
      } else {
        try found.forEachFamily(at: RowList(0..<found.count), in: snapshot) { families.append($0) }
      }
      return families
    }
  }
}
