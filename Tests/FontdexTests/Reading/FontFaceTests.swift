import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct FontFaceTests {
  private let scratch: Scratch
  private let axis: FontBuilder.Axis = .init("wght", 400...800, default: 400)

  init() throws { scratch = try Scratch() }

  /// A variation store with one region, which peaks at the axis's maximum, and a row for each delta.
  private func store(_ deltas: Int...) -> [UInt8] {
    words(1, 0, 12, 1, 0, 22) + words(1, 1, 0, 0x4000, 0x4000) + words(deltas.count, 1, 1, 0)
      + deltas.flatMap { words($0) }
  }

  @Test(arguments: FontBuilder.OutlineFormat.allCases) func measuresGlyphs(
    format: FontBuilder.OutlineFormat
  ) throws {
    let face = try FontBuilder("Lake") { ($0.outlineFormat, $0.sharesOutlines) = (format, true) }
      .descriptor().open()
    #expect(try [face.glyph(for: "A"), face.glyph(for: "ж")] == [34, nil])
    #expect(try face.advance(of: 34) == 570)
    #expect(
      try face.bounds(of: 34).map { [$0.xMin, $0.yMin, $0.xMax, $0.yMax] } == [60, 0, 500, 700])
    #expect(try face.bounds(of: 1) == nil)
    #expect(try face.width(of: "Aж", size: 10) == 11.7)
    #expect(failure { try face.advance(of: face.glyphCount) }?.kind == .invalidArgument)
    let pdf = try face.pdfDescriptor()
    #expect(pdf.flags == 32 && pdf.boundingBox.xMax == 800 && pdf.missingWidth == 600)
    #expect((pdf.ascent, pdf.descent, pdf.capHeight) == (800, -200, 700))
  }

  @Test func advancesAndMetricsFollowTheAxes() throws {
    let font = try FontBuilder.variable([axis]).with {
      $0.replacedTables["HVAR"] = words(1, 0, 0, 20, 0, 0, 0, 0, 0, 0) + store(0, 100)
      $0.replacedTables["MVAR"] = words(1, 0, 0, 8, 1, 20) + "hasc".utf8 + words(0, 0) + store(40)
      $0.replacedTables["avar"] = words(
        1, 0, 0, 1, 4, -0x4000, -0x4000, 0, 0, 0x2000, 0x1000, 0x4000, 0x4000)
    }.descriptor()
    for (weight, expected) in [(400.0, [570, 800]), (600, [595, 810]), (5000, [670, 840])] {
      let face = try font.open(at: ["wght": weight])
      #expect([try face.advance(of: 1), face.lineMetrics.ascender] == expected)
    }
  }

  @Test func glyphVariationsMovePointsAndPhantoms() throws {
    // Of glyph 0's twelve points, one of the first contour moves left, and the phantom after the glyph moves right.
    let data = words(1, 10, 8, 0xA000, 0x4000) + [2, 1, 0, 13, 1, 0xD8, 100, 0x81]
    let font = try FontBuilder.variable([axis]).with {
      $0.characters = [0x20...0x20]
      $0.replacedTables["gvar"] = words(1, 0, 1, 0, 0, 26, 2, 0, 0, 26) + words(0, 9, 9) + data
    }.descriptor()
    let face = try font.open(at: ["wght": 600])
    #expect(try face.advance(of: 0) == 650)
    #expect(try face.bounds(of: 0).map { [$0.xMin, $0.xMax] } == [40, 500])
  }

  @Test func everyContainerGivesTheSameFile() throws {
    let fonts = [FontBuilder("Lake"), FontBuilder("Moor") { $0.outlineFormat = .cff }]
    for bytes in [
      FontBuilder.collection(fonts), FontBuilder.dfont(fonts), FontBuilder.woff2(fonts),
      fonts[1].woff(),
    ] {
      let face = try #require(try FontDescriptor.all(in: try scratch.write("font", bytes)).last)
        .open()
      #expect(try face.standaloneData() == Data(fonts[1].bytes))
      #expect(try [face.table("CFF")?.first, face.table("GSUB")?.first] == [1, nil])
    }
  }

  @Test func changedFileIsAnErrorAndNeverAnotherFont() throws {
    let indexed = try scratch.index([FontBuilder("Lake")]).fonts()[0]
    let decoded = try JSONDecoder().decode(FontDescriptor.self, from: JSONEncoder().encode(indexed))
    let face = try decoded.open()
    try scratch.write("fonts/0.ttf", FontBuilder("Another lake").bytes)
    #expect(failure { try indexed.open() }?.kind == .changedFile)
    #expect(failure { try decoded.open() }?.kind == .changedFile)
    #expect(failure { try face.standaloneData() }?.kind == .changedFile)
  }

  @Test(arguments: ["HVAR", "gvar", "avar", "MVAR"]) func damageNamesItsTable(tag: String) throws {
    let font = try FontBuilder.variable([axis]).with { $0.replacedTables[tag] = words(1, 0, 9) }
      .descriptor()
    #expect(
      failure { try font.open(at: ["wght": 500]).advance(of: 2) }?.reason.contains("'\(tag)'")
        == true)
  }

  @Test func addedFontsAreSeenByOneRequestOnly() throws {
    let index = try scratch.index([FontBuilder("Lake"), FontBuilder("Lake", "Bold", weight: 700)])
    let extended = try index.adding(
      fontsIn: Data(FontBuilder("Lake") { $0.characters = [0x41...0x41] }.bytes), name: "subset"
    )
    .adding(fontsIn: Data(FontBuilder("Rare") { $0.addCharacters(of: "ж") }.bytes), name: "rare")
    let runs = try extended.match(MatchRequest(["Lake"], text: "ABж"))
    #expect(runs.map { $0.font?.url.lastPathComponent } == ["subset", "0.ttf", "rare"])
    #expect(try runs[2].open().glyph(for: "ж") != nil)
    #expect(
      try extended.match(MatchRequest(["Lake"], weight: .bold, text: "A"))[0].font?.style == "Bold")
    #expect(try index.match(["Rare"])[0].font == nil)
  }

  @Test func libraryTellsOfChanges() async throws {
    for name in ["Lake", "Moor"] { try scratch.write("fonts/\(name).ttf", FontBuilder(name).bytes) }
    let library = try FontLibrary(at: scratch.indexFile)
    try await library.update(adding: [scratch.fonts])
    let sequence = try await library.changes(checkingEvery: 0)
    try scratch.remove("fonts/Lake.ttf")
    try scratch.write("fonts/Moor.ttf", FontBuilder("Moor") { $0.addCharacters(of: "ж") }.bytes)
    try scratch.write("fonts/Vale.ttf", FontBuilder("Vale").bytes)
    let changes = try #require(try await sequence.first { _ in true })
    #expect(
      [changes.added, changes.changed, changes.removed].map { $0.map(\.family) } == [
        ["Vale"], ["Moor"], ["Lake"],
      ])
  }

  @Test func extractKeepsWhatIsThere() throws {
    try scratch.write(
      "both.ttc", FontBuilder.collection([FontBuilder("Lake"), FontBuilder("Moor")]))
    #expect(try scratch.fontdex("extract", "both.ttc", "-o", "out.ttf").errors.contains("--face"))
    #expect(
      try scratch.fontdex("extract", "Moor-Regular", "--from=both.ttc", "-o", "out.ttf").status == 0
    )
    #expect(try scratch.fontdex("extract", "both.ttc", "--face=0", "-o", "out.ttf").status == 2)
    #expect(
      try scratch.fontdex("extract", "both.ttc", "--face=0", "-o", "both.ttc", "--force").status
        == 2)
    #expect(try Data(contentsOf: scratch["out.ttf"]) == Data(FontBuilder("Moor").bytes))
    #expect(
      try scratch.fontdex("inspect", "out.ttf", "--text=A", "--json").output.contains(
        #""advance":570"#))
  }

  @Test func textIsDrawnAsTheMatcherComposesIt() throws {
    let face = try FontBuilder("Lake") { $0.addCharacters(of: "é\u{308}") }.descriptor().open()
    let glyphs = try face.glyphs(for: "e\u{301}ü\u{200D}\nж")
    #expect(glyphs.map(\.text) == ["é", "u", "\u{308}", "ж"])
    #expect(glyphs.map { $0.number > 0 } == [true, true, true, false])
    #expect(try face.width(of: "cafe\u{301}", size: 10) == face.width(of: "café", size: 10))
  }
}
