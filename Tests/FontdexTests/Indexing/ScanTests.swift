import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@Suite(.hardTimeLimit) struct ScanTests {
  private let scratch: Scratch
  private let font: [UInt8] = FontBuilder("Harbor").bytes

  init() throws { scratch = try Scratch() }

  private func indexedPaths() throws -> [String] {
    try scratch.index().fonts().map { FilePath.relative($0.path, to: scratch.fonts.path) }.sorted()
  }

  @Test func firstBytesDecideWhatIsAFont() throws {
    for name in ["A.TTF", "bare", ".hidden.ttf", "single.ttc", "notes.txt"] {
      try scratch.write("fonts/\(name)", font)
    }
    try scratch.write("fonts/._A.TTF", [0, 5, 22, 7, 0, 2, 0, 0])
    try scratch.write("fonts/answer", text: "true, and more besides")
    try scratch.write("fonts/icon.ico", [0, 0, 1, 0] + repeatElement(1, count: 40))
    #expect(try scratch.update().skipped == [])
    #expect(try indexedPaths() == [".hidden.ttf", "A.TTF", "bare", "notes.txt", "single.ttc"])
  }

  @Test func badFilesAreReportedEveryTimeAndStopNothing() throws {
    try scratch.write("fonts/good.ttf", font)
    try scratch.write("fonts/cut.ttf", font.prefix(400))
    try scratch.write("fonts/empty.otf", [])
    try scratch.write("fonts/old.pfb", [0x80, 1, 0, 0])
    try scratch.link("fonts/broken.ttf", to: "nowhere")
    mkfifo(scratch["fonts/pipe.ttf"].path, 0o644)
    let report = try scratch.update()
    #expect(report.fonts == 1)
    #expect(
      report.skipped.map(\.reason) == [
        "the file is gone, or is a broken link",
        "damaged: the file ends before its 'glyf' table does",
        "not an OpenType or TrueType font", "Type 1 fonts are not supported", "not a regular file",
      ])
    #expect(try scratch.update().skipped == report.skipped)
  }

  @Test func eachFolderIsVisitedOnceByItsPlainestWay() throws {
    try scratch.write("fonts/real/a.ttf", font)
    try scratch.write("outside/b.ttf", font)
    try scratch.link("fonts/alias", to: "real")
    try scratch.link("fonts/real/loop", to: "..")
    try scratch.link("fonts/y", to: "../outside")
    try scratch.link("fonts/x", to: "../outside")
    try scratch.link("fonts/file.ttf", to: "real/a.ttf")
    #expect(try indexedPaths() == ["file.ttf", "real/a.ttf", "x/b.ttf"])
  }

  @Test func overlappingRootsGiveEachFontOnce() throws {
    let file = try scratch.write("fonts/inner/a.ttf", font)
    let roots = [scratch.fonts, scratch["fonts/inner"], file, scratch["fonts/inner/../inner/"]]
    #expect(try FontIndex(scanning: roots).count == 1)
  }

  @Test func namedFileThatIsNoFontIsReported() throws {
    let report = try FontIndex(scanning: [try scratch.write("notes.txt", text: "hello")]).scanReport
    #expect(report?.skipped.map(\.reason) == ["not an OpenType or TrueType font"])
  }

  #if os(Linux)
    @Test func nameThatIsNotUTF8IsReported() throws {
      try scratch.write("fonts/good.ttf", font)
      _ = try scratch.shell(#"cp fonts/good.ttf fonts/$'caf\xe9.ttf'; mkdir fonts/$'\xff'"#)
      defer { _ = try? scratch.shell("rm -r fonts") }
      let report = try scratch.update()
      #expect(report.fonts == 1)
      #expect(
        report.skipped.map(\.reason) == [
          "the file's name isn't UTF-8; rename it", "the folder's name isn't UTF-8",
        ])
    }
  #endif

  @Test(.disabled(if: geteuid() == 0, "root can read any folder"))
  func unreadableFolderIsReported() throws {
    try scratch.write("fonts/locked/a.ttf", font)
    chmod(scratch["fonts/locked"].path, 0)
    defer { chmod(scratch["fonts/locked"].path, 0o755) }
    #expect(
      try scratch.update().skipped.map(\.reason) == ["the folder can't be read: permission denied"])
  }

  @Test func fileThatVanishesDuringAScanIsReported() throws {
    let path = try scratch.write("fonts/a.ttf", font).path
    let index = try FontIndex(scanning: [scratch.fonts]) { _ in unlink(path) }
    #expect(index.scanReport?.skipped.map(\.reason) == ["the file is gone, or is a broken link"])
  }

  @Test func reportsProgressInOrder() async throws {
    try GeneratedCollection.write(fileCount: 60, to: scratch.fonts)
    let (stream, continuation) = AsyncStream.makeStream(of: ScanProgress.self)
    let report = try await FontIndex.update(at: scratch.indexFile, adding: [scratch.fonts]) {
      continuation.yield($0)
    }
    continuation.finish()
    let steps = await stream.reduce(into: []) { $0.append([$1.completedFiles, $1.totalFiles]) }
    #expect(steps == (0...60).map { [$0, 60] })
    #expect(report.files == 60)
  }

  @Test func cancellingTheTaskStopsTheScanAndWritesNothing() async throws {
    try GeneratedCollection.write(fileCount: 60, to: scratch.fonts)
    let (started, continuation) = AsyncStream.makeStream(of: Void.self)
    let wasCancelled = DispatchSemaphore(value: 0)
    let task = Task {
      try await FontIndex.update(at: scratch.indexFile, adding: [scratch.fonts]) { progress in
        guard progress.completedFiles == 0 else { return }
        continuation.finish()
        wasCancelled.wait()
      }
    }
    for await _ in started {}
    task.cancel()
    wasCancelled.signal()
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(try scratch.names() == ["fonts"])
  }
}
