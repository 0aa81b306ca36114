import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@Suite(.hardTimeLimit) struct CommandLineTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.addFixtureFonts()
    try FontIndex.update(at: scratch["default.json"], adding: [scratch.fonts])
  }

  @Test func indexReportsAsJSONAndStrictFailsOnABadFile() throws {
    try scratch.write("fonts/bad.ttf", text: "OTTO")
    let outcome = try scratch.fontdex("index", "fonts", "--index=named.json", "--json")
    let report = try #require(try outcome.json([String: Any].self))
    #expect(report["files"] as? Int == 10)
    #expect(report["fonts"] as? Int == 14)
    #expect(report["added"] as? Int == 10)
    #expect(report["changed"] as? Int == 0)
    #expect(report["removed"] as? Int == 0)
    #expect(report["unchanged"] as? Int == 0)
    #expect(
      (report["skipped"] as? [[String: String]])?.map { $0["path"] } == [
        scratch["fonts/bad.ttf"].path
      ])
    #expect(outcome.status == 0)
    #expect(try scratch.fontdex("index", "--strict", "--index", "named.json").status == 1)
  }

  @Test(arguments: [
    ("--family=tide --weight 300-400", 3), ("--weight semi-bold-black", 4),
    ("--width condensed", 3), ("--width 50-80%", 3),
    ("--slant ITALIC", 1), ("--trait bold,variable", 2), ("--trait bold --trait condensed", 1),
    ("--axis wdth", 4),
    ("--embedding restricted", 1), ("--container woff2", 1), ("--feature SMCP", 3),
    ("--language RU", 1), ("--text 墨", 1),
    ("--postscript tide-bold", 1), ("--limit 3", 3), ("-- --quill", 2), ("--from fonts/Web", 2),
    ("--family nope", 0),
  ])
  func filters(options: String, count: Int) throws {
    let outcome = try scratch.shell("$FONTDEX query --count \(options)")
    #expect(outcome.output == "\(count)\n")
    #expect(outcome.status == (count == 0 ? 1 : 0))
  }

  @Test(arguments: [
    ("query --famly x", "did you mean --family?"), ("qeury", "did you mean query?"),
    ("query --weight blod", "did you mean bold?"),
    ("query --weight 0", "1 to 1000"), ("query --weight 700-300", "lower end first"),
    ("query --family", "needs a value"),
    ("query --json --csv", "can't be used together"),
    ("query --format {famly}", "did you mean family?"),
    ("query --language xx", "unknown language"),
    ("query --limit 99999999999999999999", "whole number"),
    ("query --index nowhere.json", "no index here"), ("index nowhere", "no such file"),

    ("match Tide --weight 300-500", "not a range"), ("scale nan", "a size is"),
    ("generate css --picker", "goes with generate swift"),
    ("generate css --output fonts/Relic.dfont", "it is a font"),
    ("check nowhere", "no such folder"),
  ])
  func mistakesAreErrorsThatNameTheCause(command: String, message: String) throws {
    let outcome = try scratch.shell("$FONTDEX \(command)")
    #expect(outcome.status == 2, "\(outcome.errors)")
    #expect(outcome.output.isEmpty, "\(outcome.errors)")
    #expect(outcome.errors.contains(message), "\(outcome.errors)")
  }

  @Test func unsupportedKindsAndArchivesGetALineEach() throws {
    for name in ["a.pfb", "b.pfb", "c.PFA", "d.eot", "e.zip", "f.ZIP"] {
      try scratch.write("more/\(name)", text: "no font")
    }
    let outcome = try scratch.fontdex("index", "more", "--json")
    let lines = outcome.errors.split(separator: "\n")
    #expect(lines.count == 3)
    #expect(lines.contains { $0.contains("3 files") && $0.contains("Type 1") })
    #expect(lines.last?.contains("2 zip archives were not opened") == true)
    #expect((try outcome.json([String: Any].self)?["skipped"] as? [Any])?.count == 4)
    #expect(try scratch.shell("rm more/[a-d].*; $FONTDEX index --strict").status == 0)
  }

  @Test func templateThatEndsWithNULSuitsXargs() throws {
    try scratch.write("odd/a\nb.ttf", FontBuilder("A").bytes)
    let outcome = try scratch.fontdex("query", "--from", "odd", "--format", #"{path}\0"#)
    #expect(outcome.output == scratch["odd/a\nb.ttf"].path + "\0")
  }

  @Test func missSuggestsOnStandardError() throws {
    let outcome = try scratch.fontdex("query", "Tdie", "--json")
    #expect(outcome.status == 1)
    #expect(outcome.output == "[]\n")
    #expect(outcome.errors == "No font matches 'Tdie'. Did you mean Tide?\n")
    #expect(try scratch.fontdex("query", "--text", "墨ж").errors.contains("lacks ж (U+0436)"))
  }

  @Test func outputForms() throws {
    #expect(
      try scratch.fontdex("query", "relic", "--format", #"{family}\t{{{weight}}}"#).output
        == "Relic\t{400}\n")
    let lines = try scratch.fontdex("query", "quill", "--jsonl").lines
    #expect(
      try lines.map { try JSONDecoder().decode(FontDescriptor.self, from: Data($0.utf8)).style }
        == ["Regular", "Bold"])
    #expect(
      try scratch.fontdex("families", "tide").lines == [
        "FAMILY  FONTS  STYLES", "Tide    4      Light, Regular, Bold, Condensed Bold",
      ])
  }

  @Test func tablesStayAlignedWithWideAndCombiningCharacters() throws {
    for (number, name) in ["墨ゴシック", "Cafe\u{301}"].enumerated() {
      try scratch.write("odd/\(number).ttf", FontBuilder(name).bytes)
    }
    #expect(
      try scratch.fontdex("families", "--from", "odd").lines == [
        "FAMILY      FONTS  STYLES", "Cafe\u{301}        1      Regular", "墨ゴシック  1      Regular",
      ])
  }

  @Test func namesCannotDriveATerminalOrASpreadsheet() throws {
    let font = FontBuilder("=A\u{1B}[2J\u{9B}\u{7F}\u{202E}\"\n1")
    try scratch.write("odd/a\u{1B}.ttf", font.bytes)
    try scratch.write("odd/b.ttf", font.with { $0.setName(5, "2") }.bytes)
    try scratch.write("odd/\u{1B}]0;.ttf", [])
    let commands = [
      "query", "query --csv", "query --format {family}", "families", "duplicates", "audit",
      "match serif --text A", "query A2j1x",
    ]
    for command in commands + [
      "generate swift", "generate css", "generate plist", "generate mobileconfig",
    ] {
      let outcome = try scratch.shell("$FONTDEX \(command) --from odd")
      #expect(outcome.status < 2, "\(command)")
      #expect(
        !(outcome.output + outcome.errors).unicodeScalars.contains {
          $0.isControlling && $0 != "\n" && $0 != "\t"
        }, "\(command)")
    }
    for command in ["query --from odd", "families --from odd", "inspect odd/a*"] {
      let outcome = try scratch.shell("$FONTDEX \(command) --json")
      #expect(try outcome.json()?[0]["family"] as? String == font.descriptor().family)
      #expect(
        !outcome.output.unicodeScalars.contains { $0.isControlling && $0 != "\n" }, "\(command)")
    }
    #expect(
      try scratch.fontdex("query", "--csv", "--from", "odd").lines[1].hasPrefix(
        #""'=A\u{1B}[2J\u{9B}\u{7F}\u{202E}""\u{A}1","#))
  }

  @Test func closedPipeEndsQuietly() throws {
    let outcome = try scratch.shell(#"mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; "$FONTDEX" query >&4"#)
    #expect(outcome.status == 0)
    #expect(outcome.errors == "")
  }

  @Test func defaultIndexLooksAfterItself() throws {
    try scratch.write("fonts/Web/new.ttf", FontBuilder("Newcomer").bytes)
    #expect(try scratch.fontdex("query", "--family", "Newcomer").status == 0)
    let before = try scratch.text("default.json")
    #expect(try scratch.fontdex("query", "--family", "Typo").status == 1)
    #expect(try scratch.text("default.json") == before)
    _ = try scratch.shell("cat fonts/SumiGothic.ttf > fonts/Web/new.ttf")
    #expect(try scratch.fontdex("query", "sumi", "--count").lines == ["2"])
    #expect(try scratch.text("default.json") != before)
  }

  @Test func namedIndexIsNeverWrittenAndWarnsWhenStale() throws {
    try scratch.update()
    let before = try scratch.text("index.json")
    try scratch.remove("fonts/Relic.dfont")
    let outcome = try scratch.fontdex("query", "relic", "--index", "index.json")
    #expect(outcome.status == 0)
    #expect(outcome.errors.contains("has changed or is gone"))
    #expect(try scratch.text("index.json") == before)
  }

  @Test func matchPrintsRunsAndFailsOnAMiss() throws {
    let outcome = try scratch.fontdex(
      "match", "'No, such', Tide", "--weight", "650", "--text", "a𓀀", "--json")
    let runs = try #require(try outcome.json())
    #expect(runs[0]["coordinates"] as? [String: Int] == ["wght": 650, "wdth": 100])
    #expect(runs[1]["font"] is NSNull)
    #expect(runs[1]["quality"] as? String == "missing")
    #expect(outcome.status == 1)
    let typo = try scratch.fontdex("match", "Tdie")
    #expect(typo.status == 1)
    #expect(typo.output.isEmpty)
    #expect(typo.errors.contains("Did you mean Tide?"))
  }

  @Test func duplicatesFailsOnCopiesButNotOnLinks() throws {
    try scratch.link("fonts/link.ttf", to: "SumiGothic.ttf")
    let linked = try scratch.fontdex("duplicates", "--family", "Sumi Gothic", "--json")
    #expect(linked.status == 0)
    #expect(try linked.json()?.map { $0["kind"] as? String } == ["linked"])
  }

  @Test func formatsOfOneVersionAreOneFontAndCopiesAreSummedUp() throws {
    #expect(try scratch.fontdex("duplicates", "--family", "Harbor Sans").status == 0)
    try scratch.write(
      "fonts/old.ttf", FontBuilder("Harbor Sans") { $0.setName(5, "Version 0.9") }.bytes)
    let rivals = try scratch.fontdex(
      "duplicates", "--family", "Harbor Sans", "--format", "{newest}")
    #expect(rivals.status == 1)
    #expect(rivals.lines == ["true", "true", "true", "false"])

    _ = try scratch.shell("mkdir fonts/Backup && cp fonts/HarborSans-Bold.ttf fonts/Backup")
    let found = Duplicates(among: try scratch.index().fonts())
    #expect(try found.freeableSize == Data(contentsOf: scratch["fonts/HarborSans-Bold.ttf"]).count)
    #expect(
      found.families.map { "\($0.name) \($0.copyCount) \($0.conflictCount)" } == ["Harbor Sans 1 1"]
    )
    #expect(found.folders.first?.name == scratch["fonts/Backup"].path)
    #expect(try scratch.fontdex("duplicates").lines.first == "Summary")
  }

  @Test func inspectEndsWithWhatToType() throws {
    #expect(
      try scratch.fontdex("inspect", "fonts/HarborSans-Italic.ttf").lines.suffix(3) == [
        #"  SwiftUI  Font.custom("HarborSans-Italic", size: 17, relativeTo: .body)"#,
        #"  UIKit    UIFont(name: "HarborSans-Italic", size: 17)"#,
        #"  CSS      font-family: "Harbor Sans"; font-weight: 400; font-style: italic;"#,
      ])
    #expect(try scratch.fontdex("inspect", "fonts/Relic.dfont").output.contains("Only macOS loads"))
  }

  @Test func checkPrintsLinesForXcode() throws {
    try scratch.write("App/A.swift", text: #"Font.custom("Nope", size: 1)"#)
    let outcome = try scratch.fontdex("check", "App")
    #expect(outcome.status == 0)
    #expect(outcome.output.hasPrefix("App/A.swift:1:14: warning: 'Nope'"))
    #expect(try scratch.fontdex("check", "App", "--strict").status == 1)
  }

  @Test func scalePrintsSizes() throws {
    #expect(
      try scratch.fontdex("scale", "17", "--category", "AX5", "--json").lines[1]
        == #"{"category":"accessibilityExtraExtraExtraLarge","size":48}"#)
    #expect(
      try Set(scratch.fontdex("scale", "13.5", "--fixed", "--format", "{size}").lines) == ["13.5"])
  }

  @Test(arguments: [
    "index", "query", "families", "inspect", "match", "duplicates", "diff", "audit", "check",
    "generate", "scale",
    "picker", "completions",
  ])
  func everyCommandHasHelpWithExamples(command: String) throws {
    #expect(
      try scratch.fontdex(command, "--help").output.contains("Examples:\n  fontdex \(command)"))
  }

  @Test func helpBeginsWithACommandsOwnOptionsAndOnlyNamesTheFilters() throws {
    let page = try scratch.fontdex("duplicates", "--help").output
    #expect(
      page.contains("Options:\n  --summary") && page.contains("--vendor")
        && !page.contains("foundry"))
    let manual = try scratch.fontdex("help", "--man").lines
    #expect(
      manual.contains(".SH DESCRIPTION") && manual.contains(".SH FILES")
        && manual.count { $0.contains("foundry") } == 1)
  }
}
