import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@testable import FontdexTooling

@Suite struct CheckTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("App/Fonts/brand.ttf", FontBuilder("Harbor", "Bold", weight: 700).bytes)
    try list("brand.ttf")
  }

  private func list(_ names: String..., format: PropertyListSerialization.PropertyListFormat = .xml)
    throws
  {
    try scratch.write(
      "App/Info.plist",
      PropertyListSerialization.data(
        fromPropertyList: ["UIAppFonts": names], format: format, options: 0))
  }

  private func findings(_ source: String = "", allowing allowed: [String] = []) throws -> [Finding]
  {
    try scratch.write("App/View.swift", text: source)
    return ProjectCheck(try Project(folder: scratch.root.path), allowing: allowed).findings
  }

  @Test(arguments: ["site", "Quill Regular", "Quil-Regular"])
  func nameOfAWebFontIsNeverSuggested(name: String) throws {
    try scratch.write("App/site.woff2", FontBuilder.woff2([FontBuilder("Quill")]))
    let found = try findings("Font.custom(\"\(name)\", size: 17)")
    #expect(found.map(\.code) == [.unsupportedFormat])
    #expect(found.first?.suggestion == nil)
    #expect(found.first?.message.contains("may mean 'Quill-Regular'") == true)
  }

  @Test func sampleAppShowsEachFindingAndItsCorrectedCopyNone() throws {
    let found = ProjectCheck(try Project(folder: fixture("SampleApp/Broken").path), allowing: [])
      .findings
    #expect(
      found.map {
        "\(FilePath.name(of: $0.file)):\($0.line):\($0.column) \($0.code) \($0.suggestion ?? "")"
      } == [
        "ContentView.swift:5:30 fileName HarborSans-Regular",
        "ContentView.swift:6:36 nearMiss HarborSans-Bold",
        "ContentView.swift:8:6 notRegistered ", "ContentView.swift:10:32 unsupportedFormat ",
        "ContentView.swift:11:30 derivedName ",
        "ContentView.swift:13:38 unknownName ", "HarborSans-Bold-old.ttf:1:1 duplicateName ",
        "LedgerMono.otf:1:1 restrictedEmbedding ",
        "Info.plist:10:11 fileCase HarborSans-Bold.ttf", "Info.plist:11:11 unsupportedFormat ",
        "Info.plist:14:11 missingFile ",
        "Info.plist:15:11 unreadableFont ", "Launch.storyboard:4:50 nearMiss HarborSans-Regular",
        "Localizable.xcstrings:9:23 missingCharacters ", "Menu.strings:1:1 unreadableFile ",
      ])
    #expect(
      try ProjectCheck(Project(folder: fixture("SampleApp/Corrected").path), allowing: []).findings
        == [])
  }

  @Test(arguments: [
    #"Font.custom("brand", size: 1)"#, #"SwiftUI.Font.custom("brand.ttf", fixedSize: 1)"#,
    #"return .custom("Harbor Bold", size: 1)"#,
    "UIFont(\r\n  name: /* ours */ \"harbor-bold\",\r\n  size: 1)",
    #"NSFont.init(name: "Harbor-Blod", size: 1)"#,
    ##"Font.custom(#"brand"#, size: 1)"##, #"Text("a \(x.font(.custom("brand", size: 1))) b")"#,
    #".custom("Harbor-Black", size: 1)"#,
    #"enum Names: String { case title = "brand" }; Font.custom(Names.title.rawValue, size: 1)"#,
    #"let face: String = "brand"; UIFont(name: face, size: 1)"#,
    #"CTFontCreateWithName("brand" as CFString, 1, nil)"#,
    #"Font.custom(isOn(a, b) ? "brand" : "Harbor-Bold", size: 1)"#,
    #"let font: UIFont? = .init(name: "brand", size: 1)"#,
    #"[UIFont fontWithName:@"brand" size:1]"#,
    "let quote = /\"/\nFont.custom(\"\\u{62}rand\", size: 1)",
  ])
  func findsTheNameInEveryKindOfCall(source: String) throws {
    #expect(try findings(source).map(\.suggestion) == ["Harbor-Bold"])
  }

  @Test(arguments: [
    #".custom("Harbor-Bold", size: 1); .custom("Harbor", size: 1)"#,
    #"// .custom("brand", size: 1)"#,
    #"/* /* */ .custom("brand", size: 1) */"#,
    #"Button(type: .custom); .custom("brand"); Shape.custom("brand", size: 1)"#,
    "let help = \"\"\"\n.custom(\"brand\", size: 1)\n\"\"\"",
    #".custom("Harbor-\(weight)", size: 1); .custom("br" + x, size: 1)"#,
    #"Avatar(style: .custom("profile", size: 40)); let item: Item = .init(name: "Shoe", size: 9)"#,
    #"let name = "Alice"; func font(name: String) { .custom(name, size: 1) }"#,
  ])
  func correctCodeGivesNoFinding(source: String) throws { #expect(try findings(source) == []) }

  @Test(arguments: [
    "Georgia", "Georgia-BoldItalic", "TimesNewRomanPS-BoldMT", "ArialMT", "AvenirNext-DemiBold",
    "HiraginoSans-W3", "Helvetica Neue",
  ])
  func knowsApplesFonts(name: String) throws {
    #expect(try findings("Font.custom(\"\(name)\", size: 1)") == [])
  }

  @Test func generatedConstantsAreUsesAndTheirRegistrationMustBeCalled() throws {
    try list()
    let fonts = try FontDescriptor.all(in: scratch["App/Fonts/brand.ttf"])
    try scratch.write(
      "App/Fonts.swift", SwiftGenerator.file(for: fonts, includesPicker: true).data)
    let use = "Fonts.Harbor.bold.font(size: 1); "
    #expect(try findings(use).map(\.code) == [.notRegistered])
    #expect(try findings(use + "CustomFont.registerAll()") == [])
  }

  @Test func otherTargetsAndDependenciesMayHoldFonts() throws {
    try list("brand.ttf", "icons.ttf")
    try scratch.write("Pods/Icons/icons.ttf", FontBuilder("Icons").bytes)
    _ = try scratch.shell("cp -R App Widget && cp -R App android")
    #expect(try findings(#".custom("Icons-Regular", size: 1)"#) == [])
  }

  @Test func binaryListThatRepeatsItselfIsRefused() throws {
    // Forty arrays, each of which holds the next one twice.
    let arrays: [UInt8] = (UInt8(1)...40).flatMap { next -> [UInt8] in [0xA2, next, next] }
    let offsets: [UInt8] = Array(stride(from: 8, through: 128, by: 3))
    let trailer = words(0, 0, 0, 0x101, 0, 0, 0, 41, 0, 0, 0, 0, 0, 0, 0, 129)
    try scratch.write(
      "App/A.strings", [Array("bplist00".utf8), arrays, [0], offsets, trailer].joined())
    #expect(try findings().map { $0.message.hasSuffix("repeats itself") } == [true])
  }

  @Test(arguments: ["Didot-Blod", "Avenir-Bold", "Arial-Bold"])
  func unknownNameIsAWarningUnlessAllowed(name: String) throws {
    let source = ".custom(\"\(name)\", size: 1)"
    #expect(try findings(source).map(\.severity) == [.warning])
    #expect(try findings(source, allowing: [name]) == [])
  }

  @Test(arguments: ["\n", "\r\n", "\r"], ["", "\u{FEFF}"])
  func lineEndsAndByteOrderMarksDoNotMoveAFinding(newline: String, mark: String) throws {
    let found = try findings(
      "\(mark).custom(\"brand\", size: 1) // a\(newline)  .custom(\"brand\", size: 1)")
    #expect(found.map { [$0.line, $0.column] } == [[1, 10], [2, 12]])
  }

  @Test func projectIsJudgedWithoutItsFiles() throws {
    _ = try scratch.shell("cp -R \"$1\" Broken", [fixture("SampleApp/Broken").path])
    let project = try Project(folder: scratch["Broken"].path)
    let before = ProjectCheck(project, allowing: []).findings
    try scratch.remove("Broken")
    #expect(!before.isEmpty)
    #expect(ProjectCheck(project, allowing: []).findings == before)
  }

  @Test func passesOverBuildFolders() throws {
    for folder in [".build", "DerivedData", "build", "Pods", "Old.app"] {
      try scratch.write("\(folder)/brand.ttf", FontBuilder("Harbor", "Bold").bytes)
      try scratch.write("\(folder)/A.swift", text: #".custom("brand", size: 1)"#)
    }
    #expect(try findings() == [])
  }

  @Test func readsBinaryListsAndPaths() throws {
    try list("Fonts/brand.ttf", "Other/brand.ttf", "brand", format: .binary)
    #expect(try findings().map(\.code) == [.missingFile, .missingFile])
  }

  @Test func registrationInCodeCountsForTheFilesThatItNames() throws {
    try list()
    try scratch.write("App/Fonts/other.ttf", FontBuilder("Quill").bytes)
    let use = #".custom("Harbor-Bold", size: 1); "#
    let register = "CTFontManagerRegisterFontsForURL(url, .process, nil); "
    #expect(try findings(use).map(\.code) == [.notRegistered])
    #expect(try findings(use + register) == [])
    #expect(try findings(use + register + #"url(forResource: "brand")"#) == [])
    #expect(
      try findings(use + register + #"url(forResource: "other")"#).map(\.code) == [.notRegistered])
  }

  @Test(arguments: [String.Encoding.utf8, .utf16])
  func findsCharactersThatNoFontHas(encoding: String.Encoding) throws {
    try scratch.write(
      "App/ru.lproj/A.strings", try #require("/* ж */\n\"я\" = \"a ю 😀\";".data(using: encoding)))
    #expect(
      try findings().map(\.message) == [
        "no bundled font has ю (U+044E); a system font will stand in"
      ])
  }

  @Test(arguments: ["", "/* None yet */\n", String(repeating: "\"a\" = \"<br>(\";\n", count: 300)])
  func ordinaryStringsFilesGiveNoFinding(text: String) throws {
    try scratch.write("App/A.strings", text: text)
    #expect(try findings() == [])
  }

  @Test(arguments: [0, 1])
  func deeplyNestedListIsRefused(number: Int) throws {
    try scratch.write(
      "App/A.strings",
      text: ["a = ", "<plist>"][number]
        + String(repeating: ["(", "<array>"][number], count: 20_000))
    #expect(
      try findings().map(\.message) == [
        "not checked: over the limit: it nests more than 200 deep, or repeats itself"
      ])
  }
}
