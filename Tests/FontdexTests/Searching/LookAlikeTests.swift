import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct LookAlikeTests {
  private let scratch: Scratch
  private let index: FontIndex
  private let model: FontDescriptor

  init() throws {
    scratch = try Scratch()
    index = try scratch.index([
      FontBuilder("Reed") { $0.lettering = .serif }, FontBuilder("Plain"),
      FontBuilder("Reed Copy") { ($0.lettering, $0.outlineFormat) = (.serif, .cff) },
      FontBuilder("Digits") { $0.characters = [0x30...0x39] },
    ])
    model = try #require(index.fonts(matching: FontQuery(postScriptName: "Reed-Regular")).first)
  }

  @Test func sameOutlinesComeFirstWhateverTheirFormat() throws {
    let found = try index.lookAlikes(of: model)
    #expect(found.map(\.family) == ["Reed Copy", "Plain"])
    #expect(found.first?.distance == 0)
    #expect(found.last?.differences.first == "no serifs")
    #expect(
      try index.lookAlikes(of: model, matching: FontQuery(family: "Plain")).map(\.family) == [
        "Plain"
      ])
  }

  @Test func clusterHoldsOneDesignUnderSeveralNames() throws {
    #expect(try index.designClusters().map(\.families) == [["Reed", "Reed Copy"]])
  }

  @Test func differentDesignsOfTheFixturesAreApart() throws {
    let samples = try FontIndex(scanning: [fixture("Fonts")])
    #expect(try samples.designClusters().isEmpty)
  }

  @Test func commandListsNearestFamiliesAndClusters() throws {
    let near = try scratch.fontdex("similar", "Reed", "--from", "fonts", "--format", "{family}")
    #expect(near.lines == ["Reed Copy", "Plain"] && near.status == 0)
    let clusters = try scratch.fontdex("similar", "--clusters", "--from", "fonts", "--json").json()
    #expect(clusters?.map { $0["families"] as? [String] } == [["Reed", "Reed Copy"]])
    #expect(try scratch.fontdex("similar", "Digits", "--from", "fonts").status == 2)
  }

  @Test func cacheFollowsTheFontsAndSurvivesDamage() throws {
    let cache = scratch["designs"]
    let expected = try index.lookAlikes(of: model)
    #expect(try index.lookAlikes(of: model, cache: cache) == expected)
    var bytes = try Data(contentsOf: cache)
    bytes[100] ^= 0xFF
    try bytes.write(to: cache)
    #expect(try index.lookAlikes(of: model, cache: cache) == expected)

    try scratch.write("fonts/1.ttf", FontBuilder("Plain") { $0.lettering = .serif }.bytes)
    #expect(try scratch.index().lookAlikes(of: model, cache: cache).map(\.sameDesign.count) == [1])
  }

  @Test func fontWithoutLatinLettersIsRefused() throws {
    let digits = try #require(index.fonts(matching: FontQuery(family: "Digits")).first)
    #expect(failure { try index.lookAlikes(of: digits) }?.kind == .invalidArgument)
  }

  @Test func copiesOfOneDesignTakeOnePlace() throws {
    let found = try index.lookAlikes(of: try #require(index.match(["Plain"])[0].font), limit: 1)
    #expect(found.map { [$0.family] + $0.sameDesign } == [["Reed", "Reed Copy"]])
  }

  @Test func widthIsThatOfSetText() throws {
    // The letters are the same, and only their spacing differs.
    let designs = try [600, 700].map { advance in
      let font = FontBuilder("Plain") {
        $0.replacedTables["hmtx"] = Array((0..<200).map { _ in words(advance, 50) }.joined())
      }
      return try #require(try font.descriptor().open().design())
    }
    #expect(designs[1].differences(from: designs[0]).contains("wider"))
    #expect(designs[0].differences(from: designs[1]).contains("narrower"))
  }
}
