import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite struct MatchTests {
  private func summary(_ runs: [FontRun]) -> [String] {
    runs.map { "\($0.text)|\($0.font?.postScriptName ?? "-")|\($0.quality.rawValue)" }
  }

  @Test(arguments: [
    (400, [300, 500, 600], 500), (450, [400, 600], 400), (500, [400, 600], 400),
    (400, [100, 501], 100), (400, [600, 700], 600),
    (350, [100, 400], 100), (200, [300, 400], 300), (600, [500, 900], 900), (800, [400, 700], 700),
  ])
  func weightFollowsCSS(wanted: Int, offered: [Int], chosen: Int) throws {
    let index = try Scratch().index(offered.map { FontBuilder("A", "W\($0)", weight: $0) })
    let run = try index.match(["a"], weight: FontWeight(rawValue: wanted))[0]
    #expect(run.font?.weight.rawValue == chosen)
    #expect(run.quality == .nearest)
  }

  @Test func widthDecidesBeforeSlantAndSlantBeforeWeight() throws {
    let index = try Scratch().index([
      FontBuilder("A", "Condensed Bold Italic", weight: 700), FontBuilder("A", "Bold", weight: 700),
      FontBuilder("A", "Thin Oblique", weight: 100), FontBuilder("A", "Expanded"),
    ])
    func style(_ width: FontWidth, _ slant: FontSlant) throws -> String? {
      try index.match(["A"], weight: .bold, width: width, slant: slant)[0].font?.style
    }
    #expect(try style(100, .italic) == "Thin Oblique")
    #expect(try style(95, .normal) == "Condensed Bold Italic")
    #expect(try style(101, .normal) == "Expanded")
  }

  @Test func tiesPreferThePlainerStyleThenTheNewerVersion() throws {
    let fonts = [
      FontBuilder("A", "Display") { $0.setName(5, "9.0") },
      FontBuilder("A") { $0.setName(5, "Version 1.5") },
      FontBuilder("A") { $0.setName(5, "Version 1.20") },
      FontBuilder("A", "Book") { $0.setName(5, "8.0") },
    ]
    for order in [fonts, fonts.reversed()] {
      #expect(try Scratch().index(order).match(["A"])[0].font?.version == "Version 1.5")
    }
  }

  @Test func variableFontMatchesAcrossItsRanges() throws {
    let axes: [FontBuilder.Axis] = [
      .init("wght", 200...800, default: 400), .init("wdth", 75...100, default: 100),
      .init("slnt", -10...0, default: 0),
    ]
    let index = try Scratch().index([.variable(axes, [.init("Bold", [700, 100, 0])])])
    let inside = try index.match(["Tide"], weight: 650, width: 80, slant: .oblique)[0]
    #expect(inside.coordinates == ["wght": 650, "wdth": 80, "slnt": -10])
    #expect(inside.quality == .exact)
    let outside = try index.match(["Tide"], weight: 900)[0]
    #expect(outside.coordinates["wght"] == 800)
    #expect(outside.quality == .nearest)
    #expect(try index.match(["Tide"], weight: .bold)[0].font?.style == "Bold")
  }

  @Test func faceNameSelectsThatVeryFace() throws {
    let index = try Scratch().index([
      FontBuilder("A", postScriptName: "A"), FontBuilder("A", "Light", weight: 300),
      FontBuilder("A", "Bold", weight: 700),
    ])
    #expect(summary(try index.match(["A-Light"], weight: .bold)) == ["|A-Light|exact"])
    #expect(summary(try index.match(["Nope", "a light"], weight: .bold)) == ["|A-Light|exact"])
    #expect(summary(try index.match(["A"], weight: .bold)) == ["|A-Bold|exact"])
    #expect(summary(try index.match(["Nope"])) == ["|-|missing"])
  }

  @Test func genericFamiliesTakeWellKnownOnesThenClasses() throws {
    let index = try Scratch().index([
      FontBuilder("Aardvark Sans"), FontBuilder("Arial"),
      FontBuilder("Quill") { $0.familyClass = 2 }, FontBuilder("Ledger") { $0.isFixedPitch = true },
    ])
    #expect(
      try ["sans-serif", "serif", "MONOSPACE"].map { try index.match([$0])[0].font?.family } == [
        "Arial", "Quill", "Ledger",
      ])
  }

  @Test func wellKnownFamilyWithoutARegularFaceGivesWay() throws {
    let index = try Scratch().index([
      FontBuilder("Menlo", "Thin", weight: 100), FontBuilder("Courier"),
    ])
    #expect(try index.match(["monospace"])[0].font?.family == "Courier")
  }

  @Test(arguments: [("日", "SC"), ("日の", "JP"), ("日한", "KR")])
  func fallbackTakesTheRegionThatTheTextSuggests(text: String, region: String) throws {
    let fonts = ["HK", "JP", "KR", "SC"].map {
      FontBuilder("Sumi \($0)") { $0.addCharacters(of: "日の한") }
    }
    let jamo = FontBuilder("A") { $0.characters.append(0x1100...0x11FF) }
    let index = try Scratch().index(fonts + [jamo])
    #expect(try index.match(["A"], text: text).map(\.font?.family) == ["Sumi \(region)"])
  }

  @Test func textFallsBackThroughTheListAndThenTheIndex() throws {
    func font(_ family: String, _ style: String, _ text: String) -> FontBuilder {
      FontBuilder(family, style) { $0.characters = text.unicodeScalars.map { $0.value...$0.value } }
    }
    let index = try Scratch().index([
      font("Latin", "Bold", "Hi ☺😀"), font("Latin", "Regular", "Hi ж"),
      font("Second", "Regular", "Hж"), font("Both", "Regular", "你好ก"),
      font("Both", "Bold", "你好ก"), font("Alone", "Bold", "你"),
      font("Emoji", "Regular", "😀☺👩ก").with { $0.replacedTables["COLR"] = [0, 0] },
    ])
    let runs = try index.match(["Latin", "Second"], weight: .bold, text: "\nHi ж你好\nก😀👩‍👩☺𓀀")
    #expect(
      summary(runs) == [
        "\nHi |Latin-Bold|exact", "ж|Second-Regular|nearest", "你好\nก|Both-Bold|fallback",
        "😀👩‍👩|Emoji-Regular|fallback",
        "☺|Latin-Bold|exact", "𓀀|-|missing",
      ])
    #expect(
      summary(try index.match(["Latin"], text: "H你", among: FontQuery(traits: .bold))) == [
        "H|Latin-Bold|nearest", "你|Both-Bold|fallback",
      ])
  }
}
