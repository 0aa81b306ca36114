import Fontdex
import FontdexSupport
import FontdexTooling

struct InspectedGlyph: Encodable {
  let character: String
  /// 0 if the font lacks the character.
  let glyph: Int
  let advance: Int

  static func all(of text: String, in face: FontFace) throws -> [InspectedGlyph] {
    try face.glyphs(for: text).map {
      InspectedGlyph(character: $0.text, glyph: $0.number, advance: $0.advance)
    }
  }

  static func section(of glyphs: [InspectedGlyph], in font: FontDescriptor) -> (
    title: String, rows: [[String]]
  ) {
    let rows = glyphs.map {
      [$0.character, $0.glyph == 0 ? "missing" : "\($0.glyph)", "\($0.advance)"]
    }
    let total = ["Total", "", "\(glyphs.reduce(0) { $0 + $1.advance })"]
    return (
      "\(font.fullName), \(font.metrics?.unitsPerEm ?? 1000) units per em",
      [["Character", "Glyph", "Advance"]] + rows + [total]
    )
  }
}
