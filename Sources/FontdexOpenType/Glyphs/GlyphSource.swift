/// A face's outlines, in whichever form it keeps them. Only what is asked for is read.
package protocol GlyphSource: AnyObject {
  /// The glyphs that are too short to be sure that they draw, in order. It may list a few that do.
  func shortGlyphs(budget: inout WorkBudget) throws(ParseError) -> [Int]

  /// Whether one of the short glyphs draws nothing.
  func isBlank(_ glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Bool

  /// Adds a glyph's contours to an outline.
  func draw(_ glyph: Int, into outline: inout Outline, budget: inout WorkBudget) throws(ParseError)
}

extension Face {
  /// `nil` if the face has no outlines.
  package func glyphSource(
    head: HeadTable?, glyphCount: Int, metrics: HmtxTable?, budget: inout WorkBudget
  ) throws(ParseError) -> (any GlyphSource)? {
    if let glyf = records.first(where: { $0.tag == .glyf }) {
      if glyf.isTransformed { return try TransformedGlyfTable(glyf, of: self, budget: &budget) }
      guard let head, let loca = record(.loca) else { return nil }
      let places = try LocaTable(
        loca, of: self, isLong: head.hasLongOffsets, glyphCount: glyphCount, budget: &budget)
      return GlyfTable(face: self, table: glyf, places: places)
    }
    guard let table = record(.cff) ?? record(.cff2) else { return nil }
    return try CFFTable(
      TableReader(face: self, record: table), glyphCount: glyphCount, metrics: metrics,
      budget: &budget)
  }
}
