import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct NeedsTests {
  private let scratch: Scratch
  private let index: FontIndex

  init() throws {
    scratch = try Scratch()
    index = try scratch.index([FontBuilder("Speech"), FontBuilder("Carlito"), FontBuilder("Reed")])
  }

  private func drawing(_ texts: KeyValuePairs<String, String>) -> Data {
    let body = texts.map { #"<text font-family="\#($0)">\#($1)</text>"# }.joined()
    return Data(#"<svg xmlns="http://www.w3.org/2000/svg">\#(body)</svg>"#.utf8)
  }

  @Test(arguments: SampleDocument.all)
  func onlyFontsThatDrawSomethingAreNeeded(document: SampleDocument) throws {
    #expect(
      Set(try index.needs(ofDocument: Data(document.bytes)).map(\.family)) == document.families)
  }

  @Test func eachFamilyGetsItsVerdict() throws {
    let needs = try index.needs(
      ofDocument: drawing(["Speech": "aab", "Calibri": "a", "Reed": "aЖ", "Absent": "a"]))
    #expect(needs.map(\.status) == [.installed, .substituted, .incomplete, .missing])
    #expect(needs.map(\.missingCharacters) == ["", "", "Ж", ""])
    #expect(needs[0].characterCount == 2)
    #expect(needs[1].fonts.map(\.postScriptName) == ["Carlito-Regular"])
  }

  @Test func decomposedLetterCountsAsTheComposedOne() throws {
    let need = try index.needs(ofDocument: drawing(["Reed": "e\u{301}"]))[0]
    #expect(need.missingCharacters.unicodeScalars.map(\.value) == [0xE9])
  }

  @Test func fontInsideTheDocumentIsEmbedded() throws {
    let font = Data(FontBuilder("Inner").bytes).base64EncodedString()
    let text = """
      <svg xmlns="http://www.w3.org/2000/svg"><style>@font-face { font-family: Brand; src: url(data:font/ttf;base64,\(font)) }</style>
      <text font-family="Brand">Hi</text></svg>
      """
    #expect(try index.needs(ofDocument: Data(text.utf8)).map(\.status) == [.embedded])
  }

  @Test func subtitlesReadAlikeHoweverTheyAreSaved() throws {
    let text = String(decoding: SampleDocument.subtitles.bytes, as: UTF8.self)
    let clean = try index.needs(ofDocument: Data(text.utf8))
    #expect(clean.map(\.styles) == [[.regular], [.bold]])
    let windows = "\u{FEFF}" + text.replacingOccurrences(of: "\n", with: "\r\n")
    for saved in [Data(windows.utf8), try #require(text.data(using: .utf16))] {
      #expect(try index.needs(ofDocument: saved) == clean)
    }
  }

  @Test func badInputNamesTheDocument() {
    let deep = "<svg>" + String(repeating: "<g>", count: 100_000)
    for bytes in [
      Array(SampleDocument.word.bytes.prefix(900)), Array("Dear reader".utf8), Array(deep.utf8), [],
    ] {
      let error = failure { try index.needs(ofDocument: Data(bytes), name: "letter") }
      #expect(error?.path == "letter")
    }
  }

  @Test func commandGuardsAPipelineAndCollectsFonts() throws {
    try scratch.write("good.svg", drawing(["Speech": "a"]))
    try scratch.write("bad.svg", drawing(["Absent": "a"]))
    #expect(
      try scratch.fontdex("needs", "good.svg", "--from", "fonts", "--collect", "out").status == 0)
    #expect(try scratch.names(in: "out") == ["0.ttf"])
    #expect(try scratch.fontdex("needs", "bad.svg", "--from", "fonts").status == 1)
    #expect(try scratch.fontdex("needs", "good.svg", "none.svg", "--from", "fonts").status == 2)
  }

  @Test func zipOfFontsIsASource() throws {
    try scratch.write(
      "release.zip", zipArchive([("ttf/Inner.ttf", FontBuilder("Inner").bytes), ("OFL.txt", [65])]))
    #expect(
      try scratch.fontdex("query", "--from", "release.zip", "--format", "{postScriptName}").lines
        == ["Inner-Regular"])
    #expect(try scratch.fontdex("inspect", "release.zip", "--json").json()?.count == 1)
  }

  @Test func maskedFontInsideADocxIsEmbedded() throws {
    let font = FontBuilder("Inner").bytes
    func status(_ bytes: [UInt8]) throws -> [FontNeed.Status] {
      try index.needs(ofDocument: Data(SampleDocument.word(embedding: bytes, as: "Brand"))).map(
        \.status)
    }
    #expect(try status(font) == [.embedded])
    #expect(try status(Array(font.prefix(40))) == [.unknown])
  }
}
