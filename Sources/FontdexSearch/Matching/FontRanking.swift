import FontdexModel
import FontdexStorage
import FontdexSupport

/// Every font that could serve a request, the best first.
///
/// The fonts that `match` would use stand first. Then comes the nearest face of each other
/// family, in the order of fallback, and last the remaining faces.
package struct FontRanking: Sendable {
  package let leaders: [FontChoice]
  private let request: StyleRequest
  /// They may repeat the leaders.
  package let rows: RowList
  private let style: StyleRequest

  package init(_ search: MatchSearch) throws {
    let list = try FamilyList(in: search, needsAll: true)
    let chosen = try search.clusterFonts(given: list).fonts
    let letters =
      search.text.clusters.filter { !$0.character.isWhitespace }.nonEmpty ?? search.text.clusters
    let usable = try list.choices.filter { choice in
      try letters.isEmpty || letters.contains { try search.context.font(choice.record, covers: $0) }
    }
    var seen: Set<FontDescriptor.ID> = []
    leaders = (usable + search.text.clusters.compactMap { chosen[$0.character] }).filter {
      seen.insert($0.record.font.id).inserted
    }
    style = list.style
    request = search.style
    let unlisted = letters.filter { chosen[$0.character]?.quality == .fallback }
    rows = try Self.rows(
      for: letters, ledBy: unlisted.nonEmpty ?? letters, search, list: list)
  }

  package func run(of leader: FontChoice) -> FontRun { leader.run(for: request) }

  package func run(of record: IndexRecord) -> FontRun {
    run(of: FontChoice(record: record, style: style, quality: .fallback))
  }

  /// The rows that have any of some clusters, judged by the script of the leading ones.
  private static func rows(
    for clusters: [ClusterRequirement], ledBy leading: [ClusterRequirement], _ search: MatchSearch,
    list: FamilyList
  ) throws -> RowList {
    let (style, primary) = (list.style, list.primary)
    let context = search.context
    let group = search.groups(of: leading, given: list).first
    let writingSystem =
      group?.writingSystem ?? (list.language ?? context.language(tagged: "en")).map(
        WritingSystem.init)
      ?? .symbols
    var scorer = try FallbackScorer(
      for: writingSystem, style: style, primary: primary, context: context)
    let table = scorer.table
    let finder = try context.finder()
    let setCount = finder.setCount
    var useful = BitSet(below: setCount, isFull: clusters.isEmpty)
    var lacking = [Int32](repeating: Int32(group?.clusters.count ?? 0), count: setCount)
    for cluster in clusters { useful.formUnion(try finder.sets(covering: cluster)) }
    for cluster in group?.clusters ?? [] {
      try finder.sets(covering: cluster).forEachMember { lacking[$0] -= 1 }
    }
    let hidden = try context.snapshot.rowsWithPrivatePostScriptNames()

    let inColor = try FontFallback(
      context: context, allowed: search.allowed, style: style, primary: primary
    )
    .colorRows(drawingAnyOf: clusters.filter { !$0.isEmoji }) {
      useful.contains(Int(table.setNumbers[$0]))
    }

    var families: [(score: FallbackScore, rows: [UInt32])] = []
    for family in 0..<table.familyCount {
      let faces = table.rows(ofFamily: family)
        .filter { search.allowed.contains($0) && useful.contains(Int(table.setNumbers[$0])) }
        .map { row in
          var score = scorer.score(at: row, lacking: lacking[Int(table.setNumbers[row])])
          if score.lackingCount > 0, Int(score.lackingCount) == group?.clusters.count {
            score.lackingLetterCount = .max
          }
          if inColor.contains(row), score.tier == .ordinary { score.tier = .inColor }
          if hidden.contains(row) { score.tier = .privateToApple }
          return (score: score, row: UInt32(row))
        }
      guard let best = faces.map(\.score).min() else { continue }
      families.append(
        (
          best,
          faces.ordered {
            ($0.score.lackingCount, $0.score.style) < ($1.score.lackingCount, $1.score.style)
          }.map(\.row)
        ))
    }
    families.sort { $0.score < $1.score }
    let open = families.prefix { $0.score.tier != .privateToApple }
    return RowList(
      open.map { $0.rows[0] } + open.flatMap { $0.rows.dropFirst() }
        + families[open.count...].flatMap(\.rows))
  }
}

extension Snapshot {
  /// Each font's folded names begin with its PostScript name.
  fileprivate func rowsWithPrivatePostScriptNames() throws -> BitSet {
    var rows = BitSet(below: count)
    try texts(.foldedNames).forEachText(containing: [UInt8(ascii: ".")]) { row, names in
      if names.first == UInt8(ascii: "."), row < count { rows.insert(row) }
    }
    return rows
  }
}
