import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

/// Indexes that other releases wrote.
@Suite(.hardTimeLimit) struct CompatibilityTests {
  private struct Document: Decodable {
    let version: Int
    let fonts: [FontDescriptor]
  }

  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func document(at file: URL) throws -> Document {
    try JSONDecoder().decode(Document.self, from: Data(contentsOf: file))
  }

  private func copyFixture(_ name: String) throws {
    try scratch.write("index.json", Data(contentsOf: fixture("Index/\(name)")))
  }

  @Test(arguments: [
    "version-1.json", "version-1-relative.json", "version-2.json", "later-release.json",
  ])
  func opensWhole(name: String) throws {
    let file = fixture("Index/\(name)")
    let index = try FontIndex(contentsOf: file)
    let stored = try document(at: file).fonts
    #expect(Set(try index.fonts().map { $0.withPath("") }) == Set(stored.map { $0.withPath("") }))
    #expect(index.count == 14)
    let instances = try index.fonts(matching: FontQuery(postScriptName: "Tide-CondensedBold"))
    #expect(instances.map(\.coordinates) == [["wght": 700, "wdth": 75]])
    let sumi = try index.fonts(matching: FontQuery(family: "墨ゴシック", text: "你"))
    #expect(sumi.map(\.family) == ["Sumi Gothic"])
    #expect(try index.count(matching: FontQuery(weight: .bold, features: ["liga"])) == 1)
    #expect(try index.fonts(matching: FontQuery(words: ["quill"], text: "α")).count == 2)
    #expect(try index.suggestions(for: "Tdie") == ["Tide"])
    #expect(try index.match(["Tide"], text: "a墨").map(\.font?.family) == ["Tide", "Sumi Gothic"])
  }

  @Test func beginsSoThatTheFirstReleaseLeavesItAlone() throws {
    _ = try scratch.index([FontBuilder("A")])
    #expect(try scratch.text("index.json").hasPrefix(#"{"format":"fontdex-index","version":2,"#))
  }

  @Test(arguments: ["version-1.json", "version-2.json"])
  func olderIndexMigratesWithItsFoldersAndOfflineRecords(name: String) throws {
    try copyFixture(name)
    let old = try FontIndex(contentsOf: scratch.indexFile)
    try scratch.write("fonts/new.ttf", FontBuilder("Zelkova").bytes)
    let report = try scratch.update()
    #expect(report.warnings.map(\.remedy) == [.restoreOrForget])
    #expect(try document(at: scratch.indexFile).version == 2)

    let new = try FontIndex(contentsOf: scratch.indexFile)
    #expect(
      try Set(new.folders().map(\.path)) == Set((old.folders() + [scratch.fonts]).map(\.path)))
    #expect(try new.fonts().dropLast() == old.fonts())
    for font in try old.fonts() { #expect(try new.coverage(of: font) == old.coverage(of: font)) }
  }

  @Test func laterReleasesFixtureHasWhatThisOneDoesNotKnow() throws {
    let text = try String(contentsOf: fixture("Index/later-release.json"), encoding: .utf8)
    #expect(text.contains(#""mood":{"#))
    #expect(text.contains("\n\"moodRows\":["))
  }

  @Test(arguments: ["whole", "cut short", "changed", "reformatted"])
  func laterReleasesIndexIsNeverReplaced(state: String) throws {
    var text = try String(contentsOf: fixture("Index/later-release.json"), encoding: .utf8)
    switch state {
    case "cut short": text = String(text.prefix(4000))
    case "changed": text = text.replacingOccurrences(of: "\"Relic\"", with: "\"Ruins\"")
    case "reformatted": text = text.replacingOccurrences(of: "\n", with: "\r\n")
    default: break
    }
    try scratch.write("default.json", text: text)
    try scratch.write("fonts/new.ttf", FontBuilder("New").bytes)
    try scratch.fontdex("query")
    let rebuild = try scratch.fontdex("index", "fonts", "--rebuild")
    #expect(rebuild.status == 2)
    #expect(rebuild.errors.contains("newer fontdex"))
    #expect(try scratch.text("default.json") == text)
  }
}
