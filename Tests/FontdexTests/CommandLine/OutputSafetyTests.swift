import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@Suite(.hardTimeLimit) struct OutputSafetyTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("fonts/a.ttf", FontBuilder("Alder").bytes)
  }

  private func write(_ command: String, to path: String = "out") throws -> Outcome {
    try scratch.shell(#""$FONTDEX" \#(command) --from fonts --output \#(path)"#)
  }

  @Test(arguments: ["generate css", "generate swift", "generate mobileconfig", "picker"])
  func onlyOurOwnFilesAreReplaced(command: String) throws {
    try scratch.write("out", text: "<h1>Mine</h1>")
    #expect(try write(command).errors.contains("fontdex didn't write it"))
    #expect(try scratch.text("out") == "<h1>Mine</h1>")
    #expect(try write(command + " --force").status == 0)
    let first = try scratch.text("out")
    try scratch.write("fonts/b.ttf", FontBuilder("Birch {\"}/*").bytes)
    #expect(try write(command).status == 0)
    #expect(try scratch.text("out") != first)
    #expect(try write(command).status == 0)
  }

  @Test(arguments: [
    "body { color: teal }", "@font-face { font-family: Mine; src: url(mine.woff2) }",
  ])
  func styleSheetThatGainedRulesIsSomeonesOwn(rule: String) throws {
    _ = try write("generate css")
    try scratch.write("out", text: try scratch.text("out") + rule)
    #expect(try write("generate css").status == 2)
  }

  @Test func someonesListKeepsItsEntriesUnlessForced() throws {
    let list = ["UIAppFonts": ["Pod.ttf"], "Other": []]
    try scratch.write("out", try PropertyListEncoder.xml.encode(list))
    #expect(try write("generate plist").errors.contains("kept Pod.ttf in UIAppFonts"))
    #expect(try scratch.text("out").contains("Pod.ttf"))
    #expect(try write("generate plist --force").errors.contains("removed 'Pod.ttf'"))
    #expect(try !scratch.text("out").contains("Pod.ttf"))
  }

  @Test func mergeWaitsForAnotherRunBeforeItReads() throws {
    let target = RawPath(Array(scratch["out"].path.utf8))
    let other = try FileRewrite(of: target) { _ in }
    let finished = DispatchSemaphore(value: 0)
    Thread.detachNewThread {
      _ = try? write("generate plist --merge 2>log")
      finished.signal()
    }
    _ = try scratch.shell("until [ -s log ] || [ -s out ]; do sleep 0.05; done")
    try other.finish(with: try PropertyListEncoder.xml.encode(["UIAppFonts": ["Pod.ttf"]]))
    finished.wait()
    #expect(try scratch.text("out").contains("Pod.ttf"))
    #expect(try scratch.text("out").contains("a.ttf"))
  }

  #if os(Linux)
    @Test func rewrittenFileKeepsItsExtendedAttributes() throws {
      try scratch.write("out", text: " ")
      let marked = ["user.team": Data("design".utf8)]
      let key = FileAttributeKey("NSFileExtendedAttributes")
      try FileManager.default.setAttributes([key: marked], ofItemAtPath: scratch["out"].path)
      let before = Platform.attributes(of: try OpenFile(scratch["out"].path))
      #expect(before[Array("user.team\0".utf8)] == Array("design".utf8))
      #expect(try write("generate css").status == 0)
      #expect(Platform.attributes(of: try OpenFile(scratch["out"].path)) == before)
    }
  #endif

  @Test func defaultIndexIsOnlyTheUsers() throws {
    _ = try scratch.shell(
      """
      umask 022; "$FONTDEX" index fonts; mkdir -p old/fontdex; unset FONTDEX_INDEX
      for state in old new; do XDG_STATE_HOME=$HOME/$state "$FONTDEX" index fonts; done
      """)
    let paths = [
      "default.json", ".default.json.fontdex-folders", "old/fontdex", "new",
      "new/fontdex/index.json",
    ]
    #expect(
      paths.map { (FileStatus(path: scratch[$0].path)?.raw.st_mode ?? 0) & 0o777 } == [
        0o600, 0o600, 0o700, 0o700, 0o600,
      ])
  }

  @Test func pickerPageNamesNoFolderAboveIt() throws {
    _ = try write("picker")
    #expect(try !scratch.text("out").contains(scratch.root.lastPathComponent))
  }

  @Test(arguments: ["generate css", "generate mobileconfig", "picker --embed"], [0x2, 0x200])
  func licenceBitsHoldForEveryCommand(command: String, bits: Int) throws {
    try scratch.write("fonts/b.ttf", FontBuilder("Birch") { $0.embeddingFlags = bits }.bytes)
    try scratch.write("fonts/c.ttf", FontBuilder("Cedar") { $0.embeddingFlags = 0x104 }.bytes)
    let errors = try write(command).errors
    let without = try scratch.text("out")
    #expect((errors + without).contains("with the owner's permission, pass --licensed"))
    #expect(errors.contains("the licence of Cedar allows embedding only for viewing and printing"))
    #expect(try !write(command + " --licensed").errors.contains("licence"))
    #expect(try scratch.text("out").count > without.count)
  }

  @Test(arguments: [
    ("// why", "line 2: not valid JSON: it takes no comments"),
    (#""exclude": [“Vendor”],"#, "line 2: not valid JSON: it takes only straight double quotes"),
    (#""exclude": []"#, "line 3: not valid JSON: a comma"),
    ("\"rules\": {\n\"nearMis\": \"off\"},", "line 3: unknown rule 'nearMis'"),
    (#""exclude": "Vendor","#, "line 2: exclude must be an array"),
  ])
  func settingsErrorNamesItsLine(line: String, message: String) throws {
    try scratch.write("fonts/.fontdex.json", text: "{\n\(line)\n\"allow\": []\n}\n")
    #expect(try scratch.fontdex("check", "fonts").errors.contains(message))
  }

  @Test func longTextGivesTheSameRunsInABatch() throws {
    let text = String(repeating: "a墨", count: 150)
    let single = try scratch.fontdex("match", "Alder", "--from", "fonts", "--text", text, "--json")
    let batch = try scratch.shell(
      #"echo "$1" | "$FONTDEX" match --batch --from fonts"#,
      [#"{"families":"Alder","text":"\#(text)"}"#])
    let runs = try JSONDecoder().decode([FontRun].self, from: Data(single.output.utf8))
    #expect(runs.map(\.text).joined() == text)
    #expect(try JSONDecoder().decode([FontRun].self, from: Data(batch.output.utf8)) == runs)
    #expect(MemoryLayout<FontRun>.size <= 40)
  }

  @Test func fileThatGainsAPrivateFontBecomesPrivate() throws {
    _ = try write("picker --embed")
    try scratch.shell("chmod 644 out; chmod 600 fonts/a.ttf")
    #expect(try write("picker --embed").status == 0)
    #expect(FileStatus(path: scratch["out"].path)?.isPrivate == true)
  }

  @Test func textFileIsNotReplacedEvenByForce() throws {
    try scratch.write("out", text: "hello")
    #expect(try write("generate css --text-file out --force").status == 2)
    #expect(try scratch.text("out") == "hello")
  }
}

extension PropertyListEncoder {
  fileprivate static var xml: PropertyListEncoder {
    let encoder = PropertyListEncoder()
    encoder.outputFormat = .xml
    return encoder
  }
}
