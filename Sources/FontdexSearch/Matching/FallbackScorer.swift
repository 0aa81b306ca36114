import FontdexModel
import FontdexStorage
import FontdexSupport

/// The first font of a list, which fallback fonts should resemble.
package struct PrimaryFont: Hashable {
  var family: String = ""
  var kind: FontKind = .sansSerif
}

/// Scores any font of an index as a fallback, for one writing system, style and primary font.
struct FallbackScorer {
  /// These begin the names of many families that have nothing to do with each other.
  private static let commonFirstWords: [String] = [
    "Open", "New", "Old", "Free", "The", "Libre", "Big", "MS", "ITC", "URW",
  ]

  let table: FontTable
  private let writingSystem: WritingSystem
  private let support: WritingSystemSupport
  private let fits: [StyleFit]
  private let primary: PrimaryFont
  /// The primary font's escaped family name; empty where superfamilies don't count.
  private let primaryName: [UInt8]

  /// The family that was scored last, with the part of the score that all of its rows share.
  private(set) var family: Int = -1
  private var familyRows: Range<Int> = 0..<0
  private var familyScore: FallbackScore = FallbackScore(style: .exact)
  private var familyKind: FontKind?

  init(
    for writingSystem: WritingSystem, style: StyleRequest, primary: PrimaryFont,
    context: MatchContext
  )
    throws
  {
    (support, table) = try Workers.both(
      inParallel: context.snapshot.isLarge && !context.cache.contains(.fontTable),
      { try context.support(for: writingSystem) }, context.table)
    fits = try context.fits(for: style)
    self.writingSystem = writingSystem
    self.primary = primary
    // Symbols ignore the superfamily. Otherwise Noto Sans would take an arrow from Noto Sans Tamil.
    let firstWord = FoldedName(String(primary.family.prefix { $0 != " " }))
    let hasSuperfamily =
      writingSystem.script != nil && !Self.commonFirstWords.contains(where: firstWord.matches)
    primaryName = hasSuperfamily ? TextColumn.escaped(Array(primary.family.utf8)) : []
  }

  /// - Parameters:
  ///   - row: The font.
  ///   - lacking: How many of the clusters it can't set.
  /// - Returns: Its score.
  @inline(__always)
  mutating func score(at row: Int, lacking: Int32 = 0) -> FallbackScore {
    if !familyRows.contains(row) { scoreFamily(at: row) }
    let fit = fits[Int(table.styleNumbers[row])]
    let set = Int(table.setNumbers[row])
    var score = familyScore
    if score.tier == .ordinary,
      fit.isSymbol && familyKind == nil || table.isPlaceholder(at: row)
    {
      score.tier = .lastResort
    }
    // Chinese characters stand alone, so a rare one is no reason to set the rest in another font.
    if writingSystem.script != nil, writingSystem.region == nil {
      score.lackingLetterCount = lacking
    }
    score.lackingCount = lacking
    score.lacksLanguage = support.suitableSets?.contains(set) == false
    score.isWorseThanRegular = fit.isWorseThanRegular
    score.categoryGap = categoryGap(at: row)
    score.style = fit.rank
    score.scriptLetterCount = support.letterCounts.isEmpty ? 0 : support.letterCounts[set]
    score.characterCount = table.characterCounts[row]
    return score
  }

  @inline(__always)
  mutating func categoryGap(at row: Int) -> UInt8 {
    if !familyRows.contains(row) { scoreFamily(at: row) }
    var kind = familyKind ?? fits[Int(table.styleNumbers[row])].kind
    // Many East Asian text fonts have half-width Latin letters, which say nothing of their design.
    if kind == .monospace, writingSystem.region != nil, primary.kind != .monospace {
      kind = .unknown
    }
    return kind == primary.kind
      ? 0 : kind == .serif || kind == .sansSerif || kind == .unknown ? 1 : 2
  }

  @inline(never)
  private mutating func scoreFamily(at row: Int) {
    // Rows mostly come in order, so the family is mostly the next one.
    family = row == familyRows.upperBound ? family + 1 : table.family(at: row)
    familyRows = table.rows(ofFamily: family)
    let name = table.name(ofFamily: family)
    let rank = support.wellKnownRank(ofFamily: name.key)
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
    if !support.required.isEmpty {
      let place = support.required.firstIndex(of: name.key)
      familyScore.hasForeignForms = place == nil && primary.kind != .monospace
      if let place { (familyScore.wellKnownPlace, familyKind) = (UInt8(place), primary.kind) }
    }
    guard let region = writingSystem.region else { return }
    let own = rank?.region ?? name.region
    familyScore.isForRegion = own == region
    familyScore.hasForeignForms = own.map(region.accepts) == false
  }
}
