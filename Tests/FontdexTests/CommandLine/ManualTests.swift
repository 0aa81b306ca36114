import Foundation
import Testing

/// Runs the manual's console examples as a reader would, and compares what they print.
@Suite(.hardTimeLimit) struct ManualTests {
  private static let pages: [String] =
    ["README.md"]
    + ((try? FileManager.default.contentsOfDirectory(atPath: packageRoot.path + "/docs")) ?? [])
    .filter { $0.hasSuffix(".md") }.sorted().map { "docs/\($0)" }

  private static func examples(in page: String) throws -> [String] {
    try String(contentsOf: packageRoot.appendingPathComponent(page), encoding: .utf8)
      .components(separatedBy: "```console\n").dropFirst()
      .map { $0.components(separatedBy: "```")[0] }
  }

  @Test func manualIsFound() throws {
    #expect(try Self.pages.flatMap(Self.examples).count > 20)
  }

  @Test(arguments: pages) func consoleExamplesPrintWhatTheyShow(page: String) throws {
    // The tutorial builds a package, which `Scripts/test-plugins` does.
    let examples = try Self.examples(in: page).filter { !$0.contains("$ swift ") }
    guard !examples.isEmpty else { return }

    let scratch = try Scratch()
    try scratch.link("Fixtures", to: fixture("").path)
    let temporary = scratch.root.path + "/tmp/"
    func run(_ commands: [String]) throws -> String {
      let script =
        ([#"fontdex() { "$FONTDEX" "$@"; }"#, "export FONTDEX_INDEX=/tmp/fonts.json"] + commands)
        .joined(separator: "\n").replacingOccurrences(of: "/tmp/", with: temporary)
      return try scratch.shell("exec 2>&1\n" + script).output
        .replacingOccurrences(of: temporary, with: "/tmp/")
    }
    _ = try run(["mkdir /tmp/", "cp -R Fixtures/Fonts /tmp/Fonts"])
    // The README makes the index that the other pages take for granted.
    if page != "README.md" { _ = try run(["fontdex index /tmp/Fonts"]) }
    let hasJQ = try !run(["command -v jq"]).isEmpty

    for example in examples where hasJQ || !example.contains(" jq ") {
      let lines = example.components(separatedBy: "\n")
      let commands = lines.filter { $0.hasPrefix("$ ") }.map { String($0.dropFirst(2)) }
      let shown = lines.filter { !$0.hasPrefix("$ ") }.joined(separator: "\n")
      #expect(try run(commands) == shown, "\(commands)")
    }
  }
}
