import FontdexFontBuilder
import Foundation
import Testing

@testable import FontdexIndex
@testable import FontdexReview

@Suite(.hardTimeLimit) struct AuditTests {
  private let scratch: Scratch
  private let regular: FontBuilder = FontBuilder("Harbor")
  private let bold: FontBuilder = FontBuilder("Harbor", "Bold", weight: 700) {
    ($0.selection, $0.macStyle) = (0x20, 1)
  }

  init() throws { scratch = try Scratch() }

  private func findings(_ fonts: FontBuilder...) throws -> [FontAudit.Finding] {
    let scratch = try Scratch()
    return try withExtendedLifetime(scratch) {
      try FontAudit(of: try scratch.index(fonts)).findings
    }
  }

  private func expect(
    _ findings: [FontAudit.Finding], _ severity: FontAudit.Severity, _ code: FontAudit.Code,
    saying text: String, at place: SourceLocation = #_sourceLocation
  ) {
    #expect(
      findings.map { "\($0.severity) \($0.code.rawValue)" } == ["\(severity) \(code.rawValue)"],
      sourceLocation: place)
    #expect(findings.first?.message.contains(text) == true, "\(findings)", sourceLocation: place)
  }

  @Test func wellMadeFamilyAndItsCopiesGiveNothing() throws {
    let variable = FontBuilder.variable(
      [.init("wght", 100...900, default: 400)], [.init("Bold", [700])], family: "Harbor")
    #expect(
      try findings(regular, bold, regular, regular.with { $0.outlineFormat = .cff }, variable) == []
    )
  }

  @Test func facesThatShareAStyleAreOneError() throws {
    let found = try findings(
      FontBuilder("Harbor", "Light", weight: 300),
      FontBuilder("Harbor", "Light", weight: 300, postScriptName: "Harbor-Medium"))
    expect(found, .error, .styleClash, saying: "1.ttf should be 'Medium'")
    #expect(found.first?.paths.count == 2)
  }

  @Test func facesThatShareOtherNamesClashToo() throws {
    expect(
      try findings(regular, bold.with { $0.setName(6, "Harbor-Regular") }), .error, .styleClash,
      saying: "1.ttf should be 'Harbor-Bold'")
    let light = FontBuilder("Harbor", weight: 300, postScriptName: "Harbor-Light") {
      $0.setName(17, "Light")
    }
    expect(
      try findings(regular, light), .error, .styleClash,
      saying: "those of 1.ttf should be 'Harbor Light' and 'Regular'")
  }

  @Test func eachFaultComesWithItsRightValue() throws {
    expect(
      try findings(bold.with { $0.weightClass = 400 }), .warning, .weightMismatch,
      saying: "declares 400 and should declare 700")
    expect(
      try findings(bold.with { $0.macStyle = 0 }), .warning, .styleBits,
      saying: "macStyle's bold should be on")
    expect(
      try findings(bold.with { $0.selection = 0x40 }), .warning, .styleBits,
      saying: "fsSelection's BOLD should be on")
    expect(
      try findings(regular.with { $0.hasEqualAdvances = true }), .warning, .monospaceFlag,
      saying: "isFixedPitch should be 1")
    expect(
      try findings(regular.with { $0.blankCharacters = [0x51] }), .error, .blankLetters,
      saying: "1 letter to empty glyphs, such as Q (U+0051)")
    expect(
      try findings(regular.with { $0.setName(6, "Harbor (Regular)") }), .warning, .invalidName,
      saying: "should be 'Harbor'")
    expect(
      try findings(regular, bold.with { $0.setName(5, "Version 0.9") }), .warning, .mixedVersions,
      saying: "the newest is 1.000")
    expect(
      try findings(regular, bold.patching("hhea", at: 4, with: 850)), .warning, .lineMetrics,
      saying: "should be 800/-200/0")
    expect(
      try findings(regular.patching("OS/2", at: 74, with: 1300)), .warning, .lineMetrics,
      saying: "Windows ones, 1300/-200/0")
  }

  @Test func adviceNamesEveryValueAndClipsNothing() throws {
    let unlinked = FontBuilder("Harbor", weight: 700, postScriptName: "Harbor-Bold") {
      $0.setName(17, "Bold")
    }
    expect(try findings(unlinked), .warning, .styleBits, saying: "name ID 2 should be 'Bold'")
    expect(
      try findings(regular, bold.patching("OS/2", at: 74, with: 850)), .warning, .lineMetrics,
      saying: "0.ttf has Windows metrics of 800/-200/0, which should be 850")
  }

  @Test func customaryWeightsAreNoFault() throws {
    #expect(
      try findings(
        FontBuilder("Harbor", "Thin", weight: 250), FontBuilder("Harbor", "Heavy", weight: 800))
        == [])
  }

  @Test func statusesAreThoseOfCheck() throws {
    try scratch.write("fonts/a.ttf", bold.with { $0.macStyle = 0 }.bytes)
    #expect(try scratch.fontdex("audit", "--from", "fonts").status == 0)
    #expect(try scratch.fontdex("audit", "--from", "fonts", "--strict").status == 1)
    try scratch.write("fonts/cut.ttf", regular.bytes.prefix(300))
    try scratch.fontdex("index", "fonts")
    let outcome = try scratch.fontdex("audit", "--json")
    #expect(outcome.status == 1)
    #expect(try outcome.json()?.map { $0["code"] as? String } == ["damaged", "styleBits"])
    #expect(try scratch.fontdex("audit", "--family", "Harbor").status == 0)
  }

  @Test func monospacedStylesUnderOneNameClash() throws {
    let cell = FontBuilder("Cell") { $0.isFixedPitch = true }
    let fat = cell.with { $0.weightClass = 800 }.patching("OS/2", at: 4, with: 400)
    #expect(try findings(cell, cell) == [])
    expect(
      try findings(cell, fat), .error, .styleClash,
      saying: "2 different faces call themselves 'Regular'")
  }

  @Test func instancesUnderOneNameClash() throws {
    let font = FontBuilder.variable(
      [.init("wght", 400...900, default: 400)], [.init("Bold", [700]), .init("Bold", [800])])
    expect(try findings(font), .error, .styleClash, saying: "at wght=700 and wght=800")
  }

  @Test func windowsDescentWithTheWrongSignIsTheValueToCorrect() throws {
    expect(
      try findings(regular.patching("OS/2", at: 76, with: -200), bold), .warning, .lineMetrics,
      saying: "of -200, which should be 200")
  }

  @Test func condensedFaceMustDeclareItsWidth() throws {
    let narrow = FontBuilder("Harbor Condensed")
    expect(
      try findings(narrow), .warning, .widthMismatch, saying: "declares 5 and should declare 3")
    #expect(try findings(narrow.with { $0.widthClass = 3 }) == [])
  }

  @Test(arguments: [
    (#"{"rules": {"widthMismatch": "error"}}"#, 1, ["error"]),
    (#"{"rules": {"widthMismatch": "note"}}"#, 0, ["note"]),
    (#"{"rules": {"widthMismatch": "off"}}"#, 0, []), (#"{"exclude": ["Vendor"]}"#, 0, []),
    (#"{"allow": ["harbor *"]}"#, 0, []), ("{}", 1, ["warning"]),
  ])
  func settingsOfCheckApply(settings: String, status: Int32, severities: [String]) throws {
    try scratch.write("fonts/Vendor/a.ttf", FontBuilder("Harbor Condensed").bytes)
    try scratch.write(".fontdex.json", text: settings)
    let run = try scratch.fontdex("audit", "fonts", "--strict", "--format", "{severity}")
    #expect(run.status == status && run.lines == severities)
  }

  @Test func reportersNameTheFileFromTheCurrentFolder() throws {
    try scratch.write("fonts/a.ttf", FontBuilder("Harbor Condensed").bytes)
    #expect(
      try scratch.fontdex("audit", "fonts", "--reporter", "github").output.hasPrefix(
        "::warning file=fonts/a.ttf,"))
    let log = try scratch.fontdex("audit", "fonts", "--reporter", "sarif").output
    #expect(
      log.contains(#""ruleId":"widthMismatch""#) && log.contains(#""id":"widthMismatch""#)
        && !log.contains("nearMiss"))
  }
}
