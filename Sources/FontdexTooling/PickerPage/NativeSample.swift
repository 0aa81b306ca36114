import Fontdex
import FontdexSupport

/// Something to show in a font that has no Latin letters.
enum NativeSample {
  /// The names of its languages, in themselves, and then letters of its main script.
  static func text(for coverage: CharacterCoverage, languages: [FontLanguage]) -> String? {
    func has(_ text: String) -> Bool {
      coverage.missingCharacters(in: text).allSatisfy(\.isWhitespace)
    }
    if has("abcdefghijklmnopqrstuvwxyz") { return nil }
    if has("ABCDEFGHIJKLMNOPQRSTUVWXYZ") { return "HANDGLOVES AND QUARTZ JUDGE MY VOW" }

    let scalars = coverage.ranges.joined().prefix(4096).compactMap(Unicode.Scalar.init)
    let letters = scalars.filter {
      [.otherLetter, .lowercaseLetter, .uppercaseLetter].contains($0.properties.generalCategory)
    }
    let pictures = scalars.filter {
      [.otherSymbol, .privateUse, .mathSymbol].contains($0.properties.generalCategory)
    }
    let pool = letters.count * 4 >= pictures.count ? letters : pictures
    // Scripts lie in blocks, so the fullest one is the font's own; presentation forms repeat it.
    let blocks = Dictionary(
      grouping: pool.nonEmpty ?? scalars.filter { $0.value > 0x20 && !$0.isControlling }
    ) { $0.value >> 7 }
    func merit(_ block: UInt32) -> Int {
      (0x1F6...0x1FF).contains(block) ? 0 : min(blocks[block]?.count ?? 0, 24)
    }
    let main = blocks.keys.sorted().max { merit($0) < merit($1) }.flatMap { blocks[$0] } ?? []
    let names = languages.map(\.ownName).filter { !$0.isEmpty && has($0) }.prefix(2)
    return (names + main.prefix(24).map { String($0) }).joined(separator: " ")
  }
}
