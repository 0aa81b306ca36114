import FontdexModel
import FontdexOpenType
import FontdexSupport

/// All that follows from a face's `cmap` alone. The styles of a family usually have the same one, so
/// the latest few are remembered.
final class CharacterMap {
  private static var rememberedCount: Int { 8 }
  private static var largestRemembered: Int { 1 << 16 }

  let table: CmapTable
  let coverage: CharacterCoverage
  let coverageKey: UInt64
  let mappedCount: Int
  /// The glyph of each ASCII character, or 0. It is empty for a symbol font.
  let ascii: [UInt16]

  /// What is remembered is paid for all the same, so that no result depends on the files before.
  private let cost: Int
  private var lastAnswer: (glyphs: [Int], letters: [(character: Int, glyph: Int)], cost: Int)?

  static func of(_ face: Face, memory: inout ReadingMemory, budget: inout WorkBudget)
    throws(ParseError) -> CharacterMap
  {
    guard let record = face.record(.cmap), record.length <= largestRemembered,
      let hash = try unlessDamaged({ () throws(ParseError) in
        try CmapTable.firstChoice(in: record, of: face, budget: &budget).map {
          ContentHash.of($0.bytes, pairedWith: $0.context)
        }
      })
    else { return try CharacterMap(of: face, budget: &budget) }
    for index in memory.characterMaps.indices.reversed()
    where memory.characterMaps[index].hash == hash {
      try budget.spend(memory.characterMaps[index].map.cost)
      return memory.characterMaps[index].map
    }
    let map = try CharacterMap(of: face, budget: &budget)
    if map.table.isFromFirstChoice {
      if memory.characterMaps.count == rememberedCount { memory.characterMaps.removeFirst() }
      memory.characterMaps.append((hash, map))
    }
    return map
  }

  private init(of face: Face, budget: inout WorkBudget) throws(ParseError) {
    let before = budget.remaining
    var table = CmapTable()
    if let record = face.record(.cmap) {
      table = try CmapTable(reading: record, of: face, budget: &budget)
    }
    // The ranges are kept, and written as text, so they cost more than their reading did.
    try budget.spend(32 * table.ranges.count)
    ascii =
      try unlessDamaged { () throws(ParseError) in
        table.isSymbol ? nil : try table.asciiGlyphs(budget: &budget)
      } ?? []
    self.table = table
    coverage = CharacterCoverage(table)
    coverageKey = coverage.key
    mappedCount = CharacterCoverage(ranges: table.ranges).count
    cost = before - budget.remaining
  }

  /// The letters that lead to some glyphs, which must be in order.
  func letters(of glyphs: [Int], budget: inout WorkBudget) throws(ParseError)
    -> [(character: Int, glyph: Int)]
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
    return letters
  }

  private static func isVisibleLetter(_ character: Int) -> Bool {
    switch character {
    // These come up most often, and looking them up would take time.
    case ...0x40, 0xA0, 0x300...0x36F, 0x2000...0x206F, 0x2190...0x2BFF, 0xE000...0xF8FF:
      return false
    case 0x41...0x5A, 0x61...0x7A, 0xF8...0x2C1, 0x400...0x481, 0x1E00...0x1EFF: return true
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
