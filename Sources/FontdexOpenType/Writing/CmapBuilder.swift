/// Writes `cmap` tables.
package enum CmapBuilder {
  /// Format 4 has room for no more.
  private static var segmentLimit: Int { 8000 }

  /// Maps runs of characters, in their order, to runs of glyphs: in format 4, and in 12 where that won't do.
  package static func table(for groups: [(first: Int, last: Int, glyph: Int)]) -> [UInt8] {
    let basic = groups.filter { $0.last < 0xFFFF }.prefix(segmentLimit)
    let segments = format4(basic.map { ($0.first, $0.last, $0.glyph - $0.first, 0) })
    return table(
      [(3, 1, segments)] + (basic.count < groups.count ? [(3, 10, format12(groups))] : []))
  }

  package static func table(_ subtables: [(platform: Int, encoding: Int, bytes: [UInt8])])
    -> [UInt8]
  {
    var table: [UInt8] = []
    table.appendBigEndian(0, subtables.count)
    var offset = 4 + 8 * subtables.count
    for subtable in subtables {
      table.appendBigEndian(subtable.platform, subtable.encoding, offset >> 16, offset)
      offset += subtable.bytes.count
    }
    return table + subtables.flatMap(\.bytes)
  }

  package static func format4(
    _ given: [(first: Int, last: Int, delta: Int, rangeOffset: Int)], glyphs: [Int] = []
  ) -> [UInt8] {
    let segments = given + [(0xFFFF, 0xFFFF, 1, 0)]
    let power = Int.bitWidth - 1 - segments.count.leadingZeroBitCount
    var table: [UInt8] = []
    table.appendBigEndian(4, 16 + 8 * segments.count + 2 * glyphs.count, 0, 2 * segments.count)
    table.appendBigEndian(2 << power, power, 2 * segments.count - 2 << power)
    let words =
      segments.map(\.last) + [0] + segments.map(\.first) + segments.map(\.delta)
      + segments.map(\.rangeOffset) + glyphs
    for word in words { table.appendBigEndian(word) }
    return table
  }

  package static func format12(_ groups: [(first: Int, last: Int, glyph: Int)], as format: Int = 12)
    -> [UInt8]
  {
    var table: [UInt8] = []
    table.appendBigEndian(format << 16, 16 + 12 * groups.count, 0, groups.count, width: 4)
    for group in groups { table.appendBigEndian(group.first, group.last, group.glyph, width: 4) }
    return table
  }
}
