import FontdexModel
import FontdexOpenType

/// The characters that a face maps but that would vanish from a text. docs/measures.md gives the rules.
struct BlankLetters {
  /// No letter has a higher code.
  static var lastLetter: Int { 0x3347F }

  let characters: CharacterCoverage
  let letterCount: Int

  /// `nil` for a face that has none, as nearly all do.
  init?(
    of tables: FaceTables, map: CharacterMap, cmap: CmapTable, outlines: FaceOutlines,
    cache: inout ReadingCache,
    budget: inout WorkBudget
  ) throws(ParseError) {
    guard let source = outlines.source else { return nil }
    var composites: Bytes?
    if tables.face.has(.varc) { composites = try tables.face.variableComposites(budget: &budget) }
    var lastAnswer: (glyph: Int, isBlank: Bool) = (-1, false)
    func isBlank(_ glyph: Int, isShort: Bool = false, budget: inout WorkBudget) throws(ParseError)
      -> Bool
    {
      if glyph == lastAnswer.glyph { return lastAnswer.isBlank }
      let answer = try unlessDamaged { () throws(ParseError) in
        guard isShort || outlines.isShort(glyph), try composites?.coverageIndex(of: glyph) == nil
        else {
          return false
        }
        return try source.isBlank(glyph, budget: &budget)
      }
      lastAnswer = (glyph, answer == true)
      return answer == true
    }

    if let count = tables.maxp?.glyphCount, count > 1, outlines.shortGlyphs.count >= count - 1,
      !tables.hasColorTables
    {
      var glyph = 1
      while glyph < count, try isBlank(glyph, budget: &budget) { glyph += 1 }
      if glyph == count {
        characters = map.coverage
        letterCount = characters.ranges.joined().prefix { $0 <= Self.lastLetter }.count {
          cache.letters.contains(Int($0))
        }
        return
      }
    }

    var blank: [(character: Int, glyph: Int)] = []
    for letter in try map.letters(
      of: outlines.shortGlyphs, in: cmap, cache: &cache, budget: &budget)
    where try isBlank(letter.glyph, isShort: true, budget: &budget) {
      blank.append(letter)
    }
    guard !blank.isEmpty else { return nil }
    let rules = try unlessDamaged { () throws(ParseError) in
      try DefaultSubstitutions(of: tables.face, budget: &budget)
    }
    var found: [Int] = []
    for (character, glyph) in blank {
      let forms = try unlessDamaged { () throws(ParseError) in
        try rules?.forms(of: glyph, character: character, budget: &budget)
      }
      var vanishes = forms == nil
      for form in forms ?? [] where !vanishes {
        vanishes = true
        for part in form where vanishes { vanishes = try isBlank(part, budget: &budget) }
      }
      if vanishes { found.append(character) }
    }
    guard !found.isEmpty else { return nil }
    characters = CharacterCoverage(characters: found)
    letterCount = characters.count
  }
}
