/// The line metrics that Apple's systems use.
///
/// https://learn.microsoft.com/typography/opentype/spec/hhea
package struct HheaTable: OpenTypeTable {
  package static let bytesNeeded: Int = 10

  package let ascender: Int
  package let descender: Int
  package let lineGap: Int

  package init(parsing bytes: Bytes) throws(ParseError) {
    ascender = try bytes.int16(at: 4)
    descender = try bytes.int16(at: 6)
    lineGap = try bytes.int16(at: 8)
  }
}
