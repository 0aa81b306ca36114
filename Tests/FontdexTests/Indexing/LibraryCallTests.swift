import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct LibraryCallTests {
  private let scratch: Scratch
  private let index: FontIndex

  init() throws {
    scratch = try Scratch()
    index = try scratch.index([
      FontBuilder("Reed"), FontBuilder("Reed", "Bold", weight: 700),
      FontBuilder("Vale", "Light", weight: 300),
    ])
  }

  @Test func libraryMatchesAndARunKnowsItsRange() async throws {
    let library = try FontLibrary(at: scratch["own.json"])
    try await library.update(adding: [scratch.fonts])
    let text = "é墨ab"
    let runs = try await library.match(["Absent, Reed"], weight: .bold, text: text)
    #expect(runs.last?.font?.postScriptName == "Reed-Bold")
    #expect(runs.last?.range(in: text).map { text[$0] } == "ab" && runs.last?.range(in: "a") == nil)
  }

  @Test func fontsFromMemoryAreSearchedFirstAndCanBeOpened() throws {
    let extended = try index.adding(fontsIn: Data(FontBuilder("Inner", "Bold", weight: 700).bytes))
      .adding(fontsIn: Data(FontBuilder("Other").bytes))
    let bold = try extended.fonts(matching: FontQuery(weight: .bold, text: "a"))
    #expect(bold.map(\.postScriptName) == ["Inner-Bold", "Reed-Bold"])
    #expect(try bold[0].open().glyph(for: "a") != nil)
    #expect(try extended.families(matching: FontQuery(family: "other")).map(\.name) == ["Other"])
  }

  @Test func addedFontJoinsItsFamilyAndRegroupsNoOther() throws {
    let extended = try index.adding(fontsIn: Data(FontBuilder("Vale", "Bold", weight: 700).bytes))
    #expect(try extended.families().map(\.styles) == [["Light", "Bold"], ["Regular", "Bold"]])
    #expect(try extended.families(limit: 1).map(\.name) == ["Vale"])
  }

  @Test func halfTypedPatternFindsNothing() throws {
    #expect(try index.fonts(matching: FontQuery(words: ["Reed:bo"])) == [])
    #expect(try scratch.fontdex("query", "Reed:bo", "--from", "fonts").status == 2)
  }

  @Test func oneValueOfAQueryLeavesTheOthers() throws {
    var query = FontQuery()
    (query.families, query.weightRanges) = (["Vale"], [300...300])
    (query.family, query.weights) = ("Reed", 700...900)
    #expect(try index.fonts(matching: query).map(\.postScriptName) == ["Reed-Bold", "Vale-Light"])
  }

  @Test func resultsThatAreDecodedAreCheckedUnasked() throws {
    try FileManager.default.removeItem(at: scratch["fonts/1.ttf"])
    #expect(try index.checkingHits { try $0.results()[0] }.stalePath == nil)
    #expect(try index.checkingHits { try $0.results()[1] }.stalePath == scratch["fonts/1.ttf"].path)
    #expect(try index.checkingHits { try $0.familyResults()[0] }.stalePath != nil)
  }
}
