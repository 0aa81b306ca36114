import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite struct InterruptionTests {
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
    try GeneratedCollection.write(fileCount: 300, to: scratch["many"])
    let before = try scratch.text("index.json")
    for _ in 0..<2 {
      _ = try scratch.shell(
        """
        "$FONTDEX" index many --index index.json &
        while kill -0 $! && [ ! -s .index.json.fontdex-draft ]; do :; done
        kill -9 $!; wait
        """)
      let count = try FontIndex(contentsOf: scratch.indexFile).fonts().count
      #expect(try scratch.text("index.json") == before || count > 300)
      #expect(try scratch.names().count <= 4)
    }
    try scratch.update()
    #expect(try scratch.names() == ["fonts", "index.json", "many"])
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
