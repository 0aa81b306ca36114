import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct MatchCommandTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    _ = try scratch.index([
      FontBuilder("Carlito"), FontBuilder("Carlito", "Bold", weight: 700),
      FontBuilder("Sumi") { $0.addCharacters(of: "直") },
    ])
  }

  private func match(_ arguments: String...) throws -> Outcome {
    try scratch.shell(#""$FONTDEX" match --index index.json "$@""#, arguments)
  }

  @Test func missNamesTheSubstitute() throws {
    let miss = try match("Calibri")
    #expect(miss.status == 1)
    #expect(miss.errors.contains("Carlito has the same metrics; accept it with --substitute"))
    #expect(
      try match("Calibri,Bold", "--substitute", "--format", "{style} {quality}").lines == [
        "Bold substitute"
      ])
  }

  @Test(arguments: [
    (
      "italic 700 16px/1.5 Calibri, serif",
      "fontdex match --slant italic --weight 700 --size 12 'Calibri, serif'"
    ),
    ("font-family: Calibri, serif;", "fontdex match 'Calibri, serif'"),
    ("-apple-system, serif", "fontdex match --index index.json -- '-apple-system, serif'"),
  ])
  func mistypedListShowsWhatToType(typed: String, advice: String) throws {
    let outcome = try match(typed)
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("type: \(advice)\n"))
  }

  @Test func languageOfATextDropsNoFont() throws {
    let outcome = try match("Carlito", "--text", "a直", "--language", "ja", "--format", "{family}")
    #expect(outcome.lines == ["Carlito", "Sumi"])
    #expect(outcome.errors == "")
  }

  @Test func batchAnswersEachLineAndGoesOnAfterABadOne() throws {
    let lines = [
      "\u{FEFF}" + #"{"families":["Carlito"],"weight":700}"# + "\r", "nonsense", #"{"famlies":[]}"#,
      #"{"families":"Nope, Carlito","text":"a直","language":"tlh","size":null}"#,
    ]
    try scratch.write("requests", text: lines.joined(separator: "\n"))
    let outcome = try scratch.shell(#""$FONTDEX" match --batch --index index.json < requests"#)
    try #require(outcome.lines.count == 4)
    let first = try JSONSerialization.jsonObject(with: Data(outcome.lines[0].utf8)) as? NSArray
    #expect(try first == match("Carlito", "--weight", "700", "--json").json(NSArray.self))
    #expect(outcome.lines[1].hasPrefix(#"{"error":"the line isn't"#))
    #expect(outcome.lines[2].contains("did you mean families?"))
    #expect(outcome.lines[3].contains(#""text":"直","quality":"fallback""#))
    #expect(outcome.status == 0)
  }

  @Test func batchAnswersBeforeItsInputEnds() throws {
    let outcome = try scratch.shell(
      """
      mkfifo in out
      "$FONTDEX" match --batch --index index.json < in > out &
      exec 3> in 4< out
      echo '{"families":["Carlito"]}' >&3
      read -r -t 60 answer <&4 && echo "$answer"
      """)
    #expect(outcome.output.contains("Carlito-Regular"))
  }
}
