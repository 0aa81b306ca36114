/// The header of `post`; its glyph names are never read.
///
/// https://learn.microsoft.com/typography/opentype/spec/post
package struct PostTable: OpenTypeTable {
  package static let bytesNeeded: Int = 16

  package let italicAngle: Fixed
  package let isFixedPitch: Bool

  package init(parsing bytes: Bytes) throws(ParseError) {
    italicAngle = try bytes.fixed(at: 4)
    isFixedPitch = try bytes.uint32(at: 12) != 0
  }
}
