import FontdexFontBuilder
import FontdexOpenType
import Foundation
import Testing

@testable import FontdexIndex
@testable import FontdexReview

@Suite(.hardTimeLimit) struct FallbackTests {
  private func font(
    _ family: String, for tags: String..., adding text: String = "",
    as lettering: FontBuilder.Lettering = .sans
  ) throws -> FontBuilder {
    let letters = try tags.flatMap { try FontLanguage($0).letters.ranges }
    return FontBuilder(family) {
      $0.characters += letters
      $0.addCharacters(of: text)
      $0.lettering = lettering
    }
  }

  private func families(
    _ list: [String], _ text: String?, language: String? = nil, among fonts: [FontBuilder]
  ) throws -> [String?] {
    try Scratch().index(fonts).match(
      list, text: text, language: try language.map(FontLanguage.init)
    )
    .map(\.font?.family)
  }

  @Test(arguments: [("直", "Simplified"), ("直體", "Traditional"), ("直す", "Ja")])
  func supportForTheTextsLanguageComesFirst(text: String, family: String) throws {
    let fonts = [
      FontBuilder("Prose"), try font("Ja", for: "ja", adding: "體"),
      try font("Simplified", for: "zh", adding: "體す", as: .serif),
      try font("Traditional", for: "zh-Hant", adding: "す", as: .serif),
    ]
    #expect(try families(["Prose"], text, among: fonts) == [family])
  }

  @Test func categoryComesBeforeSuperfamilyAndThatBeforeWellKnownFamiliesAndThatBeforeCoverage()
    throws
  {
    var fonts = [
      FontBuilder("Plex Text"), try font("Plex Text Arabic", for: "ar"),
      try font("Noto Sans Arabic", for: "ar"),
      try font("Fuller Than Most", for: "ar", "fa"), try font("3D", for: "ar"),
      try font("Plex Text Naskh", for: "ar", as: .serif),
    ]
    for expected in [
      "Plex Text Arabic", "Noto Sans Arabic", "Fuller Than Most", "3D", "Plex Text Naskh",
    ] {
      #expect(try families(["Plex Text"], "سلام", among: fonts) == [expected])
      fonts.remove(at: 1)
    }
  }

  @Test func eachScriptGetsItsOwnFontAndAWordStaysWhole() throws {
    let fonts = [
      FontBuilder("Prose"), try font("Everything", for: "ar", "fa", "he"),
      try font("Noto Sans Arabic", for: "ar"),
      try font("Noto Sans Hebrew", for: "he"),
    ]
    #expect(
      try families(["Prose"], "سلامשלום", among: fonts) == ["Noto Sans Arabic", "Noto Sans Hebrew"])
    #expect(try families(["Prose"], "سپاس", among: fonts) == ["Everything"])
  }

  @Test(arguments: [
    ("ja", "JP"), ("zh-TW", "TC"), ("zh-HK", "HK"), ("zh-Hant-MO", "HK"), ("en", "SC"),
  ])
  func languageIsAHintForAText(tag: String, region: String) throws {
    let fonts =
      try [FontBuilder("Prose")]
      + ["HK", "JP", "SC", "TC"].map { try font("Pan \($0)", adding: "直") }
    #expect(
      try families(["Prose"], "Hi直", language: tag, among: fonts) == ["Prose", "Pan \(region)"])
  }

  @Test func languageChoosesTheGenericFamilyAndFiltersWithoutAText() throws {
    let fonts = [
      try font("Noto Serif", for: "sr-Latn"), try font("Noto Naskh Arabic", for: "ar"),
      try font("A", for: "ar", as: .serif),
    ]
    #expect(try families(["serif"], nil, language: "ar", among: fonts) == ["Noto Naskh Arabic"])
    #expect(try families(["Noto Serif"], nil, language: "ar", among: fonts) == [nil])
    #expect(
      try families(["Noto Serif"], nil, language: "sr_RS@latin", among: fonts) == ["Noto Serif"])
  }

  private var emojiFonts: [FontBuilder] {
    [
      FontBuilder("Prose"), FontBuilder("Signs") { $0.addCharacters(of: "❤🇯🇵") },
      FontBuilder("Bright") {
        $0.characters = [0x2764...0x2764, 0x1F1E6...0x1F1FF]
        $0.replacedTables["COLR"] = colorTable(glyphs: Array(1...27))
      },
    ]
  }

  @Test(arguments: [
    ("Signs", "❤\u{FE0F}", "Bright"), ("Bright", "❤\u{FE0E}", "Signs"), ("Prose", "❤", "Signs"),
    ("Bright", "❤", "Bright"),
  ])
  func selectorsAskForColorOrForText(listed: String, text: String, family: String) throws {
    #expect(try families([listed], text, among: emojiFonts) == [family])
  }

  @Test func queryForAFlagAsksForColor() throws {
    let index = try Scratch().index(emojiFonts)
    #expect(try index.fonts(matching: FontQuery(text: "🇯🇵")).map(\.family) == ["Bright"])
    #expect(try index.count(matching: FontQuery(text: "❤")) == 2)
  }

  @Test func fontWithAVariationSequenceBeatsAListedOneWithout() throws {
    let sequences: [UInt8] =
      words(14, 0, 29, 0, 1) + [0x0E, 1, 0] + words(0, 21, 0, 0) + words(0, 1) + [0, 0x84, 0x5B, 0]
    let variant = FontBuilder("Variant") {
      $0.replacedTables["cmap"] = CmapBuilder.table([
        (0, 5, sequences), (3, 10, CmapBuilder.format12([(0x845B, 0x845B, 40)])),
      ])
    }
    let fonts = [try font("Plain", adding: "葛"), variant]
    #expect(try families(["Plain"], "葛\u{E0100}葛", among: fonts) == ["Variant", "Plain"])
    #expect(try families(["Plain"], "葛\u{E0101}", among: fonts) == ["Plain"])
  }

  @Test func applesPrivateFontsComeLastAndAreNeverOffered() throws {
    let index = try Scratch().index([
      try font(".Hidden", for: "ar"),
      try font("System", for: "ar").with { $0.setName(6, ".System") },
      try font("Visible Enough", adding: "س", as: .serif),
    ])
    #expect(try index.match([], text: "س")[0].font?.family == "Visible Enough")
    #expect(try index.match([], text: "م")[0].quality == .fallback)
    #expect(try index.rankedFonts(for: MatchRequest([])).first?.font?.family == "Visible Enough")
    #expect(
      try FontPickerModel(index: index).sections.flatMap(\.rows).map(\.title) == ["Visible Enough"])
    #expect(try index.suggestions(for: "Hidden") == [])
    #expect(
      try index.nearestCoverage(for: FontQuery(text: "سж")).map(\.font.family) == ["Visible Enough"]
    )
  }

  @Test func rankingBeginsWithTheMatchAndHoldsEachUsableFontOnce() throws {
    let index = try Scratch().index([
      FontBuilder("A"), FontBuilder("A", "Bold", weight: 700),
      try font("Quill", adding: "ж", as: .serif), try font("Plain", adding: "ж"),
    ])
    func ranked(_ text: String?, limit: Int = .max) throws -> [String?] {
      try index.rankedFonts(for: MatchRequest(["A"], text: text), limit: limit).map(
        \.font?.postScriptName)
    }
    #expect(try ranked(nil) == ["A-Regular", "Plain-Regular", "Quill-Regular", "A-Bold"])
    #expect(try ranked(nil, limit: 2) == ["A-Regular", "Plain-Regular"])
    #expect(try ranked("ж") == ["Plain-Regular", "Quill-Regular"])
  }

  @Test(.seeded) func earlierRequestsDoNotChangeAnAnswer() throws {
    let scratch = try Scratch()
    try scratch.addFixtureFonts()
    let used = try scratch.index()
    var random = SeededRandom(testCase: 16)
    for _ in 0..<60 {
      var request = MatchRequest(
        ["Harbor Sans", "serif", "Tide", "Nope", "mono"].shuffled(using: &random).prefix(2).map {
          $0
        },
        weight: FontWeight(rawValue: Int.random(in: 1...9, using: &random) * 100),
        text: Bool.random(using: &random)
          ? String("a你Жα😀س".shuffled(using: &random).prefix(3)) : nil,
        language: try ["en", "ru", "ja"].randomElement(using: &random).map(FontLanguage.init))
      if Bool.random(using: &random) { request.candidates.excludedTraits = .variable }
      #expect(try used.match(request) == FontIndex(contentsOf: scratch.indexFile).match(request))
    }
  }

  @Test(arguments: ["Prose-Bold", "ABCDEF+Prose,Bold", "Gone-BoldMT"])
  func fontsThatStandInTakeTheStyleOfANamedFace(name: String) throws {
    let index = try Scratch().index([
      FontBuilder("Prose"), FontBuilder("Prose", "Bold", weight: 700),
      try font("Other", adding: "ж"),
      FontBuilder("Other", "Bold", weight: 700) { $0.addCharacters(of: "ж") },
    ])
    #expect(try index.match([name], text: "ж")[0].font?.postScriptName == "Other-Bold")
  }

  @Test func everyUnifontComesAfterARealFont() throws {
    let fonts = [
      try font("Unifont-JP", for: "ar").with { $0.isFixedPitch = true },
      try font("Plain", for: "ar"),
    ]
    #expect(try families(["monospace"], nil, language: "ar", among: fonts) == ["Plain"])
    #expect(try families(["Nope"], "س", among: fonts) == ["Plain"])
  }

  @Test func digitsStayWithTheLatinLettersOfAGeneric() throws {
    let naskh = try font("Noto Naskh Arabic", for: "fa").with { $0.characters[0] = 0x20...0x39 }
    #expect(
      try families(["serif"], "No 12 س", language: "fa", among: [FontBuilder("Noto Serif"), naskh])
        == ["Noto Serif", "Noto Naskh Arabic"])
  }

  @Test func everyLanguageHasAScript() {
    #expect(FontLanguage.all.filter { $0.script == nil }.map(\.tag) == [])
  }
}
