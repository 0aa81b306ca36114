import FontdexFontBuilder
import Testing

@testable import FontdexOpenType

@Suite(.hardTimeLimit) struct RestoredGlyphsTests {
  @Test func transformedGlyphsGetTheirUsualFormAndBearings() throws {
    // An empty glyph, a triangle with one instruction, and a composite of it that states its box.
    let streams: [[UInt8]] = [
      words(0, 1, -1), [3], [11, 127, 0x80 | 10], [10, 1, 44, 0, 200, 5, 1], words(2, 1, 0x0500),
      [0x20, 0, 0, 0] + words(15, 0, 315, 200), [0xB0],
    ]
    let table = words(0, 0, 3, 0) + streams.flatMap { words(0, $0.count) } + streams.joined()
    let glyphs = try table.withUnsafeBytes { try RestoredGlyphs(from: Bytes($0)) }
    let triangle = words(1, 10, 0, 310, 200, 2, 1) + [0xB0, 0x33, 0x25, 0x22, 10, 1, 44, 5, 200, 0]
    #expect(glyphs.table.glyf == triangle + words(-1, 15, 0, 315, 200, 2, 1, 0x0500))
    #expect(glyphs.table.loca == words(0, 0, 12, 20))
    let hmtx = try ([3] + words(500, 600)).withUnsafeBytes {
      try RestoredGlyphs.hmtx(from: Bytes($0), advanceCount: 2, leftEdges: [0, 10, 15])
    }
    #expect(hmtx == words(500, 0, 600, 10, 15))
  }
}
