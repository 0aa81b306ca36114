import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import FontdexStorage
import FontdexSupport
import Foundation
import Testing

@Suite(.hardTimeLimit) struct IndexFileTests {
  private struct Document: Decodable {
    let fonts: [FontDescriptor]
  }

  private let scratch: Scratch
  private let original: String

  init() throws {
    scratch = try Scratch()
    try scratch.addFixtureFonts()
    try scratch.update()
    original = try scratch.text("index.json")
  }

  private func answers(_ bytes: some Sequence<UInt8>) throws -> [[FontDescriptor]] {
    let index = try FontIndex(contentsOf: try scratch.write("index.json", bytes))
    return try [FontQuery(family: "Tide"), FontQuery(text: "墨"), FontQuery()].map {
      try index.fonts(matching: $0)
    }
  }

  @Test func fileFastReaderAndCodableAllAgree() throws {
    let odd = FontBuilder("\"Q\\\u{1}\u{85}é\u{2028}", "</b>") {
      ($0.embeddingFlags, $0.widthClass) = (0x300, 2)
      $0.setName(14, "https://example.org/\"")
      $0.names.append(NameRecord(4, "別名", language: 0x411))
    }
    try scratch.write("fonts/a \"quoted\\\n name.ttf", odd.bytes)
    let fonts = try scratch.index().fonts()
    #expect(
      try Set(fonts)
        == Set(
          JSONDecoder().decode(Document.self, from: Data(contentsOf: scratch.indexFile)).fonts))
    #expect(try Set(fonts) == Set(Set(fonts.map(\.url)).flatMap(FontDescriptor.all(in:))))
    for font in fonts {
      var written: [UInt8] = []
      written.append(descriptor: font)
      let objects = try [Data(written), JSONEncoder().encode(font)].map {
        try JSONSerialization.jsonObject(with: $0) as? NSDictionary
      }
      #expect(objects[0] != nil)
      #expect(objects[0] == objects[1])
    }
  }

  @Test func reformattedIndexGivesTheSameAnswers() throws {
    let expected = try answers(original.utf8)
    let object = try JSONSerialization.jsonObject(with: Data(original.utf8))
    let variants = [
      try JSONSerialization.data(withJSONObject: object, options: [.prettyPrinted, .sortedKeys]),
      Data(original.replacingOccurrences(of: "\n", with: "\r\n").utf8),
      Data(("\u{FEFF}" + original).utf8), Data(original.dropLast().utf8),
    ]
    for variant in variants {
      #expect(try answers(variant) == expected)
      try scratch.update()
      #expect(try scratch.text("index.json") == original)
    }
  }

  @Test func editOfTheSameLengthIsNoSilentMiss() throws {
    try scratch.write(
      "index.json",
      text: original.replacingOccurrences(of: "\"family\":\"Relic\"", with: "\"family\":\"Ruins\""))
    let index = try FontIndex(contentsOf: scratch.indexFile)
    #expect(
      failure { try index.fonts(matching: FontQuery(family: "Relic")) }?.kind == .damagedIndex)
    #expect(failure { try index.fonts() }?.kind == .damagedIndex)
    #expect(try scratch.update().warnings.map(\.reason) == ["the index was damaged; rebuilt it"])
    #expect(try scratch.text("index.json") == original)
  }

  @Test(.seeded) func flippedBitGivesTheRightAnswerOrAnError() throws {
    var filtered = FontQuery(weight: .bold, features: ["liga"], container: .sfnt)
    filtered.path = "s/har"
    let queries = [
      FontQuery(family: "Tide"), FontQuery(words: ["quill"]), FontQuery(text: "墨"), filtered,
    ]
    func answers(from file: URL) throws -> [[FontDescriptor]] {
      let index = try FontIndex(contentsOf: file)
      return try queries.map { try index.fonts(matching: $0) }
    }
    let expected = try answers(from: scratch.indexFile)
    var random = SeededRandom(testCase: 3)
    var errorCount = 0
    for offset in stride(from: 40, to: original.utf8.count, by: 53) {
      var bytes = Array(original.utf8)
      bytes[offset] ^= 1 << UInt8(random.below(7))
      let file = try scratch.write("index.json", bytes)
      do {
        #expect(
          try answers(from: file) == expected, "\(offset)")
      } catch let error as FontdexError {
        #expect(error.kind == .damagedIndex, "\(offset)")
        errorCount += 1
      }
    }
    #expect(errorCount > 50)
  }

  @Test func truncatedIndexSaysWhatToDo() throws {
    for length in stride(from: 5, to: original.utf8.count - 2, by: 397) {
      let error = try #require(failure { try answers(original.utf8.prefix(length)) })
      #expect(error.kind == .damagedIndex)
      #expect(error.remedy == .rebuildIndex)
    }
    #expect(failure { try scratch.update() }?.kind == .damagedIndex)
    try FontIndex.update(at: scratch.indexFile, options: ScanOptions(rebuilds: true))
    #expect(try scratch.text("index.json") == original)
  }

  @Test func indexCutShortWhileOpenIsAnError() throws {
    let index = try FontIndex(contentsOf: scratch.indexFile)
    truncate(scratch.indexFile.path, 1000)
    #expect(failure { try index.fonts(matching: FontQuery(family: "Tide")) }?.kind == .damagedIndex)
  }

  @Test(arguments: [
    (#"{"format":"fontdex-index","version":3,"fonts":7"#, FontdexError.Kind.newerIndex),
    (#"{"version": 3, "format": "fontdex-index"}"#, .newerIndex),
    (#"{"name": "fontdex-index"}"#, .notAnIndex),
    ("Dear diary", .notAnIndex),
  ])
  func otherFilesAreNeverReplaced(text: String, kind: FontdexError.Kind) throws {
    try scratch.write("index.json", text: text)
    #expect(failure { try FontIndex(contentsOf: scratch.indexFile) }?.kind == kind)
    #expect(failure { try scratch.update(ScanOptions(rebuilds: true)) }?.kind == kind)
    #expect(failure { try FontIndex.current(at: scratch.indexFile) }?.kind == kind)
    #expect(try scratch.text("index.json") == text)
  }

  @Test func emptyFileCountsAsAbsent() throws {
    #expect(failure { try answers([]) }?.kind == .notFound)
    #expect(try scratch.update().added == 10)
  }

  @Test func selfKeepingIndexRepairsItselfOrSaysThatItsFoldersAreLost() throws {
    try scratch.write("index.json", original.utf8.prefix(2300))
    #expect(try FontIndex.current(at: scratch.indexFile).count == 14)
    try scratch.write(
      "index.json", repeatElement(0, count: 2048) + Array(original.utf8.dropFirst(2048)))
    #expect(try FontIndex.current(at: scratch.indexFile).count == 14)
    try scratch.write("index.json", original.utf8.prefix(100))
    try scratch.remove(".index.json.fontdex-folders")
    #expect(
      failure { try FontIndex.current(at: scratch.indexFile) }?.reason.contains("folders was lost")
        == true)
  }

  @Test func answersFromMemoryWhereItCannotWrite() throws {
    try scratch.write("fonts/new.ttf", FontBuilder("New").bytes)
    try scratch.write(".index.json.fontdex-draft/in the way", [])
    let index = try FontIndex.current(at: scratch.indexFile)
    #expect(try index.fonts(matching: FontQuery(family: "New")).count == 1)
    #expect(try scratch.text("index.json") == original)
  }
}
