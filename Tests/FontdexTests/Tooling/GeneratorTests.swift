import Fontdex
import FontdexFontBuilder
import FontdexFormats
import Foundation
import Testing

@testable import FontdexGenerators
@testable import FontdexLint
@testable import FontdexTooling

@Suite(.hardTimeLimit) struct GeneratorTests {
  private let scratch: Scratch
  private let variable: FontBuilder = .variable(
    [.init("wght", 100...900, default: 400)], [.init("Regular", [400]), .init("Semi Bold", [600])])

  init() throws { scratch = try Scratch() }

  private func indexed(_ fonts: FontBuilder...) throws -> [FontDescriptor] {
    try scratch.index(fonts).fonts()
  }

  @Test func anyNameGivesAValidDistinctIdentifier() {
    var types = SwiftIdentifiers(kind: .type)
    var members = SwiftIdentifiers(kind: .member)
    #expect(
      ["EB Garamond", "3 of 9", "Type", "Café", "Cafe", "墨", "墨"].map {
        types.make(from: $0, orElse: "?")
      }
        == ["EBGaramond", "Family3Of9", "TypeFamily", "Cafe", "Cafe_2", "Family", "Family_2"])
    #expect(
      ["Semi Bold", "default", "UI Light", "SCItalic", "9pt", "細"].map {
        members.make(from: $0, orElse: "Sumi-W3")
      }
        == ["semiBold", "defaultStyle", "uiLight", "scItalic", "style9pt", "sumiW3"])
  }

  @Test func namesStayTextInSwiftAndCSS() throws {
    let fonts = try indexed(FontBuilder("a\"\u{301}\\(x)\n</style>"))
    #expect(
      SwiftGenerator.file(for: fonts, options: SwiftOptions()).text.contains(
        "name: \"a\\\"\u{301}\\\\(x)\\u{A}</style>-Regular\""))
    #expect(
      try scratch.css().text.contains("font-family: \"a\\\"\u{301}\\\\(x)\\a \\3c /style>\";"))
  }

  @Test func staticFontsWinOverAVariableFontsStyles() throws {
    let partly = SwiftGenerator.file(
      for: try indexed(variable, FontBuilder("Tide", "SemiBold", weight: 600)),
      options: SwiftOptions(includesPicker: true)
    )
    #expect(partly.fonts.map(\.postScriptName) == ["Tide-Regular", "Tide-SemiBold"])
    #expect(partly.text.contains("static let semiBold"))
    #expect(partly.text.contains("struct FontPicker"))
    #expect(partly.notes.count == 1)

    let wholly = try indexed(
      variable, FontBuilder("Tide", "SemiBold", weight: 600), FontBuilder("Tide"))
    let list = try PropertyList(
      try PlistGenerator().file(for: wholly, updating: nil).data, path: "")
    #expect(list.values["UIAppFonts"] as? [String] == ["1.ttf", "2.ttf"])
    #expect(try !scratch.css().text.contains("0.ttf"))
  }

  @Test(arguments: [
    "", "  <key>UIAppFonts</key>\r\n  <array/>\r\n",
    "  <key>UIAppFonts</key>\r\n  <array><string>old.ttf</string></array>\r\n",
  ])
  func existingPlistChangesOnlyInThatKey(old: String) throws {
    let start =
      "<plist version=\"1.0\"><dict>\r\n  <!-- ours -->\r\n  <key>Z</key><dict><key>UIAppFonts</key><true/></dict>\r\n"
    let path = try scratch.write("Info.plist", text: start + old + "</dict></plist>").path
    try scratch.write("fonts/A&B.ttf", FontBuilder("A").bytes)
    let fonts = try indexed()
    let new =
      "  <key>UIAppFonts</key>\r\n  <array>\r\n    <string>A&amp;B.ttf</string>\r\n  </array>\r\n"
    #expect(
      try PlistGenerator(otherEntries: .removed).file(for: fonts, updating: path).data
        == Data((start + new + "</dict></plist>").utf8))
  }

  @Test func binaryPlistStaysBinaryAndOtherFilesAreRefused() throws {
    let fonts = try indexed(FontBuilder("A"))
    let path = try scratch.write(
      "Info.plist",
      PropertyListSerialization.data(
        fromPropertyList: ["Z": 7, "Y": [true, 1, 2.0] as [Any]], format: .binary, options: 0)
    ).path
    let list = try PropertyList(
      try PlistGenerator().file(for: fonts, updating: path).data, path: "")
    #expect(list.format == .binary)
    #expect(list.values["Z"] as? Int == 7)
    #expect(list.values["UIAppFonts"] as? [String] == ["0.ttf"])
    let xml = String(decoding: try PropertyList.data(of: list.values), as: UTF8.self).filter {
      !$0.isWhitespace
    }
    #expect(xml.contains("<true/><integer>1</integer><real>2"))
    #expect(
      failure {
        try PlistGenerator().file(
          for: fonts, updating: try scratch.write("a.txt", text: "dear diary").path)
      } != nil)
  }

  @Test func profileHoldsSingleValidFontsWithStableIdentifiers() throws {
    try scratch.addFixtureFonts()
    let profile = try ProfileGenerator.file(for: try indexed())
    #expect(try profile.data == ProfileGenerator.file(for: indexed()).data)
    #expect(profile.notes.map(\.text).contains { $0.contains("restricts embedding") })
    #expect(profile.notes.map(\.text).contains { $0.contains("WOFF2") })

    let payloads = try #require(
      try PropertyList(profile.data, path: "").values["PayloadContent"] as? [[String: Any]])
    #expect(
      Set(payloads.compactMap { ($0["PayloadUUID"] as? String).flatMap(UUID.init(uuidString:)) })
        .count == 8)
    for font in payloads.compactMap({ $0["Font"] as? Data }) {
      #expect(try FontDescriptor.all(in: font)[0].container == .sfnt)
      let sum = font.enumerated().reduce(UInt32(0)) {
        $0 &+ UInt32($1.element) << (24 - 8 * ($1.offset % 4))
      }
      #expect(sum == 0xB1B0_AFBA)
    }
  }

  @Test func pickerPageKeepsNamesAsTextAndShowsNoWrongFace() throws {
    try scratch.write(
      "fonts/a.ttc",
      FontBuilder.collection([
        FontBuilder("</script><!--"), FontBuilder("/* catalog */"),
        FontBuilder("Whole") { $0.embeddingFlags = 0x100 },
      ]))
    let index = try scratch.index()
    let linked = try PickerPage(offering: FontQuery(), of: index, in: scratch.root.path)
    #expect(
      String(decoding: linked.html, as: UTF8.self).components(separatedBy: "</script>").count == 3)
    let embedded = try PickerPage(offering: FontQuery(), of: index, in: nil)
    #expect(linked.hiddenFaceCount == 1 && linked.embeddedFonts.map(\.family) == ["/* catalog */"])
    #expect(embedded.hiddenFaceCount == 0)
    #expect(!String(decoding: embedded.html, as: UTF8.self).contains(scratch.root.path))
  }

  @Test func embeddingOverTheLimitIsRefused() throws {
    let index = try scratch.index([FontBuilder("A")])
    truncate(scratch["fonts/0.ttf"].path, off_t(PickerPage.embeddingLimit + 1))
    #expect(
      failure { try PickerPage(offering: FontQuery(), of: index, in: nil) }?.kind == .overLimit)
  }

  @Test func sampleIsInTheFontsOwnScript() throws {
    #expect(NativeSample.text(for: CharacterCoverage(ranges: [0x20...0x7E]), languages: []) == nil)
    let thai = NativeSample.text(
      for: CharacterCoverage(ranges: [0x30...0x39, 0xE01...0xE5B]),
      languages: [try FontLanguage("th")])
    #expect(thai?.hasPrefix("ไทย ก ข") == true)
  }
}
