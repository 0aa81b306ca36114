import FontdexFontBuilder
import Testing

@testable import FontdexModel

@Suite(.hardTimeLimit) struct FoldingTests {
  @Test(.seeded) func foldingScalarByScalarGivesWhatFoldingTheWholeDoes() {
    let blocks: [ClosedRange<UInt32>] = [
      0x41...0x7A, 0xA0...0x24F, 0x300...0x4FF, 0x5B0...0x6FF, 0x900...0x97F, 0xF40...0xF8F,
      0x1100...0x11FF,
      0x1E00...0x21FF, 0x3040...0x33FF, 0x9FF0...0x9FFF, 0xAC00...0xACFF, 0xFB00...0xFDFF,
      0xFF00...0xFFEF,
    ]
    var random = SeededRandom(testCase: 7)
    for _ in 0..<3000 {
      let scalars = (0...random.below(4)).compactMap { _ in
        let block = random.pick(blocks)
        return Unicode.Scalar(block.lowerBound + UInt32(random.below(block.count)))
      }
      let name = String(String.UnicodeScalarView(scalars))
      let whole = Array(FoldedName.normalizedAsAWhole(name).utf8).withUnsafeBufferPointer {
        FoldedName.withFolded(normalized: $0) { Array($0) }
      }
      #expect(FoldedName(name).bytes == whole, "\(scalars.map(\.value))")
    }
  }
}
