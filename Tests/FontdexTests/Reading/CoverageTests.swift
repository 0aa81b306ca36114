import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import Foundation
import Testing

@Suite(.hardTimeLimit) struct CoverageTests {
  private func face(_ subtables: (platform: Int, encoding: Int, bytes: [UInt8])...) throws
    -> FontFile.Face
  {
    let font = FontBuilder("A") {
      $0.characters = [0x41...0x5A]
      $0.replacedTables["cmap"] = CmapBuilder.table(subtables)
    }
    return try FontFile(data: Data(font.bytes)).faces[0]
  }

  @Test func format0IsDecodedAsMacRoman() throws {
    let glyphs = (0..<256).map { UInt8($0 == 0x41 || $0 == 0x8E ? 1 : 0) }
    #expect(
      try face((1, 0, words(0, 262, 0) + glyphs)).coverage.ranges == [0x41...0x41, 0xE9...0xE9])
  }

  @Test func format2IsDecodedAsItsCodePage() throws {
    let keys = (0..<256).flatMap { words($0 == 0x82 ? 8 : 0) }
    let subheaders = words(0x41, 1, 0, 10) + words(0xA0, 2, 0, 4)
    let table = words(2, 540, 0) + keys + subheaders + words(1, 2, 0)
    #expect(try face((3, 2, table)).coverage.ranges == [0x41...0x41, 0x3042...0x3042])
  }

  @Test func format4LeavesOutGlyphZero() throws {
    let table = CmapBuilder.format4(
      [(0x30, 0x34, -0x32, 0), (0x41, 0x44, 1, 4)], glyphs: [5, 0, 0xFFFF, 7])
    let face = try face((3, 1, table))
    #expect(face.coverage.ranges == [0x30...0x31, 0x33...0x34, 0x41...0x41, 0x44...0x44])
    #expect(face.descriptor.characterCount == 6)
  }

  @Test func segmentThatPointsOutsideLosesOnlyItself() throws {
    let table = CmapBuilder.format4([(0x30, 0x39, 0, 0x7000), (0x41, 0x5A, 1, 0)])
    #expect(try face((3, 1, table)).coverage.ranges == [0x41...0x5A])
  }

  @Test(.seeded, arguments: 0..<20)
  func glyphArraysOfAnyShape(seed: Int) throws {
    var random = SeededRandom(testCase: seed)
    let glyphs = (0..<1 + random.below(300)).map { _ in
      random.chance(oneIn: 2 + seed * seed) ? 0 : random.pick([1, 0x100, 0x8000, 0xFFFF])
    }
    let array = glyphs.flatMap { words($0) }
    let expected = glyphs.indices.filter { glyphs[$0] != 0 }.map { UInt32($0) + 0x100 }
    let format6 = words(6, 10 + array.count, 0, 0x100, glyphs.count) + array
    let format10 = words(10, 0, 0, 20 + array.count, 0, 0, 0, 0x100, 0, glyphs.count) + array
    for table in [format6, format10] {
      #expect(Array(try face((0, 3, table)).coverage.ranges.joined()) == expected)
    }
  }

  @Test func groupsAreClampedSortedAndMerged() throws {
    let groups = [(0x10FFF0, 0xFFFF_FFFF, 9), (0x50, 0x40, 1), (0x41, 0x45, 0), (0x44, 0x48, 3)]
    #expect(
      try face((3, 10, CmapBuilder.format12(groups))).coverage.ranges == [
        0x42...0x48, 0x10FFF0...0x10FFFF,
      ])
    #expect(
      try face((3, 10, CmapBuilder.format12(groups, as: 13))).coverage.ranges == [
        0x44...0x48, 0x10FFF0...0x10FFFF,
      ])
  }

  @Test func bestSubtableWinsUnlessItIsDamaged() throws {
    let basic = CmapBuilder.format4([(0x41, 0x41, 1, 0)])
    #expect(
      try face((3, 1, basic), (3, 10, CmapBuilder.format12([(0x42, 0x42, 1)]))).coverage.ranges == [
        0x42...0x42
      ])
    #expect(try face((3, 1, basic), (3, 10, words(12))).coverage.ranges == [0x41...0x41])
  }

  @Test func symbolFontsAnswerToBothCodesButSpeakNoLanguage() throws {
    let face = try face((3, 0, CmapBuilder.format4([(0xF020, 0xF07E, 1, 0)])))
    #expect(face.coverage.ranges == [0x20...0x7E, 0xF020...0xF07E])
    #expect(face.descriptor.characterCount == 95)
    #expect(face.descriptor.traits == .symbol)
    #expect(face.languages == [])
  }

  @Test func featuresAreSortedAndDistinct() throws {
    let font = FontBuilder("A") {
      $0.substitutions = ["smcp", "liga", "liga", "kern"]
      $0.positionings = ["mark", "kern"]
    }
    #expect(try font.descriptor().features == ["kern", "liga", "mark", "smcp"])
  }
}
