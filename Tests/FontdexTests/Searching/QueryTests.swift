import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import FontdexSupport
import Foundation
import Testing

@Suite(.hardTimeLimit) struct QueryTests {
  private func families(_ index: FontIndex, _ query: FontQuery) throws -> [String] {
    try index.fonts(matching: query).map(\.family)
  }

  @Test(arguments: [
    "Straße Café", "STRASSE_CAFE\u{301}", "strasse-café", "Ｓｔｒａßｅ　Ｃａｆé", "街角",
    "Straße Café Regular",
  ])
  func namesIgnoreCaseNormalizationAndSeparators(typed: String) throws {
    let index = try Scratch().index([
      FontBuilder("Straße Café") { $0.names.append(NameRecord(1, "街角", language: 0x411)) },
      FontBuilder("Strasse Cafe"),
    ])
    #expect(try families(index, FontQuery(family: typed)) == ["Straße Café"])
  }

  @Test func everyNameOfAnInstanceFindsIt() throws {
    let font = FontBuilder.variable(
      [.init("wght", 100...900, default: 400)],
      [.init("Book", [400], postScriptName: "TideRoman"), .init("Semi Bold", [600])])
    let index = try Scratch().index([font])
    for (name, weight) in [
      ("Tide-Regular_Semi-Bold", 600), ("tide-semibold", 600), ("TideRoman", 400),
      ("Tide-Regular", 400),
    ] {
      #expect(
        try index.fonts(matching: FontQuery(postScriptName: name)).map(\.weight.rawValue) == [
          weight
        ])
    }
  }

  @Test func freeWordsMatchInsideNamesBestFirst() throws {
    let index = try Scratch().index(
      ["Agaramondo", "Cormorant Garamond", "EB Garamond", "Gáramond", "Other"].map {
        FontBuilder($0)
      })
    #expect(
      try families(index, FontQuery(words: ["GARAMOND"])) == [
        "Gáramond", "EB Garamond", "Cormorant Garamond", "Agaramondo",
      ])
    #expect(try families(index, FontQuery(words: ["regular corm"])) == ["Cormorant Garamond"])
  }

  @Test func missesSuggestNearNames() throws {
    let index = try Scratch().index(["Roboto", "EB Garamond"].map { FontBuilder($0) })
    #expect(try index.suggestions(for: "Robto") == ["Roboto"])
    #expect(try index.suggestions(for: "Roboto-Reglar") == ["Roboto-Regular"])
    #expect(try index.suggestions(for: "Garamnod") == ["EB Garamond"])
    #expect(try index.suggestions(for: "Zapfino") == [])
  }

  @Test(arguments: ["Việt", "Vie\u{323}\u{302}t", "V\u{200D}iệt\u{FE0F}\r\n"])
  func textMayBeComposedOrDecomposed(text: String) throws {
    let index = try Scratch().index([
      FontBuilder("Composed") { $0.addCharacters(of: "ệ") },
      FontBuilder("Marks") { $0.characters.append(0x300...0x36F) }, FontBuilder("Plain"),
    ])
    #expect(try families(index, FontQuery(text: text)) == ["Composed", "Marks"])
  }

  @Test func nearestFontsSayWhatTheyLack() throws {
    let index = try Scratch().index([
      FontBuilder("Far"), FontBuilder("Near") { $0.addCharacters(of: "é") },
      FontBuilder("None") { $0.characters = [0x20...0x20] },
    ])
    let nearest = try index.nearestCoverage(for: FontQuery(text: "a é 墨"))
    #expect(nearest.map(\.font.family) == ["Near", "Far"])
    #expect(nearest.map(\.missing) == [["墨"], ["é", "墨"]])
  }

  @Test(arguments: [
    ("pt_BR", "pt"), ("zh-hant", "zh-Hant"), ("JA", "ja"), ("zh_TW", "zh-Hant"),
    ("zh-Hans-HK", "zh"), ("sr-Latn-RS", "sr-Latn"),
    ("en_US.UTF-8", "en"), ("iw", "he"), ("nb", "no"), ("de-CH", "de-CH"), ("es-419", "es"),
    ("deu", "de"),
  ])
  func languageTagsAsPeopleTypeThem(typed: String, tag: String) throws {
    #expect(try FontLanguage(typed).tag == tag)
  }

  @Test(arguments: ["xx", "", "en-Cyrl", "az-IR", "Vietnamish"])
  func unknownLanguageIsAnError(typed: String) {
    #expect(failure { try FontLanguage(typed) }?.kind == .invalidArgument)
  }

  @Test func languagesNeedCapitalsToo() throws {
    let index = try Scratch().index([
      FontBuilder("Both") { $0.characters = [0x400...0x45F] },
      FontBuilder("Lower") { $0.characters = [0x430...0x45F] },
    ])
    #expect(try families(index, FontQuery(languages: [try FontLanguage("ru")])) == ["Both"])
    #expect(try index.languages(of: try index.fonts()[0]).map(\.tag).contains("bg"))
    #expect(FontLanguage.all.count >= 200)
  }

  #if os(Linux)
    @Test func fileNamesThatDifferOnlyInNormalizationAreTwoFiles() throws {
      let scratch = try Scratch()
      try scratch.write("a.ttf", FontBuilder("A").bytes)
      _ = try scratch.shell(#"cp a.ttf fonts/$'\xc3\xa9'; cp a.ttf fonts/$'e\xcc\x81'"#)
      let found = Duplicates(among: try scratch.index().fonts())
      #expect((found.identicalFiles.map(\.copyCount), found.nameConflicts) == ([2], []))
    }
  #endif

  @Test func duplicatesTellCopiesLinksAndRivalsApart() throws {
    let scratch = try Scratch()
    let (old, new) = (
      FontBuilder("A") { $0.setName(5, "Version 2.004") },
      FontBuilder("A") { $0.setName(5, "Version 2.100") }
    )
    try scratch.link("fonts/.link.ttf", to: "0.ttf")
    let found = Duplicates(among: try scratch.index([old, old, new, FontBuilder("B")]).fonts())
    let files = try #require(found.identicalFiles.first).files
    #expect(files.map { FilePath.name(of: $0.path) } == ["0.ttf", ".link.ttf", "1.ttf"])
    #expect(files.map(\.linkTarget) == [nil, files[0].path, nil])
    #expect(
      found.nameConflicts.map { $0.fonts.map(\.version) } == [["Version 2.100", "Version 2.004"]])
    #expect(
      (found.identicalFiles.count, found.nameConflicts[0].newest?.version) == (1, "Version 2.100"))
  }
}
