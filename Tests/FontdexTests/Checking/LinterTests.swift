import FontdexFontBuilder
import FontdexFormats
import FontdexSupport
import Foundation
import Testing

@testable import FontdexGenerators
@testable import FontdexLint
@testable import FontdexTooling

/// Settings, comments, reporters and corrections, as a team meets them on the command line.
@Suite(.hardTimeLimit) struct LinterTests {
  private let app: SampleProject
  private let typo: String = #"Font.custom("Harbor-Blod", size: 1)"#

  private var scratch: Scratch { app.scratch }

  init() throws {
    app = try SampleProject()
    try scratch.write("App/View.swift", text: typo)
  }

  @Test(arguments: [
    (#"{"exclude": ["App/*.swift"]}"#, Int32(0)), (#"{"allow": ["Harbor-*"]}"#, 0),
    (#"{"rules": {"nearMiss": "off"}}"#, 0),
    ("\u{FEFF}{\r\n\"Rules\": {\"nearmiss\": \"Warning\"}}", 0),
    (#"{"exclude": ["Other"], "allow": ["Quill*"]}"#, 1),
  ])
  func settingsDecideTheStatus(settings: String, status: Int32) throws {
    try scratch.write(".fontdex.json", text: settings)
    #expect(try scratch.fontdex("check", ".").status == status)
  }

  @Test(arguments: [
    (#"{"rules": {"nearMis": "off"}}"#, "did you mean nearMiss?"),
    (#"{"exclude": "App"}"#, "exclude must be an array"),
    ("{", "not valid JSON"), ("[]", "must be a JSON object"),
  ])
  func faultySettingsNameTheFileAndTheCause(settings: String, cause: String) throws {
    try scratch.write("team.json", text: settings)
    let outcome = try scratch.fontdex("check", ".", "--config", "team.json")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("team.json"))
    #expect(outcome.errors.contains(cause))
  }

  @Test(arguments: [
    ("App", true), (" app ", true), ("App/", true), ("./App/View.swift", true), ("*.swift", true),
    ("**/View.*", true), ("App/**", true),
    ("Ap", false), ("/View.swift", false), ("App/*.m", false), ("View.swift/", false),
    ("*.swift,!View.*", false), ("App/**,!View.*", false), ("App,!View.*", true),
    ("!View.*,*.swift", true),
  ])
  func exclusionMatchesAsAnIgnoreFileDoes(pattern: String, matches: Bool) {
    #expect(Globs(pattern.components(separatedBy: ",")).match("App/View.swift") == matches)
  }

  @Test(arguments: [
    ("TYPO // fontdex:ignore", 0), ("// fontdex:ignore nearMiss\nTYPO", 0),
    ("TYPO // fontdex:ignore comes from a server", 0),
    ("TYPO // fontdex:ignore fileName", 1), ("let a = 1 // fontdex:ignore\nTYPO", 1),
    ("// fontdex:ignore\n\nTYPO", 1),
  ])
  func commentCoversItsLineOrTheNext(source: String, count: Int) throws {
    #expect(try app.faults(source.replacingOccurrences(of: "TYPO", with: typo)).count == count)
  }

  @Test func dynamicTypeIsCheckedOnlyOnRequest() throws {
    try scratch.write("App/View.swift", text: #"Font.custom("Harbor-Bold", fixedSize: 1)"#)
    #expect(try scratch.fontdex("check", ".").output == "")
    try scratch.write(".fontdex.json", text: #"{"rules": {"ignoresDynamicType": "warning"}}"#)
    #expect(try scratch.fontdex("check", ".").output.hasSuffix("[ignoresDynamicType]\n"))
  }

  @Test func gitHubReporterEscapesItsSeparators() throws {
    _ = try scratch.shell("mv App/View.swift App/A,B%.swift")
    let output = try scratch.fontdex("check", ".", "--reporter", "github").output
    #expect(
      output.hasPrefix(
        "::error file=App/A%2CB%25.swift,line=1,col=14,title=fontdex nearMiss::'Harbor-Blod'"))
  }

  @Test func sarifReporterGivesOneResultForAFinding() throws {
    let log = try scratch.fontdex("check", ".", "--reporter", "sarif").json([String: Any].self)
    let results = (log?["runs"] as? [[String: Any]])?.first?["results"] as? [[String: Any]]
    #expect(log?["version"] as? String == "2.1.0")
    #expect(results?.map { $0["ruleId"] as? String } == ["nearMiss"])
  }

  @Test func fixChangesOnlyTheNamesWithOneCertainCorrection() throws {
    let rest = "\r\nFont.custom(\"Harbor-Black\", size: 1) // Harbor-Blod\r\n"
    try scratch.write("App/View.swift", text: "\u{FEFF}" + typo + rest)
    try app.list("Brand.ttf")
    #expect(try scratch.fontdex("check", ".", "--fix").lines.count == 1)
    let expected = "\u{FEFF}" + #"Font.custom("Harbor-Bold", size: 1)"# + rest
    #expect(try Data(contentsOf: scratch["App/View.swift"]) == Data(expected.utf8))
    #expect(try scratch.text("App/Info.plist").contains("<string>brand.ttf</string>"))
  }

  @Test func stampIsTouchedOnlyByARunThatPasses() throws {
    try scratch.write("Kit/Kit.swift", text: #"Font.custom("Quill-Regular", size: 1)"#)
    try scratch.write(".checkouts/quill.ttf", FontBuilder("Quill").bytes)
    #expect(try scratch.fontdex("check", ".", "--stamp", "passed").status == 1)
    #expect(try !scratch.names().contains("passed"))
    #expect(
      try scratch.fontdex(
        "check", ".", "--stamp", "passed", "--strict", "--only", "Kit", "--fonts", ".checkouts"
      ).status == 0)
    #expect(try scratch.names().contains("passed"))
  }

  @Test func runThatCheckedNoNameSaysSo() throws {
    try scratch.write("App/View.swift", text: "UIFont(name: fetch(), size: 1)")
    let summary = try scratch.fontdex("check", ".").errors
    #expect(summary.contains("1 font call couldn't be resolved"))
    #expect(summary.contains("No font name was checked"))
  }

  @Test func everyRuleIsDocumented() throws {
    let page = try String(
      contentsOf: packageRoot.appendingPathComponent("docs/check.md"), encoding: .utf8)
    #expect(Rule.all.map(\.code).filter { !page.contains("**`\($0)`**") } == [])
  }
}
