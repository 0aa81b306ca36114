import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import Foundation
import Testing

@Suite(.hardTimeLimit) struct BlankLetterTests {
  /// Its glyphs are 1 for the space, 2 to 4 for alef, beh and teh, and 5 for the tatweel. The last three are blank.
  private let font: FontBuilder = FontBuilder("Reed") {
    $0.characters = [0x20...0x20, 0x627...0x628, 0x62A...0x62A, 0x640...0x640]
    $0.blankCharacters = [0x628, 0x62A, 0x640]
  }

  /// A `GSUB` whose features all use one lookup, which replaces beh with some glyphs.
  private func rules(_ features: [String], giving glyphs: [Int]) -> [UInt8] {
    let scripts =
      words(1) + Array("arab".utf8) + words(8, 4, 0, 0, 0xFFFF, features.count)
      + features.indices.flatMap { words($0) }
    let list =
      words(features.count) + features.flatMap { $0.utf8 + words(2 + 6 * features.count) }
      + words(0, 1, 0)
    let lookups =
      words(1, 4, 2, 0, 1, 8) + words(1, 8, 1, 14) + words(1, 1, 3) + words(glyphs.count)
      + glyphs.flatMap { words($0) }
    return words(1, 0, 10, 10 + scripts.count, 10 + scripts.count + list.count) + scripts + list
      + lookups
  }

  private func missing(_ text: String, in font: FontBuilder) throws -> String {
    String(try FontFile(data: Data(font.bytes)).faces[0].coverage.missingCharacters(in: text))
  }

  @Test(arguments: [
    (["ccmp"], [4, 2], "ت"), (["fina", "init", "isol", "medi"], [2], "ت"), (["rlig"], [2], "ت"),
    (["ss01"], [2], "بت"), (["fina", "isol"], [2], "بت"), (["ccmp"], [4], "بت"),
  ])
  func letterCountsIfEveryFormIsDrawn(features: [String], glyphs: [Int], expected: String) throws {
    #expect(
      try missing(
        "ابتـ", in: font.with { $0.replacedTables["GSUB"] = rules(features, giving: glyphs) })
        == expected)
  }

  @Test func variableCompositeIsDrawn() throws {
    #expect(
      try missing("بت", in: font.with { $0.replacedTables["VARC"] = words(1, 0, 0, 8, 1, 1, 3) })
        == "ت")
  }

  @Test(arguments: [true, false]) func allOfUnicodeOnABlankGlyphCoversNoLetter(hasOtherGlyphs: Bool)
    throws
  {
    let void = FontBuilder("Void") {
      $0.characters = hasOtherGlyphs ? [0x20...0x21] : [0x20...0x20]
      $0.replacedTables["cmap"] = CmapBuilder.table([
        (3, 10, CmapBuilder.format12([(0x20, 0x10FFFF, 1)], as: 13))
      ])
    }
    #expect(try missing("a墨ж", in: void) == "a墨ж")
    #expect(try void.descriptor().scripts == [])
  }

  @Test(arguments: [("nl", "áäéëíïóöúü"), ("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"), ("uz", "")])
  func languageNeedsOnlyWhatIsTyped(tag: String, letters: String) throws {
    let file = try FontFile(
      data: Data(FontBuilder("A") { $0.addCharacters(of: letters + letters.uppercased()) }.bytes))
    #expect(file.faces[0].languages.contains(try FontLanguage(tag)))
  }

  @Test func emptyLineMetricsGiveWayToTheNextSet() throws {
    let flat = FontBuilder("A").patching("hhea", at: 4, with: 0).patching("hhea", at: 6, with: 0)
      .patching("OS/2", at: 68, with: 810)
    let flatter = flat.patching("OS/2", at: 68, with: 0).patching("OS/2", at: 70, with: 0).patching(
      "OS/2", at: 76, with: -250)
    for (font, expected) in [(flat, [810, -200]), (flatter, [800, -250])] {
      let face = try FontFile(data: Data(font.bytes)).faces[0]
      #expect([face.descriptor.metrics?.ascender, face.descriptor.metrics?.descender] == expected)
      #expect([face.metrics.ascender, face.metrics.descender] == expected)
    }
  }

  @Test(arguments: [("ljmo", ""), ("liga", "\u{1100}")])
  func jamoThatAFeatureShapesAreDrawn(feature: String, expected: String) throws {
    let brush = FontBuilder("Brush") {
      ($0.characters, $0.blankCharacters) = ([0x41...0x5A, 0x1100...0x1100], [0x1100])
      $0.replacedTables["GSUB"] = rules([feature], giving: [2])
    }
    #expect(try missing("\u{1100}", in: brush) == expected)
  }
}
