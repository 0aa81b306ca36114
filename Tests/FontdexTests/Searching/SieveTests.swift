import FontdexFontBuilder
import Foundation
import Testing

@testable import FontdexIndex
@testable import FontdexReview

/// A scan that reads only what a question needs must answer as a full one does.
@Suite(.hardTimeLimit) struct SieveTests {
  private static let families: [String] = [
    "Alder", "Alder Light", "AlderLight", "Birch-Light", "alder", "Alder Light Black",
    "Alder Condensed",
    "Été Sans",
    "墨 Gothic", "Arimo", "Birch", "Birch Extra Bold", "M+ 1",
  ]
  private static let styles: [(name: String, weight: Int)] = [
    ("Regular", 400), ("Roman", 400), ("Bold", 700), ("Light", 300), ("Italic", 400),
    ("Regular", 300),
  ]

  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func writeFonts(with random: inout SeededRandom) throws {
    for number in 0..<150 {
      let style = Self.styles.randomElement(using: &random) ?? Self.styles[0]
      let family =
        number % 2 == 0 ? "Filler \(number)" : Self.families.randomElement(using: &random) ?? ""
      var font = FontBuilder(family, style.name, weight: style.weight)
      font.characters = [0x20...UInt32.random(in: 0x7E...0x17F, using: &random)]
      switch Int.random(in: 0..<12, using: &random) {
      case 0: font.setName([1, 2, 4, 6].randomElement(using: &random) ?? 1, nil)
      case 1: font.setName(16, "Birch")
      case 2: font.setName(9, "Zoë Light")
      case 3: font.setName(6, "Alder-Regular")
      case 4, 5:
        font.axes = [.init("wght", 300...700, default: 400)]
        font.instances = [.init("Bold", [700]), .init("Semi", [600], postScriptName: "Other-Name")]
      default: break
      }
      try scratch.write("fonts/\(number).ttf", number % 7 == 0 ? font.woff() : font.bytes)
    }
  }

  @Test(.seeded, arguments: 0..<3)
  func everyAnswerIsThatOfAFullScan(seed: Int) throws {
    var random = SeededRandom(testCase: seed)
    try writeFonts(with: &random)
    let (scan, full) = (try FontScan([scratch.fonts]), try FontIndex(scanning: [scratch.fonts]))
    let own = try full.fonts().flatMap {
      [$0.postScriptName, $0.fullName, $0.adobePostScriptName ?? $0.family]
    }
    let names =
      Self.families + ["Arial", "Alder,Bold", "Nowhere"] + own.shuffled(using: &random).prefix(6)
    var queries = [
      FontQuery(weight: 500), FontQuery(traits: .bold), FontQuery(words: ["zoe", "ald"]),
    ]
    for name in names.shuffled(using: &random).prefix(8) {
      queries += [FontQuery(family: name), FontQuery(words: [String(name.dropFirst(2))])]
      var request = MatchRequest([name], weight: Bool.random(using: &random) ? .light : .bold)
      request.text = [nil, "a", "ſ"].randomElement(using: &random) ?? nil
      if Bool.random(using: &random) { request.families.append("serif") }
      #expect(try scan.match(request) == full.match(request), "\(request)")
    }
    for query in queries {
      #expect(try scan.fonts(matching: query) == full.fonts(matching: query), "\(query)")
      #expect(try scan.families(matching: query) == full.families(matching: query), "\(query)")
    }
  }

  @Test(.seeded, arguments: 0..<3, [false, true])
  func summariesAreThoseOfTheWholeFamilies(seed: Int, hasRepresentatives: Bool) throws {
    var random = SeededRandom(testCase: seed)
    try writeFonts(with: &random)
    let full = try FontIndex(scanning: [scratch.fonts])
    let expected = try full.families().map {
      [$0.name, "\($0.faces.count)", hasRepresentatives ? $0.representative.postScriptName : ""]
        + $0.styles
    }
    #expect(expected.count > 64)
    let identities = try FontIndex(scanningPaths: [scratch.fonts.path], through: .identities) { _ in
    }
    for index in [full, identities] {
      let summaries = try index.familyResults().summaries(withRepresentatives: hasRepresentatives)
      #expect(
        summaries.map { [$0.name, "\($0.faceCount)", $0.representative] + $0.styles } == expected)
    }
  }

  @Test func lookupReadsOnlyItsOwnFontsInFull() throws {
    _ = try scratch.index([
      FontBuilder("Alder"), FontBuilder("Alder", "Bold"), FontBuilder("Birch"),
    ])
    let index = try FontIndex(
      scanningPaths: [scratch.fonts.path], through: FontSieve(names: ["Alder"])
    ) { _ in }
    #expect(try index.match(["Alder"])[0].font?.family == "Alder" && index.count == 2)
    #expect(try index.suggestions(for: "Brich") == ["Birch"] && index.count == 3)
  }
}
