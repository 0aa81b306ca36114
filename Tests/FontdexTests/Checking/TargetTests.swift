import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@testable import FontdexGenerators
@testable import FontdexLint
@testable import FontdexTooling

@Suite(.hardTimeLimit) struct TargetTests {
  private typealias Target = SampleProject.Target

  private let app: SampleProject
  private let font: String = "App/Fonts/brand.ttf"
  private let use: String = #"Font.custom("Harbor-Bold", size: 1)"#
  private let healthy: Target = Target(
    name: "App", files: ["App/View.swift", "App/Fonts/brand.ttf"])

  init() throws {
    app = try SampleProject()
    try app.scratch.write("App/View.swift", text: use)
  }

  private func faults() throws -> [String] {
    try app.faults().map { "\(FilePath.relative($0.file, to: app.scratch.root.path)) \($0.code)" }
  }

  @Test func healthyAppGivesNoFinding() throws {
    try app.writeXcodeProject(healthy)
    #expect(try app.check().findings == [])
  }

  @Test func listedFontMustBeCopied() throws {
    try app.writeXcodeProject(Target(name: "App", files: ["App/View.swift"]))
    #expect(try faults() == ["App/Info.plist notCopied"])
  }

  @Test func usedFontMustBeListed() throws {
    try app.list()
    try app.writeXcodeProject(healthy)
    #expect(try faults() == ["App/View.swift notRegistered"])
  }

  @Test func xcodeListsTheFontsOfAnInterfaceFile() throws {
    try app.list()
    try app.scratch.write(
      "App/Cell.xib",
      text: #"<a><customFonts key="customFonts"><array key="brand.ttf"/></customFonts></a>"#)
    try app.writeXcodeProject(Target(name: "App", files: healthy.files + ["App/Cell.xib"]))
    #expect(try faults() == [])
  }

  @Test func buildSettingRegistersNothing() throws {
    var target = healthy
    target.settings = [
      "INFOPLIST_FILE": "", "GENERATE_INFOPLIST_FILE": "YES",
      "INFOPLIST_KEY_UIAppFonts": "brand.ttf",
    ]
    try app.writeXcodeProject(target)
    #expect(try faults() == ["App.xcodeproj/project.pbxproj ignoredSetting"])
  }

  @Test func widgetCannotRelyOnItsAppsList() throws {
    try app.scratch.write("Widget/Face.swift", text: use)
    try app.list(in: "Widget")
    try app.writeXcodeProject(
      healthy, Target(name: "Widget", type: "app-extension", files: ["Widget/Face.swift", font]))
    #expect(try faults() == ["Widget/Face.swift notRegistered"])
    try app.list("brand.ttf", in: "Widget")
    #expect(try faults() == [])
  }

  @Test func containerOfAWatchAppLoadsNoFonts() throws {
    let container = Target(
      name: "Shell", type: "application.watchapp2-container",
      settings: ["INFOPLIST_FILE": "App/Info.plist"])
    try app.writeXcodeProject(healthy, container)
    #expect(try faults() == [])
  }

  @Test func macTargetNeedsItsOwnKey() throws {
    var target = healthy
    target.settings = ["SDKROOT": "macosx"]
    try app.writeXcodeProject(target)
    #expect(try faults() == ["App/Info.plist wrongListKey"])
    target.settings["INFOPLIST_KEY_ATSApplicationFontsPath"] = "."
    try app.writeXcodeProject(target)
    #expect(try faults() == ["App.xcodeproj/project.pbxproj ignoredSetting"])
  }

  @Test func duplicateIsAFaultOnlyWithinOneBundle() throws {
    _ = try app.scratch.shell("cp -R App Watch && cp App/Fonts/brand.ttf App/Fonts/second.ttf")
    try app.writeXcodeProject(
      healthy, Target(name: "Watch", files: ["Watch/View.swift", "Watch/Fonts/brand.ttf"]))
    #expect(try faults() == [])
    try app.writeXcodeProject(Target(name: "App", files: healthy.files + ["App/Fonts/second.ttf"]))
    #expect(try faults() == [])
    try app.list("brand.ttf", "second.ttf")
    #expect(try faults() == ["App/Fonts/second.ttf duplicateName"])
  }

  @Test func testsRegisterNothingForTheApp() throws {
    try app.list()
    try app.scratch.write(
      "Specs/Setup.swift", text: "CTFontManagerRegisterFontsForURL(url, .process, nil)")
    try app.writeXcodeProject(
      healthy, Target(name: "Specs", type: "bundle.unit-test", files: ["Specs/Setup.swift"]))
    #expect(try faults() == ["App/View.swift notRegistered"])
  }

  @Test func embeddedFrameworkMayBringAndRegisterAFont() throws {
    try app.list()
    try app.scratch.write(
      "Kit/Setup.swift", text: "CTFontManagerRegisterFontsForURL(url, .process, nil)")
    try app.writeXcodeProject(
      Target(name: "App", files: ["App/View.swift"], embeds: ["Kit"]),
      Target(name: "Kit", type: "framework", files: ["Kit/Setup.swift", font]))
    #expect(try faults() == [])
  }

  @Test func synchronizedFolderHoldsAllButItsExceptions() throws {
    try app.writeXcodeProject(Target(name: "App", synchronizedFolder: "App"))
    #expect(try faults() == [])
    try app.writeXcodeProject(
      Target(name: "App", synchronizedFolder: "App", exceptions: ["Fonts/brand.ttf"]))
    #expect(try faults() == ["App/Info.plist notCopied"])
  }

  @Test func exceptionGivesAFontToAnotherTarget() throws {
    try app.scratch.write("Widget/Face.swift", text: use)
    try app.list("brand.ttf", in: "Widget")
    var widget = Target(name: "Widget", type: "app-extension", synchronizedFolder: "Widget")
    try app.writeXcodeProject(Target(name: "App", synchronizedFolder: "App"), widget)
    #expect(try faults() == ["Widget/Info.plist notCopied"])
    widget.exceptions = ["Fonts/brand.ttf"]
    try app.writeXcodeProject(Target(name: "App", synchronizedFolder: "App"), widget)
    #expect(try faults() == [])
  }

  @Test func projectThatCannotBeReadIsOneWarningAndTheRestIsChecked() throws {
    try app.scratch.write("App.xcodeproj/project.pbxproj", text: "{\n<<<<<<< HEAD\n")
    try app.scratch.write("App/View.swift", text: #"Font.custom("brand", size: 1)"#)
    #expect(
      try faults() == ["App.xcodeproj/project.pbxproj unreadableFile", "App/View.swift fileName"])
  }

  @Test func absentDependencyExcusesNoFamilyThatTheAppBundles() throws {
    try app.scratch.write("Podfile", text: "pod 'Sockets'")
    try app.writeXcodeProject(healthy)
    let source = #"UIFont(name: "Harbor-Light", size: 1); UIFont(name: "Elsewhere-Light", size: 1)"#
    #expect(try app.faults(source).map(\.suggestion) == ["Harbor-Bold"])
  }

  @Test func fontOutsideTheProjectIsReported() throws {
    try app.writeXcodeProject(
      Target(name: "App", files: healthy.files + ["../../../../Downloads/Quarry.ttf"]))
    #expect(try faults() == ["App.xcodeproj/project.pbxproj missingFile"])
  }

  @Test(arguments: [("", 1), ("#if os(iOS)\n", 0)])
  func appForAnotherSystemMustLoadTheFontsOfSharedCode(condition: String, count: Int) throws {
    try app.list(in: "Mac")
    try app.writeXcodeProject(
      Target(name: "App", files: healthy.files, settings: ["SDKROOT": "iphoneos"]),
      Target(name: "Mac", files: healthy.files, settings: ["SDKROOT": "macosx"]))
    #expect(
      try app.faults(condition + use).map(\.severity) == Array(repeating: .warning, count: count))
  }

  @Test(arguments: [("FontBlaster.blast()", 0), ("let chain = Chain.blast", 1)])
  func onlyTheLibrarysCallRegistersEveryFont(call: String, count: Int) throws {
    try app.list()
    #expect(try app.faults("\(call); \(use)").count == count)
  }

  @Test func sharedHelperThatAnAppNeverNamesIsNoFaultOfIt() throws {
    try app.list(in: "Mac")
    try app.writeXcodeProject(
      Target(name: "App", files: healthy.files, settings: ["SDKROOT": "iphoneos"]),
      Target(name: "Mac", files: healthy.files, settings: ["SDKROOT": "macosx"]))
    #expect(try app.faults("extension Font { static let heading = \(use) }") == [])
  }

  @Test func fontsThatShareACauseMakeOneFinding() throws {
    try app.list()
    try app.scratch.write("App/Fonts/light.ttf", FontBuilder("Harbor", "Light", weight: 300).bytes)
    try app.writeXcodeProject(Target(name: "App", files: healthy.files + ["App/Fonts/light.ttf"]))
    let findings = try app.faults(use + #"; Font.custom("Harbor-Light", size: 1)"#)
    #expect(findings.map(\.count) == [2] && findings[0].message.contains("brand.ttf and light.ttf"))
  }
}
