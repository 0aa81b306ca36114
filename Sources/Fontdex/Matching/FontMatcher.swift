package struct MatchOutcome {
  package let runs: [FontRun]
  /// The records of the first few fonts that were chosen.
  let hits: [IndexRecord]
  package let foundListedFamily: Bool
}

/// A face that was chosen, and how.
struct FontChoice {
  let record: IndexRecord
  let coordinates: [String: Double]
  let quality: FontRun.Quality
  /// Whether fallback chose it for drawing an emoji in colour.
  var isInColor: Bool = false
}

extension FontRun {
  fileprivate init(_ text: String, in choice: FontChoice?) {
    self.init(
      text: text, font: choice?.record.font, coordinates: choice?.coordinates ?? [:],
      quality: choice?.quality ?? .missing)
  }
}

/// Chooses a font for each cluster of a text: from the listed families, and else by fallback.
struct FontMatcher {
  let reader: IndexReader
  let request: StyleRequest
  let candidates: FontQuery
  let region: HanRegion
  private var allowedRows: RowList?

  init(reader: IndexReader, request: StyleRequest, candidates: FontQuery, region: HanRegion) {
    self.reader = reader
    self.request = request
    self.candidates = candidates
    self.region = region
  }

  mutating func match(_ families: [String], text: String) throws -> MatchOutcome {
    let needs = TextRequirement(text)
    var listed: [FontChoice] = []
    for family in families where listed.isEmpty || !needs.clusters.isEmpty {
      if let choice = try choice(for: family) { listed.append(choice) }
    }

    guard !needs.clusters.isEmpty else {
      return MatchOutcome(
        runs: [FontRun(text, in: listed.first)], hits: listed.map(\.record),
        foundListedFamily: !listed.isEmpty)
    }

    var (chosen, inColor) = try chooseListed(listed, for: needs)
    let pending = needs.clusters.filter {
      chosen[$0.character] == nil || $0.isEmoji && !inColor.contains($0.character)
    }
    if !pending.isEmpty {
      let allowed = try allowed()
      let found = try reader.readCatalog { catalog in
        try FontFallback(
          in: catalog, request: request, region: region, companion: listed.first?.record.font
        ).choices(for: pending, among: allowed)
      }
      chosen.merge(found) { listed, found in found.isInColor ? found : listed }
    }
    return MatchOutcome(
      runs: runs(of: text, needs: needs, chosen: chosen),
      hits: listed.map(\.record)
        + needs.clusters.prefix(3).compactMap { chosen[$0.character]?.record },
      foundListedFamily: !listed.isEmpty)
  }

  /// If a family's chosen face lacks a character, CSS goes on to the next family, not to a sibling.
  private func chooseListed(_ listed: [FontChoice], for needs: TextRequirement) throws
    -> (chosen: [Character: FontChoice], inColor: Set<Character>)
  {
    let sets = try reader.coverageSets(withKeys: Set(listed.map(\.record.coverageKey)))
    let colors = try ColorFont.all(
      of: listed.map(\.record), setsWithKeys: reader.coverageSets(withKeys:))
    var chosen: [Character: FontChoice] = [:]
    var inColor: Set<Character> = []
    for cluster in needs.clusters {
      let able = listed.indices.filter {
        sets[listed[$0].record.coverageKey].map(cluster.isCovered) == true
      }
      let colored = cluster.isEmoji ? able.first { colors[$0]?.draws(cluster) == true } : nil
      if colored != nil { inColor.insert(cluster.character) }
      chosen[cluster.character] = (colored ?? able.first).map { listed[$0] }
    }
    return (chosen, inColor)
  }

  /// What needs no glyph stays with the run before it.
  private func runs(
    of text: String, needs: TextRequirement, chosen: [Character: FontChoice]
  ) -> [FontRun] {
    // Fonts are told apart once for each distinct cluster, since a text may be long.
    var kinds: [FontRun] = []
    var numbers: [Character: Int] = [:]
    for cluster in needs.clusters {
      let run = FontRun("", in: chosen[cluster.character])
      let known = kinds.lastIndex {
        $0.quality == run.quality && $0.font?.path == run.font?.path && $0.font?.id == run.font?.id
      }
      numbers[cluster.character] = known ?? kinds.count
      if known == nil { kinds.append(run) }
    }
    var runs = [kinds[0]]
    var current = 0
    for character in text {
      if let number = numbers[character], number != current {
        runs.append(kinds[number])
        current = number
      }
      runs[runs.count - 1].text.append(character)
    }
    return runs
  }

  private mutating func choice(for family: String) throws -> FontChoice? {
    guard let generic = GenericFamily(name: FoldedName(family)) else {
      return try choice(named: family)
    }
    var incomplete: FontChoice?
    for name in generic.wellKnownFamilies {
      let folded = FoldedName(name)
      let faces = try records(named: name).filter { $0.font.hasFamilyName(folded) }
      // Distributions split families over packages, and may leave one without its regular face.
      let regular = StyleRequest()
      if faces.contains(where: { regular.isMet(by: regular.offer(of: $0.font)) }) {
        return best(of: faces)
      }
      incomplete = incomplete ?? best(of: faces)
    }
    if let incomplete { return incomplete }
    let allowed = try allowed()
    return best(
      of: try reader.readCatalog {
        try $0.fullestFamily(of: generic, among: allowed, region: region)
      })
  }

  private mutating func choice(named name: String) throws -> FontChoice? {
    let found = try records(named: name)
    let folded = FoldedName(name)
    func face(where isNamed: (FontDescriptor) -> Bool) -> FontChoice? {
      found.filter { isNamed($0.font) }.min { FontOrder.prefers($0.font, to: $1.font) }
        .map { FontChoice(record: $0, coordinates: $0.font.coordinates, quality: .exact) }
    }
    // A regular face's own names often equal its family's, and then the family is meant.
    let own = face {
      !folded.matches($0.family)
        && (folded.matches($0.postScriptName) || folded.matches($0.fullName))
    }
    let isFamily = found.contains { folded.matches($0.font.family) }
    if let own, !isFamily || own.record.font.postScriptName == name { return own }
    return best(of: found.filter { $0.font.hasFamilyName(folded) })
      ?? face { $0.hasFaceName(folded) }
  }

  private func best(of family: [IndexRecord]) -> FontChoice? {
    request.best(of: family).map { record in
      FontChoice(
        record: record, coordinates: request.coordinates(of: record.font),
        quality: request.isMet(by: request.offer(of: record.font)) ? .exact : .nearest)
    }
  }

  private mutating func records(named name: String) throws -> [IndexRecord] {
    guard candidates != FontQuery() else { return try reader.records(named: name) }
    let allowed = try allowed()
    return try reader.readCatalog { catalog in
      let named = try catalog.rows(named: name)
      return try catalog.records(
        at: named.picking(named.indices.filter { allowed.position(ofRow: named[$0]) != nil }))
    }
  }

  private mutating func allowed() throws -> RowList {
    let rows = try allowedRows ?? reader.readCatalog { try Selection(candidates, in: $0).rows }
    allowedRows = rows
    return rows
  }
}
