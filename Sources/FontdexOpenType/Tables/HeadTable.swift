/// The font header: `head`, or `bhed` in Apple's bitmap fonts.
///
/// https://learn.microsoft.com/typography/opentype/spec/head
package struct HeadTable: OpenTypeTable {
  package static let bytesNeeded: Int = 52

  package let revision: Fixed
  package let unitsPerEm: Int
  /// The box that holds every glyph.
  package let bounds: (left: Int, bottom: Int, right: Int, top: Int)
  package let macStyle: Int
  /// `indexToLocFormat`
  let hasLongOffsets: Bool

  package init(parsing bytes: Bytes) throws(ParseError) {
    revision = try bytes.fixed(at: 4)
    unitsPerEm = try bytes.uint16(at: 18)
    bounds = try (
      bytes.int16(at: 36), bytes.int16(at: 38), bytes.int16(at: 40), bytes.int16(at: 42)
    )
    macStyle = try bytes.uint16(at: 44)
    hasLongOffsets = (try? bytes.uint16(at: 50)) ?? 0 != 0
  }

  package var isBold: Bool { macStyle & 0x1 != 0 }
  package var isItalic: Bool { macStyle & 0x2 != 0 }
}
