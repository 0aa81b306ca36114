import FontdexOpenType
import FontdexSupport

/// All that follows from a face's `cmap` alone. The styles of a family usually have the same one, so
/// the latest few are remembered.
struct CharacterMap {
  private static var rememberedCount: Int { 8 }
  private static var largestRemembered: Int { 1 << 16 }

  private(set) var table: CmapTable = CmapTable()
  private(set) var coverage: CharacterCoverage = CharacterCoverage(ranges: [])
  private(set) var coverageKey: UInt64 = 0
  private(set) var mappedCount: Int = 0
  /// The glyph of each ASCII character, or 0. It is empty for a symbol font.
  private(set) var ascii: [UInt16] = []

  private var hash: UInt64?
  /// What is remembered is paid for all the same, so that no result depends on the files before.
  private var cost: Int = 0
  private var lastAnswer: (glyphs: [Int], letters: [(character: Int, glyph: Int)], cost: Int)?

  init(of face: Face, memory: inout ReadingMemory, budget: inout WorkBudget) throws(ParseError) {
    guard let record = face.record(.cmap) else {
      coverageKey = coverage.key
      return
    }
    if record.length <= Self.largestRemembered {
      hash = try unlessDamaged { () throws(ParseError) in
        try CmapTable.firstChoice(in: record, of: face, budget: &budget).map {
          ContentHash.of($0.bytes, seed: UInt64(truncatingIfNeeded: $0.context))
        }
      }
    }
    if let hash, let known = memory.characterMaps.lastIndex(where: { $0.hash == hash }) {
      self = memory.characterMaps[known]
      try budget.spend(cost)
      return
    }
    let before = budget.remaining
    table = try CmapTable(reading: record, of: face, budget: &budget)
    // The ranges are kept, and written as text, so they cost more than their reading did.
    try budget.spend(32 * table.ranges.count)
    coverage = CharacterCoverage(table)
    coverageKey = coverage.key
    mappedCount = CharacterCoverage(ranges: table.ranges).count
    if !table.isSymbol {
      ascii =
        try unlessDamaged { () throws(ParseError) in try table.asciiGlyphs(budget: &budget) } ?? []
    }
    cost = before - budget.remaining
    if !table.isFromFirstChoice { hash = nil }
    remember(in: &memory)
  }

  /// The letters that lead to some glyphs, which must be in order.
  mutating func letters(of glyphs: [Int], memory: inout ReadingMemory, budget: inout WorkBudget)
    throws(ParseError) -> [(character: Int, glyph: Int)]
  {
    if let lastAnswer, lastAnswer.glyphs == glyphs {
      try budget.spend(lastAnswer.cost)
      return lastAnswer.letters
    }
    let before = budget.remaining
    let letters = try table.characters(of: glyphs, budget: &budget).filter {
      Self.isVisibleLetter($0.character)
    }
    lastAnswer = (glyphs, letters, before - budget.remaining)
    remember(in: &memory)
    return letters
  }

  private func remember(in memory: inout ReadingMemory) {
    guard let hash else { return }
    if let known = memory.characterMaps.lastIndex(where: { $0.hash == hash }) {
      memory.characterMaps[known] = self
      return
    }
    if memory.characterMaps.count == Self.rememberedCount { memory.characterMaps.removeFirst() }
    memory.characterMaps.append(self)
  }

  private static func isVisibleLetter(_ character: Int) -> Bool {
    switch character {
    // These come up most often, and looking them up would take time.
    case ...0x20, 0xA0, 0x2000...0x206F: return false
    case 0x3400...0x4DBF, 0x4E00...0x9FFF, 0xAC00...0xD7A3: return true
    // Hangul's fillers are letters that are meant to be blank.
    case 0x115F, 0x1160, 0x3164, 0xFFA0: return false
    default: break
    }
    switch Unicode.Scalar(character)?.properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter:
      return true
    default: return false
    }
  }
}
