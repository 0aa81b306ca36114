import FontdexStorage

/// Something that chooses fonts: an index, a library, a scan, or an index with fonts from memory.
public protocol FontMatcher: Sendable {
  /// Chooses fonts for a request.
  func match(_ request: MatchRequest) throws -> [FontRun]
}

extension FontMatcher {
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
}

/// A matcher that may have to scan, and so can also be awaited: a library or a scan.
public protocol AsyncFontMatcher: FontMatcher {
  /// Chooses fonts for a request, on threads of its own.
  func match(_ request: MatchRequest) async throws -> [FontRun]
}

extension AsyncFontMatcher {
  /// Chooses fonts for a list of families and a style, on threads of its own.
  public func match(
    _ families: [String], weight: FontWeight = .regular, width: FontWidth = .normal,
    slant: FontSlant = .normal, text: String? = nil, language: FontLanguage? = nil,
    among candidates: FontQuery = FontQuery()
  ) async throws -> [FontRun] {
    try await match(
      MatchRequest(
        families, weight: weight, width: width, slant: slant, text: text, language: language,
        candidates: candidates))
  }
}

extension FontIndex: FontMatcher {
  /// Chooses fonts for a request, which can also give a size and accept substitutes.
  public func match(_ request: MatchRequest) throws -> [FontRun] { try outcome(of: request).runs }

  /// Every font that could serve a request, the best first, each as a run with no text.
  ///
  /// The fonts that `match` gives come first, then the nearest face of each other family in the
  /// order of fallback, and then the remaining faces. With a text, each can set some of it.
  public func rankedFonts(for request: MatchRequest, limit: Int = .max) throws -> [FontRun] {
    var runs: [FontRun] = []
    let ranking = try ranking(for: request, limit: limit)
    try ranking.forEachRun(at: 0..<ranking.count) { runs.append($0) }
    return runs
  }

  package func outcome(of request: MatchRequest, adding added: AddedFonts = AddedFonts()) throws
    -> MatchOutcome
  {
    let outcome = try matching { shared in
      var context = shared
      context.added = added
      return try MatchSearch(request, context: context).outcome()
    }
    check(outcome.hits)
    return outcome
  }

  package func ranking(for request: MatchRequest, limit: Int) throws -> RankedFonts {
    try matching { context in
      let ranking = try FontRanking(try MatchSearch(request, context: context))
      let snapshot = context.snapshot
      let leaders = Array(ranking.leaders.prefix(max(limit, 0)))
      check(leaders)
      var given: Set<Int> = []
      for font in leaders.map(\.record.font) {
        let named = try snapshot.rows(named: font.postScriptName)
        let namesakes = zip(named, try snapshot.records(at: named))
        given.formUnion(namesakes.filter { $1.font.id == font.id }.map(\.0))
      }
      let others = ranking.rows.lazy.filter { !given.contains($0) }.prefix(
        max(limit, 0) - leaders.count)
      let rows = RowList(others.map { UInt32($0) })
      // Damage must show now, while the index can still be repaired.
      try verify(rows, in: snapshot)
      return RankedFonts(
        ranking: ranking, leaders: leaders, rows: rows,
        source: ResultSource(snapshot: snapshot, index: self))
    }
  }
}

/// The fonts of a ranking, decoded as they are asked for.
package struct RankedFonts: Sendable {
  fileprivate let ranking: FontRanking
  fileprivate let leaders: [FontChoice]
  fileprivate let rows: RowList
  fileprivate let source: ResultSource

  package var count: Int { leaders.count + rows.count }

  package func forEachRun(at positions: Range<Int>, _ body: (FontRun) throws -> Void) throws {
    for leader in leaders[positions.clamped(to: leaders.indices)] {
      try body(ranking.run(of: leader))
    }
    let rest = positions.clamped(to: leaders.count..<count)
    let part = rows.part(rest.lowerBound - leaders.count..<rest.upperBound - leaders.count)
    try source.read { try $0.forEachRecord(at: part) { try body(ranking.run(of: $0)) } }
  }
}

extension FontRun {
  /// Opens the run's font at its coordinates.
  public func open() throws -> FontFace {
    guard let font else { throw FontdexError(.notFound, "no font was found for this run") }
    return try font.open(at: coordinates)
  }
}
