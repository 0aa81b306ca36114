import FontdexModel
import FontdexOpenType

/// What a face's characters are really like, as its glyphs show.
struct FaceGlyphs {
  /// The tables that it follows from. The faces of a collection often share them all.
  struct Identity: Equatable {
    private let tables: [TableRecord]

    init(of face: Face) {
      let tags: [Tag] = [.cmap, .glyf, .loca, .cff, .cff2, .colr, .svg, .cblc, .sbix, .ebdt, .bdat]
      tables = face.records.filter { tags.contains($0.tag) }
    }
  }

  /// The characters that have something to draw, or are no letters.
  private(set) var coverage: CharacterCoverage
  private(set) var coverageKey: UInt64
  private(set) var extras: ExtraCoverage = ExtraCoverage()
  let mappedCount: Int
  private(set) var blankLetterCount: Int = 0
  let hasSymbolEncoding: Bool
  private let ascii: [UInt16]
  var outlines: FaceOutlines

  /// - Parameters:
  ///   - tables: The face.
  ///   - map: Its characters.
  ///   - outlines: Its outlines.
  ///   - budget: Pays for the glyphs. When it runs out, only measures are lost.
  /// - Throws: If the file can't be read.
  init(
    _ tables: FaceTables, map: CharacterMap, outlines: consuming FaceOutlines,
    budget: inout WorkBudget
  ) throws(ParseError) {
    coverage = map.coverage
    coverageKey = map.coverageKey
    mappedCount = map.mappedCount
    hasSymbolEncoding = map.table.isSymbol
    ascii = map.ascii
    self.outlines = outlines
    let face = tables.face
    guard let record = face.record(.cmap), !hasSymbolEncoding else { return }
    let sequences = try unlessDamaged { () throws(ParseError) in
      try map.table.variationSequences(in: record, of: face, budget: &budget)
    }
    for (selector, characters) in sequences?.bySelector ?? [] {
      extras.sets.append((.selector(selector), CharacterCoverage(ranges: characters)))
    }

    var inColor: CharacterCoverage?
    if tables.hasColorTables {
      inColor = try unlessDamaged { () throws(ParseError) in
        try findColor(
          in: tables, cmap: map.table, emojiForms: sequences?.emojiForms ?? [], budget: &budget)
      }
      // Where it can't be told which are in colour, all are taken to be.
      if inColor == nil { return }
    }
    // A glyph with no outline may have a bitmap.
    if !face.has(.ebdt), !face.has(.bdat) {
      let letters = try unlessDamaged { () throws(ParseError) in
        try map.letters(of: self.outlines.shortGlyphs, budget: &budget)
      }
      try removeBlank(among: letters ?? [], besides: inColor, budget: &budget)
    }
    if let inColor, inColor != coverage { extras.sets.append((.color, inColor)) }
  }

  /// The glyphs of some ASCII characters, if the face has them all.
  func glyphs(of characters: ClosedRange<Unicode.Scalar>) -> ArraySlice<UInt16>? {
    guard !ascii.isEmpty else { return nil }
    let glyphs = ascii[Int(characters.lowerBound.value)...Int(characters.upperBound.value)]
    return glyphs.contains(0) ? nil : glyphs
  }

  /// Returns the characters that are in colour by themselves.
  private mutating func findColor(
    in tables: FaceTables, cmap: CmapTable, emojiForms: [(character: Int, glyph: Int)],
    budget: inout WorkBudget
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

  private mutating func removeBlank(
    among letters: [(character: Int, glyph: Int)], besides inColor: CharacterCoverage?,
    budget: inout WorkBudget
  ) throws(ParseError) {
    var found: [Int] = []
    for (character, glyph) in letters {
      let isBlank = try unlessDamaged { () throws(ParseError) in
        try outlines.source?.isBlank(glyph, budget: &budget)
      }
      if isBlank == true { found.append(character) }
    }
    guard !found.isEmpty else { return }
    let blank = CharacterCoverage(characters: found).subtracting(
      inColor ?? CharacterCoverage(ranges: []))
    blankLetterCount = blank.count
    coverage = coverage.subtracting(blank)
    coverageKey = coverage.key
  }
}
