import FontdexFontBuilder
import Foundation
import Testing

/// A quick, seeded run of the fuzz targets. A trap or a hang is what would fail it.
@Suite(.hardTimeLimit) struct MutationTests {
  private func seeds(for target: FuzzTarget) throws -> [[UInt8]] {
    func files(_ paths: String...) throws -> [[UInt8]] {
      try paths.map { [UInt8](try Data(contentsOf: fixture($0))) }
    }
    switch target {
    case .font:
      return try Fixtures.files.prefix(10).map(\.bytes)
        + files("Compression/HarborSans.woff", "Compression/HarborSans.woff2")
    case .zlib, .brotli:
      return Vector.all.flatMap(\.streams).filter { $0.codec == target.rawValue }.map {
        [UInt8]($0.bytes)
      }
    case .index:
      let scratch = try Scratch()
      try scratch.addFixtureFonts()
      try scratch.update()
      let current = [UInt8](try Data(contentsOf: scratch.indexFile))
      return try repeatElement(current, count: 4)
        + files("Index/version-1.json", "Index/version-2.json")
    case .document:
      return SampleDocument.all.map(\.bytes)
    case .source:
      return try files(
        "SampleApp/Broken/ContentView.swift", "SampleApp/Broken/Launch.storyboard",
        "SampleApp/Broken/Info.plist")
    }
  }

  @Test(.seeded, arguments: FuzzTarget.allCases)
  func survivesMutatedInput(target: FuzzTarget) throws {
    let (scratch, seeds) = (try Scratch(), try seeds(for: target))
    var random = SeededRandom(testCase: 2026)
    let outcomes = (0..<(target == .index ? 60 : 300)).map { _ in
      var bytes = random.pick(seeds)
      for _ in 0...random.below(4) {
        // Headers and directories, where a byte matters most, come first.
        let position = random.below(random.chance(oneIn: 2) ? min(bytes.count, 400) : bytes.count)
        bytes[position] = random.pick([
          0, 0xFF, 0x7F, 0x22, 0x5C, bytes[position] &+ 1, UInt8(random.below(256)),
        ])
      }
      if random.chance(oneIn: 8) { bytes.removeLast(random.below(bytes.count)) }
      return target.run(bytes, scratchFile: scratch.indexFile.path)
    }
    // Both, or the mutations reach too little.
    #expect(outcomes.contains(true))
    #expect(outcomes.contains(false))
  }
}
