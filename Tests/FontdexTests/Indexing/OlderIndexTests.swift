import Fontdex
import Foundation
import Testing

/// The first release's index lacks the keys from `category` on.
@Suite(.hardTimeLimit) struct OlderIndexTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    // Swift 6.0's `copyItem` fails for a folder whose group the user isn't in.
    try scratch.shell(#"cp -R "$1" Fonts"#, [fixture("Fonts").path])
    try scratch.write("index.json", try Data(contentsOf: fixture("Index/version-1-relative.json")))
  }

  @Test(arguments: [
    ["--license", "unknown"], ["--without", "serif"], ["--sort", "category"],
    ["--group-by", "license"], ["--format", "{designer}"],
  ])
  func searchThatNeedsANewerKeyNamesTheCure(options: [String]) throws {
    let outcome = try scratch.shell(#""$FONTDEX" query --index index.json "$@""#, options)
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("are unknown; refresh the index"))
    try scratch.fontdex("index", "--index", "index.json")
    let refreshed = try scratch.shell(#""$FONTDEX" query --index index.json "$@""#, options)
    let scanned = try scratch.shell(#""$FONTDEX" query --from Fonts "$@""#, options)
    #expect(refreshed.output == scanned.output && !scanned.output.isEmpty)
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
