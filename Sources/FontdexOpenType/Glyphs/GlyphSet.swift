/// The advances and outlines of a face's glyphs at one position. Each table is read when it is first
/// needed. The face must not be in WOFF2's form.
package final class GlyphSet {
  package let count: Int
  private let face: Face
  private let head: HeadTable?
  private let hmtx: HmtxTable?
  /// Empty at the default position.
  private let position: [Double]
  private var metrics: Bytes?
  private var advanceDeltas: (store: VariationStore, map: Bytes?)?
  private var trueType: TrueTypeGlyphs?
  private var postScript: CFFTable?

  package init(of face: Face, head: HeadTable?, hhea: HheaTable?, count: Int, at position: [Double])
  {
    self.face = face
    self.head = head
    self.count = count
    self.position = position
    hmtx = HmtxTable(of: face, hhea: hhea)
  }

  package func advance(of glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Int {
    guard let hmtx else { throw .damaged("its 'hmtx' or 'hhea' table is missing") }
    let plain = try inTable(.hmtx) { () throws(ParseError) in
      try hmtx.advance(of: glyph, in: try metrics(budget: &budget))
    }
    guard !position.isEmpty else { return plain }
    var delta: Double = 0
    if face.has(.hvar) {
      delta = try inTable(.hvar) { () throws(ParseError) in
        try deltaFromHVAR(of: glyph, budget: &budget)
      }
    } else if face.has(.gvar), face.has(.glyf) {
      delta = try trueTypeGlyph(glyph, budget: &budget).advanceDelta
    }
    return max(plain + (Int(exactly: delta.rounded()) ?? 0), 0)
  }

  /// Adds nothing for a face that has only bitmaps.
  package func draw(_ glyph: Int, into outline: inout Outline, budget: inout WorkBudget)
    throws(ParseError)
  {
    if face.has(.glyf) {
      let points = try trueTypeGlyph(glyph, budget: &budget)
      try inTable(.glyf) { () throws(ParseError) in try points.draw(into: &outline) }
    } else if let table = face.record(.cff) ?? face.record(.cff2) {
      try inTable(table.tag) { () throws(ParseError) in
        if postScript == nil {
          postScript = try CFFTable(
            TableReader(face: face, record: table), glyphCount: count, metrics: nil, at: position,
            budget: &budget)
        }
        try postScript?.draw(glyph, into: &outline, budget: &budget)
      }
    }
    try budget.spend(outline.edgeCount / 4)
  }

  private func metrics(budget: inout WorkBudget) throws(ParseError) -> Bytes {
    if metrics == nil { metrics = try hmtx?.bearings(budget: &budget) }
    return metrics ?? .empty
  }

  /// https://learn.microsoft.com/typography/opentype/spec/hvar
  private func deltaFromHVAR(of glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Double {
    if advanceDeltas == nil, let hvar = try face.bytes(of: .hvar, maximum: .max, budget: &budget) {
      advanceDeltas = (
        try VariationStore(try hvar.part(from: hvar.uint32(at: 4)), at: position, budget: &budget),
        try hvar.part(atOffsetIn: 8)
      )
    }
    return try advanceDeltas?.store.delta(of: glyph, map: advanceDeltas?.map, budget: &budget) ?? 0
  }

  private func trueTypeGlyph(_ glyph: Int, budget: inout WorkBudget) throws(ParseError)
    -> TrueTypeGlyphs.Glyph
  {
    let glyphs = if let trueType { trueType } else { try openTrueType(budget: &budget) }
    trueType = glyphs
    let bearing = hmtx?.leftSideBearing(of: glyph, in: try metrics(budget: &budget))
    return try inTable(.glyf) { () throws(ParseError) in
      try glyphs.glyph(glyph, bearing: bearing, budget: &budget)
    }
  }

  private func openTrueType(budget: inout WorkBudget) throws(ParseError) -> TrueTypeGlyphs {
    guard let head, let glyf = face.record(.glyf), let loca = face.record(.loca) else {
      throw .damaged("its 'head' or 'loca' table is missing")
    }
    var variations: GvarTable?
    if !position.isEmpty, let gvar = face.record(.gvar) {
      variations = try inTable(.gvar) { () throws(ParseError) in
        try GvarTable(gvar, of: face, at: position, budget: &budget)
      }
    }
    return TrueTypeGlyphs(
      face: face, table: glyf,
      places: try LocaTable(
        loca, of: face, isLong: head.hasLongOffsets, glyphCount: count, budget: &budget),
      variations: variations)
  }
}
