import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@Suite(.hardTimeLimit) struct LibraryTests {
  private let scratch: Scratch
  private let library: FontLibrary

  init() throws {
    scratch = try Scratch()
    try scratch.write("fonts/a.ttf", FontBuilder("Alder").bytes)
    library = try FontLibrary(at: scratch.indexFile)
    try library.update(adding: [scratch.fonts])
  }

  /// Keeps the file's length, so that nothing but reading the record shows the damage.
  private func damageARecord() throws {
    let text = try scratch.text("index.json")
    let range = try #require(text.range(of: "\"faceIndex\":0"))
    try scratch.write(
      "index.json", text: text.replacingCharacters(in: range, with: "\"faceIndex\":x"))
  }

  @Test func repairsADamagedRecord() throws {
    let whole = try scratch.text("index.json")
    try damageARecord()
    #expect(try library.fonts(matching: FontQuery(family: "Alder")).count == 1)
    #expect(try scratch.text("index.json") == whole)
  }

  @Test func currentIndexRepairsDamageThatASearchFinds() throws {
    try damageARecord()
    let index = try FontIndex.current(at: scratch.indexFile)
    #expect(try index.fonts().map(\.family) == ["Alder"])
    #expect(try FontIndex(contentsOf: scratch.indexFile).fonts().count == 1)
  }

  @Test func plainIndexReportsDamageWithoutNamingACommand() throws {
    try damageARecord()
    let error = try #require(failure { try FontIndex(contentsOf: scratch.indexFile).fonts() })
    #expect(error.kind == .damagedIndex)
    #expect(error.remedy == .rebuildIndex)
    #expect(!error.reason.contains("fontdex"))
    let outcome = try scratch.fontdex("query", "--index", "index.json")
    #expect(outcome.errors.contains("repair it with: fontdex index --rebuild --index index.json"))
  }

  @Test func staleHitRefreshesTheIndex() throws {
    try scratch.write("other.ttf", FontBuilder("Birchwood").bytes)
    // Written in place, so that its folder doesn't change and only the hit can give it away.
    _ = try scratch.shell("cat other.ttf > fonts/a.ttf")
    let reports: Locked<[IndexReport]> = Locked([])
    var library = library
    library.didScan = { report in reports.withValue { $0.append(report) } }
    #expect(try library.families().map(\.name) == ["Birchwood"])
    #expect(reports.withValue { $0.map(\.changed) } == [1])
  }

  @Test func asyncFormsSeeANewFont() async throws {
    try scratch.write("fonts/b.ttf", FontBuilder("Birch").bytes)
    #expect(try await library.fonts().map(\.family) == ["Alder", "Birch"])
    #expect(try await library.answer { try $0.match(["Birch"]) }.map(\.quality) == [.exact])
    #expect(try await library.index().count == 2)
  }

  @Test func absentFolderIsWordedByTheCommandAlone() throws {
    try scratch.remove("fonts")
    let warning = try #require(try library.update().warnings.first)
    #expect(warning.remedy == .restoreOrForget)
    #expect(!warning.reason.contains("--forget"))
    let outcome = try scratch.fontdex("index", "--index", "index.json", "--json")
    #expect(outcome.errors.contains("until: fontdex index --forget"))
    #expect(outcome.output.contains("until: fontdex index --forget"))
  }
}
