import FontdexOpenType
import FontdexSupport

/// A face's outlines, and which of them may be blank. The faces of a collection often share them.
final class FaceOutlines {
  private let data: TableRecord?
  private let places: TableRecord?
  /// `nil` if the face has no outlines that can be read.
  let source: (any GlyphSource)?
  let shortGlyphs: [Int]

  init(_ tables: FaceTables, budget: inout WorkBudget) throws(ParseError) {
    let face = tables.face
    data = Self.data(of: face)
    places = face.record(.loca)
    let source = try unlessDamaged { () throws(ParseError) in
      try face.glyphSource(
        head: tables.head, glyphCount: tables.maxp?.glyphCount ?? 0xFFFF,
        metrics: HmtxTable(of: face, hhea: tables.hhea), budget: &budget)
    }
    shortGlyphs =
      try unlessDamaged { () throws(ParseError) in try source?.shortGlyphs(budget: &budget) } ?? []
    self.source = source
  }

  func isShort(_ glyph: Int) -> Bool {
    let position = partitionPoint(shortGlyphs.count) { shortGlyphs[$0] >= glyph }
    return position < shortGlyphs.count && shortGlyphs[position] == glyph
  }

  func areThose(of face: Face) -> Bool {
    data == Self.data(of: face) && places == face.record(.loca)
  }

  private static func data(of face: Face) -> TableRecord? {
    face.record(.glyf) ?? face.record(.cff) ?? face.record(.cff2)
  }
}
