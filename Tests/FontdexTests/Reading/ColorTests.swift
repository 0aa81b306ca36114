import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import Foundation
import Testing

@Suite(.hardTimeLimit) struct ColorTests {
  /// Each gives glyph 2 alone a colour form.
  private static let tables: [[String: [UInt8]]] = [
    ["COLR": colorTable(glyphs: [2])],
    ["COLR": words(1, 0, 0, 0, 0, 0, 0, 0, 18) + words(0, 1, 2, 0, 0)],
    ["SVG ": words(0, 0, 10, 0, 0) + words(1, 2, 2, 0, 0, 0, 0)],
    [
      "CBDT": words(3, 0),
      "CBLC": words(3, 0, 0, 1, 0, 56, 0, 8, 0, 1) + repeatElement(0, count: 36)
        + words(2, 2, 0, 0),
    ],
    ["sbix": words(1, 1, 0, 1, 0, 12) + words(20, 72, 0, 24, 0, 24, 0, 24, 0, 40, 0, 40)],
  ]

  @Test(arguments: tables)
  func onlyCharactersWithAColorFormAreInColor(tables: [String: [UInt8]]) throws {
    let index = try Scratch().index([
      FontBuilder("A") {
        $0.characters = [0x1F600...0x1F602]
        $0.replacedTables = tables
      }
    ])
    #expect(try index.colorCharacters(of: index.fonts()[0]).ranges == [0x1F601...0x1F601])
  }

  @Test func textFontWithAFewColorGlyphsLeavesOtherEmojiToAnEmojiFont() throws {
    let index = try Scratch().index([
      FontBuilder("Code") {
        $0.characters += [0x1F600...0x1F601]
        $0.replacedTables["COLR"] = colorTable(glyphs: [96])
      },
      FontBuilder("Faces") {
        $0.characters = [0x1F600...0x1F601]
        $0.replacedTables["COLR"] = colorTable(glyphs: [1, 2])
      },
    ])
    let runs = try index.match(["Code"], text: "a😀😁")
    #expect(runs.map(\.text) == ["a😀", "😁"])
  }

  @Test func variationSequencesAreKnownAndMayLeadToColor() throws {
    // Selector U+FE0F keeps the usual glyphs of U+2600 and U+2601, and has another for U+2603.
    let selector: [UInt8] = words(14, 0, 38, 0, 1) + [0, 0xFE, 0x0F] + words(0, 21, 0, 29)
    let usual: [UInt8] = words(0, 1) + [0, 0x26, 0, 1]
    let other: [UInt8] = words(0, 1) + [0, 0x26, 3] + words(9)
    let index = try Scratch().index([
      FontBuilder("A") {
        $0.replacedTables["cmap"] = CmapBuilder.table([
          (0, 5, selector + usual + other), (3, 10, CmapBuilder.format12([(0x2600, 0x2603, 1)])),
        ])
        $0.replacedTables["COLR"] = colorTable(glyphs: [9])
      }
    ])
    let sequences = try index.variationSequences(of: index.fonts()[0])
    #expect(sequences.mapValues(\.ranges) == ["\u{FE0F}": [0x2600...0x2601, 0x2603...0x2603]])
    #expect(try index.colorCharacters(of: index.fonts()[0]).ranges == [0x2603...0x2603])
  }
}
