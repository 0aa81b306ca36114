import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import Foundation
import Testing

@Suite(.hardTimeLimit) struct ClassificationTests {
  @Test(arguments: [
    ("Regular", 0, 400), ("Regular", 5, 500), ("Regular", 250, 250), ("Thin", 250, 100),
    ("ExtraLight", 250, 200),
    ("Ultra Light", 275, 200), ("Bold", 400, 700), ("Book", 705, 400), ("Semibold", 709, 600),
    ("Bold", 711, 711),
    ("Regular", 700, 700), ("BOLDITALIC", 0, 700), ("Demi", 400, 600), ("DemiLight", 400, 350),
    ("Heavy", 800, 800),
    ("Highlight", 400, 400), ("Blackletter", 400, 400), ("SemiCondensed Bold", 400, 700),
    ("Regular", 1200, 1000), ("Italic", 28926, 400), ("Regular", 94, 400), ("ExtraLight", 110, 200),
    ("Thin", 30, 30), ("Regular", 100, 100), ("Hair", 35, 35), ("Fett", 400, 700),
    ("Gras", 400, 700), ("Negrita", 0, 700),
    ("Grassetto", 400, 700), ("Halbfett", 400, 600), ("W3", 400, 300), ("W6", 400, 600),
  ])
  func weight(style: String, declared: Int, expected: Int) throws {
    let font = try FontBuilder("A", style, weight: declared).descriptor()
    #expect(font.weight.rawValue == expected)
    #expect(font.declaredWeight == declared)
  }

  @Test func boldBitDecidesWhenNothingElseDoes() throws {
    #expect(try FontBuilder("A", weight: 0) { $0.selection = 0x20 }.descriptor().weight == .bold)
    #expect(
      try FontBuilder("A") {
        $0.omittedTables = ["OS/2"]
        $0.macStyle = 1
      }.descriptor().weight
        == .bold)
  }

  @Test(arguments: [
    ("Regular", 0x1, FontSlant.italic), ("Regular", 0x200, .oblique), ("Italic", 0x201, .oblique),
    ("Oblique", 0x1, .oblique), ("Kursiv", 0, .italic), ("Cursiva", 0, .italic),
    ("MediumItalic", 0, .italic), ("Slanted", 0, .oblique), ("Regular", 0, .normal),
  ])
  func slantComesFromFlagsThenWordsAndNeverTheAngle(style: String, flags: Int, expected: FontSlant)
    throws
  {
    let font = try FontBuilder("A", style) {
      $0.selection = flags
      $0.italicAngle = -12
    }
    .descriptor()
    #expect(font.slant == expected)
    #expect(font.traits.contains(.italic) == (expected != .normal))
  }

  @Test(arguments: [
    ("A", "Regular", 3, 75), ("A", "Condensed", 5, 75), ("A", "ExtraCondensed Bold", 0, 62.5),
    ("A", "Condensed", 4, 87.5),
    ("Roboto Condensed", "Bold", 5, 75), ("Latin Extended", "Regular", 5, 100),
    ("A", "Semi Expanded", 5, 112.5),
  ])
  func width(family: String, style: String, widthClass: Int, expected: Double) throws {
    #expect(
      try FontBuilder(family, style) { $0.widthClass = widthClass }.descriptor().width.rawValue
        == expected)
  }

  @Test func symbolicTraitsUseApplesBits() throws {
    let font = try FontBuilder("A", "Bold Italic", weight: 700) {
      $0.widthClass = 3
      $0.familyClass = 8
      $0.isFixedPitch = true
      $0.replacedTables = ["vhea": [0, 1], "COLR": [0, 0]]
    }.descriptor()
    #expect(font.symbolicTraits == 0x8000_2C43)
    #expect(font.traits.names == ["bold", "italic", "condensed", "monospace", "vertical", "color"])
    #expect(
      try FontBuilder("A") {
        $0.widthClass = 7
        $0.familyClass = 11
      }.descriptor().symbolicTraits
        == 0x20)
  }

  @Test(arguments: [
    (0, FontEmbedding.installable), (2, .restricted), (6, .preview), (0xE, .editable),
    (0x300, .installable),
  ])
  func mostPermissiveEmbeddingWins(flags: Int, expected: FontEmbedding) throws {
    let font = try FontBuilder("A") { $0.embeddingFlags = flags }.descriptor()
    #expect(font.embedding == expected)
    #expect(font.forbidsSubsetting == (flags == 0x300))
    #expect(font.embedsBitmapsOnly == (flags == 0x300))
  }

  @Test(arguments: ["OS/2", "head", "post", "cmap", "maxp", "glyf"])
  func anyTableMayBeAbsent(tag: String) throws {
    let font = try FontBuilder("Harbor", "Bold", weight: 700) { $0.omittedTables = [tag] }
      .descriptor()
    #expect(font.family == "Harbor")
    #expect(font.weight == .bold)
    #expect((font.declaredWeight == nil) == (tag == "OS/2"))
    #expect((font.glyphCount == nil) == (tag == "maxp"))
    #expect(font.characterCount == (tag == "cmap" ? 0 : 95))
    #expect(font.outlines == (tag == "glyf" ? nil : .trueType))
  }

  @Test func bitmapFontsHaveTheirHeaderInBhed() throws {
    let font = try FontBuilder("A") {
      $0.macStyle = 2
      $0.replacedTables = ["bhed": $0.tables[.head] ?? [], "bdat": [0, 2]]
      $0.omittedTables = ["head", "glyf"]
    }.descriptor()
    #expect(font.slant == .italic)
    #expect(font.outlines == .bitmap)
  }

  @Test(arguments: [6, 68, 78])
  func shortOS2IsReadByItsLength(length: Int) throws {
    let font = try FontBuilder("A", weight: 300) {
      $0.replacedTables["OS/2"] = Array(($0.tables[.os2] ?? []).prefix(length))
    }
    .descriptor()
    #expect(font.weight == .light)
    #expect(font.vendor == (length > 6 ? "FDEX" : nil))
  }
}
