import FontdexFontBuilder
import Testing

@testable import FontdexGenerators
@testable import FontdexLint
@testable import FontdexTooling

@Suite(.hardTimeLimit) struct FixTests {
  private let project: SampleProject

  init() throws { project = try SampleProject() }

  private func fixed(_ source: String) throws -> String {
    _ = Corrector(making: try project.check(source).corrections)
    return try project.scratch.text("App/View.swift")
  }

  @Test(arguments: [
    #"let a = Font.custom("Harbor-Blod", size: 17)"#,
    #"let a = UIFont(name: stored ?? "Harbor-Blod", size: 17)"#,
    #"enum Brand { static let heading = "Harbor-Blod" }; let a = Font.custom(Brand.heading, size: 17)"#,
    #"func faceName() -> String { return "Harbor-Blod" }; let a = Font.custom(faceName(), size: 17)"#,
  ])
  func literalThatIsOnlyAFontsNameIsCorrected(source: String) throws {
    #expect(try fixed(source) == source.replacingOccurrences(of: "Blod", with: "Bold"))
  }

  @Test(arguments: [
    #"enum Face: String { case bold = "Harbor Bold"; var font: Font { .custom(rawValue, size: 17) } }"#,
    #"let family = "Harbo"; let a = Font.custom(family + "-Bold", size: 17)"#,
    #"let style = "Blod"; let a = Font.custom("Harbor-\(style)", size: 17)"#,
    #"let face = "Harbor-Blod"; let a = Font.custom(face, size: 17); let b = defaults.bool(forKey: face)"#,
    #"struct V { @AppStorage("f") var face = "Harbor-Blod"; var a: Font { .custom(face, size: 17) } }"#,
    #"struct T: Codable { let face = "Harbor-Blod"; var a: Font { .custom(face, size: 17) } }"#,
    #"struct T { var rawValue: String { "Harbor-Blod" }; var a: Font { .custom(rawValue, size: 17) } }"#,
    #"let a = Label(fontName: "Harbor-Blod")"#,
    #"let a = Font.custom("Harbor2-Bold", size: 17)"#,
  ])
  func anyOtherIsReportedAndLeft(source: String) throws {
    #expect(try project.faults(source).count == 1)
    #expect(try fixed(source) == source)
  }

  @Test func wrongHalfOfAJoinedNameIsBlamed() throws {
    let source = "let family = \"Harbo\"\nlet a = Font.custom(family + \"-Bold\", size: 17)"
    #expect(try project.faults(source).map(\.line) == [1])
  }

  @Test func fileOfSeveralFontsMeansNoneForCertain() throws {
    try project.scratch.write(
      "App/Fonts/tides.ttf",
      FontBuilder.variable([.init("wght", 400...700, default: 400)], [.init("Bold", [700])]).bytes)
    let source = #"let a = Font.custom("tides", size: 17)"#
    #expect(try project.faults(source).map(\.code) == ["fileName"])
    #expect(try fixed(source) == source)
  }

  @Test(arguments: [
    ("HarborSans-Blod", "HarborSans-Bold"), ("Montserat-Bold", "Montserrat-Bold"),
    ("Inter-Reguler", "Inter-Regular"), ("Inter-Semiblod", "Inter-SemiBold"),
    ("Merriwether", "Merriweather"), ("open sans bold", "OpenSans-Bold"), ("Ltao", "Lato"),
  ])
  func slipsOfTheFingers(typed: String, right: String) {
    #expect(TypingSlip.explains(typed, for: right))
  }

  @Test(arguments: [
    ("NotoSansKR-Regular", "NotoSansJP-Regular"), ("NotoSansTC-Bold", "NotoSansSC-Bold"),
    ("FontAwesome6Free-Solid", "FontAwesome5Free-Solid"), ("Sora-Bold", "Lora-Bold"),
    ("HiraginoSans-W6", "HiraginoSans-W3"), ("Inter Tight", "Inter-Light"), ("Rubrik", "Rubik"),
    ("SourceHanSansK-Bold", "SourceHanSans-Bold"), ("Exo-Bold", "Exo2-Bold"),
    ("MuseoSans-500", "MuseoSans-300"), ("Gotham-Bolt", "Gotham-Bold"),
  ])
  func namesThatMayBeOtherFonts(typed: String, right: String) {
    #expect(!TypingSlip.explains(typed, for: right))
  }

  @Test func listEntryGetsItsExtension() throws {
    try project.list("brand")
    _ = Corrector(making: try project.check().corrections)
    #expect(try project.scratch.text("App/Info.plist").contains(">brand.ttf<"))
  }
}
