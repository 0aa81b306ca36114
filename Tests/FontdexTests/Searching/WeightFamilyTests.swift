import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct WeightFamilyTests {
  private let scratch: Scratch
  private let index: FontIndex

  init() throws {
    scratch = try Scratch()
    index = try scratch.index([
      FontBuilder("Reed"), FontBuilder("Reed", "Bold", weight: 700),
      FontBuilder("Reed Light", weight: 300),
      FontBuilder("Reed Light", "Italic", weight: 300),
      FontBuilder("Reed Extra Light", weight: 250), FontBuilder("Reed Black"),
      FontBuilder("Reed Bold", weight: 700, postScriptName: "ReedFat"), FontBuilder("Reed Display"),
      FontBuilder("Lone Light", weight: 300),
    ])
  }

  @Test func joinsOnlyWhatDeclaresAWeightThatItsBaseLacks() throws {
    let families = try index.families()
    #expect(
      families.map(\.name) == ["Lone Light", "Reed", "Reed Black", "Reed Bold", "Reed Display"])
    #expect(families[1].styles == ["Extra Light", "Light", "Light Italic", "Regular", "Bold"])
    #expect(
      try index.families(matching: FontQuery(family: "Reed", weight: 300)).map(\.name) == ["Reed"])
    #expect(
      try index.fonts(matching: FontQuery(family: "reed", weight: 300)).map(\.family) == [
        "Reed Light", "Reed Light",
      ])
  }

  @Test func matchReachesAJoinedWeightByEitherName() throws {
    #expect(
      try index.match(["Reed"], weight: 300, slant: .italic)[0].font?.postScriptName
        == "ReedLight-Italic")
    #expect(try index.match(["Reed Light"])[0].font?.postScriptName == "ReedLight-Regular")
    #expect(try index.match(["Reed"])[0].font?.postScriptName == "Reed-Regular")
  }

  @Test func auditDoesNotTakeTheTwoRegularsForAClash() throws {
    #expect(try FontAudit(of: index).findings.filter { $0.code == .styleClash } == [])
  }
}
