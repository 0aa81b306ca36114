import FontdexFontBuilder
import FontdexSupport
import Testing

@testable import FontdexOpenType

/// The loops that read or write several bytes at a time, against plain ones.
@Suite(.hardTimeLimit) struct ByteTests {
  @Test(.seeded, arguments: 1...4)
  func shortStepsAreThoseOfAPlainScan(width: Int) {
    var random = SeededRandom(testCase: width)
    for count in 1..<90 {
      let steps = (1..<count).map { _ in
        width == 1
          ? Int.random(in: 0...2, using: &random)
          : [0, 1, 4, 5, 90, 255, 256, 259, 260, 700].randomElement(using: &random) ?? 0
      }
      let offsets = steps.reduce(into: [width > 2 ? 0xFF00 : 1]) {
        $0.append($0[$0.count - 1] + $1)
      }
      let bytes = offsets.flatMap { offset in
        (0..<width).reversed().map { UInt8(truncatingIfNeeded: offset >> (8 * $0)) }
      }
      let limit = width == 1 ? 1 : 4
      let found = bytes.withUnsafeBytes { Bytes($0).shortSteps(width: width, atMost: UInt8(limit)) }
      #expect(found == steps.indices.filter { steps[$0] <= limit })
    }
  }

  @Test func numbersAreWrittenAsTheyPrint() {
    let powers = (0...18).map { (0..<$0).reduce(1) { product, _ in product * 10 } }
    let numbers = (powers + (0...62).map { 1 << $0 }).flatMap { [$0 - 1, $0, -$0] } + [.min, .max]
    for number in numbers {
      #expect([UInt8](writing: { $0.write(number: number) }) == Array(String(number).utf8))
    }
    #expect([UInt8](writing: { $0.write(unsigned: .max) }) == Array(String(UInt64.max).utf8))
  }

  @Test func oneFaceCannotHoldMoreThanItsLimit() throws {
    var store = PartStore(capacity: 16)
    for _ in 0..<4 { _ = try store.allocate(Limit.tableBytes) }
    var reason = ""
    do { _ = try store.allocate(1 << 20) } catch { reason = error.reason }
    #expect(reason.contains("bytes to read for one face"))
    store.removeAll()
    #expect(try store.allocate(1 << 20).count == 1 << 20)
  }
}
