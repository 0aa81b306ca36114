import Fontdex
import FontdexFormats
import Foundation
import Testing

@Suite(.hardTimeLimit) struct TypedTextTests {
  @Test(arguments: [
    (#" "Inter, Two" ,Arial,, serif "#, [#""Inter, Two""#, "Arial", "serif"]),
    ("Bob's Hand, Ann's Hand", ["Bob's Hand", "Ann's Hand"]), (#"A\,B, C"#, [#"A\,B"#, "C"]),
    (#"5" Wood, Half (open, Arial"#, [#"5" Wood"#, "Half (open", "Arial"]),
    ("Arial,Bold, Georgia", ["Arial,Bold", "Georgia"]), (#"End\"#, [#"End\"#]),
  ])
  func listOfFamilies(list: String, families: [String]) {
    #expect(MatchRequest.families(in: list) == families)
  }

  @Test func shorthandIsTakenApart() {
    let font = CSS.FontShorthand(#"Italic 700 12PX / 1.5 "Open  Sans", serif"#)
    #expect(font?.modifiers == ["italic", "700"] && font?.size == "12px")
    #expect(font?.families == #""Open  Sans", serif"#)
    #expect(CSS.FontShorthand("700 Inter") == nil)
  }

  @Test(arguments: [
    "12px/ 1.5 Kalam", "12px /normal Kalam", "oblique 10deg 12px Kalam", #"12px"Kalam""#,
    #"12px/1.2"Kalam""#,
    "clamp(1px, 2vw, 3px)/1.2 Kalam",
  ])
  func shorthandGivesItsFamilyHoweverItIsSpaced(value: String) {
    #expect(CSS.FontShorthand(value)?.families.unquoted == "Kalam")
  }

  @Test func weightsAndWidthsByName() {
    let weights = ["Semi-Bold", "heavy", "regular", "bold italic", "condensed", "700", ""]
    #expect(weights.map(FontWeight.init(name:)) == [600, 900, 400, nil, nil, nil, nil])
    #expect(["semi-expanded", "Normal", "bold"].map(FontWidth.init(name:)) == [112.5, 100, nil])
  }

  @Test(
    arguments: [
      String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian,
      .utf32BigEndian,
    ].map(\.rawValue))
  func markTellsTheEncodingAndIsKept(encoding: UInt) throws {
    let stored = try #require("\u{FEFF}Zoë".data(using: String.Encoding(rawValue: encoding)))
    let text = try #require(MarkedText(Array(stored)))
    #expect(text.utf8 == Array("Zoë".utf8) && text.storing(text.utf8) == stored)
  }
}
