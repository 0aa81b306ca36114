/// Finds fonts, anywhere in an index, for the clusters that the listed families can't set.
///
/// A cluster is offered only to the fonts that suit it best: colour for emoji alone, then a style
/// close to the request. Among those, the font that takes the most clusters goes first, which
/// keeps the number of fonts small.
struct FontFallback {
  private struct Candidate {
    let record: IndexRecord
    let coverage: CharacterCoverage
    let isColor: Bool
    /// 0 for the same style; more for each way in which it differs visibly.
    let styleGap: Int
    /// A symbol font, or one that draws the same placeholder for everything.
    let isLastResort: Bool

    func unsuitability(forEmoji isEmoji: Bool) -> Int {
      (isLastResort ? 16 : 0) + (isColor == isEmoji ? 0 : 8) + (isColor && isEmoji ? 0 : styleGap)
    }
  }

  /// How well a family goes with the first listed font. The more alike one comes first.
  private struct Likeness: Comparable {
    let suitsRegion: Bool
    let isSameKind: Bool
    let sharedPrefixLength: Int
    let nameLength: Int

    static func < (left: Self, right: Self) -> Bool {
      if left.suitsRegion != right.suitsRegion { return left.suitsRegion }
      if left.isSameKind != right.isSameKind { return left.isSameKind }
      return (right.sharedPrefixLength, left.nameLength)
        < (left.sharedPrefixLength, right.nameLength)
    }
  }

  /// The most preferred first.
  private let candidates: [Candidate]
  private let request: StyleRequest

  /// - Parameters:
  ///   - records: The fonts to choose from.
  ///   - sets: Their characters.
  ///   - request: The style asked for.
  ///   - region: Whose forms of Chinese characters to prefer.
  ///   - companion: The first listed font, which the others should resemble.
  init(
    records: [IndexRecord], sets: [UInt64: CharacterCoverage], request: StyleRequest,
    region: HanRegion, companion: FontDescriptor?
  ) {
    self.request = request
    let kind = companion.flatMap(GenericFamily.init(classifying:)) ?? .sansSerif
    let companionName = FoldedName(companion?.family ?? "").bytes
    let ranked = records.map { record in
      let family = FoldedName(record.font.family).bytes
      let shared = zip(family, companionName).prefix { $0 == $1 }.count
      let likeness = Likeness(
        suitsRegion: region.suits(record.font),
        isSameKind: GenericFamily(classifying: record.font) == kind,
        sharedPrefixLength: shared >= 4 ? shared : 0, nameLength: family.count)
      return (style: request.rank(of: request.offer(of: record.font)), likeness: likeness)
    }
    let order = records.indices.sorted { left, right in
      let first = ranked[left]
      let second = ranked[right]
      if first.style != second.style { return first.style < second.style }
      if first.likeness != second.likeness { return first.likeness < second.likeness }
      return request.prefers(records[left].font, to: records[right].font)
    }

    // Of fonts with the same characters and traits, only the first can ever win.
    var seen: Set<[UInt64]> = []
    candidates = order.compactMap { index in
      let record = records[index]
      let font = record.font
      let offer = request.offer(of: font)
      let styleGap =
        (offer.width == request.width ? 0 : 4)
        + ((offer.slant == .normal) == (request.slant == .normal) ? 0 : 2)
        + (abs(offer.weight.rawValue - request.weight.rawValue) <= 100 ? 0 : 1)
      let traits = UInt64(font.traits.intersection([.color, .symbol]).rawValue)
      guard seen.insert([record.coverageKey, traits, UInt64(styleGap)]).inserted,
        let coverage = sets[record.coverageKey]
      else { return nil }
      return Candidate(
        record: record, coverage: coverage, isColor: font.traits.contains(.color),
        styleGap: styleGap,
        isLastResort: font.traits.contains(.symbol)
          || font.characterCount / 64 > font.glyphCount ?? .max)
    }
  }

  func choices(for clusters: [ClusterRequirement]) -> [Character: FontChoice] {
    var pending: [(character: Character, suitable: [Int])] = clusters.compactMap { cluster in
      let isEmoji = cluster.isEmoji
      let able = candidates.indices.filter { cluster.isCovered(by: candidates[$0].coverage) }
      let costs = able.map { candidates[$0].unsuitability(forEmoji: isEmoji) }
      guard let lowest = costs.min() else { return nil }
      return (cluster.character, zip(able, costs).filter { $1 == lowest }.map(\.0))
    }
    var choices: [Character: FontChoice] = [:]
    while !pending.isEmpty {
      var counts = [Int](repeating: 0, count: candidates.count)
      for cluster in pending {
        for index in cluster.suitable { counts[index] += 1 }
      }
      guard let most = counts.max(), let winner = counts.firstIndex(of: most) else { break }
      let record = candidates[winner].record
      let choice = FontChoice(
        record: record, coordinates: request.coordinates(of: record.font), quality: .fallback)
      pending.removeAll { cluster in
        guard cluster.suitable.contains(winner) else { return false }
        choices[cluster.character] = choice
        return true
      }
    }
    return choices
  }
}
