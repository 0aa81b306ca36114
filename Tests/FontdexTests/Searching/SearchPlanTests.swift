import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@testable import FontdexIndex
@testable import FontdexModel
@testable import FontdexReview
@testable import FontdexSearch

/// Compares each way of searching an index with a plain scan of the font files.
@Suite(.hardTimeLimit) struct SearchPlanTests {
  private struct Scanned {
    let font: FontDescriptor
    let coverage: CharacterCoverage

    /// Says what a query means, without the library's own tests for it.
    func passes(_ query: FontQuery) -> Bool {
      func holds(_ word: String) -> Bool {
        [font.fullName, font.postScriptName, font.adobePostScriptName ?? ""].contains {
          $0.filter { $0 != " " }.range(
            of: word, options: [.caseInsensitive, .diacriticInsensitive])
            != nil
        }
      }
      return (query.family == nil || query.family == font.family.uppercased())
        && (query.postScriptName == nil || query.postScriptName == font.postScriptName)
        && query.weights?.contains(font.weight) != false && query.slant ?? font.slant == font.slant
        && font.traits.isSuperset(of: query.traits)
        && font.traits.isDisjoint(with: query.excludedTraits)
        && query.container ?? font.container == font.container
        && query.outlines ?? font.outlines == font.outlines
        && query.axes.allSatisfy(font.axes.map(\.tag).contains)
        && query.features.allSatisfy(font.features.contains)
        && !query.excludedFeatures.contains(where: font.features.contains)
        && (query.text ?? "").unicodeScalars.allSatisfy(coverage.contains)
        && query.languages.allSatisfy { $0.isCovered(by: coverage) }
        && query.path.map { font.path.lowercased().contains($0.lowercased()) } != false
        && query.words.allSatisfy(holds) && passesMeasures(query)
    }

    private func passesMeasures(_ query: FontQuery) -> Bool {
      let category = font.category ?? .unknown
      return (query.categories.isEmpty || query.categories.contains(category))
        && !query.excludedCategories.contains(category)
        && (query.licenses.isEmpty || query.licenses.contains(font.license ?? "unknown"))
        && query.designer.map { font.designer?.uppercased().contains($0) == true } != false
        && query.scripts.allSatisfy { font.scripts.contains($0.code) }
        && (!query.needsTabularFigures || font.hasTabularDigits
          || font.features.contains("tnum") && !font.hasUnevenTabularDigits)
    }
  }

  private static let languages: [FontLanguage] = ["ru", "pl", "th"].compactMap {
    try? FontLanguage($0)
  }

  /// Each condition alone in turn, which is each plan, and then mixtures of them.
  private func query(_ round: Int, about font: FontDescriptor, _ random: inout SeededRandom)
    -> FontQuery
  {
    let text = random.pick(["a", "ж", "कก", "😀", "\u{2100}"])
    let feature = random.pick(["smcp", "zero"])
    let language = random.pick(Self.languages)
    let path = String(font.path.dropLast(random.below(12)).suffix(1 + random.below(20)))
    let conditions: [(inout FontQuery) -> Void] = [
      { _ in }, { $0.words = [String(font.family.prefix(3))] },
      { $0.words = [String(font.family.prefix(4)), "bol"] },
      { $0.family = font.family.uppercased() }, { $0.postScriptName = font.postScriptName },
      // A variable font can also pass by its range, which has tests of its own.
      { ($0.weights, $0.excludedTraits) = (font.weight...max(font.weight, 600), .variable) },
      { $0.slant = font.slant },
      { $0.traits = font.traits }, { $0.excludedTraits.formUnion([.italic, .monospace]) },
      { $0.axes = ["wght"] }, { $0.features = [feature] }, { $0.excludedFeatures = ["liga"] },
      { $0.text = text }, { $0.languages = [language] }, { $0.container = font.container },
      { $0.outlines = font.outlines }, { $0.path = path.uppercased() },
      { $0.categories = [font.category ?? .unknown] }, { $0.excludedCategories = [.serif] },
      { $0.licenses = [font.license ?? "unknown"] }, { $0.designer = "STUDIO" },
      { $0.scripts = font.scripts.suffix(2).compactMap { try? FontScript($0) } },
      { $0.needsTabularFigures = true },
    ]
    var query = FontQuery()
    for (number, condition) in conditions.enumerated()
    where round < conditions.count ? number == round : random.chance(oneIn: 6) {
      condition(&query)
    }
    return query
  }

  /// The largest size makes the sections longer than one block.
  @Test(.seeded, arguments: [1, 7, 60, 400])
  func indexedSearchGivesWhatAPlainScanGives(fileCount: Int) throws {
    let scratch = try Scratch()
    try GeneratedCollection.write(fileCount: fileCount, to: scratch.fonts)
    let index = try scratch.index()
    let files = try FolderWalk.files(in: scratch.fonts.path) { _ in false }.paths
    let scanned = try files.flatMap { try FontFile(path: $0).faces }.flatMap { face in
      ([face.descriptor] + face.instances).map { Scanned(font: $0, coverage: face.coverage) }
    }
    let all = FontOrder.natural(scanned.map(\.font)).map { scanned[$0] }

    var random = SeededRandom(testCase: fileCount)
    var hitCount = 0
    for round in 0..<(fileCount > 100 ? 28 : 60) {
      let query = query(round, about: random.pick(all).font, &random)
      let search = WordSearch(query.words)
      let expected = all.filter { $0.passes(query) }.map {
        (font: $0.font, rank: search.isEmpty ? 0 : search.rank($0.font))
      }
      .sorted { $0.rank < $1.rank }.map(\.font)
      let limit = random.below(12)
      #expect(try index.fonts(matching: query) == expected, "\(query)")
      #expect(try index.count(matching: query) == expected.count, "\(query)")
      #expect(try index.fonts(matching: query, limit: limit)[...] == expected.prefix(limit))
      #expect(
        try index.families(matching: query, limit: limit)[...]
          == FontFamily.grouping(expected).prefix(limit))
      try checkOrderAndGroups(of: expected, found: query, in: index, &random)
      hitCount += expected.isEmpty ? 0 : 1
    }
    #expect(hitCount > 12)
  }

  private func checkOrderAndGroups(
    of expected: [FontDescriptor], found query: FontQuery, in index: FontIndex,
    _ random: inout SeededRandom
  ) throws {
    // The first is read from a search section, and the second from the records.
    let (name, value) = random.pick([
      ("weight", { (font: FontDescriptor) in font.weight.rawValue }),
      ("characterCount", { $0.characterCount }),
    ])
    let field = try #require(FontField(name: name))
    let reversed = try index.results(matching: query, sortedBy: [field], isReversed: true, limit: 9)
    #expect(
      try reversed.indices.map { try reversed[$0] }
        == expected.sorted { value($0) < value($1) }.suffix(9).reversed())

    let groups = try index.groups(by: field, matching: query)
    let counts = Dictionary(grouping: expected) { String(value($0)) }.mapValues {
      [$0.count, Set($0.map(\.family)).count]
    }
    #expect(
      Dictionary(uniqueKeysWithValues: groups.map { ($0.value, [$0.fontCount, $0.familyCount]) })
        == counts)
    #expect(groups.map(\.fontCount) == groups.map(\.fontCount).sorted(by: >))
  }

  @Test(.seeded) func charactersAreFoundInPagesAndSpansAlike() throws {
    var random = SeededRandom(testCase: 5)
    let builders = (0..<12).map { number in
      FontBuilder("Font \(number)") { font in
        font.characters = (0..<4).map { _ in
          let low = UInt32(0x4E00 + 64 * random.below(40) + random.below(3))
          return low...low + UInt32(random.pick([0, 62, 255, 1023, 1300]))
        }
      }
    }
    let index = try Scratch().index(builders)
    let edges = builders.flatMap(\.characters).flatMap {
      [$0.lowerBound - 1, $0.lowerBound, $0.upperBound, $0.upperBound + 1]
    }
    for scalar in edges.compactMap(Unicode.Scalar.init) {
      let expected = builders.count { $0.characters.contains { $0.contains(scalar.value) } }
      #expect(try index.count(matching: FontQuery(text: String(scalar))) == expected, "\(scalar)")
    }
  }

  @Test func resultsOutsideTheirBoundsAreAnError() throws {
    let index = try Scratch().index([FontBuilder("A"), FontBuilder("B")])
    #expect(try index.results().fonts(at: 1..<2).map(\.family) == ["B"])
    #expect(failure { try index.results().fonts(at: 1..<3) }?.kind == .invalidArgument)
    #expect(try index.familyResults()[1].name == "B")
    #expect(failure { try index.familyResults()[2] }?.kind == .invalidArgument)
  }

  @Test func pagesWhoseNumbersAndPatternsDifferAlikeStayApart() throws {
    // Page 0x20 with the pattern 1 and page 0x23 with the pattern 2 differ by 3 in both.
    let index = try Scratch().index([
      FontBuilder("A") { $0.characters = [0x2040...0x2040] },
      FontBuilder("B") { $0.characters = [0x2341...0x2341] },
    ])
    #expect(try index.fonts(matching: FontQuery(text: "\u{2040}")).map(\.family) == ["A"])
    #expect(try index.fonts(matching: FontQuery(text: "\u{2341}")).map(\.family) == ["B"])
  }
}

extension WordSearch {
  /// How well the words describe a font in whose names they stand, from its descriptor alone.
  fileprivate func rank(_ font: FontDescriptor) -> Int {
    let names = [
      font.family, font.fullName, font.postScriptName, font.adobePostScriptName ?? font.family,
    ]
    let isNamed = (names + font.familyAliases + font.faceAliases).contains {
      FoldedName(ignoringAccentsOf: $0) == phrase
    }
    return rank(ofFamily: font.family).value(isNamedByPhrase: isNamed)
  }
}
