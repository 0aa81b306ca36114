import FontdexStorage

extension FontIndex {
  /// Chooses fonts as CSS would.
  ///
  /// - Parameters:
  ///   - families: Tried in order. A generic name such as `serif` stands for a suitable
  ///     family; a full or PostScript name selects that very face.
  ///   - weight: The weight to come nearest to.
  ///   - width: The width to come nearest to.
  ///   - slant: The slant to come nearest to.
  ///   - text: Split by grapheme cluster into runs, falling back through the list and then the
  ///     whole index.
  ///   - language: With a text it is a hint, as CSS's `lang` is. Without one, the font must
  ///     support it.
  ///   - candidates: Limits the fonts to choose from, fallback included.
  /// - Returns: The runs; without a text, one, which is `missing` if no listed family exists.
  /// - Throws: `FontdexError` if the index can't be read.
  public func match(
    _ families: [String], weight: FontWeight = .regular, width: FontWidth = .normal,
    slant: FontSlant = .normal, text: String? = nil, language: FontLanguage? = nil,
    among candidates: FontQuery = FontQuery()
  ) throws -> [FontRun] {
    try match(
      MatchRequest(
        families, weight: weight, width: width, slant: slant, text: text, language: language,
        candidates: candidates))
  }

  /// Chooses fonts for a request, which can also give a size and accept substitutes.
  public func match(_ request: MatchRequest) throws -> [FontRun] { try outcome(of: request).runs }

  /// Every font that could serve a request, the best first, each as a run with no text.
  ///
  /// The fonts that `match` gives come first, then the nearest face of each other family in the
  /// order of fallback, and then the remaining faces. With a text, each can set some of it.
  public func rankedFonts(for request: MatchRequest, limit: Int = .max) throws -> [FontRun] {
    var runs: [FontRun] = []
    try ranking(for: request, limit: limit).forEachRun { runs.append($0) }
    return runs
  }

  package func outcome(of request: MatchRequest) throws -> MatchOutcome {
    let outcome = try matching { try MatchSearch(request, context: $0).outcome() }
    check(outcome.hits)
    return outcome
  }

  package func ranking(for request: MatchRequest, limit: Int) throws -> RankedFonts {
    try matching { context in
      let ranking = try FontRanking(try MatchSearch(request, context: context))
      check(ranking.leaders)
      let rows = ranking.rows.part(0..<min(max(limit, 0), ranking.rows.count))
      // Damage must show now, while the index can still be repaired.
      try verify(rows, in: context.snapshot)
      return RankedFonts(
        ranking: ranking, rows: rows, limit: max(limit, 0),
        source: ResultSource(snapshot: context.snapshot, index: self))
    }
  }
}

/// The fonts of a ranking, decoded one at a time.
package struct RankedFonts {
  fileprivate let ranking: FontRanking
  fileprivate let rows: RowList
  fileprivate let limit: Int
  fileprivate let source: ResultSource

  package var foundListedFamily: Bool { ranking.foundListedFamily }
  package var isEmpty: Bool { ranking.leaders.isEmpty && rows.isEmpty }

  package func forEachRun(_ body: (FontRun) throws -> Void) throws {
    let leaders = ranking.leaders.prefix(limit)
    for leader in leaders { try body(leader.run(of: "")) }
    let given = Set(leaders.map(\.record.font.id))
    var room = limit - leaders.count
    try source.read { snapshot in
      try snapshot.forEachRecord(at: rows) { record in
        guard room > 0, !given.contains(record.font.id) else { return }
        room -= 1
        try body(ranking.run(of: record))
      }
    }
  }
}
