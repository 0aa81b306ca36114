import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@testable import FontdexIndex
@testable import FontdexReview

@Suite(.hardTimeLimit) struct DiffTests {
  private let scratch: Scratch
  private let font: FontBuilder = FontBuilder("Harbor") {
    $0.characters = [0x20...0x7E, 0x401...0x401, 0x410...0x44F, 0x451...0x451]
    $0.substitutions = ["liga", "smcp"]
  }

  init() throws { scratch = try Scratch() }

  private func diff(_ old: FontBuilder, _ new: FontBuilder) throws -> FontDiff {
    try FontDiff(
      from: try scratch.write("old.ttf", old.bytes), to: try scratch.write("new.ttf", new.bytes))
  }

  private func kinds(_ diff: FontDiff) -> [String] {
    diff.changes.map { $0.kind.rawValue + ($0.isBreaking ? "!" : "") }
  }

  private func kinds(after change: (inout FontBuilder) -> Void) throws -> [String] {
    kinds(try diff(font, font.with(change)))
  }

  @Test func versionOrFormatAloneIsNoChange() throws {
    #expect(try kinds { $0.setName(5, "Version 2.000") } == [])
    #expect(try kinds { $0.outlineFormat = .cff } == [])
    let web = try scratch.write("new.woff2", FontBuilder.woff2([font]))
    #expect(try FontDiff(from: scratch["old.ttf"], to: web).changes == [])
  }

  @Test func lossesBreakAndGainsDoNot() throws {
    #expect(
      try kinds { $0.substitutions = ["liga", "zero"] } == ["features!", "features", "layout"])
    #expect(try kinds { $0.addCharacters(of: "€") } == ["characters"])
    #expect(try kinds { $0.setName(6, "Harbor-Book") } == ["renamed!"])
    #expect(try kinds { $0.setName(4, "Harbor Plain") } == ["renamed!"])
    #expect(try kinds { $0.weightClass = 450 } == ["classification", "outlines"])
    #expect(try kinds { $0.embeddingFlags = 2 } == ["license"])
    #expect(try kinds { $0.hasTabularDigits = true } == ["advances!"])
  }

  @Test func lostCharactersAreSummedUpWithTheirLanguages() throws {
    let change = try #require(
      try diff(font, font.with { $0.characters = [0x20...0x7E] }).changes.first)
    #expect(
      change.message.hasPrefix("it lost 66 characters: 66 Cyrillic (Cyrillic); and with them "))
    #expect(change.message.contains("Russian"))
    #expect(change.old == "U+401, U+410-44F, U+451")
  }

  @Test(arguments: [("hhea", 4, "hhea"), ("OS/2", 68, "typographic"), ("OS/2", 74, "Windows")])
  func eachSetOfLineMetricsBreaks(table: String, offset: Int, name: String) throws {
    let changes = try diff(font, font.patching(table, at: offset, with: 900)).changes
    #expect(changes.map(\.isBreaking) == [true])
    #expect(changes.map(\.new) == ["\(name) 900/-200/0"])
  }

  @Test func narrowerAxisBreaksAndIsSaidOnceForAllInstances() throws {
    func tide(_ range: ClosedRange<Double>) -> FontBuilder {
      .variable([.init("wght", range, default: 400)], [.init("Bold", [700])])
    }
    #expect(kinds(try diff(tide(100...900), tide(300...1000))) == ["axes!"])
    #expect(kinds(try diff(tide(300...700), tide(100...900))) == ["axes"])
  }

  @Test func advancesOfAnInstanceFollowItsVariations() throws {
    func tide(gain: Int) -> FontBuilder {
      // One region that peaks at the heaviest weight, and one change that every glyph shares.
      let store =
        words(1, 0, 12, 1, 0, 22) + words(1, 1, 0, 0x4000, 0x4000) + words(1, 1, 1, 0, gain)
      let table = words(1, 0, 0, 20, 0, 20 + store.count, 0, 0, 0, 0) + store + [0, 0, 0, 1, 0]
      return FontBuilder.variable([.init("wght", 100...900, default: 400)], [.init("Bold", [650])])
        .with { $0.replacedTables["HVAR"] = table }
    }
    let change = try #require(try diff(tide(gain: 0), tide(gain: 100)).changes.first)
    let spaces = [change.old, change.new].compactMap {
      $0?.split(whereSeparator: { !$0.isNumber }).first.flatMap { Int($0) }
    }
    #expect(change.postScriptName == "Tide-Regular_Bold")
    #expect(spaces[1] - spaces[0] == 50)
  }

  @Test func facesPairByNameThenStyleThenFile() throws {
    let files = [
      "old/a.ttf": FontBuilder("A"), "new/moved.ttf": FontBuilder("A"),
      "old/b.ttf": FontBuilder("B"),
      "new/b2.ttf": FontBuilder("B", postScriptName: "B-Book"), "old/c.ttf": FontBuilder("C"),
      "new/c.ttf": FontBuilder("Sea"),
      "old/d.ttf": FontBuilder("D"), "new/e.ttf": FontBuilder("E"),
    ]
    for (path, font) in files { try scratch.write(path, font.bytes) }
    let diff = try FontDiff(from: scratch["old"], to: scratch["new"])
    #expect(
      zip(diff.changes.map(\.postScriptName), kinds(diff)).map { "\($0) \($1)" } == [
        "B-Regular renamed!", "C-Regular renamed!", "C-Regular renamed!", "D-Regular removed!",
        "E-Regular added",
      ])
  }

  @Test func lostFormatBreaksAndALostCopyDoesNot() throws {
    for path in ["old/a.ttf", "old/copy/b.ttf", "new/a.ttf"] { try scratch.write(path, font.bytes) }
    try scratch.write(
      "new/a.otf",
      font.with {
        $0.outlineFormat = .cff
        $0.substitutions = []
      }.bytes)
    #expect(kinds(try FontDiff(from: scratch["old"], to: scratch["new"])) == ["removed", "added"])
    try scratch.write("old/a.woff2", FontBuilder.woff2([font]))
    #expect(kinds(try FontDiff(from: scratch["old"], to: scratch["new"])).contains("removed!"))
  }

  @Test func typographicFlagBreaksOnlyIfTheSetsDiffer() throws {
    #expect(try kinds { $0.selection |= 0x80 } == ["metrics"])
    let uneven = font.with { $0.selection |= 0x80 }.patching("OS/2", at: 68, with: 900)
    #expect(kinds(try diff(font.patching("OS/2", at: 68, with: 900), uneven)) == ["metrics!"])
  }

  @Test func indexesAreComparedWithoutTheirFonts() throws {
    for (name, builder) in [("old", font), ("new", font.patching("hhea", at: 4, with: 900))] {
      try scratch.write("fonts/a.ttf", builder.bytes)
      try scratch.fontdex("index", "fonts", "--index", "\(name).json")
    }
    try scratch.remove("fonts")
    let outcome = try scratch.fontdex("diff", "old.json", "new.json", "--json")
    #expect(outcome.status == 1)
    #expect(try outcome.json()?.map { $0["kind"] as? String } == ["metrics"])
    #expect(outcome.errors.contains("an index holds no advances"))
  }

  @Test func statusFollowsWhatIsListed() throws {
    _ = try diff(font, font.with { $0.addCharacters(of: "€") })
    try scratch.write("notes.txt", text: "dear diary")
    #expect(try scratch.fontdex("diff", "old.ttf", "new.ttf").status == 1)
    #expect(try scratch.fontdex("diff", "old.ttf", "new.ttf", "--breaking").status == 0)
    #expect(try scratch.fontdex("diff", "old.ttf", "notes.txt").status == 2)
    #expect(try scratch.fontdex("diff", "old.ttf", "gone").status == 2)
  }

  @Test func redrawnLettersAndKerningAreReported() throws {
    let redrawn = try diff(font, font.with { $0.lettering = .serif })
    #expect(
      redrawn.changes.first { $0.kind == .outlines }?.message.contains("160 characters: ! (U+0021)")
        == true)
    #expect(try kinds { $0.replacedTables["kern"] = words(0, 0) } == ["layout"])
  }

  @Test func subsetAndStaticFontAreNoClash() throws {
    let others: [(FontBuilder, Duplicates.NameConflict.Relation)] = [
      (font.with { $0.characters = [0x41...0x5A] }, .subset),
      (font.with { $0.axes = [.init("wght", 400...700, default: 400)] }, .staticInstance),
      (font.with { $0.lettering = .serif }, .clash),
      (font.with { $0.setName(5, "Version 2") }, .clash),
    ]
    for (other, relation) in others {
      #expect(
        Duplicates(among: try scratch.index([font, other]).fonts()).nameConflicts.map(\.relation)
          == [relation])
    }
  }

  @Test func oldFontThatCannotBeUnpackedIsNoPass() throws {
    let own = try Scratch()
    var archive = zipArchive([("a.ttf", FontBuilder("Alder").bytes)])
    // The directory's entry gives its method ten bytes in, and 12 is bzip2.
    archive[try #require(archive.position(of: "PK\u{1}\u{2}")) + 10] = 12
    try own.write("old.zip", archive)
    try own.write("new/b.ttf", FontBuilder("Birch").bytes)
    #expect(try own.fontdex("diff", "old.zip", "new", "--breaking").status == 2)
    #expect(try own.fontdex("audit", "old.zip", "--format", "{code}").lines == ["unreadable"])
  }

  @Test(arguments: ["hasc", "hcla"]) func lineMetricsAreComparedAwayFromTheDefault(tag: String)
    throws
  {
    let old = FontBuilder.variable([.init("wght", 400...800, default: 400)], [])
    // The ascender grows by 300 at the greatest weight.
    let store = words(1, 0, 12, 1, 0, 22) + words(1, 1, 0, 0x4000, 0x4000) + words(1, 1, 1, 0, 300)
    let new = old.with {
      $0.replacedTables["MVAR"] = words(1, 0, 0, 8, 1, 20) + Array(tag.utf8) + words(0, 0) + store
    }
    #expect(
      try diff(old, new).changes.filter(\.isBreaking).map { $0.message.prefix(12) } == [
        "at wght=800 "
      ])
  }
}
