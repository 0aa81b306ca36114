import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct ContainerTests {
  private let fonts: [FontBuilder] = [
    FontBuilder("One") { $0.substitutions = ["liga"] },
    FontBuilder("Two") { $0.outlineFormat = .cff },
  ]

  @Test func everyContainerGivesTheSameFaces() throws {
    let files: [(FontContainer, [UInt8], Int)] = [
      (.sfnt, fonts[0].bytes, 1), (.collection, FontBuilder.collection(fonts), 2),
      (.woff, fonts[0].woff(), 1),
      (.woff2, FontBuilder.woff2([fonts[0]]), 1), (.woff2, FontBuilder.woff2(fonts), 2),
      (.dfont, FontBuilder.dfont(fonts), 2),
    ]
    for (container, bytes, count) in files {
      let found = try FontDescriptor.all(in: Data(bytes))
      let expected = ["0 One truetype [\"liga\"] 95", "1 Two cff [] 95"].prefix(count)
      #expect(
        found.map {
          "\($0.faceIndex) \($0.family) \($0.outlines?.rawValue ?? "") \($0.features) \($0.characterCount)"
        }[...] == expected)
      #expect(found.allSatisfy { $0.container == container })
    }
  }

  @Test(arguments: ["woff", "woff2"])
  func readsWebFontsFromAnIndependentEncoder(suffix: String) throws {
    let web = try FontFile(contentsOf: fixture("Compression/HarborSans.\(suffix)")).faces[0]
    let plain = try FontFile(contentsOf: fixture("Fonts/HarborSans-Regular.ttf")).faces[0]
    #expect(web.names == plain.names)
    #expect(web.coverage == plain.coverage)
    #expect(web.metrics == plain.metrics)
    #expect(web.descriptor.features == ["kern", "liga", "smcp"])
  }

  @Test func damagedFaceOfACollectionLosesOnlyItself() throws {
    var bytes = FontBuilder.collection(fonts)
    bytes.replaceSubrange(12..<16, with: words(0x7F00, 0))
    let file = try FontFile(data: Data(bytes))
    #expect(file.fonts.map(\.faceIndex) == [1])
    #expect(file.problem?.hasPrefix("face 0 left out") == true)
  }

  @Test func everyTruncationIsAnErrorOrStillWhole() throws {
    let small = FontBuilder("One") { $0.characters = [0x41...0x41] }
    for bytes in [
      small.bytes, FontBuilder.collection([small]), small.woff(), FontBuilder.woff2([small]),
      FontBuilder.dfont([small]),
    ] {
      let whole = try FontDescriptor.all(in: Data(bytes))
      for length in 0..<bytes.count {
        let cut = Data(bytes.prefix(length))
        #expect(
          (try? FontDescriptor.all(in: cut)) == whole
            || failure { try FontFile(data: cut) }?.kind == .invalidFont)
      }
    }
  }

  /// Browsers refuse it, even if only the metadata after the tables is missing.
  @Test func webFontShorterThanItsHeaderSaysIsCutShort() throws {
    for var bytes in [fonts[0].woff(), FontBuilder.woff2([fonts[0]])] {
      bytes.replaceSubrange(8..<12, with: words(0, bytes.count + 1))
      #expect(failure { try FontFile(data: Data(bytes)) }?.reason.contains("cut short") == true)
    }
  }

  @Test func committedFixturesAreTheBuildersOwn() throws {
    for file in Fixtures.files {
      #expect(try Data(contentsOf: fixture(file.path)) == Data(file.bytes), "\(file.path)")
    }
  }
}
