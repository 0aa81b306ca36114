import Foundation
import Testing

@Suite(.hardTimeLimit) struct TypedArgumentTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.addFixtureFonts()
    try scratch.fontdex("index", "fonts")
  }

  private func names(_ arguments: String) throws -> [String] {
    try scratch.shell(#""$FONTDEX" \#(arguments) --format '{postScriptName}'"#).lines
  }

  @Test(arguments: [
    ("quill", "query quill"), ("query --bold", "query --trait bold"),
    ("query --mono", "query --trait monospace"),
    ("query --language Russian", "query --language ru"),
    ("query --feature 'small caps'", "query --feature smcp"),
    ("query ./fonts", "query --from fonts"), ("match Harbor Sans", "match 'Harbor Sans'"),
  ])
  func whatPeopleTypeMeansTheLongForm(typed: String, meant: String) throws {
    let expected = try names(meant)
    #expect(!expected.isEmpty)
    #expect(try names(typed) == expected)
  }

  @Test func auditPrefersAFolderToAFamilyOfTheSameName() throws {
    try scratch.write("Tide/cut.ttf", [0, 1, 0, 0, 0, 9])
    let outcome = try scratch.shell("$FONTDEX audit Tide")
    #expect(outcome.status == 1)
    #expect(outcome.output.contains("cut.ttf"))
  }

  @Test func missedWordThatIsAFolderShowsHowToSearchIt() throws {
    #expect(try scratch.shell("$FONTDEX query fonts").errors.contains("type: --from fonts"))
  }

  @Test(arguments: ["audit ./gone/Fonts", "query ../gone.ttf", "families /gone/Fonts"])
  func mistypedPathIsAnError(command: String) throws {
    let outcome = try scratch.shell("$FONTDEX \(command)")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("no such file or directory"))
  }

  @Test func oneOfSeveralValuesMustHold() throws {
    #expect(
      try names("query --family Relic --family 'Quill Serif' --weight 300,400") == [
        "QuillSerif-Regular", "Relic-Regular",
      ])
  }

  @Test func variableFontPassesByItsRangeOnlyWhereNoInstanceDoes() throws {
    #expect(try names("query tide --weight 650 --width 100") == ["Tide-Regular_Bold"])
    #expect(try names("query tide --weight 300 --width 100") == ["Tide-Regular_Light"])
    #expect(try scratch.fontdex("query", "tide", "--weight", "650").errors.contains("by an axis"))
    #expect(try names("query tide --weight 1000") == [])
  }

  @Test func emptyResultNamesTheFilterThatEmptiedIt() throws {
    #expect(
      try scratch.fontdex("query", "--family", "Relic", "--weight", "900").errors.contains(
        "--weight"))
  }

  @Test func exclusionIsRememberedUntilItIsForgotten() throws {
    try scratch.fontdex("index", "--exclude", "*.ttc")
    try scratch.fontdex("index")
    #expect(try names("query quill") == [])
    #expect(try scratch.fontdex("status").output.contains("*.ttc"))
    try scratch.fontdex("index", "--forget", "*.ttc")
    #expect(try names("query quill").count == 2)
  }

  @Test func styleSheetPointsAtTheCopiesThatItCollects() throws {
    try scratch.fontdex(
      "generate", "css", "--family", "Tide", "--collect", "site/fonts", "-o", "site/fonts.css")
    #expect(try scratch.names(in: "site/fonts").count == 1)
    #expect(try scratch.text("site/fonts.css").contains(#"url("fonts/Tide"#))
  }

  @Test(arguments: [
    ("Deep/*.ttf", ["b", "c"]), ("Deep/**/*.ttf", ["c"]), ("DEEPER", ["a", "c"]),
    ("/c.ttf", ["a", "b"]),
    ("Deeper/b.ttf", ["a", "b", "c"]), ("./own/Deep", ["c"]), ("own", ["a", "b", "c"]),
    ("*/", ["c"]),
  ])
  func exclusionReadsAsInGitignore(pattern: String, left: [String]) throws {
    for path in ["Deep/a", "Deep/Deeper/b", "c"] {
      try scratch.shell(
        #"mkdir -p own/Deep/Deeper; cp fonts/HarborSans-Bold.ttf "own/$1.ttf""#, [path])
    }
    try scratch.fontdex("index", "own", "--index", "own.json", "--exclude", pattern)
    let paths = try scratch.fontdex("query", "--index", "own.json", "--format", "{path}").lines
    #expect(paths.map { String($0.dropLast(4).suffix(1)) }.sorted() == left)
  }

  @Test func exclusionsKeepTheirOrderAndGoWithTheirIndex() throws {
    try scratch.fontdex("index", "--exclude", "*.tt?", "--exclude", "!*.ttc")
    try scratch.fontdex("index")
    #expect(try names("query quill").count == 2 && names("query sumi").isEmpty)
    try scratch.remove("default.json")
    for _ in 0..<2 {
      try scratch.fontdex("index", "fonts")
      #expect(try names("query sumi").count == 1)
    }
  }

  @Test func movedFolderGivesNoFalseFindings() throws {
    try scratch.shell("mv fonts moved")
    try scratch.fontdex("index", "moved")
    #expect(
      try !scratch.fontdex("duplicates", "--family", "Harbor Sans", "--json").output.contains(
        "clash"))
    #expect(try scratch.fontdex("inspect", "HarborSans-Italic").status == 0)
    let codes = try scratch.fontdex("audit", "--family", "Harbor Sans", "--format", "{code}").lines
    #expect(codes.contains("unreadable") && !codes.contains("damaged"))
  }
}
