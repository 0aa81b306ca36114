import FontdexModel
import FontdexSupport

/// Finds fonts, anywhere in an index, for the clusters that the listed families can't set.
///
/// Each script gets the font with the best score, and then the next best for what that one lacks.
struct FontFallback {
  /// Clusters that the same fonts cover, which can be counted together.
  private struct ClusterClass {
    let sets: BitSet
    var characters: [Character] = []
  }

  let context: MatchContext
  let allowed: MatchContext.Allowed
  let style: StyleRequest
  let primary: PrimaryFont

  /// The fonts for some groups. The group of punctuation and symbols must come last.
  func choices(for groups: [ClusterGroup]) throws -> [Character: FontChoice] {
    var chosen: [Character: FontChoice] = [:]
    var used: [FontChoice] = []
    for group in groups {
      var rest: [ClusterRequirement] = []
      for cluster in group.clusters {
        var found = try presentationChoice(for: cluster, writingSystem: group.writingSystem)
        if found == nil, group.writingSystem.script == nil,
          !group.writingSystem.isBoxDrawing || primary.kind != .monospace
        {
          // Spaces and punctuation stay in a font that the text has already.
          found = try used.first {
            try context.font($0.record, covers: cluster)
              && context.font($0.record, has: .noColor, of: cluster)
          }
        }
        if let found { chosen[cluster.character] = found } else { rest.append(cluster) }
      }
      used += try choose(for: rest, writingSystem: group.writingSystem, into: &chosen)
    }
    return chosen
  }

  /// The best font that draws an emoji in colour, or has a variation sequence, if there is one.
  private func presentationChoice(for cluster: ClusterRequirement, writingSystem: WritingSystem)
    throws
    -> FontChoice?
  {
    guard let presentation = cluster.presentation, presentation != .noColor else { return nil }
    let key = SearchCache.Key.presentationChoice(
      Array(cluster.character.unicodeScalars), style, presentation == .color ? nil : primary,
      writingSystem: writingSystem,
      filter: allowed.cacheID)
    return try context.choice(for: key) {
      let sets = try context.finder().sets(covering: cluster)
      let table = try context.table()
      let pool = presentation == .color ? table.colorRows : Array(table.setNumbers.indices)
      var candidates: [Int] = []
      var colorCounts: [Int: Int] = [:]
      try context.forEachRecord(
        at: pool.filter { allowed.contains($0) && sets.contains(Int(table.setNumbers[$0])) }
      ) { row, record in
        guard try context.font(record, has: presentation, of: cluster) else { return }
        candidates.append(row)
        colorCounts[row] = try ColorFont(record, characters: context.characters(withKey:))?
          .colorCount
      }
      guard presentation == .color else {
        var scorer = try FallbackScorer(
          for: writingSystem, style: style, primary: primary, context: context)
        return try context.best(among: candidates, style: style) { scorer.score(at: $0) }
      }
      let wellKnown = GenericFamily.emoji.wellKnown.map(FoldedName.hash(of:))
      return try context.best(among: candidates, style: style) { row in
        // Emoji go with any text, so only the font's own tier and size count.
        let name = table.name(ofFamily: table.family(at: row))
        return FallbackScore(
          tier: name.isPrivate ? .privateToApple : .ordinary,
          wellKnownPlace: UInt8(clamping: wellKnown.firstIndex(of: name.key) ?? .max),
          style: style.rank(of: style.nearestStyle(of: FontDescriptor())),
          scriptLetterCount: Int32(clamping: colorCounts[row] ?? 0),
          nameLength: Int32(clamping: name.length))
      }
    }
  }

  /// Returns the fonts that it used.
  private func choose(
    for clusters: [ClusterRequirement], writingSystem: WritingSystem,
    into chosen: inout [Character: FontChoice]
  ) throws -> [FontChoice] {
    var classes = try classes(of: clusters)
    guard !classes.isEmpty else { return [] }
    var scorer = try FallbackScorer(
      for: writingSystem, style: style, primary: primary, context: context)
    let setNumbers = scorer.table.setNumbers
    // For each coverage set, this counts the clusters that it covers and that have no font yet.
    var counts = [Int32](repeating: 0, count: try context.finder().setCount)
    var remaining: Int32 = 0
    func count(_ clusterClass: ClusterClass, times: Int32) {
      let change = times * Int32(clusterClass.characters.count)
      clusterClass.sets.forEachMember { counts[$0] += change }
      remaining += change
    }
    for clusterClass in classes { count(clusterClass, times: 1) }
    var rows: [Int] = []
    rows.reserveCapacity(setNumbers.count)
    for row in setNumbers.indices where counts[Int(setNumbers[row])] > 0 && allowed.contains(row) {
      rows.append(row)
    }
    let inColor = try colorRows(drawingAnyOf: clusters) { counts[Int(setNumbers[$0])] > 0 }

    var used: [FontChoice] = []
    while true {
      let best = try context.best(among: rows, style: style) { row in
        var score = scorer.score(at: row, lacking: remaining - counts[Int(setNumbers[row])])
        if score.tier == .ordinary, inColor.contains(row) { score.tier = .inColor }
        return score
      }
      guard let best, let row = best.row else { return used }
      used.append(best)
      classes.removeAll { clusterClass in
        guard clusterClass.sets.contains(Int(setNumbers[row])) else { return false }
        for character in clusterClass.characters { chosen[character] = best }
        count(clusterClass, times: -1)
        return true
      }
      guard !classes.isEmpty else { return used }
      rows.removeAll { counts[Int(setNumbers[$0])] == 0 }
    }
  }

  private func classes(of clusters: [ClusterRequirement]) throws -> [ClusterClass] {
    guard !clusters.isEmpty else { return [] }
    let finder = try context.finder()
    var classes: [ClusterClass] = []
    var positions: [BitSet: Int] = [:]
    for cluster in clusters {
      let sets = try finder.sets(covering: cluster)
      guard !sets.isEmpty else { continue }
      let position = positions[sets] ?? classes.count
      if position == classes.count {
        positions[sets] = position
        classes.append(ClusterClass(sets: sets))
      }
      classes[position].characters.append(cluster.character)
    }
    return classes
  }

  func colorRows(drawingAnyOf clusters: [ClusterRequirement], among isCandidate: (Int) -> Bool)
    throws -> BitSet
  {
    var found = BitSet(below: context.snapshot.count)
    let rows = try context.table().colorRows.filter(isCandidate)
    for (row, record) in zip(rows, try context.records(at: rows)) {
      guard let font = try ColorFont(record, characters: context.characters(withKey:)) else {
        continue
      }
      if clusters.contains(where: font.draws) { found.insert(row) }
    }
    return found
  }
}
