import Fontdex
import FontdexCompression
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct FontSourceTests {
  private let scratch: Scratch
  private let alder: [UInt8] = FontBuilder("Alder").bytes
  private let birch: [UInt8] = FontBuilder("Birch").bytes

  init() throws { scratch = try Scratch() }

  private func scanning(_ zip: [UInt8], named name: String = "a.zip") throws -> FontIndex {
    try FontIndex(scanning: [try scratch.write(name, zip)])
  }

  @Test func checksumIsCRC32() {
    #expect(ZipArchive.checksum(of: Array("123456789".utf8)) == 0xCBF4_3926)
  }

  @Test(
    arguments: [
      ([[0xCB, 0xCE, 0x2E, 0x74], [0xBA, 0xDA, 0x2E, 0x74]], ["%CB%CE.t", "%BA%DA.t"]),
      ([Array("./a.ttf".utf8), Array(#"x\b"#.utf8)], ["a.ttf", "x/b"]),
      ([Array("a.ttf".utf8), Array("/a.ttf".utf8)], ["a.ttf", "#2/a.ttf"]),
      ([Array("../a.ttf".utf8), []], ["%2E%2E/a.ttf", "#2"]),
    ] as [([[UInt8]], [String])])
  func eachMemberHasAPathThatOpensIt(names: [[UInt8]], paths: [String]) throws {
    let index = try scanning(zipArchive(rawNames: [(names[0], alder), (names[1], birch)]))
    let fonts = try index.fonts()
    #expect(fonts.map(\.path) == paths.map { scratch["a.zip"].path + "/" + $0 })
    #expect(try fonts.map { Array(try $0.open().standaloneData()) } == [alder, birch])
    #expect(try fonts.map(index.isStale) == [false, false])
    #expect(try index.checkingHits { try $0.fonts() }.stalePath == nil)
  }

  @Test func archiveIsKnownByItsBytesAndItsNestedOnesAreCounted() throws {
    let inner = zipArchive([("b.ttf", birch)])
    let index = try scanning(zipArchive([("a.ttf", alder), ("in/b.ZIP", inner)]), named: "a.whl")
    #expect(try index.fonts().map(\.family) == ["Alder"])
    #expect(index.scanReport?.unopenedArchives == 1)
  }

  @Test func damageIsReportedAndAnUnknownMethodIsNoDamage() throws {
    var collection = FontBuilder.collection([FontBuilder("Alder"), FontBuilder("Birch")])
    collection.replaceSubrange(16..<20, with: [0, 0, 0, 16])
    let damaged = try scanning(zipArchive([("a.ttc", collection)])).skippedFiles()
    #expect(damaged.map(\.kind) == [.damaged])
    let packed = try scanning(zipArchive([("a.ttf", alder)], method: .deflate64), named: "b.zip")
    #expect(try packed.skippedFiles().map(\.kind) == [.unreadable])
  }

  @Test func identicalMembersAreCopiesAndNeverTheBest() throws {
    let zip = try scratch.write(
      "a.zip", zipArchive([("Alder-Regular.ttf", alder), ("b.ttf", alder)]))
    let file = try scratch.write("fonts/a very long name (1).ttf", alder)
    let found = try Duplicates(in: try FontIndex(scanning: [zip, file]))
    #expect(found.identicalFiles.map { $0.files.map(\.path).first } == [file.path])
    #expect(found.identicalFiles.map(\.copyCount) == [3] && found.nameConflicts.isEmpty)
  }

  @Test func extractReadsAZipAndNeverReplacesIt() throws {
    let zip = zipArchive([("a.ttf", alder)])
    try scratch.write("a.zip", zip)
    #expect(
      try scratch.fontdex("extract", "Alder-Regular", "--from", "a.zip", "-o", "b.ttf").status == 0)
    #expect(try Data(contentsOf: scratch["b.ttf"]) == Data(alder))
    #expect(
      try scratch.fontdex("extract", "a.zip/a.ttf", "-o", "x/../a.zip", "--force").status == 2)
    #expect(try Data(contentsOf: scratch["a.zip"]) == Data(zip))
  }

  @Test func fontsFromMemoryHaveIDsOfTheirOwn() throws {
    let index = try scratch.index().adding(fontsIn: Data(alder)).adding(fontsIn: Data(birch))
    #expect(Set(index.addedFonts.map(\.id)).count == 2)
    #expect(try !index.index.isStale(index.addedFonts[0]))
  }

  @Test func openFaceNeverMixesTwoFonts() throws {
    let large = FontBuilder("Alder") { $0.characters = [0x20...0x2000] }
    let file = try scratch.write("a.ttf", large.bytes)
    let face = try FontDescriptor.all(in: file)[0].open()
    let handle = try FileHandle(forWritingTo: file)
    try handle.write(contentsOf: large.with { $0.lettering = .serif }.bytes)
    #expect(failure { try (0..<face.glyphCount).map(face.bounds(of:)) }?.kind == .changedFile)
  }
}
