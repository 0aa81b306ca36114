package struct MatchOutcome {
  package let runs: [FontRun]
  /// The records of the first few fonts that were chosen.
  let hits: [IndexRecord]
  package let foundListedFamily: Bool
  /// Whether a name or a character wasn't found, which a damaged index could explain.
  let hasMissed: Bool
}

/// A face that was chosen, and how.
struct FontChoice {
  let record: IndexRecord
  let coordinates: [String: Double]
  let quality: FontRun.Quality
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
  let file: IndexFile
  let request: StyleRequest
  let candidates: FontQuery
  let region: HanRegion
  private var allowedRecords: [IndexRecord]?
  /// A name was looked up and not found, so the index must be checked before that is believed.
  private var missedName: Bool = false

  init(file: IndexFile, request: StyleRequest, candidates: FontQuery, region: HanRegion) {
    self.region = region
    self.file = file
    self.request = request
    self.candidates = candidates
  }

  mutating func match(_ families: [String], text: String) throws -> MatchOutcome {
    let needs = TextRequirement(text)
    var listed: [FontChoice] = []
    for family in families where listed.isEmpty || !needs.clusters.isEmpty {
      if let choice = try choice(for: family) { listed.append(choice) } else { missedName = true }
    }

    guard !needs.clusters.isEmpty else {
      return MatchOutcome(
        runs: [FontRun(text, in: listed.first)], hits: listed.map(\.record),
        foundListedFamily: !listed.isEmpty,
        hasMissed: missedName)
    }

    var chosen = try chooseListed(listed, for: needs)
    let hasEmojiInBlack = { (cluster: ClusterRequirement) in
      cluster.isEmoji && chosen[cluster.character]?.record.font.traits.contains(.color) != true
    }
    let pending = needs.clusters.filter { chosen[$0.character] == nil || hasEmojiInBlack($0) }
    if !pending.isEmpty {
      let records = try allowed()
      let fallback = FontFallback(
        records: records, sets: try file.coverageSets(of: records, upTo: needs.highestScalar),
        request: request, region: region, companion: listed.first?.record.font)
      chosen.merge(fallback.choices(for: pending)) { listed, found in
        found.record.font.traits.contains(.color) ? found : listed
      }
    }
    return MatchOutcome(
      runs: runs(of: text, needs: needs, chosen: chosen),
      hits: listed.map(\.record)
        + needs.clusters.prefix(3).compactMap { chosen[$0.character]?.record },
      foundListedFamily: !listed.isEmpty,
      hasMissed: missedName || !pending.isEmpty)
  }

  /// If a family's chosen face lacks a character, CSS goes on to the next family, not to a sibling.
  private func chooseListed(_ listed: [FontChoice], for needs: TextRequirement) throws
    -> [Character: FontChoice]
  {
    let sets = try file.coverageSets(of: listed.map(\.record), upTo: needs.highestScalar)
    var chosen: [Character: FontChoice] = [:]
    for cluster in needs.clusters {
      let able = listed.filter { sets[$0.record.coverageKey].map(cluster.isCovered) == true }
      let inColor = cluster.isEmoji ? able.first { $0.record.font.traits.contains(.color) } : nil
      chosen[cluster.character] = inColor ?? able.first
    }
    return chosen
  }

  /// What needs no glyph stays with the run before it.
  private func runs(
    of text: String, needs: TextRequirement, chosen: [Character: FontChoice]
  ) -> [FontRun] {
    let needingGlyphs = Set(needs.clusters.map(\.character))
    var runs = [FontRun("", in: chosen[needs.clusters[0].character])]
    for character in text {
      if needingGlyphs.contains(character) {
        let next = FontRun("", in: chosen[character])
        let last = runs[runs.count - 1]
        if next.font?.id != last.font?.id || next.quality != last.quality { runs.append(next) }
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
    missedName = true
    // Of the class's fonts, those with Latin letters; of their families, the one with most characters.
    let members = try allowed().filter { GenericFamily(classifying: $0.font) == generic }
    let sets = try file.coverageSets(of: members, upTo: 0x7A)
    func merit(_ record: IndexRecord) -> (Int, Int, Int) {
      (
        sets[record.coverageKey]?.contains(0x61...0x7A) == true ? 1 : 0,
        region.suits(record.font) ? 1 : 0, record.font.characterCount
      )
    }
    let fullest = members.min {
      merit($0) != merit($1) ? merit($0) > merit($1) : FontOrder.prefers($0.font, to: $1.font)
    }
    guard let name = fullest.map({ FoldedName($0.font.family) }) else { return nil }
    return best(of: members.filter { name.matches($0.font.family) })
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
    guard candidates != FontQuery() else { return try file.records(named: name) }
    let folded = FoldedName(name)
    return try allowed().filter { $0.font.hasFamilyName(folded) || $0.font.hasFaceName(folded) }
  }

  private mutating func allowed() throws -> [IndexRecord] {
    let records = try allowedRecords ?? file.records(matching: candidates)
    allowedRecords = records
    return records
  }
}
