/// https://learn.microsoft.com/typography/opentype/spec/maxp
package struct MaxpTable: OpenTypeTable {
  package static let bytesNeeded: Int = 6

  package let glyphCount: Int

  package init(parsing bytes: Bytes) throws(ParseError) { glyphCount = try bytes.uint16(at: 4) }
}
