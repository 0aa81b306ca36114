import Fontdex
import FontdexFontBuilder
import Testing

@Suite(.hardTimeLimit) struct TabularDigitTests {
  /// A `GSUB` whose `tnum` replaces ten glyphs, from a first one on, with glyph 1.
  private func rules(from first: Int) -> [UInt8] {
    let scripts = words(1) + Array("DFLT".utf8) + words(8, 4, 0, 0, 0xFFFF, 1, 0)
    let features = words(1) + Array("tnum".utf8) + words(8, 0, 1, 0)
    let substitutes = words(2, 26, 10) + (0..<10).flatMap { _ in words(1) }
    let coverage = words(2, 1, first, first + 9, 0)
    let lookups = words(1, 4, 1, 0, 1, 8) + substitutes + coverage
    return words(1, 0, 10, 10 + scripts.count, 10 + scripts.count + features.count) + scripts
      + features + lookups
  }

  @Test func featureCountsOnlyIfItEvensTheDigits() throws {
    let (zero, letterA) = (17, 34)
    let scratch = try Scratch()
    let index = try scratch.index([
      FontBuilder("Even") { $0.replacedTables["GSUB"] = rules(from: zero) },
      FontBuilder("Uneven") { $0.replacedTables["GSUB"] = rules(from: letterA) },
      FontBuilder("Spaced") { $0.positionings = ["tnum"] },
    ])
    #expect(
      try index.fonts(matching: FontQuery(needsTabularFigures: true)).map(\.family) == [
        "Even", "Spaced",
      ])
    #expect(try index.fonts().filter(\.hasUnevenTabularDigits).map(\.family) == ["Uneven"])
  }
}
