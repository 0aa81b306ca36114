/// The characters that a face's best `cmap` subtable maps to a glyph other than 0.
///
/// https://learn.microsoft.com/typography/opentype/spec/cmap
package struct CmapTable {
  package private(set) var ranges: [ClosedRange<UInt32>] = []
  /// Whether the ranges come from a Windows symbol subtable.
  package private(set) var isSymbol: Bool = false

  private struct Encoding {
    let platform: Int
    let encoding: Int
    let offset: Int

    /// Full Unicode, then the BMP, as fontTools orders them; then symbol and legacy codes.
    var rank: Int {
      switch (platform, encoding) {
      case (3, 10): 0
      case (0, 6): 1
      case (0, 4): 2
      case (3, 1): 3
      case (0, 0...3): 7 - encoding
      case (3, 0): 8
      case (3, 2...5): 9
      case (1, _): 10
      default: .max
      }
    }
  }

  package init() {}

  /// A subtable that is damaged or maps nothing gives way to the next best.
  package init(reading table: TableRecord, of face: Face, budget: inout WorkBudget)
    throws(ParseError)
  {
    var encodings = try Self.encodings(in: table, of: face, budget: &budget)
    while let best = encodings.indices.min(by: { encodings[$0].rank < encodings[$1].rank }) {
      let encoding = encodings.remove(at: best)
      try budget.spend(encodings.count)
      do throws(ParseError) {
        let subtable = try CmapSubtable(at: encoding.offset, in: table, of: face)
        ranges = try subtable.mappedCodes(budget: &budget)
        // A subtable's language is the Mac's plus one.
        let text = TextEncoding(
          platform: encoding.platform, encoding: encoding.encoding,
          macLanguage: subtable.language - 1)
        if text != .utf16 { ranges = try Self.characters(of: ranges, in: text, budget: &budget) }
      } catch {
        if !error.isLocal { throw error }
      }
      if !ranges.isEmpty {
        isSymbol = encoding.platform == 3 && encoding.encoding == 0
        return
      }
    }
  }

  private static func encodings(in table: TableRecord, of face: Face, budget: inout WorkBudget)
    throws(ParseError) -> [Encoding]
  {
    guard table.length >= 4 else { return [] }
    // Most tables are small, and then this one read serves for the subtable too.
    let count = try face.read(table, maximum: table.length <= 6000 ? 6000 : 4).uint16(at: 2)
    let records = try face.read(table, from: 4, maximum: 8 * count)
    try budget.spend(records.count * 64)
    var encodings: [Encoding] = []
    encodings.reserveCapacity(records.count / 8)
    for start in stride(from: 0, through: records.count - 8, by: 8) {
      let encoding = Encoding(
        platform: try records.uint16(at: start), encoding: try records.uint16(at: start + 2),
        offset: try records.uint32(at: start + 4))
      if encoding.rank < .max { encodings.append(encoding) }
    }
    return encodings
  }

  /// Turns a code page's one- and two-byte codes into Unicode.
  private static func characters(
    of codes: [ClosedRange<UInt32>], in encoding: TextEncoding?, budget: inout WorkBudget
  ) throws(ParseError) -> [ClosedRange<UInt32>] {
    var characters = CodeRanges()
    for range in codes where range.lowerBound <= 0xFFFF {
      let range = range.clamped(to: 0...0xFFFF)
      try budget.spend(range.count * 24)
      for code in range {
        let bytes = Bytes([UInt8(code >> 8), UInt8(code & 0xFF)])
        if let scalars = encoding?.decode(bytes)?.unicodeScalars, scalars.count == 1,
          let value = scalars.first?.value, value != 0xFFFD
        {
          characters.add(Int(value), through: Int(value))
        }
      }
    }
    return characters.ranges()
  }
}
