import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@testable import FontdexGenerators
@testable import FontdexLint
@testable import FontdexTooling

/// Projects without an Xcode project file.
@Suite(.hardTimeLimit) struct ProjectFileTests {
  private let app: SampleProject
  private let use: String = #".custom("Harbor-Bold", size: 1); "#

  init() throws { app = try SampleProject() }

  @Test func sampleAppShowsItsFindingsAndItsCorrectedCopyNone() throws {
    let found = ProjectCheck(try Project(folder: fixture("SampleApp/Broken").path)).findings
    #expect(
      found.map {
        "\(FilePath.name(of: $0.file)):\($0.line):\($0.column) \($0.code) \($0.suggestion ?? "")"
      } == [
        "ContentView.swift:5:30 fileName HarborSans-Regular",
        "ContentView.swift:6:36 nearMiss HarborSans-Bold", "ContentView.swift:8:6 notRegistered ",
        "ContentView.swift:11:30 derivedName ", "ContentView.swift:13:38 unknownName ",
        "HarborSans-Bold-old.ttf:1:1 duplicateName ", "LedgerMono.otf:1:1 restrictedEmbedding ",
        "Info.plist:10:11 fileCase HarborSans-Bold.ttf", "Info.plist:11:11 webFont ",
        "Info.plist:14:11 missingFile ", "Info.plist:15:11 unreadableFont ",
        "Launch.storyboard:4:50 nearMiss HarborSans-Regular",
        "Localizable.xcstrings:1:1 missingCharacters ", "Menu.strings:1:1 unreadableFile ",
      ])
    #expect(try ProjectCheck(Project(folder: fixture("SampleApp/Corrected").path)).findings == [])
  }

  @Test func projectIsJudgedWithoutItsFiles() throws {
    _ = try app.scratch.shell("cp -R \"$1\" Broken", [fixture("SampleApp/Broken").path])
    let project = try Project(folder: app.scratch["Broken"].path)
    let before = ProjectCheck(project).findings
    try app.scratch.remove("Broken")
    #expect(!before.isEmpty)
    #expect(ProjectCheck(project).findings == before)
  }

  @Test func otherTargetsAndDependenciesMayHoldFonts() throws {
    try app.list("brand.ttf", "icons.ttf")
    try app.scratch.write("Pods/Icons/icons.ttf", FontBuilder("Icons").bytes)
    _ = try app.scratch.shell("cp -R App Widget && cp -R App android")
    #expect(try app.faults(#".custom("Icons-Regular", size: 1)"#) == [])
  }

  @Test func dependenciesThatAreNotInstalledGiveOneNote() throws {
    try app.list("brand.ttf", "icons.ttf")
    try app.scratch.write("Podfile.lock", text: "PODS:\n")
    #expect(
      try app.check(use + #".custom("Icons-Regular", size: 1)"#).findings.map(\.code) == [
        "notChecked"
      ])
  }

  @Test(arguments: [("pubspec.yaml", "Flutter"), ("package.json", "React Native")])
  func saysWhatACrossPlatformAppLeavesUnchecked(file: String, word: String) throws {
    try app.scratch.write(file, text: #"{"dependencies": {"react-native": "1"}}"#)
    #expect(try app.notes().count { $0.message.contains(word) } == 1)
  }

  @Test(arguments: [
    (
      "project.yml",
      "targets:\n  App:\n    info:\n      properties:\n        UIAppFonts:\n          - \"NAME\" # ours\n        Other: 1"
    ),
    ("project.yml", "UIAppFonts: [NAME]\r\n"),
    (
      "Project.swift",
      #"let list = InfoPlist.extendingDefault(with: ["UIAppFonts": .array([.string("NAME")]), "Other": "x"])"#
    ),
  ])
  func takesTheListFromAManifest(file: String, text: String) throws {
    try app.scratch.remove("App/Info.plist")
    try app.scratch.write(file, text: text.replacingOccurrences(of: "NAME", with: "brand.ttf"))
    #expect(try app.faults(use) == [])
    try app.scratch.write(file, text: text.replacingOccurrences(of: "NAME", with: "Brand.ttf"))
    #expect(try app.faults(use).map(\.code) == ["fileCase"])
  }

  @Test func listThatCodeComputesIsNotJudged() throws {
    try app.scratch.remove("App/Info.plist")
    try app.scratch.write(
      "Project.swift", text: #"let list = ["UIAppFonts": .array(names.map { "\($0).ttf" })]"#)
    #expect(try app.faults(use) == [])
  }

  @Test func packageMustHaveItsFontsAmongItsResources() throws {
    try app.scratch.write("Kit/Sources/Kit/Type/quill.ttf", FontBuilder("Quill").bytes)
    try app.scratch.write(
      "Kit/Sources/Kit/Kit.swift",
      text: #"CTFontManagerRegisterFontsForURL(url); Font.custom("Quill-Regular", size: 1)"#)
    try app.scratch.write("Kit/Package.swift", text: #".target(name: "Kit")"#)
    #expect(try app.faults().map(\.code) == ["notCopied"])
    try app.scratch.write(
      "Kit/Package.swift", text: #".target(name: "Kit", resources: [.process("Type")])"#)
    #expect(try app.faults() == [])
  }

  @Test func pluginsConstantsRegisterAllOfAPackagesFonts() throws {
    try app.scratch.remove("App")
    for family in ["Quill", "Tide"] {
      try app.scratch.write("Sources/Kit/Type/\(family).ttf", FontBuilder(family).bytes)
    }
    try app.scratch.write(
      "Package.swift",
      text: #".target(name: "Kit", resources: [.process("Type")], plugins: ["FontdexGenerate"])"#)
    try app.scratch.write("Sources/Kit/A.swift", text: #"Font.custom("Quill-Regular", size: 1)"#)
    #expect(try app.faults().map(\.severity) == [.warning])
    try app.scratch.write("Sources/Kit/B.swift", text: "Fonts.Tide.regular.font(size: 1)")
    #expect(try app.faults() == [])
  }

  @Test func passesOverBuildFolders() throws {
    for folder in [".build", "DerivedData", "build", "Pods", "Old.app"] {
      try app.scratch.write("\(folder)/brand.ttf", FontBuilder("Harbor", "Bold").bytes)
      try app.scratch.write("\(folder)/A.swift", text: #".custom("brand", size: 1)"#)
    }
    #expect(try app.faults() == [])
  }

  @Test func readsBinaryListsAndPaths() throws {
    try app.list("Fonts/brand.ttf", "Other/brand.ttf", "brand", format: .binary)
    #expect(try app.faults().map(\.code) == ["missingFile", "missingFile"])
  }

  @Test func registrationInCodeCountsForTheFilesThatItNames() throws {
    try app.list()
    try app.scratch.write("App/Fonts/other.ttf", FontBuilder("Quill").bytes)
    let register = "CTFontManagerRegisterFontsForURL(url, .process, nil); "
    #expect(try app.faults(use).map(\.code) == ["notRegistered"])
    #expect(try app.faults(use + register) == [])
    #expect(try app.faults(use + register + #"url(forResource: "brand")"#) == [])
    #expect(
      try app.faults(use + register + #"url(forResource: "other")"#).map(\.code) == [
        "notRegistered"
      ])
  }

  @Test(arguments: ["", "/* None yet */\n", String(repeating: "\"a\" = \"<br>(\";\n", count: 300)])
  func ordinaryStringsFilesGiveNoFinding(text: String) throws {
    try app.scratch.write("App/A.strings", text: text)
    #expect(try app.check(use).findings == [])
  }

  @Test func binaryListThatRepeatsItselfIsRefused() throws {
    // Forty arrays, each of which holds the next one twice.
    let arrays: [UInt8] = (UInt8(1)...40).flatMap { next -> [UInt8] in [0xA2, next, next] }
    let offsets: [UInt8] = Array(stride(from: 8, through: 128, by: 3))
    let trailer = words(0, 0, 0, 0x101, 0, 0, 0, 41, 0, 0, 0, 0, 0, 0, 0, 129)
    try app.scratch.write(
      "App/A.strings", [Array("bplist00".utf8), arrays, [0], offsets, trailer].joined())
    #expect(try app.notes().map { $0.message.hasSuffix("repeats itself") } == [true])
  }

  @Test(arguments: [("a = ", "("), ("<plist>", "<array>")])
  func deeplyNestedListIsRefused(start: String, opening: String) throws {
    try app.scratch.write("App/A.strings", text: start + String(repeating: opening, count: 20_000))
    #expect(
      try app.notes().map(\.message) == [
        "not checked: over the limit: it nests more than 200 deep, or repeats itself"
      ])
  }
}
