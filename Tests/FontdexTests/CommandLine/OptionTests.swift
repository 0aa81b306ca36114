import Foundation
import Testing

/// Options that no other test gives to the command itself.
@Suite(.hardTimeLimit) struct OptionTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.addFixtureFonts()
  }

  private func families(_ options: String...) throws -> [String] {
    try scratch.shell(#""$FONTDEX" families --from fonts --format '{family}' "$@""#, options).lines
  }

  @Test func script() throws { #expect(try families("--script", "hiragana") == ["Sumi Gothic"]) }

  @Test func figures() throws {
    #expect(try families("--figures", "tabular") == ["Ledger Mono", "Relic"])
  }

  @Test func all() throws {
    let names = try scratch.fontdex(
      "match", "Relic", "--all", "--from", "fonts", "--format", "{family}"
    ).lines
    #expect(names.first == "Relic")
    #expect(names.count == 14)
  }

  @Test func relativeTo() throws {
    let outcome = try scratch.fontdex(
      "scale", "24", "--relative-to", "title", "--category", "AX5", "--format", "{size}")
    #expect(outcome.lines == ["48"])
  }

  @Test func summary() throws {
    try FileManager.default.copyItem(
      at: scratch["fonts/LedgerMono.otf"], to: scratch["fonts/Copy.otf"])
    let brief = try scratch.fontdex("duplicates", "--from", "fonts", "--summary").output
    #expect(brief.contains("Ledger Mono"))
    #expect(!brief.contains("Copy.otf"))
    #expect(try scratch.fontdex("duplicates", "--from", "fonts").output.contains("Copy.otf"))
  }

  @Test(arguments: [
    ([], 1), (["--allow", "Brand*"], 0), (["--exclude", "Vendor"], 0), (["--exclude", "Other"], 1),
  ])
  func allowAndExclude(options: [String], status: Int) throws {
    try scratch.write("app/Vendor/A.swift", text: #"let a = Font.custom("Brandon-Bold", size: 17)"#)
    #expect(
      try scratch.shell(#""$FONTDEX" check app --strict "$@""#, options).status == Int32(status))
  }
}
