import FontdexSupport

/// The subtable of `cmap` in format 14.
///
/// https://learn.microsoft.com/typography/opentype/spec/cmap#format-14-unicode-variation-sequences
package struct VariationSequences {
  /// For each variation selector, the characters that it may follow.
  package private(set) var bySelector: [(selector: UInt32, characters: [ClosedRange<UInt32>])] = []
  /// The characters that have a glyph of their own when U+FE0F asks for an emoji.
  package private(set) var emojiForms: [(character: Int, glyph: Int)] = []

  package init(parsing bytes: Bytes, budget: inout WorkBudget) throws(ParseError) {
    for record in stride(from: 10, to: 10 + 11 * (try bytes.uint32(at: 6)), by: 11) {
      let selector = UInt32(try bytes.uint24(at: record))
      guard selector > bySelector.last?.selector ?? 0, selector <= 0x10FFFF else {
        continue
      }
      let usual = try Self.characters(at: bytes.uint32(at: record + 3), size: 4, in: bytes, &budget)
      let special = try Self.characters(
        at: bytes.uint32(at: record + 7), size: 5, in: bytes, &budget)
      let characters = CodeRanges.union(usual, special)
      if !characters.isEmpty { bySelector.append((selector, characters)) }
      guard selector == 0xFE0F, !special.isEmpty else { continue }
      let list = try bytes.uint32(at: record + 7)
      for form in stride(from: list + 4, to: list + 4 + 5 * (try bytes.uint32(at: list)), by: 5) {
        emojiForms.append((try bytes.uint24(at: form), try bytes.uint16(at: form + 3)))
      }
    }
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

extension Bytes {
  /// The glyph of its own that these variation sequences give a character.
  package func glyph(of character: Int, selector: Int) throws(ParseError) -> Int? {
    for record in stride(from: 10, to: 10 + 11 * (try uint32(at: 6)), by: 11)
    where try uint24(at: record) == selector {
      guard let forms = try part(atOffsetIn: record + 7) else { break }
      let position = partitionPoint(try forms.uint32(at: 0)) {
        (try? forms.uint24(at: 4 + 5 * $0)) ?? .max >= character
      }
      guard position < (try forms.uint32(at: 0)),
        try forms.uint24(at: 4 + 5 * position) == character
      else { break }
      return try forms.uint16(at: 7 + 5 * position)
    }
    return nil
  }
}

extension CmapTable {
  /// The bytes of its variation sequences, if it has any.
  package func sequenceBytes(in face: Face, budget: inout WorkBudget) throws(ParseError) -> Bytes? {
    guard let start = sequencesOffset, let table else { return nil }
    let header = try face.read(table, at: start, count: 10, budget: &budget)
    // Unicode has 260 selectors.
    guard try header.uint16(at: 0) == 14, try header.uint32(at: 6) <= 260 else { return nil }
    let length = min(try header.uint32(at: 2), table.length - start)
    return try face.read(table, at: start, count: length, budget: &budget)
  }
}
