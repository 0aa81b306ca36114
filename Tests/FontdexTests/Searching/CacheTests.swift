import Fontdex
import FontdexFontBuilder
import Testing

@Suite(.hardTimeLimit) struct CacheTests {
  private let scratch: Scratch
  private let index: FontIndex

  init() throws {
    scratch = try Scratch()
    try scratch.addFixtureFonts()
    index = try scratch.index()
  }

  private func answers() throws -> [String?] {
    try ["Tide", "serif", "Inter"].flatMap { family in
      try [300, 400, 700].flatMap { weight in
        try index.match([family], weight: FontWeight(rawValue: weight), text: "Hi 你好 αβ Жук")
          .map(\.font?.postScriptName)
      }
    }
  }

  @Test(arguments: [0, 2000, 10000])
  func limitHoldsAndChangesNoAnswer(limit: Int) throws {
    let expected = try answers()
    #expect(index.cacheSize > limit)
    index.cacheLimit = limit
    #expect(index.cacheSize <= limit)
    #expect(try answers() == expected)
    #expect(index.cacheSize <= limit)
  }

  @Test func emptyingKeepsTheLimit() throws {
    index.cacheLimit = 1 << 20
    let expected = try answers()
    index.emptyCache()
    #expect(index.cacheSize == 0)
    #expect(index.cacheLimit == 1 << 20)
    #expect(try answers() == expected)
  }

  @Test func threadsShareASmallCache() async throws {
    let expected = try answers()
    index.cacheLimit = 6000
    try await withThrowingTaskGroup(of: [String?].self) { group in
      for _ in 0..<8 { group.addTask { try answers() } }
      for try await found in group { #expect(found == expected) }
    }
    #expect(index.cacheSize <= 6000)
  }
}
