import FontdexFontBuilder
import Foundation
import Testing

@testable import FontdexIndex
@testable import FontdexReading
@testable import FontdexReview

@Suite(.hardTimeLimit) struct InspectTests {
  private func face(adding tag: String, _ table: [UInt8]) throws -> FontFile.Face {
    let font = FontBuilder("Harbor") {
      $0.replacedTables[tag] = table
      $0.setName(300, "Round")
    }
    return try FontFile(data: Data(font.bytes)).faces[0]
  }

  @Test func readsEachKindOfAxisValue() throws {
    let values = [
      words(1, 0, 2, 300, 400, 0), words(2, 0, 0, 300, 12, 0, 6, 0, 18, 0),
      words(3, 0, 0, 300, 400, 0, 700, 0), words(4, 1, 0, 300, 0, 9, 0x8000),
    ]
    let table =
      words(1, 1, 8, 1, 0, 20, 4, 0, 28, 2) + Array("wght".utf8) + words(300, 0)
      + words(8, 20, 40, 56) + values.joined()
    let found = try face(adding: "STAT", table).axisValues
    #expect(found.map(\.coordinates) == [400, 12, 400, 9.5].map { ["wght": $0] })
    #expect(found.map(\.name) == Array(repeating: "Round", count: 4))
    #expect(found.map(\.isElidable) == [true, false, false, false])
    #expect(found.map { $0.maximum ?? $0.linkedValue } == [nil, 18, 700, nil])
    #expect(try face(adding: "STAT", Array(table.dropLast(3))).axisValues == [])
  }

  @Test func readsPalettes() throws {
    let table =
      words(1, 2, 1, 2, 0, 26, 0, 0, 0, 0, 34, 0, 0) + [3, 2, 1, 255, 0, 0, 255, 128] + words(300)
    #expect(
      try face(adding: "CPAL", table).palettes == [
        FontFile.Palette(name: "Round", colors: ["#010203", "#FF000080"])
      ])
  }

  @Test func readsTheNamesOfStylisticSets() throws {
    let table = words(1, 0, 10, 14, 12, 0, 0, 1) + Array("ss01".utf8) + words(8, 4, 0, 0, 300)
    #expect(try face(adding: "GSUB", table).featureNames == ["ss01": "Round"])
  }

  @Test func countsCharactersByScriptAndBlock() {
    let shares = CharacterCoverage(ranges: [0x30...0x32, 0xFE...0x102, 0x416...0x416]).scriptShares
    #expect(shares.map { "\($0.code) \($0.count)" } == ["Latn 5", "Zyyy 3", "Cyrl 1"])
    #expect(
      shares[0].blocks.map { "\($0.name) \($0.count)" } == [
        "Latin Extended-A 3", "Latin-1 Supplement 2",
      ])
    #expect(
      CharacterCoverage(ranges: [0...0x10FFFF]).scriptShares.map(\.count).reduce(0, +) == 0x110000)
  }

  @Test func showsWhichLineMetricsAreInForce() throws {
    let scratch = try Scratch()
    try scratch.write(
      "a.ttf", FontBuilder("A") { $0.selection = 0xC0 }.patching("OS/2", at: 68, with: 750).bytes)
    let lines = try scratch.fontdex("inspect", "a.ttf").lines.map {
      $0.split(separator: " ").joined(separator: " ")
    }
    #expect(lines.contains("typographic 750 -200 0 in force, by USE_TYPO_METRICS"))
    #expect(lines.contains("Windows 800 -200 0"))
    #expect(lines.contains("fsSelection 0xC0 REGULAR USE_TYPO_METRICS"))
  }

  @Test func takesAFolderOrANameInTheIndex() throws {
    let scratch = try Scratch()
    try scratch.addFixtureFonts()
    try scratch.fontdex("index", "fonts")
    #expect(
      try scratch.fontdex(
        "inspect", "fonts/Web", "QuillSerif-Bold", "--format", "{container} {style}"
      ).lines.sorted() == ["collection Bold", "woff Regular", "woff2 Regular"])
    let miss = try scratch.fontdex("inspect", "Quil Serif")
    #expect(miss.status == 2)
    #expect(miss.errors.contains("did you mean Quill Serif?"))
  }
}
