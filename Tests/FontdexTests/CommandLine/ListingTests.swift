import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct ListingTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.addFixtureFonts()
    try FontIndex.update(at: scratch["default.json"], adding: [scratch.fonts])
  }

  @Test(arguments: [
    (
      "query --sort weight,family --reverse --limit 3 --format {style}",
      ["Condensed Bold", "Bold", "Bold"]
    ),
    ("query --sort characterCount --limit 1 --format {family}", ["Sumi Gothic"]),
    ("query tide --reverse --format {weight}", ["700", "700", "400", "300"]),
    ("families --sort count --reverse --limit 2 --format {family}", ["Harbor Sans", "Tide"]),
    (
      "query --group-by weight --format {value}:{fonts}:{families}",
      ["400:9:6", "700:4:3", "300:1:1"]
    ),
    ("query --group-by features --limit 2 --format {value}:{fonts}", [":9", "kern:5"]),
    ("query --group-by container --limit 1 --jsonl", [#"{"families":4,"fonts":9,"value":"sfnt"}"#]),
    ("query --path WEB/harbor --count", ["2"]),
    ("query --outlines cff --format {family}", ["Ledger Mono"]),
    ("query harbor --without italic,smcp --format {style}", ["Bold"]),
  ])
  func ordersGroupsAndFilters(command: String, lines: [String]) throws {
    #expect(try scratch.shell("$FONTDEX \(command)").lines == lines)
  }

  @Test(arguments: [
    ("query --sort wieght", "did you mean weight?"),
    ("query --without itallic", "did you mean italic?"),
    ("query --without blod", "did you mean bold?"),
    ("query --text a --text-file b", "can't be used together"),
    ("query --text-file nowhere", "nowhere: no such file"),
    ("query --text-file fonts/Relic.dfont", "isn't UTF-8"),
    ("query --text-file /dev/zero", "over the limit"),
  ])
  func mistakesNameTheirCause(command: String, message: String) throws {
    let outcome = try scratch.shell("$FONTDEX \(command)")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains(message), "\(outcome.errors)")
  }

  @Test func textComesFromAFileOrStandardInput() throws {
    try scratch.write("text.txt", text: "\u{FEFF}Жук\r\n")
    for source in ["text.txt", "- < text.txt"] {
      let outcome = try scratch.shell("$FONTDEX query --format {family} --text-file \(source)")
      #expect(outcome.lines == ["Ledger Mono"])
    }
  }

  @Test func codePointInPlaceOfTextGetsTheOptionToType() throws {
    #expect(try scratch.fontdex("query", "--text", "U+20B9").errors.contains("--unicode 'U+20B9'"))
    #expect(try scratch.fontdex("query", "--text", "U+ME").errors == "")
  }

  @Test func longListingKeepsItsOrderAndItsColumns() throws {
    try GeneratedCollection.write(fileCount: 400, to: scratch["many"])
    try FontIndex.update(at: scratch["default.json"], adding: [scratch["many"]])
    let fonts = try FontIndex(contentsOf: scratch["default.json"]).fonts()
    #expect(fonts.count > 512)
    let json = try scratch.fontdex("query", "--json").output
    #expect(try JSONDecoder().decode([FontDescriptor].self, from: Data(json.utf8)) == fonts)
    let table = try scratch.fontdex("query").lines
    let pathColumn = try #require(table.first).count - "PATH".count
    #expect(table.dropFirst().map { String($0.dropFirst(pathColumn)) } == fonts.map(\.path))
  }
}
