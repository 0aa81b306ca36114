import FontdexModel
import FontdexOpenType
import FontdexSupport

/// What a face's characters are really like, as its glyphs show.
final class FaceGlyphs {
  /// The tables that it follows from. The faces of a collection often share them all.
  struct Identity: Equatable {
    private let tables: [TableRecord]

    init(of face: Face) {
      let tags: [Tag] = [
        .cmap, .glyf, .loca, .cff, .cff2, .colr, .svg, .cblc, .sbix, .ebdt, .bdat, .varc,
      ]
      tables = face.records.filter { tags.contains($0.tag) }
    }
  }

  let map: CharacterMap
  let outlines: FaceOutlines
  /// The characters that have something to draw, or are no letters.
  let coverage: CharacterCoverage
  let coverageKey: UInt64
  let extras: ExtraCoverage
  let blankLetterCount: Int

  /// - Parameters:
  ///   - tables: The face.
  ///   - map: Its characters.
  ///   - cmap: The table that those came from.
  ///   - outlines: Its outlines.
  ///   - memory: What other fonts came to.
  ///   - budget: Pays for the glyphs. When it runs out, only measures are lost.
  /// - Throws: If the file can't be read.
  init(
    _ tables: FaceTables, map: CharacterMap, cmap: CmapTable, outlines: FaceOutlines,
    cache: inout ReadingCache, budget: inout WorkBudget
  ) throws(ParseError) {
    let face = tables.face
    let sequences = try unlessDamaged { () throws(ParseError) in
      map.isSymbol ? nil : try Self.sequences(in: cmap, of: face, cache: &cache, budget: &budget)
    }
    var extras = ExtraCoverage()
    for (selector, characters) in sequences?.bySelector ?? [] {
      extras.sets.append((.selector(selector), CharacterCoverage(ranges: characters)))
    }

    var inColor: CharacterCoverage?
    if tables.hasColorTables, !map.isSymbol, face.has(.cmap) {
      inColor = try unlessDamaged { () throws(ParseError) in
        try Self.colorCharacters(
          in: tables, cmap: cmap, emojiForms: sequences?.emojiForms ?? [], extras: &extras,
          budget: &budget)
      }
    }
    // Where it can't be told which are in colour, all are taken to be. A glyph with no outline may
    // have a bitmap.
    let mayBeBlank =
      !map.isSymbol && (inColor != nil || !tables.hasColorTables) && !face.has(.ebdt)
      && !face.has(.bdat)
    let letters = try unlessDamaged { () throws(ParseError) in
      mayBeBlank
        ? try BlankLetters(
          of: tables, map: map, cmap: cmap, outlines: outlines, cache: &cache, budget: &budget)
        : nil
    }
    var blank = letters?.characters
    if let inColor { blank = blank?.subtracting(inColor) }

    coverage = blank.map(map.coverage.subtracting) ?? map.coverage
    coverageKey = blank == nil ? map.coverageKey : coverage.key
    blankLetterCount = min(letters?.letterCount ?? 0, blank?.count ?? 0)
    if let inColor, inColor != coverage { extras.sets.append((.color, inColor)) }
    self.extras = extras
    self.map = map
    self.outlines = outlines
  }

  private static func sequences(
    in cmap: CmapTable, of face: Face, cache: inout ReadingCache, budget: inout WorkBudget
  ) throws(ParseError) -> VariationSequences? {
    guard let bytes = try cmap.sequenceBytes(in: face, budget: &budget) else { return nil }
    let isSmall = bytes.count <= RingCache<VariationSequences>.largestInput
    let hash = isSmall ? ContentHash.of(bytes.raw, seed: 0) : nil
    if let known = try cache.sequences.value(for: hash, budget: &budget) { return known }
    let before = budget.remaining
    let sequences = try VariationSequences(parsing: bytes, budget: &budget)
    cache.sequences.add(sequences, for: hash, cost: before - budget.remaining)
    return sequences
  }

  /// Returns the characters that are in colour by themselves.
  private static func colorCharacters(
    in tables: FaceTables, cmap: CmapTable, emojiForms: [(character: Int, glyph: Int)],
    extras: inout ExtraCoverage, budget: inout WorkBudget
  ) throws(ParseError) -> CharacterCoverage {
    let ranges = try tables.face.colorGlyphs(
      glyphCount: tables.maxp?.glyphCount ?? 0xFFFF, budget: &budget)
    let glyphs = ranges.joined().map { Int($0) }
    try budget.spend(8 * glyphs.count)
    let characters = try cmap.characters(of: glyphs, budget: &budget).map(\.character)
    let colorGlyphs = emojiForms.isEmpty ? [] : Set(glyphs)
    let more = emojiForms.filter { colorGlyphs.contains($0.glyph) }.map(\.character)
    if !more.isEmpty {
      extras.sets.append((.colorAsEmoji, CharacterCoverage(characters: characters + more)))
    }
    return CharacterCoverage(characters: characters)
  }
}
