extension FontIndex {
  /// Chooses fonts as CSS would.
  ///
  /// - Parameters:
  ///   - families: Tried in order. `serif`, `sans-serif` and `monospace` stand for a suitable
  ///     family; a full or PostScript name selects that very face.
  ///   - weight: The weight to come nearest to.
  ///   - width: The width to come nearest to.
  ///   - slant: The slant to come nearest to.
  ///   - text: Split by grapheme cluster into runs, falling back through the list and then the
  ///     whole index.
  ///   - candidates: Limits the fonts to choose from, fallback included.
  /// - Returns: The runs; without a text, one, which is `missing` if no listed family exists.
  /// - Throws: `FontdexError` if the index can't be read.
  public func match(
    _ families: [String], weight: FontWeight = .regular, width: FontWidth = .normal,
    slant: FontSlant = .normal, text: String? = nil, among candidates: FontQuery = FontQuery()
  ) throws -> [FontRun] {
    try matchOutcome(
      families, weight: weight, width: width, slant: slant, text: text, among: candidates
    ).runs
  }

  package func matchOutcome(
    _ families: [String], weight: FontWeight, width: FontWidth, slant: FontSlant, text: String?,
    among candidates: FontQuery
  ) throws -> MatchOutcome {
    let request = StyleRequest(weight: weight, width: width, slant: slant)
    let outcome = try read { reader in
      var matcher = FontMatcher(
        reader: reader, request: request, candidates: candidates,
        region: HanRegion(languages: candidates.languages, text: text ?? ""))
      return try matcher.match(families, text: text ?? "")
    }
    note(hits: outcome.hits)
    return outcome
  }
}
