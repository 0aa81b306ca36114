import FontdexModel
import FontdexSupport

/// Finds the family that a generic name stands for.
struct GenericChoice {
  let context: MatchContext
  let allowed: MatchContext.Allowed
  let style: StyleRequest

  /// - Parameters:
  ///   - generic: The kind of font.
  ///   - language: One that the font must support.
  /// - Returns: `nil` if there is no such font.
  /// - Throws: If the index can't be read.
  func choice(for generic: GenericFamily, language: FontLanguage?) throws -> FontChoice? {
    let language = language ?? generic.language.flatMap(context.language(tagged:))
    let writingSystem = language.map(WritingSystem.init)
    return try context.choice(
      for: .genericChoice(
        generic.name, style, writingSystem: writingSystem, filter: allowed.cacheID)
    ) {
      var names = generic.wellKnown
      if let families = writingSystem?.wellKnownFamilies {
        names =
          (generic.category == .monospace ? [] : families.required)
          + (generic.category == .serif
            ? families.serif : generic.category == .sansSerif ? families.sansSerif : []) + names
      }
      let known = try wellKnown(names, supporting: language)
      if let known, known.hasRegularFace { return known.choice }
      if generic.name == GenericFamily.emoji.name { return try emojiFont() }
      if generic.category != nil || generic.nameWord != nil,
        let found = try member(of: generic, writingSystem: writingSystem)
      {
        return found
      }
      if let known { return known.choice }
      guard let parent = generic.parent else { return nil }
      // A generic family of one script, such as fangsong, uses its parent if no font has that script.
      return try choice(for: parent, language: language)
        ?? (generic.language == nil ? nil : choice(for: parent, language: nil))
        ?? (generic.category == nil ? nil : choice(for: .sansSerif, language: language))
    }
  }

  /// The nearest font of any kind, where only fonts that support a language are allowed.
  func nearest(to generic: GenericFamily, supporting language: FontLanguage) throws -> FontChoice? {
    var scorer = try FallbackScorer(
      for: WritingSystem(language), style: style,
      primary: PrimaryFont(kind: FontKind(generic.likeness)),
      context: context)
    return try context.best(
      among: scorer.table.setNumbers.indices.filter(allowed.contains), style: style
    ) {
      scorer.score(at: $0)
    }
  }

  /// Distributions split families over packages, and may leave one without its regular face. That
  /// one is taken only if there is no other.
  private func wellKnown(_ names: [String], supporting language: FontLanguage?) throws
    -> (choice: FontChoice, hasRegularFace: Bool)?
  {
    var incomplete: FontChoice?
    for name in names {
      let folded = FoldedName(name)
      let faces = try context.records(named: name, among: allowed).filter { record in
        guard record.font.hasFamilyName(folded), !record.font.isPrivate else { return false }
        guard let language else { return true }
        return language.isSupported(
          by: record.font, with: try context.characters(withKey: record.coverageKey))
      }
      guard let choice = style.choice(inFamily: faces) else { continue }
      let regular = style == StyleRequest() ? choice : StyleRequest().choice(inFamily: faces)
      // A chancery hand has only an italic.
      if regular?.quality == .exact
        || faces.allSatisfy({ $0.font.category == .handwriting }) && faces.count == 1
      {
        return (choice, true)
      }
      incomplete = incomplete ?? choice
    }
    return incomplete.map { ($0, false) }
  }

  private func emojiFont() throws -> FontChoice? {
    let fallback = FontFallback(
      context: context, allowed: allowed, style: style, primary: PrimaryFont())
    let smiles = ClusterGroup(writingSystem: .symbols, clusters: [ClusterRequirement("😀")])
    let found = try fallback.choices(for: [smiles]).first?.value.labelled(
      requested: nil, quality: .exact)
    guard found?.record.font.traits.contains(.color) != true else { return found }
    return try wellKnown(["Noto Emoji", "Symbola", "Segoe UI Symbol"], supporting: nil)?.choice
      ?? found
  }

  /// The family of a kind that best serves for text: one with the letters, the usual styles, and
  /// then the most of the script.
  private func member(of generic: GenericFamily, writingSystem wanted: WritingSystem?) throws
    -> FontChoice?
  {
    guard let writingSystem = wanted ?? context.language(tagged: "en").map(WritingSystem.init)
    else {
      return nil
    }
    var scorer = try FallbackScorer(
      for: writingSystem, style: StyleRequest(),
      primary: PrimaryFont(kind: FontKind(generic.category)),
      context: context)
    let table = scorer.table
    let word = generic.nameWord.map(FoldedName.init(_:))
    let usualStyles = table.styles.map(Self.usualStyles(of:))
    var rows: [Int] = []
    // Reserved memory costs nothing until it is used, while growing copies the array.
    rows.reserveCapacity(context.snapshot.count)
    var missingStyles = [Int32](repeating: 0, count: table.familyCount)
    for family in 0..<table.familyCount {
      if let word, !FoldedName(table.text(ofFamily: family)).contains(word) { continue }
      var styles: UInt8 = 0
      for row in table.rows(ofFamily: family) where allowed.contains(row) {
        guard word != nil || scorer.categoryGap(at: row) == 0 else { continue }
        if wanted != nil, case let score = scorer.score(at: row),
          score.lacksLanguage || score.tier != .ordinary
        {
          continue
        }
        rows.append(row)
        styles |= usualStyles[Int(table.styleNumbers[row])]
      }
      missingStyles[family] = Int32(4 - styles.nonzeroBitCount)
    }
    let best = try context.best(among: rows, style: style) { row in
      var score = scorer.score(at: row)
      score.lackingCount = missingStyles[scorer.family]
      return score
    }
    return best.flatMap { style.choice(inFamily: [$0.record]) }
  }

  /// A bit each for regular, bold, italic and bold italic.
  private static func usualStyles(of font: FontDescriptor) -> UInt8 {
    let weights = font.weightRange ?? font.weight...font.weight
    let upright: UInt8 =
      (weights.overlaps(350...500) ? 1 : 0) | (weights.overlaps(600...800) ? 2 : 0)
    return font.slant == .normal ? upright : upright << 2
  }
}
