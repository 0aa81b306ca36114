import FontdexModel
import FontdexStorage
import FontdexSupport

/// The font that others should go with.
package struct Companion: Hashable {
  var family: String = ""
  var kind: FontKind = .sansSerif
}

/// Tells the merit of any font of an index, for one writing, style and companion.
struct FontJudge {
  /// These begin the names of many families that have nothing to do with each other.
  private static let commonFirstWords: [String] = [
    "Open", "New", "Old", "Free", "The", "Libre", "Big", "MS", "ITC", "URW",
  ]

  let table: FontTable
  private let writing: Writing
  private let traits: WritingTraits
  private let fits: [StyleFit]
  private let companion: Companion
  /// The companion's escaped family name; empty where no other family counts as its kin.
  private let companionText: [UInt8]

  /// What follows from the name of the family that was judged last. Its rows are neighbours.
  private var family: Int = -1
  private var familyMerit: Merit = Merit(style: .exact)
  private var familyKind: FontKind?

  init(for writing: Writing, style: StyleRequest, companion: Companion, context: MatchContext)
    throws
  {
    (traits, table) = try Workers.both(
      areLong: context.snapshot.isLarge && !context.cache.contains(.fontTable),
      { try context.traits(of: writing) }, context.table)
    fits = try context.fits(for: style)
    self.writing = writing
    self.companion = companion
    // A superfamily's members for other scripts have stray symbols, and aren't the fonts for those.
    let firstWord = FoldedName(String(companion.family.prefix { $0 != " " }))
    let hasKin = writing.script != nil && !Self.commonFirstWords.contains(where: firstWord.matches)
    companionText = hasKin ? TextColumn.escaped(Array(companion.family.utf8)) : []
  }

  /// - Parameters:
  ///   - row: The font.
  ///   - lacking: How many of the clusters it can't set.
  /// - Returns: Its merit.
  mutating func merit(at row: Int, lacking: Int32 = 0) -> Merit {
    if Int(table.families[row]) != family { judgeFamily(at: row) }
    let fit = fits[Int(table.styleNumbers[row])]
    let set = Int(table.setNumbers[row])
    var merit = familyMerit
    if merit.standing == .ordinary,
      fit.isSymbol && familyKind == nil || table.isPlaceholder(at: row)
    {
      merit.standing = .lastResort
    }
    // Chinese characters stand alone, so a rare one is no reason to set the rest in another font.
    if writing.script != nil, writing.region == nil { merit.lackingLetterCount = lacking }
    merit.lackingCount = lacking
    merit.lacksLanguage = traits.supporting?.contains(set) == false
    merit.isMisfit = fit.isMisfit
    merit.categoryGap = categoryGap(at: row)
    merit.style = fit.rank
    merit.scriptLetterCount = traits.letterCounts.isEmpty ? 0 : traits.letterCounts[set]
    merit.characterCount = table.characterCounts[row]
    return merit
  }

  @inline(__always)
  mutating func categoryGap(at row: Int) -> UInt8 {
    if Int(table.families[row]) != family { judgeFamily(at: row) }
    var kind = familyKind ?? fits[Int(table.styleNumbers[row])].kind
    // Many East Asian text fonts have half-width Latin letters, which say nothing of their design.
    if kind == .monospace, writing.region != nil, companion.kind != .monospace { kind = .unknown }
    return kind == companion.kind
      ? 0 : kind == .serif || kind == .sansSerif || kind == .unknown ? 1 : 2
  }

  @inline(never)
  private mutating func judgeFamily(at row: Int) {
    family = Int(table.families[row])
    let name = table.name(ofFamily: family)
    let fame = traits.fames[name.key]
    familyKind = fame?.kind
    if familyKind == nil, !table.hasCategories {
      var font = table.styles[Int(table.styleNumbers[row])]
      font.family = table.text(ofFamily: family)
      familyKind = font.likelyCategory.flatMap { $0 == .symbol ? nil : FontKind($0) }
    }
    familyMerit.standing =
      name.isPrivate
      ? .privateToApple : name.isLastResort ? .lastResort : .ordinary
    familyMerit.nameLength = Int32(clamping: name.length)
    familyMerit.wellKnownPlace =
      (companion.kind == .serif ? fame?.places.serif : fame?.places.sansSerif) ?? .max
    familyMerit.sharedWordCount = 0
    if !companionText.isEmpty {
      familyMerit.sharedWordCount = UInt8(
        clamping: table.countOfWords(ofFamily: family, sharedWith: companionText))
    }
    guard let region = writing.region else { return }
    let own = fame?.region ?? name.region
    familyMerit.isForRegion = own == region
    familyMerit.isForOtherRegion = own.map(region.accepts) == false
  }
}

extension MatchContext {
  /// The best family among some rows, and the face that CSS would choose of those in it that are as
  /// able as its best.
  ///
  /// - Parameters:
  ///   - rows: The fonts to choose from, in rising order.
  ///   - style: Chooses within the family.
  ///   - merit: Judges a row; `nil` leaves it out.
  /// - Returns: The face, with its row, as a fallback.
  /// - Throws: If the index can't be read.
  func best(among rows: [Int], style: StyleRequest, by merit: (Int) -> Merit?) throws -> FontChoice?
  {
    let table = try table()
    var hidden: Set<UInt32> = []
    while true {
      var best: (position: Int, merit: Merit)?
      for position in rows.indices {
        guard var merit = merit(rows[position]) else { continue }
        if !hidden.isEmpty, hidden.contains(table.families[rows[position]]) {
          merit.standing = .privateToApple
        }
        if best.map({ merit < $0.merit }) ?? true { best = (position, merit) }
      }
      guard let best else { return nil }
      let family = table.families[rows[best.position]]
      let first = partitionPoint(rows.count) { table.families[rows[$0]] >= family }
      let able = rows[first...].prefix { table.families[$0] == family }.filter { row in
        merit(row).map {
          $0.lackingCount <= best.merit.lackingCount && $0.lacksLanguage == best.merit.lacksLanguage
            && $0.standing.rawValue <= best.merit.standing.rawValue
        } == true
      }
      let found = try choice(for: .choice(among: able.map(UInt32.init), style)) {
        let faces = try records(at: able)
        guard let choice = style.choice(inFamily: faces) else { return nil }
        let chosen = choice.record.font.id
        return FontChoice(
          record: choice.record, coordinates: choice.coordinates, quality: .fallback,
          row: faces.firstIndex { $0.font.id == chosen }.map { able[$0] })
      }
      guard let found else { return nil }
      if found.record.font.isPrivate, best.merit.standing != .privateToApple {
        hidden.insert(family)
        continue
      }
      return found
    }
  }
}
