import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation
import Testing

@Suite(.hardTimeLimit) struct InterruptionTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    _ = try scratch.index([FontBuilder("Old")])
  }

  @Test func eightRunsAtOnceAllEndUpInItWhileReadersSeeAWholeIndex() throws {
    for number in 0..<8 { try scratch.write("\(number)/a.ttf", FontBuilder("New \(number)").bytes) }
    let outcome = try scratch.shell(
      """
      for n in 0 1 2 3 4 5 6 7; do "$FONTDEX" index $n --index index.json >/dev/null & done
      for n in 0 1 2 3 4 5 6 7; do "$FONTDEX" query old --count --index index.json; done
      wait
      """)
    #expect(outcome.lines == Array(repeating: "1", count: 8))
    #expect(outcome.errors == "")
    #expect(try FontIndex(contentsOf: scratch.indexFile).count == 9)
    #expect(try !scratch.names().contains { $0.hasPrefix(".") })
  }

  @Test func killedRunLeavesTheOldIndexNoLockAndNoGrowingLitter() throws {
    try scratch.write("more/a.ttf", FontBuilder("New").bytes)
    try scratch.fontdex("index", "fonts")
    let before = try scratch.text("default.json")
    // While this is held, a run stops between writing its draft and renaming it.
    var rootList = try FileReplacement(
      of: RawPath(Array(scratch[".default.json.fontdex-folders"].path.utf8))
    ) { _ in true }
    for _ in 0..<2 {
      let outcome = try scratch.shell(
        """
        : >.default.json.fontdex-draft; "$FONTDEX" index more &
        while kill -0 $! && [ ! -s .default.json.fontdex-draft ]; do sleep 0.01; done
        kill -9 $!; wait $!
        """)
      #expect(outcome.status == 128 + SIGKILL)
      #expect(try scratch.text("default.json") == before)
      #expect(try scratch.names().count { $0.hasPrefix(".default.json.fontdex-draft") } == 1)
    }
    #expect(rootList.take() != nil)
    #expect(try scratch.fontdex("index", "more").status == 0)
    #expect(try !scratch.names().contains { $0.hasSuffix("draft") })
  }

  @Test func fullDiskLeavesTheOldIndexAndNoLitter() throws {
    try scratch.addFixtureFonts()
    let before = try scratch.text("index.json")
    let outcome = try scratch.shell(#"ulimit -f 4; "$FONTDEX" index --index index.json"#)
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("index.json: can't be written"))
    #expect(try scratch.text("index.json") == before)
    #expect(try scratch.names() == ["fonts", "index.json"])
  }
}
