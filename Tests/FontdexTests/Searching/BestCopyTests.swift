import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct BestCopyTests {
  enum Flaw: CaseIterable { case subset, newerSubset, fewerCharacters, older, link, longerPath }

  private let scratch: Scratch
  private let full: FontBuilder = FontBuilder("Alder") { $0.setName(5, "Version 2.000") }

  init() throws {
    scratch = try Scratch()
    try scratch.write("fonts/z.ttf", full.bytes)
  }

  /// The worse copy's path sorts first.
  private func addCopy(with flaw: Flaw) throws {
    var copy = full
    switch flaw {
    case .subset: copy.characters = [0x61...0x63]
    case .newerSubset:
      copy.characters = [0x61...0x63]
      copy.setName(5, "Version 3.000")
    case .fewerCharacters: copy.characters = [0x20...0x7D]
    case .older: copy.setName(5, "Version 1.000")
    case .link: return try scratch.link("fonts/a.ttf", to: "z.ttf")
    case .longerPath: break
    }
    try scratch.write(flaw == .longerPath ? "fonts/a copy.ttf" : "fonts/a.ttf", copy.bytes)
  }

  @Test(arguments: Flaw.allCases)
  func everyCommandTakesTheSameCopy(flaw: Flaw) throws {
    try addCopy(with: flaw)
    let index = try scratch.index()
    for name in ["Alder", "Alder-Regular", "sans-serif"] {
      #expect(try index.match([name])[0].font?.fileName == "z.ttf")
    }
    #expect(try index.families()[0].representative.fileName == "z.ttf")
    let list = try scratch.fontdex("generate", "plist", "--from", "fonts")
    #expect(list.lines.filter { $0.contains(".ttf") } == ["\t\t<string>z.ttf</string>"])
    try scratch.fontdex("picker", "--from", "fonts", "--output", "page.html")
    #expect(try scratch.text("page.html").contains(#""Alder-Regular","z.ttf""#))
    let groups = try scratch.fontdex("duplicates", "--from", "fonts", "--json").json()
    let files = try #require(groups?.first?["files"] as? [[String: Any]])
    #expect(files.map { $0["best"] as? Bool } == [true, false])
    #expect(files[0]["path"] as? String == scratch["fonts/z.ttf"].path)
  }

  @Test func checkAdvisesKeepingTheFullFont() throws {
    let project = try SampleProject()
    try project.scratch.write(
      "App/Fonts/a.ttf",
      FontBuilder("Harbor", "Bold", weight: 700) { $0.characters = [0x61...0x63] }.bytes)
    try project.list("a.ttf", "brand.ttf")
    #expect(
      try project.faults()[0].message.contains(
        "keep App/Fonts/brand.ttf, which has more characters (95 against 3)"))
  }

  @Test func staticSubsetDoesNotReplaceItsVariableFont() throws {
    try scratch.write("tide/a.ttf", FontBuilder("Tide") { $0.characters = [0x61...0x63] }.bytes)
    try scratch.write(
      "tide/v.ttf", FontBuilder.variable([.init("wght", 400...700, default: 400)]).bytes)
    let list = try scratch.fontdex("generate", "plist", "--from", "tide")
    #expect(list.lines.filter { $0.contains(".ttf") } == ["\t\t<string>v.ttf</string>"])
    #expect(try FontIndex(scanning: [scratch["tide"]]).match(["Tide"])[0].font?.fileName == "v.ttf")
  }

  @Test func linkToACopyElsewhereFreesNothing() throws {
    try scratch.write("downloads/a.ttf", full.bytes)
    try scratch.link("fonts/a.ttf", to: "../downloads/a.ttf")
    let found = Duplicates(among: try scratch.index().fonts())
    #expect(found.freeableSize == 0)
    #expect(
      found.identicalFiles[0].files.map(\.linkTarget) == [nil, scratch["downloads/a.ttf"].path])
  }

  @Test func trashIsScannedOnlyIfItIsNamed() throws {
    for folder in [
      ".Trash", ".Trash-1000/files", "$RECYCLE.BIN", ".local/share/Trash/files", "Trash",
    ] {
      try scratch.write("fonts/\(folder)/a.ttf", full.bytes)
    }
    #expect(
      try scratch.index().fonts().map(\.path)
        == ["Trash/a.ttf", "z.ttf"].map { scratch["fonts/\($0)"].path })
    let both = try FontIndex(scanning: [scratch["fonts/.Trash"], scratch["fonts/Trash"]])
    #expect(both.count == 2)
    #expect(try both.match(["Alder"])[0].font?.path == scratch["fonts/Trash/a.ttf"].path)
  }
}
