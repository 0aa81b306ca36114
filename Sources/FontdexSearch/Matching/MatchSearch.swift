import FontdexModel

package struct MatchOutcome {
  package let runs: [FontRun]
  /// The first listed font and every font that a run uses, so that stale files can be noticed.
  package let hits: [FontChoice]
  package let foundListedFamily: Bool
  /// The substitutes for missing families that the request's options ruled out.
  package let substitutes: [(name: String, family: String, hasSameWidths: Bool)]
}

/// Chooses a font for each cluster of a text: from the listed families, and else by fallback.
package struct MatchSearch {
  package let context: MatchContext
  let allowed: MatchContext.Allowed
  package let style: StyleRequest
  package let language: FontLanguage?
  let isLanguageAHint: Bool
  package let text: TextRequirement
  package let request: MatchRequest
  let entries: [ListedName]

  package init(_ request: MatchRequest, context: MatchContext) throws {
    if let size = request.size, !(size > 0 && size.isFinite) {
      throw FontdexError(.invalidArgument, "a size is a number of points above 0")
    }
    var request = request
    entries = try Self.entries(of: &request, in: context)
    self.request = request
    self.context = context
    text = TextRequirement(request.text ?? "", cluster: context.requirement(of:))
    style = StyleRequest(
      weight: request.weight, width: request.width, slant: request.slant, size: request.size)
    language = request.language ?? request.candidates.languages.first
    isLanguageAHint = request.language != nil && request.text != nil
    var candidates = request.candidates
    if let language = request.language, !isLanguageAHint { candidates.languages.append(language) }
    allowed = try context.allowed(by: candidates)
  }

  /// Takes apart the entries that are lists or patterns, unless a font has such a name. A pattern's properties
  /// hold for the whole request.
  private static func entries(of request: inout MatchRequest, in context: MatchContext) throws
    -> [ListedName]
  {
    func isLiteral(_ entry: ListedName) throws -> Bool {
      try entry.isQuoted
        || NameLookup(context: context, allowed: .all).meaning(of: entry, style: StyleRequest())
          != nil
    }
    let listed = try request.families.flatMap { typed in
      guard typed.utf8.contains(UInt8(ascii: ",")),
        case let parts = MatchRequest.families(in: typed), parts.count > 1,
        try !isLiteral(ListedName(typed))
      else { return [typed] }
      return parts
    }
    return try listed.map { typed in
      let entry = ListedName(typed)
      guard FontPattern.mayBe(typed), try !isLiteral(entry), let pattern = try FontPattern(typed)
      else { return entry }
      pattern.apply(to: &request)
      return ListedName(pattern, typed: typed)
    }
  }

  var names: NameLookup { NameLookup(context: context, allowed: allowed) }

  package func outcome() throws -> MatchOutcome {
    let list = try FamilyList(in: self, needsAll: !text.clusters.isEmpty)
    var hits = Array(list.choices.prefix(1))
    var runs = [hits.first?.run(for: style) ?? FontRun()]
    if request.text != nil {
      let chosen = try clusterFonts(given: list)
      for font in chosen.fonts.values where !hits.contains(where: { $0 === font }) {
        hits.append(font)
      }
      runs = self.runs(in: chosen, orElse: list.choices.first)
    }
    return MatchOutcome(
      runs: runs, hits: hits,
      foundListedFamily: list.hasAnswer,
      substitutes: list.declined.map {
        ($0.name, $0.choice.record.font.family, $0.choice.quality == .substitute)
      })
  }

  /// If a family's chosen face lacks a character, CSS goes on to the next family, not to a sibling.
  func clusterFonts(given list: FamilyList) throws -> ClusterFonts {
    var chosen = ClusterFonts(fonts: Dictionary(minimumCapacity: text.clusters.count))
    guard !text.clusters.isEmpty else { return chosen }
    var pending: [(typed: Character, cluster: ClusterRequirement)] = []
    let sets = try list.choices.map { try context.characters(withKey: $0.record.coverageKey) }
    for var cluster in text.clusters {
      let typed = cluster.character
      if cluster.scalars[0].properties.generalCategory == .privateUse {
        let (choice, drawn) = try font(forPrivateCode: cluster, given: list)
        (chosen.fonts[typed], chosen.replacements[typed]) = (choice, drawn)
        if choice != nil { continue }
        if let drawn { cluster = context.requirement(of: drawn) }
      }
      let covering = sets.indices.lazy.filter { [cluster] position in
        guard cluster.isCovered(by: sets[position]) else { return false }
        guard let script = list.scriptLimits[position] else { return true }
        return script == ScriptExtent.of(cluster.scalars[0].value)?.code
      }
      let preferred = try covering.first { position in
        guard let presentation = cluster.presentation else { return true }
        return try context.font(list.choices[position].record, has: presentation, of: cluster)
      }
      if preferred == nil { pending.append((typed, cluster)) }
      chosen.fonts[typed] = (preferred ?? covering.first).map { list.choices[$0] }
    }
    guard !pending.isEmpty else { return chosen }

    let fallback = FontFallback(
      context: context, allowed: allowed, style: list.style, primary: list.primary)
    let found = try fallback.choices(for: groups(of: pending.map(\.cluster), given: list))
    for (typed, cluster) in pending {
      guard
        let other = try found[cluster.character] ?? addedFont(covering: cluster, style: list.style)
      else { continue }
      // A fallback replaces a listed font only if it has the presentation, text or emoji, that
      // the cluster asks for.
      if chosen.fonts[typed] != nil, let presentation = cluster.presentation,
        try other.record.font.isPrivate
          || !context.font(other.record, has: presentation, of: cluster)
      {
        continue
      }
      chosen.fonts[typed] = other
    }
    return chosen
  }

  func groups(of clusters: [ClusterRequirement], given list: FamilyList) -> [ClusterGroup] {
    ClusterGroup.all(
      of: clusters, in: text, hint: list.language, language: context.language(tagged:))
  }

  /// A private-use code means something else in each font, so fallback would draw a wrong picture.
  /// Every style of the listed families is tried first. After that, a code of Symbol or Wingdings
  /// is replaced by the Unicode character that it stands for.
  private func font(forPrivateCode cluster: ClusterRequirement, given list: FamilyList) throws
    -> (FontChoice?, Character?)
  {
    for choice in list.choices where choice.quality != .similar && choice.quality != .fallback {
      if try context.font(choice.record, covers: cluster) { return (choice, nil) }
      if let sibling = try names.sibling(of: choice, covering: cluster) { return (sibling, nil) }
    }
    guard case let code = Int(cluster.scalars[0].value) - 0xF000, (0x20...0xFF).contains(code),
      let encoding = entries.lazy.compactMap({ SymbolEncoding(ofFontNamed: $0.plainName) }).first
    else { return (nil, nil) }
    let character = encoding.character(at: code).map(Character.init)
    let plain = Character(Unicode.Scalar(UInt8(code)))
    for choice in list.choices
    where SymbolEncoding(ofFontNamed: choice.record.font.family) == encoding {
      // A clone has its pictures either at their Unicode characters or at the original's one-byte codes.
      for drawn in [character, plain].compactMap({ $0 })
      where try context.font(choice.record, covers: context.requirement(of: drawn)) {
        return (choice, drawn)
      }
    }
    return (nil, character)
  }

  private func addedFont(covering cluster: ClusterRequirement, style: StyleRequest) throws
    -> FontChoice?
  {
    style.choice(
      inFamily: try context.added.records.filter { try context.font($0, covers: cluster) })?
      .labelled(requested: nil, quality: .fallback)
  }

  /// A character that needs no glyph, such as a line end, joins the run before it.
  private func runs(in chosen: ClusterFonts, orElse listed: FontChoice?) -> [FontRun] {
    // Comparing fonts is slow and a text may be long, so it is done once for each distinct cluster.
    var distinctFonts: [FontChoice?] = text.clusters.isEmpty ? [listed] : []
    var numbers: [Character: Int] = Dictionary(minimumCapacity: text.clusters.count)
    for cluster in text.clusters {
      let choice = chosen.fonts[cluster.character]
      let known = distinctFonts.lastIndex { other in
        guard let choice, let other else { return choice == nil && other == nil }
        return choice.isSame(as: other)
      }
      numbers[cluster.character] = known ?? distinctFonts.count
      if known == nil { distinctFonts.append(choice) }
    }
    let emptyRuns = distinctFonts.map { $0?.run(for: style) ?? FontRun() }
    var runs = [emptyRuns[0]]
    var current = 0
    var offset = 0
    for character in request.text ?? "" {
      if let number = numbers[character], number != current {
        runs.append(emptyRuns[number])
        runs[runs.count - 1].start = offset
        current = number
      }
      offset += character.utf8.count
      runs[runs.count - 1].text.append(
        chosen.replacements.isEmpty ? character : chosen.replacements[character] ?? character)
      runs[runs.count - 1].end = offset
    }
    return runs
  }
}

/// The font for each distinct cluster of a text.
struct ClusterFonts {
  var fonts: [Character: FontChoice]
  /// The characters that are drawn in place of private-use codes.
  var replacements: [Character: Character] = [:]
}
