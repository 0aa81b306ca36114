import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import Foundation
import Testing

@Suite(.hardTimeLimit) struct LimitTests {
  private func reason(_ bytes: [UInt8]) -> String {
    failure { try FontFile(data: Data(bytes)) }.map {
      $0.kind == .overLimit ? $0.reason : "\($0.kind)"
    } ?? "accepted"
  }

  /// A collection whose faces are all the same directory.
  private func repeating(_ font: FontBuilder, times count: Int) -> [UInt8] {
    let offset = 12 + 4 * count
    return Array("ttcf".utf8) + words(1, 0, 0, count)
      + repeatElement(words(0, offset), count: count).joined()
      + SFNTWriter.font(signature: font.signature, tables: font.tables, base: offset)
  }

  @Test func facesInACollection() {
    #expect(reason(Array("ttcf".utf8) + words(1, 0, 0xFFFF, 0xFFFF)).contains("4294967295 faces"))
  }

  @Test(arguments: [(1, 5000, "5000 instances"), (200, 0, "200 axes")])
  func axesAndInstances(axes: Int, instances: Int, cause: String) {
    #expect(
      reason(
        FontBuilder("A") { $0.replacedTables["fvar"] = words(1, 0, 16, 2, axes, 20, instances, 8) }
          .bytes
      ).contains(cause))
  }

  @Test func nameLength() throws {
    let long = String(repeating: "x", count: 1025)
    #expect(reason(FontBuilder(long).bytes).contains("bytes in one name"))
    #expect(try FontBuilder("A") { $0.setName(14, long) }.descriptor().licenseURL == nil)
  }

  @Test func tableSize() throws {
    var bytes = FontBuilder("A") { $0.replacedTables["fvar"] = words(0, 0) }.bytes
    let record = try #require(
      stride(from: 12, to: 300, by: 16).first { bytes[$0...].starts(with: "fvar".utf8) })
    bytes.replaceSubrange(record + 12..<record + 16, with: words(0x200, 0))
    #expect(reason(bytes + Array(repeating: 0, count: 0x200_0000)).contains("bytes in one table"))
  }

  @Test func expandedSize() {
    var bytes = FontBuilder("A").woff()
    bytes.replaceSubrange(56..<60, with: words(0x7000, 0))
    #expect(reason(bytes).contains("bytes once expanded"))
  }

  #if os(Linux)
    @Test func largeWebFontsFitUnderAMemoryCap() throws {
      let scratch = try Scratch()
      // One `name` table of 120 MB, a stream of one byte, and enough after it to make that plausible.
      let header =
        Array("wOF2OTTO".utf8) + words(0, 0, 1, 0, 0, 0, 0, 1)
        + words(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
      try scratch.write(
        "large.woff2", header + [5, 0xBC, 0x80, 0x80, 0] + repeatElement(0, count: 1_300_000))
      try GeneratedCollection.write(fileCount: 100, to: scratch.fonts)
      let outcome = try scratch.shell(
        #"ulimit -v 1000000; "$FONTDEX" index fonts large.woff2 --threads 64"#)
      #expect(outcome.status == 0, "\(outcome.errors)")
      #expect(outcome.errors.contains("can't be decoded"), "\(outcome.errors)")
    }

    @Test func largeSourceFileFitsUnderAMemoryCap() throws {
      let scratch = try Scratch()
      let filler = String(repeating: "{,", count: 500_000)
      try scratch.write("App/A.swift", text: filler + #"Font.custom("Nope", size: 1)"#)
      let outcome = try scratch.shell(#"ulimit -d 60000; "$FONTDEX" check App"#)
      #expect(outcome.output.hasPrefix("App/A.swift:1:1000014: warning: 'Nope'"))
    }
  #endif

  @Test func editedIndexWithTooManyValues() throws {
    let text =
      #"{"format":"fontdex-index","version":1,"fonts":["#
      + String(repeating: "0,", count: 4_000_001)
    let scratch = try Scratch()
    let file = try scratch.write("index.json", text: text)
    #expect(failure { try FontIndex(contentsOf: file) }?.reason.contains("too large") == true)
  }

  @Test func folderDepth() throws {
    let scratch = try Scratch()
    try scratch.write(
      "fonts/" + String(repeating: "d/", count: 130) + "a.ttf", FontBuilder("A").bytes)
    #expect(
      try scratch.update().skipped.map(\.reason) == [
        "over the limit: folders nest more than 128 deep"
      ])
  }

  @Test func countsThatMultiplyAreRefused() {
    let instances = (0..<200).map { FontBuilder.Instance("Same", [Double($0)]) }
    let variable = FontBuilder.variable([.init("wght", 0...900, default: 400)], instances)
    #expect(reason(variable.bytes) == "accepted")
    #expect(reason(repeating(variable, times: 2000)).contains("repeat far more data"))

    // Every segment points at the same glyph array.
    let segments = (0..<1000).map { (first: 0, last: 9999, delta: 0, rangeOffset: 2 * (1001 - $0)) }
    let cmap = CmapBuilder.table([
      (3, 1, CmapBuilder.format4(segments, glyphs: Array(repeating: 1, count: 10000)))
    ])
    #expect(
      reason(FontBuilder("A") { $0.replacedTables["cmap"] = cmap }.bytes).contains(
        "repeat far more data"))
  }

  @Test func largeRealisticCollectionIsAccepted() {
    #expect(
      reason(FontBuilder.collection((0..<200).map { FontBuilder("Face \($0)") })) == "accepted")
  }
}
