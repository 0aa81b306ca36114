import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

/// What becomes of the default index after an accident.
@Suite(.hardTimeLimit) struct RecoveryTests {
  private let scratch: Scratch
  private let whole: [UInt8]

  init() throws {
    scratch = try Scratch()
    try scratch.addFixtureFonts()
    try scratch.write("disk/a.ttf", FontBuilder("Away", "Bold", weight: 700).bytes)
    try scratch.fontdex("index", "fonts", "disk")
    whole = Array(try scratch.text("default.json").utf8)
  }

  @Test(arguments: ["empty", "zeroed", "overwritten", "cut short"])
  func defaultIndexKeepsItsFolders(accident: String) throws {
    let damaged: [UInt8] =
      switch accident {
      case "zeroed": Array(repeatElement(0, count: 4096) + whole[4096...])
      case "overwritten": Array("Dear diary".utf8)
      case "cut short": Array(whole.prefix(100))
      default: []
      }
    try scratch.write("default.json", damaged)
    let outcome = try scratch.fontdex("query", "--count")
    #expect(outcome.output == "15\n")
    #expect(outcome.errors.contains("warning"))
    #expect(Array(try scratch.text("default.json").utf8) == whole)
    guard accident == "zeroed" || accident == "overwritten" else { return }
    #expect(outcome.errors.contains("set aside as"))
    #expect(try Data(contentsOf: scratch["default.json.unrecognised"]) == Data(damaged))
  }

  @Test(arguments: [false, true])
  func repairKeepsOfflineRecords(isZeroed: Bool) throws {
    _ = try scratch.shell("mv disk away")
    try scratch.write(
      "default.json",
      isZeroed ? repeatElement(0, count: 2082) + whole[2082...] : whole.dropLast(300))
    let outcome = try scratch.fontdex("query", "--family", "Away", "--count")
    #expect(outcome.output == "1\n")
    #expect(outcome.errors.contains("1 font file stays"))
  }

  @Test(arguments: [0, 2212])
  func offlineRecordsThatAreLostAreSpokenOf(length: Int) throws {
    _ = try scratch.shell("mv disk away")
    try scratch.write("default.json", whole.prefix(length))
    #expect(try scratch.fontdex("query").errors.contains("disk: missing; the damage may have cost"))
  }

  @Test func editedOfflineRecordIsRereadWhenItsFolderReturns() throws {
    let text = String(decoding: whole, as: UTF8.self)
    try scratch.write(
      "default.json", text: text.replacingOccurrences(of: "\"weight\":700", with: "\"weight\":70"))
    let outcome = try scratch.shell(
      #"mv disk away; "$FONTDEX" index >&2; mv away disk; "$FONTDEX" query away --format {weight}"#)
    #expect(outcome.output == "700\n")
  }

  @Test func garbledRootIsNotTakenForAFolder() throws {
    try scratch.update()
    let text = try scratch.text("index.json")
    try scratch.write(
      "index.json", text: text.replacingOccurrences(of: "/fonts\"\n]", with: "/fontz\"\n]"))
    #expect(
      failure { try FontIndex.update(at: scratch.indexFile, options: ScanOptions(rebuilds: true)) }?
        .remedy
        == .addFoldersAgain)
  }

  @Test func searchAnswersWhileAnotherRunHoldsTheIndex() throws {
    try scratch.write("fonts/new.ttf", FontBuilder("New").bytes)
    let held = try FileReplacement(of: RawPath(Array(scratch["default.json"].path.utf8))) { _ in
      true
    }
    defer { withExtendedLifetime(held) {} }
    let outcome = try scratch.fontdex("query", "--count")
    #expect(outcome.output == "16\n")
    #expect(outcome.errors.contains("another run is updating the index"))

    try scratch.remove("fonts/Relic.dfont")
    #expect(try !scratch.fontdex("generate", "swift").output.contains("Relic"))
  }

  @Test func interruptedRunRemovesItsDraft() throws {
    try GeneratedCollection.write(fileCount: 300, to: scratch["many"])
    let before = try scratch.names()
    let outcome = try scratch.shell(
      """
      "$FONTDEX" index many &
      while kill -0 $! && [ ! -e .default.json.fontdex-draft ]; do :; done
      kill $!; wait $!
      """)
    #expect(outcome.status == 128 + SIGTERM)
    #expect(try scratch.names() == before)
  }
}
