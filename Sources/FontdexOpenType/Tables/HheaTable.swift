/// The line metrics that Apple's systems use.
///
/// https://learn.microsoft.com/typography/opentype/spec/hhea
package struct HheaTable: OpenTypeTable {
  package static let bytesNeeded: Int = 36

  package let ascender: Int
  package let descender: Int
  package let lineGap: Int
  /// `numberOfHMetrics`
  let advanceCount: Int

  package init(parsing bytes: Bytes) throws(ParseError) {
    ascender = try bytes.int16(at: 4)
    descender = try bytes.int16(at: 6)
    lineGap = try bytes.int16(at: 8)
    advanceCount = (try? bytes.uint16(at: 34)) ?? 0
  }
}
