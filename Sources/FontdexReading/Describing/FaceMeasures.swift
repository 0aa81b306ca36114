import FontdexModel
import FontdexOpenType

// What advances and outlines show: fixed pitch, tabular digits and the category.
// docs/measures.md gives the reasons.
extension FaceTables {
  func measure(
    _ font: inout FontDescriptor, glyphs: FaceGlyphs, family: FamilyWords,
    budget: inout WorkBudget
  ) throws(ParseError) {
    let hmtx = HmtxTable(of: face, hhea: hhea)
    func advances(of characters: ClosedRange<Unicode.Scalar>) throws(ParseError) -> ClosedRange<
      Int
    >? {
      guard let glyphs = glyphs.map.glyphs(of: characters) else { return nil }
      return try unlessDamaged { () throws(ParseError) in
        try hmtx?.advances(of: glyphs, budget: &budget)
      }
    }
    font.hasTabularDigits =
      try advances(of: "0"..."9").map { $0.count == 1 && $0.lowerBound > 0 } ?? false

    if !font.hasTabularDigits, font.features.contains("tnum"),
      let digits = glyphs.map.glyphs(of: "0"..."9")
    {
      font.hasUnevenTabularDigits =
        try unlessDamaged { () throws(ParseError) in
          guard
            let tabular = try DefaultSubstitutions.tabularForms(
              of: digits, in: face, budget: &budget)
          else { return nil }
          // Rounding leaves a unit or two between advances that are meant to be equal.
          return try (hmtx?.advances(of: tabular[...], budget: &budget)).map {
            $0.upperBound - $0.lowerBound > $0.upperBound / 200 + 1
          }
        } ?? false
    }

    var lettersAreEqual: Bool?
    if let small = glyphs.map.glyphs(of: "a"..."z"), let range = try advances(of: "A"..."Z") {
      lettersAreEqual = false
      // The capitals alone rule out nearly every font.
      if 8 * range.lowerBound >= 7 * range.upperBound,
        let capitals = glyphs.map.glyphs(of: "A"..."Z")
      {
        lettersAreEqual = try unlessDamaged { () throws(ParseError) in
          (try hmtx?.eachAdvance(of: capitals + small, budget: &budget)).map(Self.areOnePitch)
        }
      }
    }
    let isEmoji = font.scripts.isEmpty && (hasColorTables || glyphs.coverage.contains("\u{1F600}"))
    if lettersAreEqual ?? (declaresFixedPitch && !isEmoji) { font.traits.insert(.monospace) }

    if glyphs.map.isSymbol || isEmoji && family.category == nil {
      font.category = .symbol
    } else if font.traits.contains(.monospace), lettersAreEqual == true || family.saysMono {
      font.category = family.category == .symbol || familyClass == 12 ? .symbol : .monospace
    } else if let named = family.category {
      font.category = named
    } else if !family.saysBlackletter {
      let shape = try unlessDamaged { () throws(ParseError) in
        try LetterShapes.verdict(on: glyphs, budget: &budget)
      }
      font.category = category(of: font, glyphs: glyphs, shape: shape, family: family)
    }
  }

  /// Rounding leaves a unit or two between advances that are meant to be equal, and some coding fonts
  /// have a letter or two that is slightly off.
  private static func areOnePitch(_ advances: [Int]) -> Bool {
    let usual = advances.sorted()[advances.count / 2]
    let odd = advances.filter { abs($0 - usual) > usual / 100 }
    return odd.count <= 2 && odd.allSatisfy { abs($0 - usual) <= usual / 16 }
  }

  private func category(
    of font: FontDescriptor, glyphs: FaceGlyphs, shape: LetterShapes.Verdict?, family: FamilyWords
  ) -> FontCategory? {
    switch shape {
    case .serifs: return .serif
    case .plainStems: return .sansSerif
    case .handDrawn: return declaredCategory == .symbol ? .symbol : .handwriting
    case .unlikeLetters: return declaredCategory == .symbol ? .symbol : nil
    case nil: break
    }
    if font.scripts.isEmpty, Self.isMostlyPictures(glyphs.coverage) { return .symbol }
    return font.traits.contains(.monospace) && family.hint == nil
      ? .monospace : family.hint ?? declaredCategory
  }

  /// By the family class, and else by PANOSE.
  private var declaredCategory: FontCategory? {
    guard let os2 else { return nil }
    switch (os2.familyClass, os2.panoseKind, os2.panoseSerifStyle) {
    case (1...5, _, _), (7, _, _): return .serif
    case (8, _, _): return .sansSerif
    case (10, _, _): return .handwriting
    case (12, _, _), (_, 5, _): return .symbol
    case (_, 2, 2...10): return .serif
    case (_, 2, 11...13): return .sansSerif
    case (_, 3, _): return .handwriting
    default: return nil
    }
  }

  /// Whether most characters are symbols, emoji or of private use, as an icon font's are.
  private static func isMostlyPictures(_ coverage: CharacterCoverage) -> Bool {
    let pictures = CharacterCoverage(ranges: [
      0x2190...0x2BFF, 0xE000...0xF8FF, 0x1D000...0x1D24F, 0x1F000...0x1FBFF, 0xF0000...0x10FFFF,
    ])
    return 2 * coverage.subtracting(pictures).count < coverage.count
  }
}
