import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@testable import FontdexGenerators
@testable import FontdexLint
@testable import FontdexTooling

@Suite(.hardTimeLimit) struct NameCheckTests {
  private let app: SampleProject

  init() throws { app = try SampleProject() }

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
    #"[UIFont fontWithName:@"brand" size:1]"#, #"CTFontCreateWithName(CFSTR("brand"), 1, 0)"#,
    #"UIFontDescriptor(fontAttributes: [.size: 1, .name: "brand"])"#,
    "let quote = /\"/\nFont.custom(\"\\u{62}rand\", size: 1)",
  ])
  func findsTheNameInEveryKindOfCall(source: String) throws {
    #expect(try app.faults(source).compactMap(\.suggestion) == ["Harbor-Bold"])
  }

  @Test(arguments: [
    #"enum Face: String { case bold = "Harbor-Blod" }"#,
    #"var name: String { switch self { case .bold: return "Harbor-Blod" } }"#,
    #"let names: [Weight: String] = [.bold: "Harbor-Blod"]"#,
    #"static NSString *const Strong = @"Harbor-Blod";"#,
    #"static let bold = FontConvertible(name: "Harbor-Blod", family: "Harbor", path: "brand.ttf")"#,
    #"static let bold = FontAsset(name: "Harbor-Blod")"#,
    #"if font.fontName == "Harbor-Blod" {}"#,
    #"enum Cut: String { case bold = "Blod" }; func font(_ cut: Cut) -> Font { .custom("Harbor-\(cut.rawValue)", size: 1) }"#,
    #"enum Cut: String { case bold; var font: Font { .custom("Harbr-" + rawValue.capitalized, size: 1) } }"#,
  ])
  func findsAMisspellingInAWrapper(source: String) throws {
    let found = try app.faults(source)
    #expect(found.map(\.code) == ["nearMiss"])
    #expect(found.map(\.suggestion) == ["Harbor-Bold"])
  }

  @Test func followsAConstantToAnotherFile() throws {
    try app.scratch.write(
      "App/Theme.swift", text: "enum Theme {\n  static let heading = \"brand\"\n}")
    let found = try app.faults("Font.custom(Theme.heading, size: 1)")
    #expect(
      found.map { "\(FilePath.name(of: $0.file)):\($0.line) \($0.code)" } == [
        "Theme.swift:2 fileName"
      ])
  }

  @Test func judgesTheStartOfANameWhoseEndIsUnknown() throws {
    #expect(
      try app.faults(#".custom("Harbr-\(weight)", size: 1)"#).map(\.suggestion) == ["Harbor-"])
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
    #"Bundle.main.url(forResource: "HarborBold", withExtension: "ttf"); let file = "Harbor-Blod.ttf""#,
    #"let sizes = ["HarborBold": 1]; sizes["HarborBold"]"#,
    #"Image("Harbor-Gold"); UIImage(named: "Harbor-Gold"); Color("Harbor-Gold")"#,
    #"Text("Harbor Bolt"); label.text = "Harbor-Bolt"; let town = "Harbour""#,
  ])
  func correctCodeGivesNoFault(source: String) throws { #expect(try app.faults(source) == []) }

  @Test(arguments: [
    "Georgia", "Georgia-BoldItalic", "TimesNewRomanPS-BoldMT", "ArialMT", "AvenirNext-DemiBold",
    "HiraginoSans-W3", "Helvetica Neue",
  ])
  func knowsApplesFonts(name: String) throws {
    #expect(try app.faults("Font.custom(\"\(name)\", size: 1)") == [])
  }

  @Test(arguments: [
    (".SFUI-Regular", "privateName", Severity.error), ("Harbor Bold", "fullName", .warning),
    ("harbor-bold", "nearMiss", .warning), ("Didot-Blod", "unknownName", .warning),
    ("Avenir-Bold", "unknownName", .warning), ("Arial-Bold", "unknownName", .warning),
  ])
  func severityFollowsWhatCoreTextDoes(name: String, code: String, severity: Severity) throws {
    let source = ".custom(\"\(name)\", size: 1)"
    #expect(try app.faults(source).map(\.code) == [code])
    #expect(try app.faults(source).map(\.severity) == [severity])
    #expect(try app.faults(source, allowing: [name]) == [])
  }

  @Test func misspeltStyleIsCaughtWhateverTheFontCallsIt() throws {
    try app.scratch.write("App/quill.ttf", FontBuilder("Quill", postScriptName: "Quill").bytes)
    try app.scratch.write("Podfile.lock", text: "PODS:\n")
    #expect(try app.faults(#".custom("Quill-Regualr", size: 1)"#).map(\.suggestion) == ["Quill"])
  }

  @Test(arguments: [
    #".custom("Harbor Gold", size: 1)"#, #"enum Icon: String { case a = "Harbor-Bolt" }"#,
  ])
  func nameThatMayMeanSomethingElseIsNotCorrected(source: String) throws {
    #expect(try app.check(source).corrections == [])
  }

  @Test func storyboardMayHoldAPrivateName() throws {
    try app.scratch.write(
      "App/Main.storyboard",
      text: #"<a><font name=".SFUI-Regular"/><fontDescription name="Harbor-Blod"/></a>"#)
    #expect(try app.faults().map(\.suggestion) == ["Harbor-Bold"])
  }

  @Test func listedWebFontIsOneWarning() throws {
    try app.scratch.write("App/site.woff2", FontBuilder.woff2([FontBuilder("Quill")]))
    try app.list("site.woff2")
    let found = try app.faults(#".custom("Quill-Regular", size: 1)"#)
    #expect(found.map(\.code) == ["webFont"])
    #expect(found.map(\.severity) == [.warning])
  }

  @Test func generatedConstantsAreUsesAndTheirRegistrationMustBeCalled() throws {
    try app.list()
    let fonts = try FontDescriptor.all(in: app.scratch["App/Fonts/brand.ttf"])
    try app.scratch.write(
      "App/Fonts.swift",
      SwiftGenerator.file(for: fonts, options: SwiftOptions(includesPicker: true)).data)
    let use = "Fonts.Harbor.bold.font(size: 1); "
    #expect(try app.faults(use).map(\.code) == ["notRegistered"])
    #expect(try app.faults(use + "CustomFont.registerAll()") == [])
  }

  @Test(arguments: ["\n", "\r\n", "\r"], ["", "\u{FEFF}"])
  func oneCauseIsOneFindingWhateverTheLineEnds(newline: String, mark: String) throws {
    let found = try app.faults(
      "\(mark).custom(\"brand\", size: 1) // a\(newline)  .custom(\"brand\", size: 1)")
    #expect(found.map { [$0.line, $0.column, $0.count] } == [[1, 10, 2]])
    #expect(found.flatMap(\.otherPlaces).map { [$0.line, $0.column] } == [[2, 12]])
  }

  @Test func countsTheCallsThatCannotBeResolved() throws {
    let check = try app.check(#".custom("Harbor-Bold", size: 1); UIFont(name: fetch(), size: 1)"#)
    #expect(check.useCount == 1)
    #expect(check.unresolvedCount == 1)
  }

  @Test func notesAnUnusedFontAndAWeightThatIsLacking() throws {
    let bytes = FontBuilder("Quill").bytes
    try app.scratch.write(
      "App/Fonts/quill.ttf", bytes + Array(repeating: 0, count: 50_000 - bytes.count))
    try app.list("brand.ttf", "quill.ttf")
    let notes = try app.notes(#"Font.custom("Harbor-Bold", size: 1).weight(.light)"#)
    #expect(notes.map(\.code) == ["unusedFont", "missingWeight"])
    #expect(notes.first?.message.hasSuffix("uses quill.ttf (50 KB)") == true)
  }

  @Test(arguments: [String.Encoding.utf8, .utf16])
  func charactersThatNoFontHasAreOneNote(encoding: String.Encoding) throws {
    for language in ["ru", "uk"] {
      try app.scratch.write(
        "App/\(language).lproj/A.strings",
        try #require("/* ж */\n\"я\" = \"a ю 😀\";".data(using: encoding)))
    }
    #expect(
      try app.notes(#".custom("Harbor-Bold", size: 1)"#).map(\.message) == [
        "no bundled font has some letters of the strings for ru and uk, such as ю (U+044E); a system font will stand in"
      ])
  }
}
