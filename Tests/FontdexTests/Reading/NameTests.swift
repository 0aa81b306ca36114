import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import Foundation
import Testing

@Suite(.hardTimeLimit) struct NameTests {
  @Test func typographicNamesWinAndLegacyOnesStillFind() throws {
    let font = try FontBuilder("Harbor Light") {
      $0.setName(16, "Harbor")
      $0.setName(17, "Light")
      $0.setName(21, "Harbor WWS")
    }.descriptor()
    #expect(font.family == "Harbor")
    #expect(font.style == "Light")
    #expect(font.familyAliases == ["Harbor Light", "Harbor WWS"])
  }

  @Test func familyKeepsItsStyleLikeWords() throws {
    let font = try FontBuilder("Noto Sans Old Italic").descriptor()
    #expect(font.family == "Noto Sans Old Italic")
    #expect(font.slant == .normal)
  }

  @Test(arguments: [
    ([0x404, 0x809, 0x409], "1033"), ([0x404, 0x809], "2057"), ([0x404, 0x411], "1028"),
  ])
  func prefersAmericanThenOtherEnglish(languages: [Int], shown: String) throws {
    let font = try FontBuilder("") {
      $0.names += languages.map { NameRecord(1, "\($0)", language: $0) }
    }.descriptor()
    #expect(font.family == shown)
    #expect(font.familyAliases.count == languages.count - 1)
  }

  @Test(
    arguments: [
      (1, 0, 0, [0x43, 0x61, 0x66, 0x8E], "Café"), (1, 0, 17, [0xDA], "Ğ"),
      (1, 0, 15, [0xDE, 0xDD, 0x8E], "Þðé"), (1, 0, 18, [0xA9, 0xE8, 0xD9], "Šč©"),
      (1, 0, 37, [0xAE, 0xDF], "Ăț"), (1, 1, 11, [0x96, 0xBE], "明"),
      (1, 3, 23, [0xB0, 0xA1], "가"), (3, 2, 0x411, [0, 0x41, 0x96, 0xBE], "A明"),
      (3, 3, 0x804, [0xCB, 0xCE], "宋"),
      (3, 4, 0x404, [0xA9, 0xFA], "明"), (3, 5, 0x412, [0xB0, 0xA1], "가"),
      (3, 0, 0x409, [0, 0x53, 0, 0xE9], "Sé"),
      (0, 3, 0, [0xD8, 0x3D, 0xDE, 0x00], "😀"),
    ] as [(Int, Int, Int, [UInt8], String)])
  func decodesByPlatformAndEncoding(
    platform: Int, encoding: Int, language: Int, bytes: [UInt8], text: String
  ) throws {
    let record = NameRecord(
      1, platform: platform, encoding: encoding, language: language, bytes: bytes)
    #expect(try FontBuilder("") { $0.names = [record] }.descriptor().family == text)
  }

  @Test func readsLanguageTagsOfFormatOne() throws {
    let font = FontBuilder("") {
      $0.names = [
        NameRecord(1, "Hafen", language: 0x8000), NameRecord(1, "Harbour", language: 0x8001),
      ]
      $0.languageTags = ["de", "en-GB"]
    }
    #expect(try font.descriptor().family == "Harbour")
    #expect(
      try FontFile(data: Data(font.bytes)).faces[0].names.map(\.languageTag) == ["de", "en-GB"])
  }

  @Test func badRecordLosesOnlyItself() throws {
    var table = NameRecord.table([
      NameRecord(1, "Harbor"), NameRecord(2, "Bold"), NameRecord(16, "Lost"),
    ])
    table.replaceSubrange(40..<42, with: words(0x7000))  // the third record's offset
    let font = try FontBuilder("") { $0.replacedTables["name"] = table }.descriptor()
    #expect(font.family == "Harbor")
    #expect(font.style == "Bold")
  }

  @Test func trimsNamesButNeverTags() throws {
    let font = try FontBuilder(" Harbor\0 ") {
      $0.setName(16, " \0\u{A0}")
      $0.vendor = "AB\0\0"
      $0.substitutions = ["cv1 "]
      $0.axes = [.init("X   ", 0...1, default: 0)]
    }.descriptor()
    #expect(font.family == "Harbor")
    #expect(font.vendor == "AB")
    #expect(font.features == ["cv1 "])
    #expect(font.axes[0].tag == "X   ")
    #expect(try FontBuilder("A") { $0.vendor = "    " }.descriptor().vendor == nil)
  }

  @Test func lastResortIsTheFileName() throws {
    let font = try FontBuilder("") { $0.omittedTables = ["name"] }.descriptor()
    #expect(font.family == "Some File")
    #expect(font.style == "Regular")
    #expect(font.postScriptName == "SomeFile")
    #expect(font.postScriptNameIsDerived)
  }

  @Test func derivesAMissingPostScriptName() throws {
    let font = try FontBuilder("Harbor (Beta)", "Semi Bold") { $0.setName(6, nil) }.descriptor()
    #expect(font.postScriptName == "HarborBeta-SemiBold")
    #expect(font.postScriptNameIsDerived)
  }

  @Test func typographicFamilyThatIsOnlyTranslatedIsAnAlias() throws {
    let font = try FontBuilder("Pearl") { $0.names.append(NameRecord(16, "圓點", language: 0x404)) }
      .descriptor()
    #expect(font.family == "Pearl" && font.familyAliases == ["圓點"])
  }

  @Test(arguments: [
    ("Kyイーハ", NameRecord.utf16("Kyイーハ")), ("明朝", NameRecord.utf16("明朝")),
    ("あい", NameRecord.utf16("あい")),
    ("M明朝", [0, 0x4D, 0x96, 0xBE, 0x92, 0xA9]), ("MS明朝", [0x4D, 0x53, 0x96, 0xBE, 0x92, 0xA9]),
  ])
  func windowsJapaneseNameIsUTF16OrShiftJIS(family: String, bytes: [UInt8]) throws {
    let font = FontBuilder("A") {
      $0.names = [NameRecord(1, platform: 3, encoding: 2, language: 0x411, bytes: bytes)]
    }
    #expect(try font.descriptor().family == family)
  }
}
