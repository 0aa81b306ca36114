extension Catalog {
  /// The faces of the family that best stands for a generic name when no well-known one is there:
  /// of the class's fonts, those with Latin letters; of their families, the one with most characters.
  func fullestFamily(of generic: GenericFamily, among rows: RowList, region: HanRegion) throws
    -> [IndexRecord]
  {
    var pages = try pages()
    let latin = try pages.sets(covering: [0x61...0x7A])
    let fonts = try Candidates(rows, in: self, setCount: pages.setCount)
    let verdicts = fonts.judgements(of: rows.indices) {
      (isMember: GenericFamily(classifying: $0) == generic, suitsRegion: region.suits($0))
    }
    let members = rows.indices.filter { verdicts[$0].isMember }

    var best = members.withLowest(
      of: members.map { latin.contains(Int(fonts.setNumbers[$0])) ? 0 : 1 })
    best = best.withLowest(of: best.map { verdicts[$0].suitsRegion ? 0 : 1 })
    best = best.withLowest(of: best.map { -Int(fonts.characterCounts[$0]) })
    guard let fullest = try first(at: rows.picking(best), by: FontOrder.prefers) else { return [] }
    let families = try familyRuns().families(of: rows)
    let family = families[best[fullest.position]]
    return try records(at: rows.picking(members.filter { families[$0] == family }))
  }
}
