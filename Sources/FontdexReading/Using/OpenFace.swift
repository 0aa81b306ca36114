import FontdexModel
import FontdexOpenType
import FontdexSupport

/// One face that is kept open at one position, for one thread at a time. Its tables are parsed when
/// they are first needed, and again after their memory has been freed.
package final class OpenFace {
  package let face: Face
  /// Pays for all that is asked of it.
  var budget: WorkBudget
  private let allowance: WorkBudget
  private var parsedTables: FaceTables?
  private var parsedMap: CmapTable?
  private var hasCheckedMap: Bool = false
  private var parsedGlyphs: GlyphSet?
  private var knownMapping: [(character: Int, glyph: Int)]?

  /// Axis values by tag. An axis that isn't named stands at its default.
  package var coordinates: [String: Double] = [:] {
    didSet { if coordinates != oldValue { parsedGlyphs = nil } }
  }

  package init(_ source: ByteSource, faceIndex: Int) throws(ParseError) {
    (face, allowance) = try Container.unpackedFace(at: faceIndex, in: source)
    budget = allowance
  }

  /// Lets a face that is kept for long be asked any number of questions.
  func renewBudget() { budget = allowance }

  /// Whatever was got from the face before may be freed by this.
  package func tables() throws(ParseError) -> FaceTables {
    if face.releaseParts() {
      (parsedTables, parsedMap, parsedGlyphs, hasCheckedMap) = (nil, nil, nil, false)
      try budget.spend(1 << 18)
    }
    let tables = if let parsedTables { parsedTables } else { try FaceTables(face, budget: &budget) }
    parsedTables = tables
    return tables
  }

  func position() throws(ParseError) -> [Double] {
    try face.position(of: coordinates, on: try tables().fvar?.axes ?? [], budget: &budget)
  }

  /// `nil` if the face doesn't map the character.
  package func glyph(of character: Unicode.Scalar) throws(ParseError) -> Int? {
    let count = try tables().maxp?.glyphCount ?? 0xFFFF
    return try inTable(.cmap) { () throws(ParseError) in
      if parsedMap == nil { parsedMap = try CmapTable(of: face, budget: &budget) }
      var glyph = (try? parsedMap?.glyph(of: Int(character.value), budget: &budget)) ?? 0
      // Decoding the whole subtable shows whether it must give way to another, as it did in the index.
      if glyph == 0 { glyph = try checkedMap().glyph(of: Int(character.value), budget: &budget) }
      return glyph > 0 && glyph < count ? glyph : nil
    }
  }

  /// The glyph of a character's form that a variation selector chooses; `nil` if it has none of its own.
  func glyph(of character: Unicode.Scalar, selector: Unicode.Scalar) throws(ParseError) -> Int? {
    let count = try tables().maxp?.glyphCount ?? 0xFFFF
    let glyph = try unlessDamaged { () throws(ParseError) in
      try checkedMap().sequenceBytes(in: face, budget: &budget)?.glyph(
        of: Int(character.value), selector: Int(selector.value))
    }
    return glyph.flatMap { $0 < count ? $0 : nil }
  }

  package func advance(of glyph: Int) throws(ParseError) -> Int {
    try glyphs().advance(of: glyph, budget: &budget)
  }

  package func draw(_ glyph: Int, into outline: inout Outline) throws(ParseError) {
    outline.removeAll()
    try glyphs().draw(glyph, into: &outline, budget: &budget)
  }

  /// `nil` for a glyph that draws nothing.
  package func ink(of glyph: Int, isFine: Bool = false) throws(ParseError) -> Ink? {
    var outline = Outline(isFine: isFine)
    try draw(glyph, into: &outline)
    return Ink(of: outline)
  }

  /// Every character that leads to a glyph, in order.
  func mapping() throws(ParseError) -> [(character: Int, glyph: Int)] {
    if let knownMapping { return knownMapping }
    let count = try tables().maxp?.glyphCount ?? 0
    let mapping = try checkedMap().characters(of: Array(0..<count), budget: &budget).sorted {
      $0.character < $1.character
    }
    knownMapping = mapping
    return mapping
  }

  /// The characters that its `cmap` maps, blank letters included.
  func mappedCharacters() throws(ParseError) -> CharacterCoverage {
    var table = try CmapTable(of: try tables().face, budget: &budget)
    let mapped = CharacterCoverage(ranges: try table.ranges(in: face, budget: &budget))
    return table.isSymbol ? mapped.withSymbolAliases : mapped
  }

  private func checkedMap() throws(ParseError) -> CmapTable {
    if hasCheckedMap, let parsedMap { return parsedMap }
    var table = try CmapTable(of: face, budget: &budget)
    _ = try table.ranges(in: face, budget: &budget)
    (parsedMap, hasCheckedMap) = (table, true)
    return table
  }

  private func glyphs() throws(ParseError) -> GlyphSet {
    let tables = try tables()
    if let parsedGlyphs { return parsedGlyphs }
    let glyphs = GlyphSet(
      of: face, head: tables.head, hhea: tables.hhea, count: tables.maxp?.glyphCount ?? 0xFFFF,
      at: try position())
    parsedGlyphs = glyphs
    return glyphs
  }
}
