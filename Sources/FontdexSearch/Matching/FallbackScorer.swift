import FontdexModel
import FontdexStorage
import FontdexSupport

/// The font that others should go with.
package struct PrimaryFont: Hashable {
  var family: String = ""
  var kind: FontKind = .sansSerif
}

/// Scores any font of an index as a fallback, for one writing, style and primary font.
struct FallbackScorer {
  /// These begin the names of many families that have nothing to do with each other.
  private static let commonFirstWords: [String] = [
    "Open", "New", "Old", "Free", "The", "Libre", "Big", "MS", "ITC", "URW",
  ]

  let table: FontTable
  private let writing: Writing
  private let traits: WritingTraits
  private let fits: [StyleFit]
  private let primary: PrimaryFont
  /// The primary font's escaped family name; empty where no other family counts as its kin.
  private let primaryName: [UInt8]

  /// What follows from the name of the family that was scored last. Its rows are neighbours.
  private var family: Int = -1
  private var familyScore: FallbackScore = FallbackScore(style: .exact)
  private var familyKind: FontKind?

  init(for writing: Writing, style: StyleRequest, primary: PrimaryFont, context: MatchContext)
    throws
  {
    (traits, table) = try Workers.both(
      areLong: context.snapshot.isLarge && !context.cache.contains(.fontTable),
      { try context.traits(of: writing) }, context.table)
    fits = try context.fits(for: style)
    self.writing = writing
    self.primary = primary
    // A superfamily's members for other scripts have stray symbols, and aren't the fonts for those.
    let firstWord = FoldedName(String(primary.family.prefix { $0 != " " }))
    let hasKin = writing.script != nil && !Self.commonFirstWords.contains(where: firstWord.matches)
    primaryName = hasKin ? TextColumn.escaped(Array(primary.family.utf8)) : []
  }

  /// - Parameters:
  ///   - row: The font.
  ///   - lacking: How many of the clusters it can't set.
  /// - Returns: Its score.
  @inline(__always)
  mutating func score(at row: Int, lacking: Int32 = 0) -> FallbackScore {
    if Int(table.families[row]) != family { scoreFamily(at: row) }
    let fit = fits[Int(table.styleNumbers[row])]
    let set = Int(table.setNumbers[row])
    var score = familyScore
    if score.tier == .ordinary,
      fit.isSymbol && familyKind == nil || table.isPlaceholder(at: row)
    {
      score.tier = .lastResort
    }
    // Chinese characters stand alone, so a rare one is no reason to set the rest in another font.
    if writing.script != nil, writing.region == nil { score.lackingLetterCount = lacking }
    score.lackingCount = lacking
    score.lacksLanguage = traits.supporting?.contains(set) == false
    score.isMisfit = fit.isMisfit
    score.categoryGap = categoryGap(at: row)
    score.style = fit.rank
    score.scriptLetterCount = traits.letterCounts.isEmpty ? 0 : traits.letterCounts[set]
    score.characterCount = table.characterCounts[row]
    return score
  }

  @inline(__always)
  mutating func categoryGap(at row: Int) -> UInt8 {
    if Int(table.families[row]) != family { scoreFamily(at: row) }
    var kind = familyKind ?? fits[Int(table.styleNumbers[row])].kind
    // Many East Asian text fonts have half-width Latin letters, which say nothing of their design.
    if kind == .monospace, writing.region != nil, primary.kind != .monospace { kind = .unknown }
    return kind == primary.kind
      ? 0 : kind == .serif || kind == .sansSerif || kind == .unknown ? 1 : 2
  }

  @inline(never)
  private mutating func scoreFamily(at row: Int) {
    family = Int(table.families[row])
    let name = table.name(ofFamily: family)
    let rank = traits.wellKnownRank(ofFamily: name.key)
    familyKind = rank?.kind
    if familyKind == nil, !table.hasCategories {
      var font = table.styles[Int(table.styleNumbers[row])]
      font.family = table.text(ofFamily: family)
      familyKind = font.likelyCategory.flatMap { $0 == .symbol ? nil : FontKind($0) }
    }
    familyScore.tier =
      name.isPrivate
      ? .privateToApple : name.isLastResort ? .lastResort : .ordinary
    familyScore.nameLength = Int32(clamping: name.length)
    familyScore.wellKnownPlace =
      (primary.kind == .serif ? rank?.places.serif : rank?.places.sansSerif) ?? .max
    familyScore.sharedWordCount = 0
    if !primaryName.isEmpty {
      familyScore.sharedWordCount = UInt8(
        clamping: table.countOfWords(ofFamily: family, sharedWith: primaryName))
    }
    if !traits.required.isEmpty {
      let place = traits.required.firstIndex(of: name.key)
      familyScore.hasForeignForms = place == nil && primary.kind != .monospace
      if let place { (familyScore.wellKnownPlace, familyKind) = (UInt8(place), primary.kind) }
    }
    guard let region = writing.region else { return }
    let own = rank?.region ?? name.region
    familyScore.isForRegion = own == region
    familyScore.hasForeignForms = own.map(region.accepts) == false
  }
}

extension MatchContext {
  /// The best family among some rows, and the face that CSS would choose of those in it that are as
  /// able as its best.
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
    var hidden: Set<UInt32> = []
    while true {
      var best: (position: Int, score: FallbackScore)?
      for position in rows.indices {
        guard var score = score(rows[position]) else { continue }
        if !hidden.isEmpty, hidden.contains(table.families[rows[position]]) {
          score.tier = .privateToApple
        }
        if best.map({ score < $0.score }) ?? true { best = (position, score) }
      }
      guard let best else { return nil }
      let family = table.families[rows[best.position]]
      let first = partitionPoint(rows.count) { table.families[rows[$0]] >= family }
      let able = rows[first...].prefix { table.families[$0] == family }.filter { row in
        score(row).map {
          $0.lackingCount <= best.score.lackingCount && $0.lacksLanguage == best.score.lacksLanguage
            && $0.tier.rawValue <= best.score.tier.rawValue
        } == true
      }
      let found = try choice(for: .choice(among: able.map(UInt32.init), style)) {
        let faces = try records(at: able)
        guard let choice = style.choice(inFamily: faces) else { return nil }
        let chosen = choice.record.font.id
        return FontChoice(
          record: choice.record, style: style, quality: .fallback,
          row: faces.firstIndex { $0.font.id == chosen }.map { able[$0] })
      }
      guard let found else { return nil }
      if found.record.font.isPrivate, best.score.tier != .privateToApple {
        hidden.insert(family)
        continue
      }
      return found
    }
  }
}
