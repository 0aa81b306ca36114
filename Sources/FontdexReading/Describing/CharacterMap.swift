import FontdexModel
import FontdexOpenType
import FontdexSupport

/// All that follows from a face's `cmap` alone. The styles of a family usually have the same one, so
/// the latest few are remembered. It holds none of a file's bytes, and so outlasts the file.
final class CharacterMap {
  let coverage: CharacterCoverage
  let coverageKey: UInt64
  let mappedCount: Int
  let isSymbol: Bool
  /// The glyph of each ASCII character, or 0. It is empty for a symbol font.
  let ascii: [UInt16]
  /// The hash of its subtable, if it is remembered.
  private let hash: UInt64?

  /// Afterwards the table has the subtable that the map comes from.
  static func of(
    _ table: inout CmapTable, in face: Face, cache: inout ReadingCache, budget: inout WorkBudget
  ) throws(ParseError) -> CharacterMap {
    let isSmall = table.subtableBytes.count <= RingCache<CharacterMap>.largestInput
    let hash = isSmall ? ContentHash.of(table.subtableBytes.raw, pairedWith: table.context) : nil
    if let known = try cache.characterMaps.value(for: hash, budget: &budget) { return known }
    let before = budget.remaining
    let map = try CharacterMap(&table, of: face, hash: hash, budget: &budget)
    cache.characterMaps.add(map, for: map.hash, cost: before - budget.remaining)
    return map
  }

  private init(_ table: inout CmapTable, of face: Face, hash: UInt64?, budget: inout WorkBudget)
    throws(ParseError)
  {
    let mapped = CharacterCoverage(ranges: try table.ranges(in: face, budget: &budget))
    // The ranges are kept, and written as text, so they cost more than their reading did.
    try budget.spend(32 * mapped.ranges.count)
    ascii =
      try unlessDamaged { () throws(ParseError) in
        table.isSymbol ? nil : try table.asciiGlyphs(budget: &budget)
      } ?? []
    isSymbol = table.isSymbol
    coverage = isSymbol ? mapped.withSymbolAliases : mapped
    coverageKey = coverage.key
    mappedCount = mapped.count
    self.hash = table.isFirstChoice ? hash : nil
  }

  func glyph(of character: Unicode.Scalar) -> Int? {
    ascii.isEmpty || ascii[Int(character.value)] == 0 ? nil : Int(ascii[Int(character.value)])
  }

  /// The glyphs of some ASCII characters, if the face has them all.
  func glyphs(of characters: ClosedRange<Unicode.Scalar>) -> ArraySlice<UInt16>? {
    let codes = Int(characters.lowerBound.value)...Int(characters.upperBound.value)
    return !ascii.isEmpty && codes.allSatisfy { ascii[$0] != 0 } ? ascii[codes] : nil
  }

  /// The letters that lead to some glyphs, which must be in order.
  func letters(
    of glyphs: [Int], in table: CmapTable, cache: inout ReadingCache, budget: inout WorkBudget
  ) throws(ParseError) -> [(character: Int, glyph: Int)] {
    let question = hash.map { hash in
      glyphs.withUnsafeBytes { ContentHash.of($0, pairedWith: Int(truncatingIfNeeded: hash)) }
    }
    if let known = try cache.shortLetters.value(for: question, budget: &budget) { return known }
    let before = budget.remaining
    let letters = try table.characters(
      of: glyphs, through: BlankLetters.lastLetter, budget: &budget
    ) { cache.letters.contains($0) }
    if letters.count < 4096 {
      cache.shortLetters.add(letters, for: question, cost: before - budget.remaining)
    }
    return letters
  }
}

/// The letters that should draw something. Asking Unicode takes time, so it is asked once for each.
struct VisibleLetters {
  private static var rememberedCount: Int { 0x20000 }

  private var asked: BitSet = BitSet(below: rememberedCount)
  private var letters: BitSet = BitSet(below: rememberedCount)

  mutating func contains(_ character: Int) -> Bool {
    // Ideographs, Hangul syllables and private characters are too many to ask about.
    switch character {
    case 0x3400...0x4DBF, 0x4E00...0x9FFF, 0xAC00...0xD7A3, 0x20000...0x2FA1D: return true
    // Punctuation, spaces and symbols have most of the short glyphs.
    case 0xE000...0xF8FF, 0x2000...0x206F, 0x2190...0x2BFF, 0xFE00...0xFE6F, 0x1F000...0x1FFFF:
      return false
    case Self.rememberedCount...: return Self.isOne(character)
    default: break
    }
    if !asked.contains(character) {
      asked.insert(character)
      if Self.isOne(character) { letters.insert(character) }
    }
    return letters.contains(character)
  }

  @inline(never)
  private static func isOne(_ character: Int) -> Bool {
    switch character {
    // Hangul's fillers are meant to be blank, and so is the tatweel of a hand that never stretches.
    case 0x640, 0x115F, 0x1160, 0x3164, 0xFFA0: return false
    default: break
    }
    guard let scalar = Unicode.Scalar(character) else { return false }
    switch scalar.properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter:
      return true
    default: return false
    }
  }
}

extension CharacterCoverage {
  /// Symbol fonts keep their glyphs at U+F020 to U+F0FF, and text engines also reach them through
  /// U+0020 to U+00FF.
  var withSymbolAliases: CharacterCoverage {
    var codes = CodeRanges()
    for range in ranges {
      let low = Int(range.lowerBound)
      let high = Int(range.upperBound)
      codes.add(low, through: high)
      codes.add(max(low, 0xF020) - 0xF000, through: min(high, 0xF0FF) - 0xF000)
    }
    return CharacterCoverage(ranges: codes.ranges())
  }
}
