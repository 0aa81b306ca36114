import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct MatchTests {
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

  @Test func genericFamiliesTakeWellKnownOnesThenCategories() throws {
    let index = try Scratch().index([
      FontBuilder("Aardvark Sans"), FontBuilder("Arial"),
      FontBuilder("Quill") { $0.lettering = .serif },
      FontBuilder("Ledger") { $0.isFixedPitch = true },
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

  private func names(_ runs: [FontRun]) -> [String?] { runs.map(\.font?.postScriptName) }

  private func legacy(_ family: String, _ style: String, full: String, weight: Int) -> FontBuilder {
    FontBuilder(family, style, weight: weight, postScriptName: "Lake-" + full.filter { $0 != " " })
    {
      $0.setName(16, "Lake")
      $0.setName(17, full)
      $0.setName(4, "Lake \(full)")
    }
  }

  @Test func legacyFamilyHonoursWeightAndSlant() throws {
    let index = try Scratch().index([
      FontBuilder("Lake"), legacy("Lake Light", "Regular", full: "Light", weight: 300),
      legacy("Lake Light", "Italic", full: "Light Italic", weight: 300),
    ])
    #expect(summary(try index.match(["Lake Light"])) == ["|Lake-Light|exact"])
    #expect(summary(try index.match(["Lake Light"], slant: .italic)) == ["|Lake-LightItalic|exact"])
    #expect(summary(try index.match(["Lake Light"], weight: .bold)) == ["|Lake-Light|nearest"])
    #expect(summary(try index.match(["Lake-Light"], slant: .italic)) == ["|Lake-Light|exact"])
  }

  @Test func legacyNameOfAVariableFontKeepsItsWeight() throws {
    let font = FontBuilder.variable(
      [.init("wght", 100...900, default: 100)], [.init("Regular", [400])], family: "Tide Thin")
    let index = try Scratch().index([font.with { $0.setName(16, "Tide") }])
    #expect(try index.match(["Tide Thin"])[0].coordinates == ["wght": 100])
    #expect(try index.match(["Tide"])[0].coordinates == ["wght": 400])
  }

  @Test func faceWinsTheRequestThatItIsNamedFor() throws {
    let styles = [
      ("Regular", 350), ("Medium", 500), ("Bold", 600), ("ExtraBold", 700), ("Italic", 350),
      ("Medium Italic", 500),
    ]
    let index = try Scratch().index(
      styles.map { FontBuilder("Club", $0, weight: $1) } + [
        FontBuilder("Hall") { $0.widthClass = 7 }, FontBuilder("Hall", "Narrow"),
      ])
    #expect(summary(try index.match(["Club"])) == ["|Club-Regular|exact"])
    #expect(summary(try index.match(["Club"], weight: .bold)) == ["|Club-Bold|exact"])
    #expect(summary(try index.match(["Club"], slant: .italic)) == ["|Club-Italic|exact"])
    #expect(summary(try index.match(["Club"], weight: 500)) == ["|Club-Medium|exact"])
    #expect(summary(try index.match(["Hall"])) == ["|Hall-Regular|exact"])
  }

  @Test(arguments: [(nil, "10"), (18, "17"), (6, "7"), (1, "5")] as [(Double?, String)])
  func opticalSizeIsNearestToTheText(size: Double?, design: String) throws {
    let index = try Scratch().index(
      [5, 7, 10, 17].flatMap {
        [FontBuilder("Book", "\($0) Regular"), FontBuilder("Book", "\($0) Italic")]
      })
    #expect(names(try index.match(MatchRequest(["Book"], size: size))) == ["Book-\(design)Regular"])
    #expect(
      names(try index.match(MatchRequest(["Book"], slant: .italic, size: size))) == [
        "Book-\(design)Italic"
      ])
  }

  @Test func sizeSetsTheAxisAndReadsCustomaryNames() throws {
    let index = try Scratch().index(
      [.variable([.init("opsz", 8...40, default: 14)])]
        + ["Regular", "Caption", "Display"].map { FontBuilder("Book", $0) })
    #expect(try index.match(MatchRequest(["Tide"], size: 72))[0].coordinates == ["opsz": 40])
    #expect(try index.match(["Tide"])[0].coordinates == ["opsz": 14])
    #expect(names(try index.match(MatchRequest(["Book"], size: 48))) == ["Book-Display"])
    #expect(names(try index.match(MatchRequest(["Book"], size: 11))) == ["Book-Regular"])
    #expect(
      failure { try index.match(MatchRequest(["Book"], size: .nan)) }?.kind == .invalidArgument)
  }

  @Test(arguments: [
    "ABCDEF+Lake-Bold", "@Lake Bold", "Lake,Bold", "ABCDEF+Lake#20Bold", "Lake-Bold-Identity-H",
    "Lake-Bold-UniJIS-UCS2-H",
  ])
  func findsANameAsDocumentsSpellIt(name: String) throws {
    let index = try Scratch().index([
      FontBuilder("Lake"), FontBuilder("Lake", "Bold", weight: 700), FontBuilder("@Own"),
    ])
    #expect(names(try index.match([name])) == ["Lake-Bold"])
    #expect(names(try index.match(["@Own"])) == ["@Own-Regular"])
  }

  @Test func substituteTakesItsFontsPlaceInTheList() throws {
    let index = try Scratch().index(
      ["Liberation Sans", "Nimbus Sans", "Calibri", "Noto Serif", "Lake"].map { FontBuilder($0) }
        + [FontBuilder("Liberation Sans", "Bold", weight: 700)])
    #expect(summary(try index.match(["Arial", "serif"])) == ["|LiberationSans-Regular|substitute"])
    #expect(names(try index.match(["Helvetica", "serif"])) == ["NimbusSans-Regular"])
    #expect(names(try index.match(["Carlito", "serif"])) == ["Calibri-Regular"])
    #expect(names(try index.match(["Arial-BoldMT", "serif"])) == ["LiberationSans-Bold"])
    #expect(names(try index.match(["NimbusSanL-Regu", "serif"])) == ["NimbusSans-Regular"])
    #expect(names(try index.match(["Arial", "Lake", "serif"])) == ["LiberationSans-Regular"])
    #expect(names(try index.match(["Arial Black", "serif"])) == ["NotoSerif-Regular"])
    #expect(names(try index.match(["Arial"])) == [nil])
    var request = MatchRequest(["Arial"])
    request.acceptsSubstitutes = true
    #expect(names(try index.match(request)) == ["LiberationSans-Regular"])
  }

  @Test(arguments: [
    ("system-ui", "Plain"), ("-apple-system", "Plain"), ("ui-sans-serif", "Plain"),
    ("ui-serif", "Quill"),
    ("ui-monospace", "Ledger"), ("cursive", "Scrawl"), ("fantasy", "Scrawl"), ("math", "Quill"),
    ("ui-rounded", "Plain Rounded"), ("fangsong", "Quill"), ("generic(kai)", "Quill"),
    ("emoji", "Faces"),
    ("sans", "Plain"), ("mono", "Mono"), ("\"serif\"", "Serif"), ("serif", "Quill"),
  ])
  func everyGenericResolves(name: String, family: String) throws {
    let index = try Scratch().index([
      FontBuilder("Plain"), FontBuilder("Plain Rounded"),
      FontBuilder("Quill") { $0.lettering = .serif },
      FontBuilder("Ledger") { $0.isFixedPitch = true },
      FontBuilder("Scrawl") { $0.lettering = .handwritten },
      FontBuilder("Mono", "Thin", weight: 100), FontBuilder("Serif", "Thin", weight: 100),
      FontBuilder("Faces") { $0.characters = [0x1F600...0x1F600] },
    ])
    #expect(try index.match([name])[0].font?.family == family)
  }
}
