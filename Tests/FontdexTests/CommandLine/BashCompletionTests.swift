import FontdexFontBuilder
import Foundation
import Testing

/// macOS ships bash 3.2, so these run without the builtins that came later.
@Suite(.hardTimeLimit) struct BashCompletionTests {
  let scratch: Scratch

  init() throws { scratch = try Scratch() }

  /// Runs a script after the completions are loaded. In the C locale, every bash quotes as 3.2 does.
  private func oldBash(_ script: String, _ arguments: [String] = []) throws -> Outcome {
    try scratch.shell(
      """
      enable -n mapfile readarray compopt 2>/dev/null
      LC_ALL=C
      fontdex() { "$FONTDEX" "$@"; }
      eval "$(fontdex completions bash)"
      \(script)
      """, arguments)
  }

  private func offers(_ words: [String]) throws -> [String] {
    let outcome = try oldBash(
      #"COMP_WORDS=(fontdex "$@"); COMP_CWORD=$#; _fontdex; printf '%s\n' "${COMPREPLY[@]}""#, words
    )
    #expect(outcome.errors == "")
    return outcome.lines
  }

  @Test func offersCommandsOptionsAndChoices() throws {
    #expect(try offers(["in"]) == ["index", "inspect"])
    #expect(try offers(["query", "--fami"]) == ["--family"])
    #expect(try offers(["completions", ""]) == ["bash", "zsh", "fish"])
  }

  @Test(arguments: [["--family", "Ti"], ["--family", "=", "Ti"], ["--family=Ti"]])
  func offersAnOptionsValueHoweverBashSplitsIt(words: [String]) throws {
    try index(families: "Tide Sans", "Other")
    #expect(try offers(["query"] + words) == [#"Tide\ Sans"#])
  }

  @Test func escapesPunctuationAndLeavesLettersAlone() throws {
    try index(families: "Été $(Sans)")
    #expect(try offers(["match", "Ét"]) == [#"Été\ \$\(Sans\)"#])
  }

  @Test(arguments: [["inspect", "fo"], ["query", "--from", "fo"], ["query", "--from=fo"]])
  func leavesPathsToBash(words: [String]) throws {
    #expect(try offers(words) == [])
    #expect(try oldBash("complete -p fontdex").lines == ["complete -o default -F _fontdex fontdex"])
  }

  private func index(families: String...) throws {
    for (number, family) in families.enumerated() {
      try scratch.write("fonts/\(number).ttf", FontBuilder(family).bytes)
    }
    try #require(try scratch.fontdex("index", "fonts").status == 0)
  }
}
