import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@Suite(.hardTimeLimit) struct StalenessTests {
  private let scratch: Scratch
  private let library: FontLibrary

  init() throws {
    scratch = try Scratch()
    library = try FontLibrary(at: scratch.indexFile)
    for (number, name) in ["Alder", "Birch", "Cedar", "Maple", "Rowan"].enumerated() {
      try scratch.write("fonts/\(number).ttf", FontBuilder(name).bytes)
    }
  }

  private func families() throws -> [String] { try library.fonts().map(\.family) }

  @Test(arguments: [false, true])
  func fontThatIsOverwrittenInPlaceIsFound(isRelative: Bool) throws {
    try scratch.update(ScanOptions(isRelative: isRelative))
    #expect(try library.index().scanReport == nil)
    try scratch.write("fonts/4.ttf", FontBuilder("Sycamore Display").bytes)
    #expect(try library.answer { try $0.count(matching: FontQuery(words: ["sycamore"])) } == 1)
    try scratch.write("fonts/5.ttf", FontBuilder("Yew").bytes)
    #expect(try library.index().count == 6)
  }

  @Test func fileBehindALinkIsFollowed() throws {
    try scratch.write("disk/a.ttf", FontBuilder("Yew").bytes)
    try scratch.link("fonts/link.ttf", to: "../disk/a.ttf")
    try library.update(adding: [scratch.fonts])
    try scratch.remove("disk/a.ttf")
    #expect(try library.index().count == 5)
    try scratch.write("disk/a.ttf", FontBuilder("Yew").bytes)
    #expect(try families().last == "Yew")
  }

  @Test func linkedFolderKeepsItsFontsWhileItIsUnplugged() throws {
    try scratch.write("disk/a.ttf", FontBuilder("Yew").bytes)
    try scratch.link("fonts/external", to: "../disk")
    try scratch.fontdex("index", "fonts")
    try FileManager.default.moveItem(at: scratch["disk"], to: scratch["away"])
    for _ in 0..<2 {
      let outcome = try scratch.fontdex("query", "yew", "--format", "{family}")
      #expect(outcome.lines == ["Yew"])
      #expect(outcome.errors.contains("external: the link leads nowhere; its 1 font file stays"))
    }
    #expect(try scratch.fontdex("query", "alder").errors == "")
    try scratch.write("away/b.ttf", FontBuilder("Yew", "Bold").bytes)
    try FileManager.default.moveItem(at: scratch["away"], to: scratch["disk"])
    #expect(try scratch.fontdex("query", "yew", "--count").lines == ["2"])
  }

  @Test(arguments: [["query"], ["families"], ["match", "serif", "--all"], ["generate", "plist"]])
  func snapshotWarnsOfEveryStaleFontThatItPrints(command: [String]) throws {
    try scratch.update()
    try scratch.remove("fonts/3.ttf")
    try scratch.write("fonts/4.ttf", FontBuilder("Sycamore").bytes)
    let errors = try scratch.shell(#""$FONTDEX" "$@" --index index.json"#, command).errors
    #expect(errors.contains("3.ttf has changed or is gone"))
    #expect(errors.contains("4.ttf has changed or is gone"))
    #expect(!errors.contains("2.ttf"))
  }

  @Test func batchSeesAChangeBeforeItsNextAnswer() throws {
    try scratch.write("new.ttf", FontBuilder("Yew").bytes)
    try scratch.fontdex("index", "fonts")
    let outcome = try scratch.shell(
      """
      mkfifo requests answers; "$FONTDEX" match --batch <requests >answers &
      exec 3>requests 4<answers
      ask() { echo '{"families":"Yew"}' >&3; read -r line <&4; echo "$line"; }
      ask; ask; cp new.ttf fonts/4.ttf; ask
      """)
    #expect(outcome.lines.map { $0.contains("Yew-Regular") } == [false, false, true])
  }

  @Test func emptiedFolderLosesItsFontsAndAnUnpluggedOneIsNotOffered() throws {
    try scratch.write("disk/a.ttf", FontBuilder("Yew").bytes)
    try scratch.write("own/a.ttf", FontBuilder("Elm").bytes)
    try library.update(adding: [scratch["disk"], scratch["own"]])
    try scratch.remove("own/a.ttf")
    try scratch.shell("mv disk away; mkdir disk")
    // The second refresh must still know that the empty folder isn't the disk's own.
    for _ in 1...2 {
      try library.update()
      #expect(try families() == ["Yew"])
      #expect(try library.answer { try $0.match(["Yew"]) }[0].font == nil)
      #expect(try library.index().match(["serif"], text: "a")[0].font == nil)
    }
    try scratch.shell("rmdir disk; mv away disk")
    #expect(try library.answer { try $0.match(["Yew"]) }[0].font?.family == "Yew")
  }

  @Test(arguments: [
    ("ln -s ../../store/a.ttf top/own/a.ttf", "cp new.ttf store/a.ttf"),
    ("ln store/a.ttf top/own/a.ttf", "cp new.ttf store/a.ttf"),
    ("cp store/a.ttf top/own", "mv top old; mkdir -p top/own; cp new.ttf top/own/a.ttf"),
    ("ln -s ../../store top/own/link", "mv store old; mkdir store; cp new.ttf store/a.ttf"),
  ])
  func followerSeesWhatTheSystemDoesNotReport(setUp: String, change: String) throws {
    try scratch.write("store/a.ttf", FontBuilder("Elm").bytes)
    try scratch.write("new.ttf", FontBuilder("Yew Tree").bytes)
    try scratch.shell("mkdir -p top/own; " + setUp)
    let library = try FontLibrary(at: scratch["state/index.json"])
    try library.update(adding: [scratch["top/own"]])
    var follower = FontFollower(library)
    for _ in 1...3 { #expect(try follower.index().fonts().map(\.family) == ["Elm"]) }
    try scratch.shell(change)
    #expect(try follower.index().fonts().map(\.family) == ["Yew Tree"])
  }

  @Test(arguments: [0, 5000])
  func fileWithoutAnExtensionIsFoundOnceItIsFilled(zeroCount: Int) throws {
    try scratch.write("fonts/29457", [UInt8](repeating: 0, count: zeroCount))
    try library.update(adding: [scratch.fonts])
    try FileHandle(forWritingTo: scratch["fonts/29457"]).write(contentsOf: FontBuilder("Yew").bytes)
    #expect(try families().contains("Yew"))
  }

  @Test func relativeIndexFindsAFontOfTheSameSize() throws {
    try scratch.update(ScanOptions(isRelative: true))
    try scratch.write("fonts/0.ttf", FontBuilder("Aspen").bytes)
    #expect(
      try scratch.fontdex("generate", "swift", "--index", "index.json").output.contains("Aspen"))
    #expect(try families().first == "Aspen")
  }

  @Test func fontThatBecomesDamagedIsNamed() throws {
    try scratch.fontdex("index", "fonts")
    try scratch.write("fonts/1.ttf", FontBuilder("Birch").bytes.prefix(400))
    #expect(try scratch.fontdex("query").errors.contains("skipped \(scratch["fonts/1.ttf"].path)"))
    #expect(try scratch.fontdex("query").errors == "")
    #expect(try scratch.fontdex("generate", "swift").errors.contains("1.ttf: damaged"))
  }

  @Test func filesInTheCloudAreCountedAndNotRead() throws {
    try scratch.write("fonts/remote/a.ttf", FontBuilder("Yew").bytes)
    try scratch.write("fonts/.Elm.otf.icloud", text: "bplist00")
    let remote = ["fonts/remote", "fonts/0.ttf"].map {
      FileStatus(path: scratch[$0].path)?.identity
    }
    var options = ScanOptions()
    options.isDataless = { remote.contains($0.identity) }
    let report = try scratch.update(options)
    #expect(report.fonts == 4)
    #expect(report.skipped.map { $0.kind == .notDownloaded } == [true, true, true])
    #expect(try scratch.update().fonts == 6)
    #expect(try scratch.fontdex("query", "--from", "fonts").errors.contains("is in the cloud"))
  }
}
