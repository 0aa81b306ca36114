import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct RefreshTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func counts(_ report: IndexReport) -> [Int] {
    [report.added, report.changed, report.removed, report.unchanged]
  }

  @Test func countsFilesAndRereadsOnlyWhatChanged() throws {
    _ = try scratch.index(["A", "B", "C"].map { FontBuilder($0) })
    #expect(counts(try scratch.update()) == [0, 0, 0, 3])
    try scratch.write("fonts/0.ttf", FontBuilder("Other").bytes)
    try scratch.write(
      "fonts/new.ttc", FontBuilder.collection([FontBuilder("D"), FontBuilder("E")]))
    try scratch.remove("fonts/1.ttf")
    let report = try FontIndex.update(at: scratch.indexFile)
    #expect((counts(report), report.files, report.fonts) == ([1, 1, 1, 1], 3, 4))
    #expect(counts(try scratch.update(ScanOptions(rebuilds: true))) == [0, 3, 0, 0])
  }

  @Test func noticesAReplacementWithTheSameSizeAndTime() throws {
    _ = try scratch.index([FontBuilder("Aa")])
    try scratch.write("other.ttf", FontBuilder("Bb").bytes)
    _ = try scratch.shell("touch -r fonts/0.ttf other.ttf && mv other.ttf fonts/0.ttf")
    #expect(try scratch.index().fonts().map(\.family) == ["Bb"])
  }

  @Test(.seeded, arguments: 0..<3)
  func refreshAndAnyThreadCountGiveTheBytesOfARebuild(seed: Int) throws {
    var random = SeededRandom(testCase: seed)
    let contents =
      (0..<6).flatMap { GeneratedCollection.family($0).map(\.bytes) } + [
        [], Array("OTTO cut short".utf8),
      ]
    for round in 0..<4 {
      for _ in 0..<(round == 0 ? 60 : 5) {
        let path =
          "fonts/\(random.below(2))/\(random.below(40)).\(random.pick(["ttf", "ttf", "txt"]))"
        try scratch.write(path, random.pick(contents))
        if random.chance(oneIn: 3) { try scratch.remove(path) }
      }
      try scratch.update(ScanOptions(threadCount: 1 + round))
      let refreshed = try scratch.text("index.json")
      try scratch.remove("index.json")
      try scratch.update(ScanOptions(threadCount: 7))
      #expect(try scratch.text("index.json") == refreshed)
    }
  }

  @Test func newPathThatDoesNotExistLeavesTheIndexAsItWas() throws {
    _ = try scratch.index([FontBuilder("A")])
    let before = try scratch.text("index.json")
    let error = failure {
      try FontIndex.update(at: scratch.indexFile, adding: [scratch["nowhere"]])
    }
    #expect((error?.kind, error?.path) == (.notFound, scratch["nowhere"].path))
    #expect(try scratch.text("index.json") == before)
  }

  @Test(arguments: ["mv fonts away", "mv fonts away; mkdir fonts"])
  func unmountedFolderKeepsItsRecordsUntilForgotten(unmounting: String) throws {
    _ = try scratch.index([FontBuilder("A")])
    try scratch.write("more/b.ttf", FontBuilder("B").bytes)
    try scratch.shell(unmounting)
    for _ in 0..<2 {
      let report = try FontIndex.update(at: scratch.indexFile, adding: [scratch["more"]])
      #expect(
        (report.fonts, report.removed, report.warnings.map(\.path)) == (2, 0, [scratch.fonts.path]))
    }
    #expect(
      try FontIndex(contentsOf: scratch.indexFile).fonts(
        matching: FontQuery(family: "A", text: "a")
      ).count == 1)
    #expect(
      counts(try FontIndex.update(at: scratch.indexFile, forgetting: [scratch.fonts])) == [
        0, 0, 1, 1,
      ])
  }

  @Test func forgettingKeepsWhatAnotherFolderCovers() throws {
    try scratch.write("fonts/a.ttf", FontBuilder("A").bytes)
    try scratch.write("fonts/inner/b.ttf", FontBuilder("B").bytes)
    try FontIndex.update(at: scratch.indexFile, adding: [scratch.fonts, scratch["fonts/inner"]])
    #expect(
      counts(try FontIndex.update(at: scratch.indexFile, forgetting: [scratch.fonts])) == [
        0, 0, 1, 1,
      ])
    #expect(
      failure { try FontIndex.update(at: scratch.indexFile, forgetting: [scratch.fonts]) }?.kind
        == .invalidArgument)
  }

  @Test func indexInsideItsOwnFolderStaysCurrent() throws {
    try scratch.write("fonts/a.ttf", FontBuilder("A").bytes)
    let file = scratch["fonts/index.json"]
    try FontIndex.update(at: file, adding: [scratch.fonts])
    #expect(try FontIndex.current(at: file).scanReport == nil)
    try scratch.write("fonts/b.ttf", FontBuilder("B").bytes)
    #expect(try FontIndex.current(at: file).scanReport?.added == 1)
  }

  @Test func relativeIndexWorksWhereverItLands() throws {
    try scratch.write("app/Fonts/a.ttf", FontBuilder("A").bytes)
    try FontIndex.update(
      at: scratch["app/index.json"], adding: [scratch["app/Fonts"]],
      options: ScanOptions(isRelative: true))
    let text = try scratch.text("app/index.json")
    #expect(!text.contains(scratch.root.path))
    _ = try scratch.shell("cp -R app moved && rm -r app && touch -t 200101010000 moved/Fonts/a.ttf")

    let index = try FontIndex(contentsOf: scratch["moved/index.json"])
    let font = try #require(try index.fonts(matching: FontQuery(family: "A")).first)
    #expect((font.path, try index.isStale(font)) == (scratch["moved/Fonts/a.ttf"].path, false))
    #expect(counts(try FontIndex.update(at: scratch["moved/index.json"])) == [0, 1, 0, 0])
    #expect(try scratch.text("moved/index.json") == text)
  }

  @Test func relativeIndexIgnoresLinksAboveIt() throws {
    try scratch.write("app/fonts/a.ttf", FontBuilder("A").bytes)
    try scratch.write("app/data/.keep", [])
    try scratch.link("link", to: "app")
    try scratch.link("shortcut", to: "app/data")
    try FontIndex.update(
      at: scratch["app/data/i.json"], adding: [scratch["link/fonts"]],
      options: ScanOptions(isRelative: true))
    #expect(try scratch.text("app/data/i.json").contains("\"roots\":[ \n\"../fonts\"\n]"))
    #expect(
      try FontIndex(contentsOf: scratch["shortcut/i.json"]).fonts().map(\.url) == [
        scratch["app/fonts/a.ttf"]
      ])
  }

  @Test func unmountedFolderInsideALinkedOneKeepsItsRecords() throws {
    try scratch.write("fonts/disk/a.ttf", FontBuilder("A").bytes)
    try scratch.link("link", to: "fonts")
    try FontIndex.update(at: scratch.indexFile, adding: [scratch["link"], scratch["link/disk"]])
    try scratch.shell("mv fonts/disk away; mkdir fonts/disk")
    #expect(try FontIndex.update(at: scratch.indexFile).fonts == 1)
  }

  @Test func fontThatWasStillDownloadingIsNoticedLater() throws {
    try scratch.write("fonts/a.ttf", [])
    try scratch.link("fonts/b.ttf", to: "../whole.ttf")
    try scratch.update()
    #expect(try FontIndex.current(at: scratch.indexFile).scanReport == nil)
    try scratch.write("whole.ttf", FontBuilder("A").bytes)
    #expect(try FontIndex.current(at: scratch.indexFile).count == 1)
    _ = try scratch.shell("cat whole.ttf >> fonts/a.ttf")
    #expect(try FontIndex.current(at: scratch.indexFile).count == 2)
  }

  @Test func fileIsNoLongerReportedOnceItIsNoRoot() throws {
    let notes = try scratch.write("fonts/notes.txt", text: "hello")
    #expect(try FontIndex.update(at: scratch.indexFile, adding: [notes]).skipped.count == 1)
    #expect(
      try FontIndex.update(at: scratch.indexFile, adding: [scratch.fonts], forgetting: [notes])
        .skipped == [])
  }

  @Test func filesThatAreNoFontsAddNothingEach() throws {
    try scratch.write("fonts/notes/0.txt", text: "hello")
    _ = try scratch.index([FontBuilder("A")])
    let size = try scratch.text("index.json").utf8.count
    for number in 1..<100 { try scratch.write("fonts/notes/\(number).txt", text: "hello") }
    try scratch.update()
    // The folder's stamp may gain a few digits.
    #expect(try scratch.text("index.json").utf8.count < size + 20)
  }

  @Test func fileThatBecomesAFontInPlaceIsFoundByIndex() throws {
    try scratch.write("fonts/download", text: "not yet")
    try scratch.write("whole.ttf", FontBuilder("A").bytes)
    try scratch.update()
    _ = try scratch.shell("cat whole.ttf > fonts/download")
    #expect(try scratch.update().added == 1)
  }

  @Test func automaticRefreshGivesTheBytesOfARebuild() throws {
    for path in ["a/1.txt", "a/2.txt", "b/1.txt"] { try scratch.write("fonts/\(path)", text: path) }
    _ = try scratch.index([FontBuilder("A")])
    try scratch.write("fonts/b/2.txt", text: "new")
    try scratch.write("fonts/b/new.ttf", FontBuilder("B").bytes)
    #expect(try FontIndex.current(at: scratch.indexFile).scanReport?.added == 1)
    let refreshed = try scratch.text("index.json")
    try scratch.update(ScanOptions(rebuilds: true))
    #expect(try scratch.text("index.json") == refreshed)
  }

  @Test func openIndexIsASnapshot() throws {
    let old = try scratch.index([FontBuilder("A")])
    #expect(try scratch.index([FontBuilder("Longer")]).fonts().map(\.family) == ["Longer"])
    #expect(try old.fonts().map(\.family) == ["A"])
    #expect(try old.isStale(try old.fonts()[0]))
  }

  @Test func linkedIndexIsReplacedAtItsTarget() throws {
    try scratch.link("index.json", to: "real.json")
    _ = try scratch.index([FontBuilder("A")])
    #expect(try FontIndex(contentsOf: scratch["real.json"]).count == 1)
  }
}
