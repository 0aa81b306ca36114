import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct NeedVerdictTests {
  private let scratch: Scratch
  private let index: FontIndex

  init() throws {
    scratch = try Scratch()
    index = try scratch.index([
      FontBuilder("Reed"), FontBuilder("Reed", "Light", weight: 300),
      FontBuilder("Reed", "Condensed"),
      FontBuilder("Reed", "Bold", weight: 700), FontBuilder("Carlito"),
      FontBuilder("Steppe") { $0.characters += [0x410...0x44F, 0x621...0x64A] },
      FontBuilder("Fell Old") { $0.setName(16, "Fell") },
      .variable(
        [.init("wght", 400...800, default: 400)], [.init("Regular", [400]), .init("Bold", [700])]),
    ])
  }

  private func drawing(_ body: String, prologue: String = "") throws -> [FontNeed] {
    try index.needs(
      ofDocument: Data(#"\#(prologue)<svg xmlns="http://www.w3.org/2000/svg">\#(body)</svg>"#.utf8))
  }

  private func word(_ runs: String, styles: String = "") throws -> [FontNeed] {
    try index.needs(
      ofDocument: Data(SampleDocument.word(body: "<w:p>\(runs)</w:p>", styles: styles)))
  }

  private func script(font: String, text: String = "Hi") -> Data {
    Data(
      """
      [Script Info]
      [V4+ Styles]
      Format: Name, Fontname, Bold, Italic
      Style: Default,\(font),0,0
      [Events]
      Format: Layer, Style, Text
      Dialogue: 0,Default,\(text)
      """.utf8)
  }

  @Test(arguments: [
    (#"font-family="Reed" font-weight="300""#, ["Reed-Light"]),
    (#"font-family="Reed" font-stretch="condensed""#, ["Reed-Condensed"]),
    (#"font-family="Absent, Reed" font-weight="bolder""#, ["Reed-Bold"]),
    (#"style="font-family: 'Re\65 d'""#, ["Reed-Regular"]),
  ])
  func wholeRequestGoesToTheMatcher(attributes: String, names: [String]) throws {
    let needs = try drawing("<text \(attributes)>Hi</text>")
    #expect(needs.map(\.status) == [.installed])
    #expect(needs[0].fonts.map(\.postScriptName) == names)
  }

  @Test func listThatCoversItsTextIsMet() throws {
    let needs = try drawing(#"<text font-family="Reed, Steppe">aЖ</text>"#)
    #expect(needs.map(\.status) == [.installed])
    #expect(needs[0].fonts.map(\.family) == ["Reed", "Steppe"])
  }

  @Test func styleInANameThatTheFamilyLacksIsMissing() throws {
    #expect(try drawing(#"<text font-family="Steppe Light">a</text>"#).map(\.status) == [.missing])
  }

  @Test func fakedStyleIsNamed() throws {
    let need = try drawing(
      #"<text font-family="Steppe">a<tspan font-weight="bold">b</tspan></text>"#)[0]
    #expect(need.styles == [.regular, .bold] && need.synthesis == [.bold])
  }

  @Test func subsetsMakeOneFamily() throws {
    let rules = [0x61...0x61, 0x416...0x416].map { (range: ClosedRange<UInt32>) in
      let font = Data(FontBuilder("Inner") { $0.characters = [range] }.bytes).base64EncodedString()
      return "@font-face { font-family: Brand; src: url(data:font/ttf;base64,\(font)) }"
    }
    #expect(
      try drawing(#"<style>\#(rules.joined())</style><text font-family="Brand">aЖ</text>"#).map(
        \.status) == [.embedded])
  }

  @Test(arguments: [
    #"<foreignObject><div xmlns="http://www.w3.org/1999/xhtml" style="font-family: Reed"><p>Hi</p></div></foreignObject>"#,
    "<style>@media screen { text { font-family: Reed } }</style><text>Hi</text>",
    #"<text style="&house;">Hi</text>"#,
  ])
  func styleIsFoundWhereverItStands(body: String) throws {
    let needs = try drawing(body, prologue: #"<!DOCTYPE svg [<!ENTITY house "font-family:Reed">]>"#)
    #expect(needs.map(\.family) == ["Reed"] && needs[0].status == .installed)
  }

  @Test(arguments: [
    #"<style>text:has(tspan) { font-family: Absent }</style><text font-family="Reed"><tspan>Hi</tspan></text>"#,
    #"<style>@font-face { font-family: Brand; src: url(data:font/ttf;base64,AAAA) }</style><text font-family="Brand">Hi</text>"#,
    #"<use href="other.svg#label"/>"#,
    #"<image href="data:image/svg+xml,%3Csvg%3E%3Ctext%3Ea%3C/text%3E%3C/svg%3E"/>"#,
  ])
  func whatIsNotReadIsUnknown(body: String) throws {
    let unknown = try drawing(body).filter { $0.status == .unknown }
    #expect(unknown.count == 1 && unknown.allSatisfy { $0.cause != nil && $0.isUnmet })
  }

  @Test func pictureWithoutTextIsNoDoubt() throws {
    #expect(
      try drawing(
        #"<image href="data:image/svg+xml;base64,\#(Data("<svg><path/></svg>".utf8).base64EncodedString())"/>"#
      ) == [])
  }

  @Test func partThatIsLinkedButAbsentIsUnknown() throws {
    let parts = SampleDocument.workbook(rows: nil)
    #expect(try index.needs(ofDocument: Data(parts)).map(\.status) == [.unknown])
  }

  @Test func textThatAConverterWorksOutCounts() throws {
    let sheet = SampleDocument.workbook(rows: #"<row><c><f>IF(A2,"Ж",B2)</f><v/></c></row>"#)
    #expect(try index.needs(ofDocument: Data(sheet)).map(\.missingCharacters) == ["Ж"])
    let page =
      #"<w:fldSimple w:instr="PAGE"><w:r><w:rPr><w:rFonts w:ascii="Absent"/></w:rPr></w:r></w:fldSimple>"#
    #expect(try word(page).map(\.family) == ["Absent"])
  }

  @Test func wordTextWithoutAFontIsUnknown() throws {
    #expect(try word("<w:r><w:t>Hi</w:t></w:r>").map(\.status) == [.unknown])
    let chunk = SampleDocument.word(body: #"<w:altChunk r:id="page"/>"#)
    #expect(try index.needs(ofDocument: Data(chunk)).map(\.status) == [.unknown])
  }

  @Test func declaredEncodingIsObeyed() throws {
    let text =
      #"<?xml version="1.0" encoding="ISO-8859-1"?><svg xmlns="http://www.w3.org/2000/svg"><text font-family="Reed">é</text></svg>"#
    #expect(
      try index.needs(ofDocument: try #require(text.data(using: .isoLatin1)))[0].missingCharacters
        == "é")
  }

  @Test func complexScriptHasItsOwnFontAndStyleOnlyWhereTheRunSaysSo() throws {
    func need(_ properties: String) throws -> FontNeed {
      try word(
        #"<w:r><w:rPr><w:rFonts w:ascii="Reed" w:cs="Steppe"/>\#(properties)</w:rPr><w:t>ب</w:t></w:r>"#
      )[0]
    }
    #expect(try need("").family == "Reed")
    #expect(try need("<w:rtl/><w:b/>").styles == [.regular])
    #expect(try need("<w:rtl/><w:bCs/>").styles == [.bold])
  }

  @Test func boldOfTwoStylesCancels() throws {
    let styles = ["paragraph", "character"].map {
      #"<w:style w:type="\#($0)" w:styleId="\#($0)"><w:rPr><w:rFonts w:ascii="Reed"/><w:b/></w:rPr></w:style>"#
    }
    let run =
      #"<w:pPr><w:pStyle w:val="paragraph"/></w:pPr><w:r><w:rPr><w:rStyle w:val="character"/></w:rPr><w:t>a</w:t></w:r>"#
    #expect(try word(run, styles: styles.joined())[0].styles == [.regular])
  }

  @Test func wordHasNoGenericFamilies() throws {
    #expect(
      try word(#"<w:r><w:rPr><w:rFonts w:ascii="FangSong"/></w:rPr><w:t>a</w:t></w:r>"#).map(
        \.status) == [.missing])
  }

  @Test func sheetIsReadToItsEndWithItsCurrencySign() throws {
    let rows =
      String(repeating: "<row><c><v>1</v></c></row>", count: 20_000)
      + #"<row><c t="inlineStr"><is><t>Ж</t></is></c></row>"#
    let sheet = SampleDocument.workbook(rows: rows, numberFormat: "[$₹-4009]#,##0")
    #expect(try index.needs(ofDocument: Data(sheet)).map(\.missingCharacters) == ["Ж₹"])
  }

  @Test(arguments: [
    ("Reed", FontNeed.Status.installed), ("fell old", .installed), ("Fell", .missing),
    ("Calibri", .missing), ("FellOld", .missing),
  ])
  func subtitleFontServesOnlyUnderAPlayersName(name: String, status: FontNeed.Status) throws {
    #expect(try index.needs(ofDocument: script(font: name)).map(\.status) == [status])
  }

  @Test func subtitleTagsAreReadAsAPlayerReadsThem() throws {
    let needs = try index.needs(ofDocument: script(font: "Reed", text: "{\\fn(Steppe)}\u{301}a"))
    #expect(needs.map(\.family) == ["Steppe"] && needs[0].missingCharacters == "\u{301}")
  }

  @Test func subtitlesCollectStaticInstancesAndNoSubstitute() throws {
    try scratch.write("film.ass", script(font: "Calibri", text: #"a{\fnTide\b1}b"#))
    #expect(
      try scratch.fontdex("needs", "film.ass", "--from", "fonts", "--collect", "out").status == 1)
    #expect(try scratch.names(in: "out") == ["Tide-Bold.ttf"])
  }

  @Test(arguments: [("a", 0), ("日", 1)])
  func lostOnlyFailsOnlyForACharacterThatNoFontHas(text: String, status: Int32) throws {
    try scratch.write(
      "a.svg",
      Data(
        #"<svg xmlns="http://www.w3.org/2000/svg"><text font-family="Absent">\#(text)</text></svg>"#
          .utf8))
    #expect(
      try scratch.fontdex("needs", "a.svg", "--from", "fonts", "--lost-only").status == status)
  }
}
