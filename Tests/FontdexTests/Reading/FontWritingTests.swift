import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct FontWritingTests {
  private let scratch: Scratch
  private let tide: FontBuilder = .variable(
    [.init("wght", 400...800, default: 400), .init("slnt", -10...0, default: 0)],
    [
      .init("Regular", [400, 0]), .init("Semi Bold", [600, 0]),
      .init("Bold", [700, 0], postScriptName: "TideRoman-Bold"),
      .init("Semi Bold Italic", [600, -10]), .init("Bold Italic", [700, -10]),
    ])

  init() throws { scratch = try Scratch() }

  /// A variation store with one region, which peaks at the greatest weight, and a row for each delta.
  private func store(_ deltas: Int...) -> [UInt8] {
    let header = words(1) + words(0, 12) + words(1) + words(0, 28)
    let regions = words(2, 1) + words(0, 0x4000, 0x4000) + words(0, 0, 0)
    return header + regions + words(deltas.count, 1, 1, 0) + deltas.flatMap { words($0) }
  }

  private func opened(_ data: Data) throws -> FontFace {
    try FontDescriptor.all(in: data)[0].open()
  }

  private func instance(of font: FontBuilder, weight: Double) throws -> FontFace {
    try opened(try font.descriptor().open(at: ["wght": weight]).staticData())
  }

  private func word(at offset: Int, in table: Data?) -> Int? {
    table.map { Int(Int16(bitPattern: UInt16($0[offset]) << 8 | UInt16($0[offset + 1]))) }
  }

  @Test func positionNeverTakesTheNameOfAnInstanceThatLiesElsewhere() throws {
    let font = FontBuilder.variable(
      [.init("wght", 400...800, default: 400), .init("opsz", 8...36, default: 8)],
      [.init("Bold", [700, 20])])
    #expect(try instance(of: font, weight: 700).descriptor.postScriptName == "Tide-8opszBold")
  }

  @Test func pointsAdvancesAndMetricsAreThoseOfThePosition() throws {
    // One point of glyph 0's first contour moves 40 to the left, and the phantom after the glyph 100 to the right.
    let deltas = words(1, 12, 8, 0xA000, 0x4000, 0) + [2, 1, 0, 13, 1, 0xD8, 100, 0x81]
    let font = tide.with {
      ($0.characters, $0.sharesOutlines) = ([0x41...0x41], true)
      $0.replacedTables["gvar"] = words(1, 0, 2, 0, 0, 26, 2, 0, 0, 26) + words(0, 10, 10) + deltas
      $0.replacedTables["MVAR"] =
        words(1, 0, 0, 8, 1, 20) + Array("hasc".utf8) + words(0, 0) + store(40)
    }
    let face = try instance(of: font, weight: 600)
    #expect(face.descriptor.axes == [] && !face.tableTags.contains("gvar"))
    #expect(try face.advance(of: 0) == 650)
    #expect(try [0, 1].map { try face.bounds(of: $0)?.xMin } == [40, 40])
    #expect(face.lineMetrics.ascender == 820)

    // The composite's flags follow its header, which follows glyph 0.
    let flags =
      try #require(try font.descriptor().open().table("loca").flatMap { word(at: 2, in: $0) }) * 2
      + 10
    let borrowing = try font.patching("glyf", at: flags, with: 0x202).descriptor().open(at: [
      "wght": 600
    ])
    let advances = try [face.advance(of: 1), borrowing.advance(of: 1)]
    #expect(advances == [570, 650])
  }

  @Test(arguments: [(0x44, [-30, 0]), (0x40, [20])])
  func kerningIsCorrectedEvenWhereOnlyItsVariationIsStored(format: Int, expected: [Int]) throws {
    let record = format == 0x44 ? words(-50, 8) : words(6)
    let pairSet = words(1, 35) + record + words(0, 0, 0x8000)
    let subtable = words(1, 12 + pairSet.count, format, 0, 1, 12) + pairSet + words(1, 1, 34)
    let (header, lookups) = (words(1, 0, 10, 10, 12) + words(0), words(1, 4) + words(2, 0, 1, 8))
    let font = tide.with {
      $0.replacedTables["GPOS"] = header + lookups + subtable
      $0.replacedTables["GDEF"] = words(1, 3, 0, 0, 0, 0, 0, 0, 18) + store(40)
    }
    let table = try instance(of: font, weight: 600).table("GPOS")
    let start = header.count + lookups.count
    #expect(word(at: start + 4, in: table) == (format == 0x44 ? 0x44 : 0x04))
    #expect(expected.indices.map { word(at: start + 16 + 2 * $0, in: table) } == expected)
  }

  @Test func marksMoveWithThePosition() throws {
    let anchor = words(3, 100, 700, 10, 0) + words(0, 0, 0x8000)
    let subtable = words(1, 0, 0, 1, 12, 14) + words(0) + words(1, 4) + anchor
    let front = words(1, 0, 10, 10, 12) + words(0) + words(1, 4) + words(4, 0, 1, 8)
    let font = tide.with {
      $0.replacedTables["GPOS"] = front + subtable
      $0.replacedTables["GDEF"] = words(1, 3, 0, 0, 0, 0, 0, 0, 18) + store(40)
    }
    let table = try instance(of: font, weight: 800).table("GPOS")
    #expect((0..<3).map { word(at: front.count + 18 + 2 * $0, in: table) } == [1, 140, 700])
  }

  @Test(arguments: [(500.0, 3), (700, 7)]) func featureHasTheLookupsOfThePosition(
    weight: Double, lookup: Int
  ) throws {
    let features = words(1) + Array("rvrn".utf8) + words(8) + words(0, 1, 3)
    let conditions = words(1, 0, 6) + words(1, 0, 0x2000, 0x4000)
    let substitutes = words(1, 0, 1) + words(0, 0, 12) + words(0, 1, 7)
    let variations =
      words(1, 0, 0, 1) + words(0, 16, 0, 16 + conditions.count) + conditions + substitutes
    let gsub = words(1, 1, 14, 16, 14, 0, 16 + features.count) + words(0) + features + variations
    let table = try instance(of: tide.with { $0.replacedTables["GSUB"] = gsub }, weight: weight)
      .table("GSUB")
    let list = try #require(word(at: 6, in: table))
    let feature = try #require(word(at: list + 6, in: table))
    #expect(word(at: list + feature + 4, in: table) == lookup)
    #expect(word(at: 2, in: table) == 0)
  }

  @Test(arguments: FontBuilder.OutlineFormat.allCases, [false, true])
  func subsetHasItsGlyphsInOrder(format: FontBuilder.OutlineFormat, isShared: Bool) throws {
    let original = try tide.with {
      ($0.outlineFormat, $0.sharesOutlines, $0.substitutions) = (format, isShared, ["liga"])
    }
    .descriptor().open(at: ["wght": 700])
    let glyphs = [36, 1, 34]
    let subset = try opened(try original.subsetData(glyphs: glyphs))
    #expect(subset.glyphCount == 4 && subset.descriptor.features == [])
    #expect(subset.descriptor.outlines == (format == .trueType ? .trueType : .cff))
    #expect(subset.descriptor.postScriptName == "TideRoman-Bold")
    #expect(try subset.glyphs(for: "ABC").map(\.number) == [3, 0, 1])
    for (new, old) in ([0] + glyphs).enumerated() {
      #expect(try subset.advance(of: new) == original.advance(of: old))
      #expect(try subset.bounds(of: new) == original.bounds(of: old))
    }
  }

  @Test func subsettingObeysTheLicenceBit() throws {
    let face = try FontBuilder("Lake") { $0.embeddingFlags = 0x100 }.descriptor().open()
    #expect(failure { try face.subsetData(glyphs: [2]) }?.remedy == .getPermission)
    #expect(try opened(try face.subsetData(glyphs: [2], isLicensed: true)).glyphCount == 2)
    #expect(
      failure { try face.subsetData(glyphs: [999], isLicensed: true) }?.kind == .invalidArgument)
  }

  @Test(arguments: [
    ("VARC", words(1, 0, 0, 8, 1, 0)), ("COLR", words(1) + repeatElement(0, count: 31) + [34]),
  ])
  func fontThatCannotBeMadeStaticIsRefused(tag: String, table: [UInt8]) throws {
    let face = try tide.with { $0.replacedTables[tag] = table }.descriptor().open()
    #expect(failure { try face.staticData() }?.kind == .unsuitableFont)
  }

  @Test(arguments: ["gvar", "HVAR", "GDEF", "GSUB", "cvar"]) func damageNamesItsTable(tag: String)
    throws
  {
    let font = tide.with {
      ($0.replacedTables[tag], $0.replacedTables["cvt "]) = (words(1, 3, 9), words(1))
    }
    #expect(failure { try instance(of: font, weight: 500) }?.reason.contains("'\(tag)'") == true)
  }

  @Test func instancesInstallSideBySide() throws {
    try scratch.write("Tide.ttf", tide.bytes)
    #expect(try scratch.fontdex("extract", "Tide.ttf", "--instances", "-o", "static").status == 0)
    let faces = try scratch.names(in: "static").map {
      try FontFile(contentsOf: scratch["static/\($0)"]).faces[0]
    }
    let names = faces.map { face in
      [1, 2, 6].map { id in face.names.first { $0.nameID == id }?.text }
    }
    #expect(
      names == [
        ["Tide", "Bold Italic", "Tide-BoldItalic"], ["Tide", "Regular", "Tide-Regular"],
        ["Tide Semi Bold", "Regular", "Tide-SemiBold"],
        ["Tide Semi Bold", "Italic", "Tide-SemiBoldItalic"],
        ["Tide", "Bold", "TideRoman-Bold"],
      ])
    #expect(faces.map(\.descriptor.weight) == [700, 400, 600, 600, 700])
    #expect(try scratch.fontdex("audit", "static", "--json").json()?.count == 0)
    #expect(try scratch.fontdex("extract", "Tide.ttf", "--instances", "-o", "static").status == 2)
  }

  @Test(arguments: [
    (["Tide"], "Tide-Regular", true), (["Tide-Regular"], "Tide-Regular", true),
    (["Tide", "--static"], "Tide-Regular", false),
    (["Tide Semi Bold"], "Tide-SemiBold", false),
    (["Tide", "--at", "wght=700"], "TideRoman-Bold", false),
    (["Tide_650wght"], "Tide-650wght", false), (["Tide Medium"], "Tide-Medium", false),
  ])
  func nameAndOptionsSayWhatIsWritten(arguments: [String], postScriptName: String, isVariable: Bool)
    throws
  {
    try scratch.write("fonts/Tide.ttf", tide.bytes)
    #expect(
      try scratch.shell(#""$FONTDEX" extract "$@" --from fonts -o out.ttf"#, arguments).status == 0)
    let font = try FontDescriptor.all(in: scratch["out.ttf"])[0]
    #expect(font.postScriptName == postScriptName && font.axes.isEmpty != isVariable)
  }

  @Test(arguments: [
    ["Tide Thin"], ["Tide_5000wght"], ["Tide", "--at", "wght=100"], ["Tide", "--glyphs", "9-3"],
    ["serif"],
  ])
  func whatTheFontLacksIsNeverWritten(arguments: [String]) throws {
    try scratch.write("fonts/Tide.ttf", tide.bytes)
    #expect(
      try scratch.shell(#""$FONTDEX" extract "$@" --from fonts -o out.ttf"#, arguments).status == 2)
    #expect(try scratch.names() == ["fonts"])
  }
}
