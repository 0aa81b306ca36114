import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import Foundation
import Testing

@Suite(.hardTimeLimit) struct NameReadingTests {
  private let scratch: Scratch
  private let index: FontIndex

  /// A `STAT` whose one axis, `opsz`, has the names 300 at 10 and 301 at 36.
  private static var opticalSizes: [UInt8] {
    let header = words(1, 1, 8, 1) + words(0, 20) + words(2) + words(0, 28) + words(2)
    let axis = Array("opsz".utf8) + words(256, 0)
    func value(nameID: Int, size: Int) -> [UInt8] { words(1, 0, 0, nameID, size, 0) }
    return header + axis + words(4, 16) + value(nameID: 300, size: 10)
      + value(nameID: 301, size: 36)
  }

  init() throws {
    scratch = try Scratch()
    func moor(_ style: String) -> FontBuilder {
      FontBuilder("Moor", style) {
        $0.axes = [.init("wght", 300...800, default: 400), .init("opsz", 8...36, default: 10)]
        $0.instances = [
          .init(style, [400, 10]), .init(style == "Italic" ? "Bold Italic" : "Bold", [700, 10]),
        ]
        $0.names += [NameRecord(300, "Text"), NameRecord(301, "36pt")]
        $0.setName(25, style == "Italic" ? "MoorItalic" : nil)
        $0.replacedTables["STAT"] = Self.opticalSizes
      }
    }
    index = try scratch.index([
      moor("Regular"), moor("Italic"),
      FontBuilder("Vale") { $0.setName(9, "Monolith Foundry") },
      FontBuilder("Vale", "Bold", weight: 700, postScriptName: "ValePS-BoldMT"),
      FontBuilder("Vale", "Bold Italic", weight: 700),
      FontBuilder("Vale", "Swash Caps") { $0.setName(4, "Vale Ornate") },
      FontBuilder("Vale", "Condensed Light", weight: 300),
      FontBuilder("Vale Condensed", "Bold", weight: 700),
      FontBuilder("Vale CJK JP") {
        $0.characters += [0x2500...0x257F, 0x390...0x3A1, 0x3A3...0x3A9]
      },
      FontBuilder("Carlito"), FontBuilder("Tick") { $0.isFixedPitch = true },
    ])
  }

  @Test(arguments: [
    ("Vale Swash Caps", "Vale Ornate"), ("ValeBoldItalic", "Vale Bold Italic"),
    ("ValePS-BoldMT,Italic", "Vale Bold Italic"), ("ABCDEF+ValePS-BoldMT", "Vale Bold"),
    ("Vale (Body)", "Vale Regular"), ("Vale (Bold)", "Vale Bold"),
    ("Moor Variable Bold", "Moor Bold"),
    ("Vale:style=Swash Caps", "Vale Ornate"),
    ("Vale-12:bold:slant=100:antialias=true", "Vale Bold Italic"),
    ("Vale:weight=200:roman", "Vale Bold"), (":spacing=100", "Tick Regular"),
    (":charset=2500-2502", "Vale CJK JP Regular"),
    ("MoorItalic_700wght", "Moor Bold Italic"), ("Moor_700wght", "Moor Bold"),
  ])
  func matchAndQueryFindTheSameFont(name: String, fullName: String) throws {
    let run = try index.match([name])[0]
    #expect(run.font?.fullName == fullName)
    #expect(run.requested == name)
    #expect(try index.fonts(matching: FontQuery(words: [name])).first?.fullName == fullName)
    #expect(try index.fonts(matching: FontQuery(family: name)).first?.fullName == fullName)
    #expect(try FontScan([scratch.fonts]).match(MatchRequest([name]))[0] == run)
  }

  @Test(arguments: [
    ("Moor_650wght_20.5opsz", 650, 20.5), ("Moor 36pt", 400, 36), ("Moor36pt-Bold", 700, 36),
    ("Moor Semi Bold Text", 600, 10), ("Moor-20p5opsz650wght", 650, 20.5),
  ])
  func nameOfAPositionSetsItsCoordinates(name: String, weight: Double, size: Double) throws {
    let run = try index.match([name])[0]
    #expect(run.coordinates == ["wght": weight, "opsz": size])
    #expect(run.quality == .exact)
  }

  @Test func defaultPositionLendsItsNamesToNoOtherInstance() throws {
    let fonts = try Scratch().index([
      FontBuilder("Fell Medium", postScriptName: "Fell-Medium") {
        $0.setName(16, "Fell")
        $0.setName(17, "Medium")
        $0.axes = [.init("wght", 300...800, default: 500)]
        $0.instances = [.init("Regular", [400]), .init("Medium", [500])]
      },
      FontBuilder("Dale") {
        $0.axes = [.init("wght", 200...800, default: 200)]
        $0.instances = [.init("Regular", [400], postScriptName: "Dale-Regular")]
      },
    ])
    let names = [
      "Fell Medium Regular", "Fell Medium:style=Regular", "Fell Regular", "Dale-Regular",
      "Dale:style=Regular",
    ]
    #expect(
      try names.map { try fonts.match([$0])[0].coordinates["wght"] } == [500, 500, 400, 400, 400])
  }

  @Test func styleBesideAPositionFillsInTheRest() throws {
    let run = try index.match(["Moor 36pt"], weight: 500, slant: .italic)[0]
    #expect(run.coordinates == ["wght": 500, "opsz": 36])
    #expect(run.font?.slant == .italic)
  }

  @Test(arguments: [
    "Vale Variable", "Vale (Old)", "Moor_950wght", "Vale Black", "carlitolight", "Vale Light Bold",
  ])
  func nameThatLosesAWordIsNotExact(name: String) throws {
    #expect(try index.match([name])[0].quality == .nearest)
  }

  @Test(arguments: [
    "Vale Mono", "Vale Black", "Vale-700", "Moor 72pt", "Vale:lang=ja", "Moor_950wght",
    "Moor Text 36pt", "Moor_400wght_700wght",
  ])
  func queryFindsNothingUnderANameThatNoFontBears(name: String) throws {
    #expect(try index.fonts(matching: FontQuery(words: [name])) == [])
  }

  @Test func widthFamilyHasTheWeightsThatAreFiledUnderItsBase() throws {
    #expect(try index.match(["Vale Condensed"], weight: 300)[0].font?.style == "Condensed Light")
    #expect(
      try index.fonts(matching: FontQuery(family: "Vale Condensed")).map(\.style) == [
        "Condensed Light", "Bold",
      ])
  }

  @Test func entryMayBeAWholeList() throws {
    #expect(try index.match(["Inter, Vale"])[0].font?.family == "Vale")
    #expect(
      MatchRequest.families(in: "A,B:style=Bold,Fett") == [
        "A:style=Bold,Fett", "B:style=Bold,Fett",
      ])
  }

  @Test func propertyThatCannotBeHonouredIsNamed() throws {
    #expect(
      failure { try index.match(["Vale:decorative=true"]) }?.reason.contains("'decorative=true'")
        == true)
  }

  @Test func designerMatchesByWholeWords() throws {
    #expect(try index.count(matching: FontQuery(words: ["vale monolith"])) == 1)
    #expect(try index.count(matching: FontQuery(designer: "foundry MONOLITH")) == 1)
    #expect(try index.count(matching: FontQuery(designer: "mono")) == 0)
  }

  @Test func missSuggestsTheFamilyWithOneMoreWord() throws {
    #expect(try index.suggestions(for: "Vale JP") == ["Vale CJK JP"])
  }

  @Test(arguments: [
    ("Box Drawing", 1), ("U+0390-03A9", 1), ("U+25??", 0), ("basic latin", 13), ("U+41, 2500", 1),
  ])
  func codePointsFilter(list: String, count: Int) throws {
    #expect(
      try scratch.fontdex("query", "--from", "fonts", "--unicode", list, "--count").lines == [
        "\(count)"
      ])
  }

  @Test(arguments: [["--unicode", "Box Drowning"], ["--text", "U+0400-04FF"]])
  func mistypedCodePointsAreAnError(option: [String]) throws {
    #expect(try scratch.fontdex("query", "--from", "fonts", option[0], option[1]).status == 2)
  }

  @Test func aliasesComeFromAFontconfigFileAndThoseThatItIncludes() throws {
    func alias(_ name: String, _ list: String, _ family: String, test: String = "") -> String {
      "<alias>\(test)<family>\(name)</family><\(list)><family>\(family)</family></\(list)></alias>"
    }
    try scratch.write(
      "conf.d/10-more.conf",
      text: "<fontconfig>" + alias("House", "accept", "Vale") + alias("Carlito", "prefer", "Moor")
        + alias("serif", "prefer", "Tick")
        + alias("Local", "prefer", "Vale", test: "<test name='lang'/>")
        + "</fontconfig>")
    var request = MatchRequest([])
    request.aliases = try FontAliases(
      contentsOf: try scratch.write(
        "fonts.conf",
        text:
          "<fontconfig>\(alias("Brand", "default", "House"))<include>conf.d</include></fontconfig>")
    )
    for (name, family) in [
      ("Brand", "Vale"), ("Carlito", "Moor"), ("serif", "Tick"), ("Local", nil),
    ] {
      request.families = [name]
      #expect(try index.match(request)[0].font?.family == family)
    }
    #expect(
      failure { try FontAliases(contentsOf: try scratch.write("none.conf", text: "<fontconfig/>")) }
        != nil)
  }

  @Test func similarStartsFromASubstitute() throws {
    let outcome = try scratch.fontdex("similar", "Calibri", "--from", "fonts")
    #expect(outcome.status == 0)
    #expect(outcome.errors.contains("Carlito Regular stands in"))
  }
}
