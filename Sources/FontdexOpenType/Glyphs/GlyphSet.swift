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
  private var advanceVariations: AdvanceVariations?
  private var knownTrueType: TrueTypeGlyphs?
  private var knownPostScript: CFFTable?

  package init(of face: Face, head: HeadTable?, hhea: HheaTable?, count: Int, at position: [Double])
  {
    self.face = face
    self.head = head
    self.count = count
    self.position = position
    hmtx = HmtxTable(of: face, hhea: hhea)
  }

  package func advance(of glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Int {
    var (glyph, delta) = (glyph, 0)
    if !position.isEmpty, face.has(.hvar) {
      if advanceVariations == nil {
        advanceVariations = try AdvanceVariations(.hvar, of: face, at: position, budget: &budget)
      }
      delta = try advanceVariations?.advanceDelta(of: glyph, budget: &budget) ?? 0
    } else if !position.isEmpty, face.has(.gvar), face.has(.glyf) {
      // A part may give the whole glyph its metrics.
      for _ in 0...CompositeGlyph.depthLimit {
        let own = try inTable(.glyf) { () throws(ParseError) in
          try trueType(budget: &budget).glyph(glyph, budget: &budget)
        }
        delta = Int((own.shift.right - own.shift.left).rounded())
        guard let part = own.parts.last(where: \.givesMetrics) else { break }
        glyph = part.glyph
      }
    }
    guard let hmtx else { throw .damaged("its 'hmtx' or 'hhea' table is missing") }
    let plain = try inTable(.hmtx) { () throws(ParseError) in
      try hmtx.advance(of: glyph, in: try metrics(budget: &budget))
    }
    return max(plain + delta, 0)
  }

  /// The left side bearing at the default position.
  func bearing(of glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Int? {
    hmtx?.leftSideBearing(of: glyph, in: try metrics(budget: &budget))
  }

  /// Adds nothing for a face that has only bitmaps.
  package func draw(_ glyph: Int, into outline: inout Outline, budget: inout WorkBudget)
    throws(ParseError)
  {
    if face.has(.glyf) {
      let bearing = try bearing(of: glyph, budget: &budget)
      try inTable(.glyf) { () throws(ParseError) in
        try trueType(budget: &budget).resolved(glyph, budget: &budget).draw(
          into: &outline, bearing: bearing)
      }
    } else if let table = try postScript(budget: &budget) {
      try inTable(table.tag) { () throws(ParseError) in
        try table.draw(glyph, into: &outline, budget: &budget)
      }
    }
    try budget.spend(outline.edgeCount / 4)
  }

  /// `nil` if the face has no such outlines.
  func postScript(budget: inout WorkBudget) throws(ParseError) -> CFFTable? {
    guard knownPostScript == nil, let table = face.record(.cff) ?? face.record(.cff2) else {
      return knownPostScript
    }
    knownPostScript = try inTable(table.tag) { () throws(ParseError) in
      try CFFTable(
        TableReader(face: face, record: table), glyphCount: count, metrics: nil, at: position,
        budget: &budget)
    }
    return knownPostScript
  }

  private func metrics(budget: inout WorkBudget) throws(ParseError) -> Bytes {
    if metrics == nil { metrics = try hmtx?.bearings(budget: &budget) }
    return metrics ?? .empty
  }

  func trueType(budget: inout WorkBudget) throws(ParseError) -> TrueTypeGlyphs {
    if let knownTrueType { return knownTrueType }
    guard let head, let glyf = face.record(.glyf), let loca = face.record(.loca) else {
      throw .damaged("its 'head' or 'loca' table is missing")
    }
    var variations: GvarTable?
    if !position.isEmpty, let gvar = face.record(.gvar) {
      variations = try inTable(.gvar) { () throws(ParseError) in
        try GvarTable(gvar, of: face, at: position, budget: &budget)
      }
    }
    let glyphs = TrueTypeGlyphs(
      face: face, table: glyf,
      places: try LocaTable(
        loca, of: face, isLong: head.hasLongOffsets, glyphCount: count, budget: &budget),
      variations: variations)
    knownTrueType = glyphs
    return glyphs
  }
}
