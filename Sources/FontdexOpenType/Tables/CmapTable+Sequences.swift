import FontdexSupport

extension CmapTable {
  package struct Sequences {
    /// For each variation selector, the characters that it may follow.
    package var bySelector: [(selector: UInt32, characters: [ClosedRange<UInt32>])] = []
    /// The characters that have a glyph of their own when U+FE0F asks for an emoji.
    package var emojiForms: [(character: Int, glyph: Int)] = []
  }

  /// The subtable of format 14.
  ///
  /// https://learn.microsoft.com/typography/opentype/spec/cmap#format-14-unicode-variation-sequences
  package func variationSequences(in table: TableRecord, of face: Face, budget: inout WorkBudget)
    throws(ParseError) -> Sequences
  {
    guard let start = sequencesOffset else { return Sequences() }
    let header = try face.read(table, at: start, count: 10, budget: &budget)
    // Unicode has 260 selectors.
    guard try header.uint16(at: 0) == 14, try header.uint32(at: 6) <= 260 else {
      return Sequences()
    }
    let length = min(try header.uint32(at: 2), table.length - start)
    let bytes = try face.read(table, at: start, count: length, budget: &budget)

    var sequences = Sequences()
    for record in stride(from: 10, to: 10 + 11 * (try header.uint32(at: 6)), by: 11) {
      let selector = UInt32(try bytes.uint24(at: record))
      guard selector > sequences.bySelector.last?.selector ?? 0, selector <= 0x10FFFF else {
        continue
      }
      let usual = try Self.characters(at: bytes.uint32(at: record + 3), size: 4, in: bytes, &budget)
      let special = try Self.characters(
        at: bytes.uint32(at: record + 7), size: 5, in: bytes, &budget)
      let characters = CodeRanges.union(usual, special)
      if !characters.isEmpty { sequences.bySelector.append((selector, characters)) }
      guard selector == 0xFE0F, !special.isEmpty else { continue }
      let list = try bytes.uint32(at: record + 7)
      for form in stride(from: list + 4, to: list + 4 + 5 * (try bytes.uint32(at: list)), by: 5) {
        sequences.emojiForms.append((try bytes.uint24(at: form), try bytes.uint16(at: form + 3)))
      }
    }
    return sequences
  }

  /// Records of 4 bytes are ranges that keep their usual glyph, and those of 5 have one of their own.
  private static func characters(
    at start: Int, size: Int, in bytes: Bytes, _ budget: inout WorkBudget
  )
    throws(ParseError) -> [ClosedRange<UInt32>]
  {
    guard start > 0 else { return [] }
    let records = try bytes.part(at: start + 4, count: size * bytes.uint32(at: start))
    try budget.spend(16 * records.count)
    var codes = CodeRanges(capacity: records.count / size)
    for record in stride(from: 0, to: records.count, by: size) {
      let word = try records.uint32(at: record)
      codes.add(word >> 8, through: word >> 8 + (size == 4 ? word & 0xFF : 0))
    }
    return codes.ranges()
  }
}
