import FontdexModel
import FontdexStorage
import FontdexSupport

/// A font that can set most of a text.
public struct NearCoverage: Hashable, Sendable {
  /// The font.
  public let font: FontDescriptor
  /// The characters of the text that it lacks.
  public let missing: [Character]
}

extension Snapshot {
  /// The fonts among some rows that lack least of a text, one from each family.
  package func nearestCoverage(of text: TextRequirement, among rows: RowList, limit: Int) throws
    -> [NearCoverage]
  {
    let finder = try SetFinder(in: self, cache: SearchCache())
    var lacking = [Int](repeating: text.clusters.count, count: finder.setCount)
    for cluster in text.clusters {
      try finder.sets(covering: cluster).forEachMember { lacking[$0] -= 1 }
    }
    var column = try setColumn()
    let sets = try column.values(at: rows, below: lacking.count)
    let runs = try familyRuns()
    let families = try runs.families(of: rows)

    // Spaces alone don't make a font near.
    let letterCount = text.clusters.count { !$0.character.isWhitespace }
    var nearest: [(lack: Int, positions: Range<Int>)] = []
    var start = 0
    while start < rows.count {
      let end = families[start...].firstIndex { $0 != families[start] } ?? rows.count
      let lack = sets[start..<end].lazy.map { lacking[Int($0)] }.min() ?? letterCount
      if lack < letterCount { nearest.append((lack, start..<end)) }
      start = end
    }
    // Only the families that lack no more than the last one shown need their names. A few more are
    // taken, in place of Apple's private fonts, which are never advised.
    let most = nearest.map(\.lack).sorted().prefix(min(limit, nearest.count) + 32).last ?? -1
    nearest.removeAll { $0.lack > most }
    let firstRuns = runs.runs(of: rows.picking(nearest.map(\.positions.lowerBound)))
    var names: [String] = []
    try runs.forEachName(of: firstRuns) { _, name in names.append(name) }

    var found: [NearCoverage] = []
    for (family, name) in zip(nearest, names).ordered(by: { ($0.0.lack, $0.1) < ($1.0.lack, $1.1) })
    where found.count < limit && !name.hasPrefix(".") {
      let faces = rows.picking(family.positions.filter { lacking[Int(sets[$0])] == family.lack })
      guard let best = StyleRequest(variesAxes: false).best(of: try records(at: faces)),
        !best.font.isPrivate,
        let set = try coverageSets(withKeys: [best.coverageKey]).first?.value
      else { continue }
      found.append(NearCoverage(font: best.font, missing: text.missingCharacters(in: set)))
    }
    return found
  }
}
