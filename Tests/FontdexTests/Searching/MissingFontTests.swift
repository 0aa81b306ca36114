import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct MissingFontTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func names(_ runs: [FontRun]) -> [String?] { runs.map(\.font?.postScriptName) }

  private func font(_ family: String, having text: String) -> FontBuilder {
    FontBuilder(family) { $0.addCharacters(of: text) }
  }

  @Test(arguments: [
    ("Consolas", "Ab", "NotoSansMono-Regular"), ("Georgia", "Ab", "NotoSerif-Regular"),
    ("Verdana Bold", "Ab", "NotoSans-Bold"),
    ("Acme Typewriter", "Ab", "NotoSansMono-Regular"), ("Acme Garamond", "Ab", "NotoSerif-Regular"),
    ("Acme-Bold", "Ab", "NotoSans-Bold"),
    ("MS Gothic", "直", "PanSansJP-Regular"), ("游ゴシック", "直", "PanSansJP-Regular"),
    ("HGS創英角ゴシックUB", "直", "PanSansJP-Regular"),
    ("PingFang TC", "直", "PanSansTC-Regular"), ("Acme Sans SC", "直", "PanSansSC-Regular"),
  ])
  func missingNameChoosesItsStandIn(name: String, text: String, expected: String) throws {
    let index = try scratch.index(
      [
        FontBuilder("Noto Sans"), FontBuilder("Noto Sans", "Bold", weight: 700),
        FontBuilder("Noto Serif"), FontBuilder("Noto Sans Mono") { $0.isFixedPitch = true },
      ]
        + ["JP", "SC", "TC"].map { font("Pan Sans \($0)", having: "直") })
    #expect(names(try index.match([name], text: text)) == [expected])
  }

  @Test func onlyEqualWidthsTakeTheMissingFontsPlace() throws {
    let index = try scratch.index(["Carlito", "Selawik", "Lake", "Moor"].map { FontBuilder($0) })
    func answer(_ families: String..., aliases: FontAliases = [:]) throws -> String {
      var request = MatchRequest(families)
      request.aliases = aliases
      let run = try index.match(request)[0]
      return "\(run.font?.family ?? "-") \(run.quality.rawValue) \(run.requested ?? "-")"
    }
    #expect(try answer("Calibri", "Lake", "serif") == "Carlito substitute Calibri")
    #expect(try answer("Calibri Light", "serif") == "Carlito similar Calibri Light")
    #expect(try answer("Segoe UI", "Lake", "serif") == "Lake exact Lake")
    #expect(try answer("'Segoe UI'", "serif") == "Selawik similar Segoe UI")
    #expect(
      try answer("Calibri", "Lake", aliases: ["calibri": ["Gone", "Moor"]])
        == "Moor substitute Calibri")
  }

  @Test(arguments: [
    ("Vale Bold Italic", "Vale-BoldItalic"), ("Vale, Bold Italic", "Vale-BoldItalic"),
    ("Vale-ItalicBoldMT", "Vale-BoldItalic"), ("Vale Sans", ""),
    (#"'\56 ale', serif"#, "Vale-Regular"), (#"'Owl\'s, Hand'"#, "Owls"),
    ("Harbor Sans Monumental Letterin", "Long"), ("Harbor Sans Monumen", ""),
    ("Arial Black", ""),
  ])
  func namesAsProgramsWriteThem(list: String, expected: String) throws {
    _ = try scratch.index([
      FontBuilder("Vale"), FontBuilder("Vale", "Bold Italic", weight: 700),
      FontBuilder("Owl's, Hand", postScriptName: "Owls"),
      FontBuilder("Harbor Sans Monumental Lettering", postScriptName: "Long"), FontBuilder("Arial"),
    ])
    #expect(
      try scratch.fontdex("match", list, "--index=index.json", "--format={postScriptName}").lines
        .joined() == expected)
  }

  @Test func legacyWidthFamilyHasEveryWeightOfItsWidth() throws {
    let slim = [
      ("Fen Condensed", "Condensed", 400), ("Fen Condensed Medium", "Condensed Medium", 500),
    ].map { legacy, style, weight in
      FontBuilder(legacy, weight: weight) {
        $0.setName(16, "Fen")
        $0.setName(17, style)
      }
    }
    let index = try scratch.index(slim + [FontBuilder("Fen", "Medium", weight: 500)])
    #expect(
      names(try index.match(["Fen Condensed"], weight: 500)) == ["FenCondensedMedium-Regular"])
  }

  @Test func shaperMakesSpacesAndRunsKnowTheirPlaces() throws {
    let index = try scratch.index([FontBuilder("Prose"), font("Other", having: "\u{202F}ж")])
    let runs = try index.match(["Prose"], text: "3\u{202F}PMж!")
    #expect(
      runs.map { "\($0.start)-\($0.end) \($0.requested ?? "-")" } == [
        "0-6 Prose", "6-8 -", "8-9 Prose",
      ])
  }

  @Test func privateCodesKeepTheirMeaning() throws {
    let index = try scratch.index([
      FontBuilder("Signs"),
      FontBuilder("Signs", "Solid", weight: 900) { $0.addCharacters(of: "\u{F002}") },
      font("Logos", having: "\u{F002}\u{F0B7}\u{F0A7}"), font("Prose", having: "•▪"),
      font("Standard Symbols PS", having: "·"),
    ])
    #expect(names(try index.match(["Signs", "Logos"], text: "\u{F002}")) == ["Signs-Solid"])
    for (name, code, expected) in [
      ("Symbol", "\u{F0B7}", "· Standard Symbols PS 3"), ("Wingdings", "\u{F0A7}", "▪ Prose 3"),
    ] {
      #expect(
        try index.match([name, "serif"], text: code).map {
          "\($0.text) \($0.font?.family ?? "") \($0.end)"
        } == [expected])
    }
  }

  @Test func boxesKeepTheirWidthAndUrduGetsNastaliq() throws {
    let monospaced = [
      FontBuilder("Cell"), font("Wide", having: "│一你"), font("Narrow Terminal", having: "│"),
    ].map { $0.with { $0.isFixedPitch = true } }
    let arabic = ["Noto Sans Arabic", "Noto Nastaliq Urdu"].map { name in
      FontBuilder(name) { $0.characters = [0x20...0x20, 0x620...0x6D5] }
    }
    let index = try scratch.index(monospaced + arabic + [FontBuilder("Noto Sans")])
    #expect(
      try index.match(["Cell"], text: "你│").map(\.font?.family) == ["Wide", "Narrow Terminal"])
    for (tag, family) in [
      ("fa", "Noto Sans Arabic"), ("ur", "Noto Nastaliq Urdu"), ("ks", "Noto Nastaliq Urdu"),
    ] {
      #expect(
        try index.match(["Noto Sans"], text: "سلام", language: try FontLanguage(tag)).map(
          \.font?.family) == [family])
    }
  }

  @Test(arguments: [
    ("Lake", 500, []), ("Lake", 600, ["bold", "oblique"]), ("Tide", 700, ["oblique"]),
    ("Lake Bold", 400, ["bold"]),
  ])
  func saysWhatToFake(name: String, weight: Int, expected: [String]) throws {
    let index = try scratch.index([
      FontBuilder("Lake"), .variable([.init("wght", 200...800, default: 400)]),
    ])
    let run = try index.match(
      [name], weight: FontWeight(rawValue: weight), slant: weight >= 600 ? .italic : .normal)[0]
    #expect(run.synthesis.map(\.rawValue) == expected)
  }

  @Test func batchEchoesEachID() throws {
    _ = try scratch.index([FontBuilder("Lake")])
    try scratch.write("aliases.json", text: "\u{FEFF}{\"Gone\": [\"Lake\"]}\r\n")
    try scratch.write(
      "lines",
      text: #"{"id":9007199254740993,"families":"Gone"}"# + "\n" + #"{"id":"a\"b","size":0}"#)
    let lines = try scratch.shell(
      #""$FONTDEX" match --batch --index index.json --aliases aliases.json < lines"#
    ).lines
    #expect(
      lines[0].contains(#""requested":"Gone""#) && lines[0].hasSuffix(#","id":9007199254740993}]"#))
    #expect(lines[1].hasPrefix(#"{"error":"#) && lines[1].hasSuffix(#","id":"a\"b"}"#))
  }

  @Test func standInForAHeavyFamilyIsHeavy() throws {
    let index = try Scratch().index([FontBuilder("Reed"), FontBuilder("Reed", "Bold", weight: 700)])
    for name in ["Arial Black", "Impact"] {
      #expect(try index.match([name, "sans-serif"])[0].font?.postScriptName == "Reed-Bold")
    }
  }
}
