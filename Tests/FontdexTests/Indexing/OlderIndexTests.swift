import Fontdex
import Foundation
import Testing

/// The first release's index lacks the keys from `category` on.
@Suite(.hardTimeLimit) struct OlderIndexTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try FileManager.default.copyItem(at: fixture("Fonts"), to: scratch["Fonts"])
    try FileManager.default.copyItem(
      at: fixture("Index/version-1-relative.json"), to: scratch.indexFile)
  }

  /// Gives each file the size that the index remembers, which is all that its stamp has.
  private func matchStamps() throws {
    let index = try JSONSerialization.jsonObject(with: Data(contentsOf: scratch.indexFile))
    for record in (index as? [String: Any])?["fonts"] as? [[String: Any]] ?? [] {
      let path = try #require(record["path"] as? String)
      let size = try #require(Int(record["stamp"] as? String ?? ""))
      let text = try scratch.text("index.json")
      let actual = try Data(contentsOf: scratch[path]).count
      try scratch.write(
        "index.json",
        text: text.replacingOccurrences(
          of: #"\#(path)","stamp":"\#(size)""#, with: #"\#(path)","stamp":"\#(actual)""#))
    }
  }

  @Test(arguments: [
    ["--category", "serif"], ["--without", "serif"], ["--group-by", "license"], ["--json"],
  ])
  func unchangedFontsGiveTheKeys(options: [String]) throws {
    try matchStamps()
    let old = try scratch.shell(#""$FONTDEX" query --index index.json "$@""#, options)
    #expect(
      try old.output == scratch.shell(#""$FONTDEX" query --from Fonts "$@""#, options).output)
    #expect(try scratch.fontdex("diff", "index.json", "Fonts").status == 0)
  }

  @Test(arguments: [
    ["--license", "unknown"], ["--sort", "category"], ["--format", "{designer}"],
  ])
  func withoutTheFontsTheCureIsNamed(options: [String]) throws {
    try scratch.remove("Fonts")
    let outcome = try scratch.shell(#""$FONTDEX" query --index index.json "$@""#, options)
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("are unknown; refresh the index"))
  }

  @Test func recordsThatARefreshKeepsStayUnknown() throws {
    try scratch.remove("Fonts")
    try scratch.addFixtureFonts()
    try scratch.update()
    let index = try FontIndex(contentsOf: scratch.indexFile)
    #expect(
      failure { try index.fonts(matching: FontQuery(categories: [.serif])) }?.kind == .olderIndex)
    try FontIndex.update(at: scratch.indexFile, forgetting: [scratch["Fonts"]])
    #expect(
      try FontIndex(contentsOf: scratch.indexFile).count(matching: FontQuery(categories: [.serif]))
        == 3)
  }
}
