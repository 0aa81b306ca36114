import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import Foundation
import Testing

/// What is measured from glyphs, whatever a font says of itself.
@Suite(.hardTimeLimit) struct MeasureTests {
  private static let hangul: ClosedRange<UInt32> = 0xAC00...0xAC40

  /// One design in each way of storing outlines.
  private func everyForm(of font: FontBuilder) -> [FontBuilder] {
    FontBuilder.OutlineFormat.allCases.flatMap { format in
      [false, true].map { isShared in
        font.with {
          $0.outlineFormat = format
          $0.sharesOutlines = isShared
        }
      }
    }
  }

  @Test(arguments: [false, true], [false, true])
  func advancesOfLatinLettersDecideMonospace(isFlagged: Bool, areEqual: Bool) throws {
    let font = try FontBuilder("A") {
      $0.isFixedPitch = isFlagged
      $0.hasEqualAdvances = areEqual
    }.descriptor()
    #expect(font.traits.contains(.monospace) == areEqual)
    #expect(font.category == (areEqual ? .monospace : .sansSerif))
  }

  @Test(arguments: [([570], true), ([570, 630], true), ([570, 570, 570], false), ([300], false)])
  func letterOrTwoMayBeSlightlyOff(odd: [Int], isMonospace: Bool) throws {
    var font = FontBuilder("A") { $0.hasEqualAdvances = true }
    font.replacedTables["hmtx"] = font.tables[.hmtx]
    for (glyph, advance) in zip(70..., odd) {
      font.replacedTables["hmtx"]?[4 * glyph..<4 * glyph + 2] = words(advance)[...]
    }
    #expect(try font.descriptor().traits.contains(.monospace) == isMonospace)
  }

  @Test func flagsDecideMonospaceWithoutLatinLetters() throws {
    let korean = FontBuilder("A") { $0.characters = [Self.hangul] }
    #expect(try korean.descriptor().traits == [])
    #expect(try korean.with { $0.isFixedPitch = true }.descriptor().traits == .monospace)
    for (kind, expected) in [(2, FontTraits.monospace), (3, [])] {
      let font = korean.with { $0.panose[0...3] = [UInt8(kind), 0, 0, 9] }
      #expect(try font.descriptor().traits == expected)
    }
  }

  @Test func emojiAreSymbolsAndNotMonospace() throws {
    let font = try FontBuilder("Faces") {
      $0.characters = [0x1F600...0x1F64F]
      $0.isFixedPitch = true
    }.descriptor()
    #expect(font.traits == [])
    #expect(font.category == .symbol)
  }

  @Test(arguments: [false, true])
  func tabularDigits(areEqual: Bool) throws {
    #expect(
      try FontBuilder("A") { $0.hasTabularDigits = areEqual }.descriptor().hasTabularDigits
        == areEqual)
  }

  @Test(
    arguments: zip(FontBuilder.Lettering.allCases, [FontCategory.sansSerif, .serif, .handwriting]))
  func categoryIsTheSameInEveryStyleAndForm(
    lettering: FontBuilder.Lettering, expected: FontCategory
  )
    throws
  {
    for (style, weight) in [("Thin", 100), ("Italic", 400), ("Black", 900)] {
      let design = FontBuilder("Plain", style, weight: weight) {
        $0.lettering = lettering
        $0.familyClass = 3
      }
      for font in everyForm(of: design) { #expect(try font.descriptor().category == expected) }
    }
  }

  @Test(arguments: [
    ("Harbor Serif", FontCategory.serif), ("HarborSlab", .serif), ("Harbor Hand", .handwriting),
    ("Harbor Sans Serif", .sansSerif), ("Handel", .sansSerif), ("Harbor Icons", .symbol),
  ])
  func wordsOfTheNameSettleTheCategory(family: String, expected: FontCategory) throws {
    #expect(try FontBuilder(family).descriptor().category == expected)
  }

  @Test func fontWithoutLatinLettersGoesByItsNameAndClass() throws {
    func category(_ family: String, familyClass: Int) throws -> FontCategory? {
      try FontBuilder(family) {
        $0.characters = [Self.hangul]
        $0.familyClass = familyClass
      }.descriptor().category
    }
    #expect(try category("Han Gothic", familyClass: 0) == .sansSerif)
    #expect(try category("Han", familyClass: 2) == .serif)
    #expect(try category("Han", familyClass: 0) == nil)
  }

  @Test func blankLettersLeaveTheCoverageInEveryForm() throws {
    let design = FontBuilder("A") {
      $0.characters += [Self.hangul, 0x3164...0x3164]
      // The exclamation mark is no letter, and U+3164 is meant to be blank.
      $0.blankCharacters = [0x21, 0x3164, 0xAC02, 0xAC03]
    }
    let index = try Scratch().index(everyForm(of: design))
    #expect(try index.count(matching: FontQuery(text: "갂")) == 0)
    #expect(try index.count(matching: FontQuery(text: "가!\u{3164}")) == 6)
    for font in try index.fonts() {
      #expect(font.blankLetterCount == 2)
      #expect(font.characterCount == 95 + 66)
    }
  }

  @Test func lettersThatAreBitmapsOrInColorStay() throws {
    let font = FontBuilder("A") {
      $0.characters = [0x41...0x42]
      $0.blankCharacters = [0x41, 0x42]
    }
    #expect(try font.descriptor().blankLetterCount == 2)
    #expect(
      try font.with { $0.replacedTables["EBDT"] = [0, 2] }.descriptor().blankLetterCount == 0)
    let layered = font.with { $0.replacedTables["COLR"] = colorTable(glyphs: [1]) }
    #expect(try layered.descriptor().blankLetterCount == 1)
  }

  @Test func everyContainerGivesTheSameMeasures() throws {
    let design = FontBuilder("A") {
      $0.lettering = .serif
      $0.hasTabularDigits = true
      $0.blankCharacters = [0x51]
    }
    for font in everyForm(of: design) {
      for file in [font.woff(), FontBuilder.woff2([font]), FontBuilder.collection([font, font])] {
        let read = try FontDescriptor.all(in: Data(file), name: "A")[0]
        #expect(read.category == .serif && read.hasTabularDigits && read.blankLetterCount == 1)
      }
    }
  }

  /// fontTools transformed this file's `glyf`, `loca` and `hmtx`.
  @Test func transformedWOFF2GivesTheSameMeasures() throws {
    let read = try FontDescriptor.all(in: fixture("Compression/Relic.woff2"))[0]
    #expect(read.category == .serif && read.hasTabularDigits && read.blankLetterCount == 1)
  }

  @Test(.seeded, arguments: ["glyf", "loca", "hmtx", "CFF ", "CFF2"])
  func damagedGlyphsLoseOnlyTheMeasure(tag: String) throws {
    let whole = FontBuilder("A") {
      $0.outlineFormat = tag == "CFF " ? .cff : tag == "CFF2" ? .cff2 : .trueType
      $0.sharesOutlines = true
    }
    let table = try #require(whole.tables[Tag(tag)])
    var random = SeededRandom(testCase: 3)
    for round in 0..<150 {
      var damaged = round % 5 == 0 ? Array(table.prefix(random.below(table.count) + 1)) : table
      for _ in 0..<4 { damaged[random.below(min(damaged.count, 160))] = UInt8(random.below(256)) }
      let font = try whole.with { $0.replacedTables[tag] = damaged }.descriptor()
      #expect(font.characterCount == 95)
    }
  }

  @Test func glyphThatContainsItselfHasNoCategory() throws {
    let composite = words(0xFFFF, 0, 0, 500, 700, 0x02, 1, 0)
    let font = try FontBuilder("A") {
      $0.characters = [0x48...0x48]
      $0.replacedTables = ["glyf": composite, "loca": words(0, 0, 8)]
    }.descriptor()
    #expect(font.category == nil)
    #expect(font.characterCount == 1)
  }
}
