import FontdexModel

package struct MatchOutcome {
  package let runs: [FontRun]
  /// The fonts that the runs are in, or that shaped the choice.
  package let hits: [FontChoice]
  package let foundListedFamily: Bool
  /// For each missing name that has one, the family that would stand in if the request let it.
  package let substitutes: [(name: String, family: String)]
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

  package init(_ request: MatchRequest, context: MatchContext) throws {
    guard request.size.map({ $0 > 0 && $0.isFinite }) != false else {
      throw FontdexError(.invalidArgument, "a size is a number of points above 0")
    }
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

  package func outcome() throws -> MatchOutcome {
    let list = try FamilyList(request, in: self, needsAll: !text.clusters.isEmpty)
    let chosen = try choices(given: list)
    let typed = request.text ?? ""
    var seen: Set<ObjectIdentifier> = []
    return MatchOutcome(
      runs: text.clusters.isEmpty
        ? [Self.run(of: typed, in: list.choices.first)] : runs(of: typed, chosen: chosen),
      hits: (list.choices.prefix(1) + chosen.values).filter {
        seen.insert(ObjectIdentifier($0)).inserted
      },
      foundListedFamily: !list.choices.isEmpty,
      substitutes: list.declined.map { ($0.name, $0.choice.record.font.family) })
  }

  /// If a family's chosen face lacks a character, CSS goes on to the next family, not to a sibling.
  func choices(given list: FamilyList) throws -> [Character: FontChoice] {
    var chosen: [Character: FontChoice] = Dictionary(minimumCapacity: text.clusters.count)
    var pending: [ClusterRequirement] = []
    let sets = try list.choices.map {
      text.clusters.isEmpty
        ? CharacterCoverage(ranges: []) : try context.characters(withKey: $0.record.coverageKey)
    }
    for cluster in text.clusters {
      let able = sets.indices.lazy.filter { position in
        cluster.isCovered(by: sets[position])
          && list.scripts[position].map { $0 == ScriptExtent.of(cluster.typed[0].value)?.code }
            != false
      }
      var best = able.first
      if let wish = cluster.wish {
        let granting = try able.first {
          try context.font(list.choices[$0].record, grants: wish, of: cluster)
        }
        if granting == nil { pending.append(cluster) }
        best = granting ?? best
      } else if best == nil {
        pending.append(cluster)
      }
      chosen[cluster.character] = best.map { list.choices[$0] }
    }
    guard !pending.isEmpty else { return chosen }

    let fallback = FontFallback(
      context: context, allowed: allowed, style: list.style, companion: list.companion)
    let found = try fallback.choices(for: groups(of: pending))
    for cluster in pending {
      guard let other = found[cluster.character] else { continue }
      // A listed font gives way only to one that has the form that the cluster asks for.
      if chosen[cluster.character] != nil, let wish = cluster.wish,
        try other.record.font.isPrivate || !context.font(other.record, grants: wish, of: cluster)
      {
        continue
      }
      chosen[cluster.character] = other
    }
    return chosen
  }

  package func groups(of clusters: [ClusterRequirement]) -> [ClusterGroup] {
    ClusterGroup.all(of: clusters, in: text, hint: language, language: context.language(tagged:))
  }

  private static func run(of text: String, in choice: FontChoice?) -> FontRun {
    choice?.run(of: text) ?? FontRun(text: text, font: nil, coordinates: [:], quality: .missing)
  }

  /// What needs no glyph stays with the run before it.
  private func runs(of typed: String, chosen: [Character: FontChoice]) -> [FontRun] {
    // Fonts are told apart once for each distinct cluster, since a text may be long.
    var kinds: [FontChoice?] = []
    var numbers: [Character: Int] = Dictionary(minimumCapacity: text.clusters.count)
    for cluster in text.clusters {
      let choice = chosen[cluster.character]
      let known = kinds.lastIndex { other in
        guard let choice, let other else { return choice == nil && other == nil }
        return choice.isSame(as: other)
      }
      numbers[cluster.character] = known ?? kinds.count
      if known == nil { kinds.append(choice) }
    }
    let emptyRuns = kinds.map { Self.run(of: "", in: $0) }
    var runs = [emptyRuns[0]]
    var current = 0
    for character in typed {
      if let number = numbers[character], number != current {
        runs.append(emptyRuns[number])
        current = number
      }
      runs[runs.count - 1].text.append(character)
    }
    return runs
  }
}
