import FontdexModel
import FontdexStorage
import FontdexSupport

extension MatchContext {
  /// Finds the family with the best score among some rows. CSS's rules then choose among those of
  /// its faces that cover as much of the text as the best one.
  ///
  /// - Parameters:
  ///   - rows: The fonts to choose from, in rising order.
  ///   - style: Chooses within the family.
  ///   - score: Scores a row; `nil` leaves it out.
  /// - Returns: The face, with its row, as a fallback.
  /// - Throws: If the index can't be read.
  func best(among rows: [Int], style: StyleRequest, by score: (Int) -> FallbackScore?) throws
    -> FontChoice?
  {
    let table = try table()
    var privateFamilies: Set<Int> = []
    while true {
      var best: (position: Int, score: FallbackScore)?
      for position in rows.indices {
        guard var score = score(rows[position]) else { continue }
        if !privateFamilies.isEmpty, privateFamilies.contains(table.family(at: rows[position])) {
          score.tier = .privateToApple
        }
        if best.map({ score < $0.score }) ?? true { best = (position, score) }
      }
      guard let best else { return nil }
      let family = table.family(at: rows[best.position])
      let familyRows = table.rows(ofFamily: family)
      let first = partitionPoint(rows.count) { rows[$0] >= familyRows.lowerBound }
      let candidates = rows[first...].prefix(while: familyRows.contains).filter { row in
        score(row).map {
          $0.lackingCount <= best.score.lackingCount && $0.lacksLanguage == best.score.lacksLanguage
            && $0.tier.rawValue <= best.score.tier.rawValue
        } == true
      }
      let found = try choice(for: .choice(among: candidates.map(UInt32.init), style)) {
        let faces = try records(at: candidates)
        guard let choice = style.choice(inFamily: faces) else { return nil }
        let chosen = choice.record.font.id
        return FontChoice(
          record: choice.record, style: style, quality: .fallback,
          row: faces.firstIndex { $0.font.id == chosen }.map { candidates[$0] })
      }
      guard let found else { return nil }
      if found.record.font.isPrivate, best.score.tier != .privateToApple {
        privateFamilies.insert(family)
        continue
      }
      return found
    }
  }
}
