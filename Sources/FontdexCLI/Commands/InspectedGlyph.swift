import Fontdex
import FontdexSupport
import FontdexTooling

struct InspectedGlyph: Encodable {
  let character: String
  /// 0 if the font lacks the character.
  let glyph: Int
  let advance: Int

  static func all(of text: String, in font: FontDescriptor, at position: [String: Double]) throws
    -> [InspectedGlyph]
  {
    // A tag is padded with spaces, which nobody types.
    var values: [String: Double] = [:]
    for (typed, value) in position {
      guard
        let axis = font.axes.first(where: { $0.tag == typed })
          ?? font.axes.first(where: { $0.tag.trimmed?.lowercased() == typed.lowercased() })
      else {
        let axes =
          font.axes.isEmpty
          ? "it is a static font" : "it has \(font.axes.map(\.tag).listed(atMost: 20))"
        throw FontdexError(.invalidArgument, path: font.path, "it has no axis '\(typed)'; \(axes)")
      }
      values[axis.tag] = value
    }
    let face = try font.open(at: values)
    return try text.unicodeScalars.map { character in
      let glyph = try face.glyph(for: character) ?? 0
      return InspectedGlyph(
        character: String(character), glyph: glyph, advance: try face.advance(of: glyph))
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
