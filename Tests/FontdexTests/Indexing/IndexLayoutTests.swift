import FontdexFontBuilder
import FontdexOpenType
import FontdexSupport
import Foundation
import Testing

@testable import FontdexIndex
@testable import FontdexReading
@testable import FontdexRecovery
@testable import FontdexReview
@testable import FontdexStorage

@Suite(.hardTimeLimit) struct IndexLayoutTests {
  /// If this fails, small indexes of format 1 still open as plain JSON, but large ones don't.
  @Test(arguments: ["version-1.json", "version-1-relative.json"])
  func formatOneIsConvertedLineByLine(name: String) throws {
    let bytes = [UInt8](try Data(contentsOf: fixture("Index/\(name)")))
    let lines = RecordLines(storage: .memory(bytes), size: bytes.count)
    #expect(try lines.format1Snapshot(base: "/").count == 14)
  }

  @Test(arguments: ["version-2.json", "later-release.json"])
  func formatTwoOpensOnTheFastPath(name: String) throws {
    let snapshot = try IndexOpener(path: fixture("Index/\(name)").path).open()
    #expect(snapshot.origin == .written)
    #expect(try snapshot.hasValidChecksum())
    #expect(try snapshot.rows(named: "墨ゴシック").count == 1)
  }

  @Test func forgeryLeavesAWholeIndexAsItIs() throws {
    for name in ["version-1.json", "version-2.json"] {
      let bytes = [UInt8](try Data(contentsOf: fixture("Index/\(name)")))
      #expect(IndexForgery.sealed(bytes) == bytes, "\(name)")
    }
  }

  private func scratch(withReader revision: Int) throws -> Scratch {
    let scratch = try Scratch()
    _ = try scratch.index([FontBuilder("A")])
    let bytes = [UInt8](try Data(contentsOf: scratch.indexFile))
    try scratch.write("index.json", IndexForgery.sealed(bytes) { $0.reader = revision })
    #expect(try IndexOpener(path: scratch.indexFile.path).open().hasValidChecksum())
    return scratch
  }

  @Test func olderReaderRevisionRereadsEveryFile() throws {
    let scratch = try scratch(withReader: 0)
    #expect(try FontIndex.current(at: scratch.indexFile).scanReport?.changed == 1)
  }

  @Test func olderRecordsOfAnAbsentFolderAreRereadWhenItReturns() throws {
    let scratch = try scratch(withReader: 0)
    _ = try scratch.shell("mv fonts away")
    #expect(try scratch.update().fonts == 1)
    #expect(try FontIndex.current(at: scratch.indexFile).scanReport == nil)
    _ = try scratch.shell("mv away fonts")
    #expect(try scratch.update().changed == 1)
  }

  @Test func newerReadersIndexIsReadButNeverReplaced() throws {
    let scratch = try scratch(withReader: FaceValue.revision + 1)
    let before = try scratch.text("index.json")
    try scratch.write("fonts/b.ttf", FontBuilder("B").bytes)
    #expect(failure { try scratch.update() }?.kind == .newerIndex)
    #expect(try FontIndex.current(at: scratch.indexFile).count == 2)
    #expect(try scratch.text("index.json") == before)
  }

  @Test func fontThatShrinksWhileItIsReadIsAnError() throws {
    let scratch = try Scratch()
    let path = try scratch.write("a.ttf", FontBuilder("A").bytes).path
    let source = ByteSource(
      FileSupplier(try OpenFile(path), size: FontBuilder("A").bytes.count),
      count: FontBuilder("A").bytes.count)
    truncate(path, 100)
    #expect(throws: ParseError.unreadable("the file shrank while it was being read")) {
      try Container(reading: source)
    }
  }

  @Test func everyKindOfStampIsReadAsItWasWritten() {
    let status = FileStatus(path: packageRoot.path)
    let stamps = [
      Stamp(status), Stamp(retrying: status), .retry(nil), .missing, .size(0), .size(70000),
      .listing(5), .listing(.max),
    ]
    for stamp in stamps {
      let text = Array([UInt8](writing: { $0.write(stamp: stamp) }).dropFirst().dropLast())
      #expect(text.withUnsafeBufferPointer(Stamp.init(parsing:)) == stamp)
    }
  }

  @Test func recordLongerThanAReadIsFound() throws {
    let scratch = try Scratch()
    let font = FontBuilder("Long") { font in
      font.characters = [0x20...0x3000]
      font.substitutions = (0..<10000).map { String(10000 + $0).suffix(4).description }
    }
    let index = try scratch.index([FontBuilder("A"), font, FontBuilder("Z")])
    #expect(try index.fonts().map(\.features.count) == [0, 10000, 0])
    #expect(try index.fonts(matching: FontQuery(family: "Long")).count == 1)
  }
}
