import FontdexIndex
import FontdexSupport

/// Chooses a sample text for a font that has no Latin letters.
enum NativeSample {
  /// The sample of any other font.
  static var latin: String { "Sphinx of black quartz, judge my vow" }

  /// Returns the native names of the font's languages, and then letters of its main script. A font
  /// that has the lowercase Latin letters needs no sample, and gets `nil`.
  static func text(for coverage: CharacterCoverage, languages: [FontLanguage]) -> String? {
    func has(_ text: String) -> Bool {
      coverage.missingCharacters(in: text).allSatisfy(\.isWhitespace)
    }
    if CharacterCoverage(ranges: [0x61...0x7A]).isCovered(by: coverage) { return nil }
    if has("ABCDEFGHIJKLMNOPQRSTUVWXYZ") { return "HANDGLOVES AND QUARTZ JUDGE MY VOW" }

    let scalars = coverage.ranges.joined().prefix(4096).compactMap(Unicode.Scalar.init)
    let letters = scalars.filter {
      [.otherLetter, .lowercaseLetter, .uppercaseLetter].contains($0.properties.generalCategory)
    }
    let pictures = scalars.filter {
      [.otherSymbol, .privateUse, .mathSymbol].contains($0.properties.generalCategory)
    }
    let pool = letters.count * 4 >= pictures.count ? letters : pictures
    // Scripts lie in blocks of code points, so the fullest block is the font's own script. The
    // blocks of presentation forms (U+FB00 to U+FFFF) repeat other scripts, so they score 0.
    let blocks = Dictionary(
      grouping: pool.nonEmpty ?? scalars.filter { $0.value > 0x20 && !$0.isControlling }
    ) { $0.value >> 7 }
    func score(_ block: UInt32) -> Int {
      (0x1F6...0x1FF).contains(block) ? 0 : min(blocks[block]?.count ?? 0, 24)
    }
    let main = blocks.keys.ordered().max { score($0) < score($1) }.flatMap { blocks[$0] } ?? []
    let names = languages.map(\.ownName).filter { !$0.isEmpty && has($0) }.prefix(2)
    return (names + main.prefix(24).map { String($0) }).joined(separator: " ")
  }
}
