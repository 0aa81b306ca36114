import FontdexFontBuilder
import Foundation
import Testing

@testable import FontdexGenerators
@testable import FontdexLint
@testable import FontdexTooling

@Suite(.hardTimeLimit) struct NameFlowTests {
  private typealias Target = SampleProject.Target

  private let app: SampleProject
  private let healthy: Target = Target(
    name: "App", files: ["App/View.swift", "App/Fonts/brand.ttf"])
  private let use: String = #"Font.custom("Harbor-Bold", size: 1)"#

  init() throws { app = try SampleProject() }

  @Test(arguments: [
    #"func f() { var face = "Harbor-Bold"; if a { face = "Harbor-Black" }; UIFont(name: face, size: 1) }"#,
    #"enum R { var face: String { switch self { case .a: "Harbor-Black" } } }; func f(r: R) { UIFont(name: r.face, size: 1) }"#,
    #"func font(_ name: String, at size: Int = 1) { UIFont(name: name, size: size) }; let a = font("Harbor-Black")"#,
    #"struct S { init(face: String) { UIFont(name: face, size: 1) } }; let a = S(face: "Harbor-Black")"#,
    #"enum W: String { case a = "Harbor-Bold", b = "Harbor-Black" }; func f(_ w: W) { UIFont(name: w.rawValue, size: 1) }; let a = f(.b)"#,
    #"enum Config { static var isPro: Bool = true }; let a = UIFont(name: Config.isPro ? "Harbor-Black" : "Harbor-Bold", size: 1)"#,
    #"SKLabelNode(fontNamed: "Harbor-Black")"#,
    "import SpriteKit\nlabel.fontName = \"Harbor-Black\"",
  ])
  func absentStyleIsAnErrorHoweverItTravels(source: String) throws {
    #expect(
      try app.faults(source).map { "\($0.severity) \($0.suggestion ?? "")" } == [
        "error Harbor-Bold"
      ])
  }

  @Test(arguments: [
    #"UIFont(name: "Harbor-Bold", size: 1) ?? UIFont(name: "HarborBold", size: 1)"#,
    #"if let a = UIFont(name: "Harbor-Bold", size: 1) { return a }; return UIFont(name: "brand", size: 1)"#,
    #"let fontNames = ["Harbor-Bold", "Harbor-Blod"]"#,
    #"enum Config { static var isPro: Bool = false }; func face() -> String { return Config.isPro ? "Harbor-Black" : "Harbor-Bold" }; let a = UIFont(name: face(), size: 1)"#,
    #"enum W: String { case a = "Harbor-Bold", b = "Harbor-Black" }; func f(_ w: W) { UIFont(name: w.rawValue, size: 1) }; let a = f(.a)"#,
    #"extension Font { static func named(_ name: String) -> Font { .custom(name, size: 1) } }; let a = Color.named("Crimson")"#,
  ])
  func whatNeverFailsIsNoFault(source: String) throws { #expect(try app.faults(source) == []) }

  @Test func staticNameOfAVariableFontIsAnError() throws {
    try app.scratch.write(
      "App/Fonts/brand.ttf",
      FontBuilder.variable([.init("wght", 400...700, default: 400)], [.init("Bold", [700])]).bytes)
    #expect(
      try app.faults(#"Font.custom("Tide-Bold", size: 1)"#).map {
        "\($0.severity) \($0.suggestion ?? "")"
      } == ["error Tide-Regular_Bold"])
  }

  @Test func namesInLoadedDataAreChecked() throws {
    for name in ["theme", "unused"] {
      try app.scratch.write("App/\(name).json", text: #"{"heading": "Harbor-Blod"}"#)
    }
    try app.scratch.write("App/App.xcconfig", text: "BODY_FONT = Harbor-Bodl // Ours.\r\n")
    #expect(
      try app.faults(#"load("theme")"#).map { URL(fileURLWithPath: $0.file).lastPathComponent } == [
        "App.xcconfig", "theme.json",
      ])
  }

  @Test(arguments: [
    (
      #"enum F: String { case a = "other" }; func f() { for x in F.allCases { url(forResource: x.rawValue, withExtension: "ttf") } }"#,
      ["notRegistered"]
    ),
    (
      #"enum F: String { case a = "brand" }; func f() { F.allCases.forEach { url(forResource: $0.rawValue, withExtension: "ttf") } }"#,
      []
    ),
    (#"let stem = "bran"; let a = url(forResource: stem + "d", withExtension: "ttf")"#, []),
    (
      #"let stem = "bran"; let a = url(forResource: "\(stem)t", withExtension: "ttf")"#,
      ["missingFile", "notRegistered"]
    ),
  ])
  func codeRegistersOnlyTheFilesThatItNames(source: String, codes: [String]) throws {
    try app.list()
    try app.scratch.write("App/Fonts/other.ttf", FontBuilder("Other").bytes)
    try app.scratch.write("App/Load.swift", text: source + "\nCTFontManagerRegisterFontsForURL(a)")
    #expect(try app.faults(use).map(\.code) == codes)
  }

  @Test func anotherTargetsAbsentFontCastsNoDoubt() throws {
    try app.scratch.write("Demo/Main.swift", text: "")
    try app.writeXcodeProject(
      healthy, Target(name: "Demo", files: ["Demo/Main.swift", "Demo/Gone.ttf"]))
    #expect(
      try app.faults(#"Font.custom("Lakeside-Regular", size: 1)"#).map(\.code) == ["unknownName"])
  }

  @Test(arguments: [
    ("macosx", ".", []), ("macosx", "", []), ("macosx", "Fonts", ["notRegistered"]),
    ("iphoneos", ".", ["notRegistered"]),
  ])
  func macPathRegistersOnlyItsOwnFolderOnAMac(sdk: String, path: String, codes: [String]) throws {
    try app.scratch.write(
      "App/Info.plist",
      try PropertyListSerialization.data(
        fromPropertyList: ["ATSApplicationFontsPath": path], format: .xml, options: 0))
    try app.writeXcodeProject(Target(name: "App", files: healthy.files, settings: ["SDKROOT": sdk]))
    #expect(try app.faults(use).map(\.code) == codes)
  }

  @Test func membershipFollowsSettingsAndAMacsDisk() throws {
    try app.writeXcodeProject(
      Target(name: "App", files: healthy.files, settings: ["EXCLUDED_SOURCE_FILE_NAMES": "*.ttf"]))
    #expect(try app.faults(use).map(\.code) == ["notCopied"])
    try app.scratch.write("App/Base.lproj/Old.xib", text: #"<font name="Harbor-Blod"/>"#)
    for exception in ["/Localized: Old.xib", "/Localized/old.xib"] {
      try app.writeXcodeProject(
        Target(name: "App", synchronizedFolder: "app", exceptions: [exception]))
      #expect(try app.faults() == [])
    }
  }

  @Test func fontOfAStyleSheetIsInUse() throws {
    try app.scratch.write("App/Fonts/web.ttf", FontBuilder("Web").bytes)
    try app.list("brand.ttf", "web.ttf")
    #expect(try app.notes(use).map(\.code) == ["unusedFont"])
    try app.scratch.write("App/page.css", text: "@font-face { src: url(web.ttf) }")
    #expect(try app.notes() == [])
  }

  @Test func sarifCountsUTF16Units() throws {
    let findings = try app.faults(#"/*é😀*/Font.custom("brand", size: 1)"#)
    let log = try Reporter.sarif.lines(for: findings, version: "1")[0]
    #expect(
      findings.map(\.column) == [24] && log.contains(#""startColumn":21"#)
        && log.contains(#""columnKind":"utf16CodeUnits""#))
    #expect(try FontTools.check(projectAt: app.scratch.root).map(\.code).contains("fileName"))
  }

  @Test func switchThatIsGivenOneCaseHasOnlyItsResult() throws {
    let key =
      #"func key(for role: Role) -> String { switch role { case .a, .b: return "Promo-Banner"; case .c: return "Georgia" } }; "#
    #expect(try app.faults(key + "UIFont(name: key(for: .c), size: 1)") == [])
    #expect(
      try app.faults(key + "UIFont(name: key(for: .a), size: 1)").map(\.code) == ["unknownName"])
  }

  @Test func guessedNameOfAnInstanceIsFoundInAnyWrapper() throws {
    try app.scratch.write(
      "App/Fonts/brand.ttf",
      FontBuilder.variable([.init("wght", 400...700, default: 400)], [.init("Bold", [700])]).bytes)
    #expect(
      try app.faults(#"Text("a").scaledFont(name: "Tide-Bold", size: 17)"#).map(\.suggestion) == [
        "Tide-Regular_Bold"
      ])
  }

  @Test func helperThatJoinsFileNamesRegistersThem() throws {
    try app.list()
    let helper =
      #"for part in parts { add("bra" + part, "other.ttf") }; func add(_ url: URL) { CTFontManagerRegisterFontsForURL(url, .process, nil) }; "#
    #expect(try app.faults(helper + use) == [])
  }

  @Test(arguments: [("font(size: 1)", []), ("name", ["notRegistered"])])
  func generatedConstantRegistersNothingForItsName(member: String, codes: [String]) throws {
    try app.list()
    try app.scratch.write(
      "App/Generated.swift",
      text: #"""
        enum FontFamily { enum Harbor { static let bold = FontConvertible(name: "Harbor-Bold", family: "Harbor", path: "brand.ttf") } }
        struct FontConvertible { func register() { CTFontManagerRegisterFontsForURL(url, .process, nil) } }
        """#)
    #expect(try app.faults("let a = FontFamily.Harbor.bold.\(member)").map(\.code) == codes)
  }
}
