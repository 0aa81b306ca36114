import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

/// Each quick way to an answer must agree with the plain one.
@Suite(.hardTimeLimit) struct SearchAgreementTests {
  @Test(arguments: [
    ("abc", "abc", 0), ("abc", "acb", 1), ("aab", "ab", 1), ("abab", "baba", 2), ("", "ab", 2),
    ("abcd", "wxyz", nil),
  ])
  func sharedEndsDoNotChangeASpellingDistance(left: String, right: String, distance: Int?) {
    for (prefix, suffix) in [("", ""), ("foundrya", ""), ("", "bold"), ("aaaa", "bbbb")] {
      let names = [left, right].map { Array((prefix + $0 + suffix).utf8) }
      #expect(Spelling.distance(names[0], names[1], atMost: 3) == distance)
    }
  }

  @Test(.seeded) func listOfFamiliesAgreesWithTheirWholeRecords() throws {
    var random = SeededRandom(testCase: 1)
    let scratch = try Scratch()
    for number in 0..<80 {
      let font = FontBuilder("Family \(random.below(25))", postScriptName: "Face\(number)") {
        $0.weightClass = random.pick([300, 400, 700])
        $0.setName(2, random.pick(["Book", "Roman", "Text"]))
        $0.setName(5, "Version \(random.below(3))")
      }
      try scratch.write("fonts/\(number).ttf", font.bytes)
    }
    let expected = try scratch.index().families().map {
      "\($0.name); \($0.representative.postScriptName); \($0.styles.joined(separator: ", "))"
    }
    let listed = try scratch.fontdex(
      "families", "--from", "fonts", "--format", "{family}; {representative}; {styles}")
    #expect(expected.count > 10)
    #expect(listed.lines == expected)
  }

  @Test func matchTakesAFileBeforeAShorterPathThatLinksToIt() throws {
    let scratch = try Scratch()
    try scratch.write("fonts/original.ttf", FontBuilder("Quill").bytes)
    try scratch.write("elsewhere.ttf", FontBuilder("Quill").bytes)
    let outcome = try scratch.shell(
      #"ln -s ../elsewhere.ttf fonts/a.ttf; "$FONTDEX" match Quill --from fonts --format '{path}'"#)
    #expect(outcome.output.hasSuffix("/fonts/original.ttf\n"))
  }
}
