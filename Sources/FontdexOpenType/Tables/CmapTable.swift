import FontdexSupport

/// The characters that a face's best `cmap` subtable maps to a glyph other than 0.
///
/// https://learn.microsoft.com/typography/opentype/spec/cmap
package struct CmapTable {
  package private(set) var ranges: [ClosedRange<UInt32>] = []
  /// Whether the ranges come from a Windows symbol subtable.
  package private(set) var isSymbol: Bool = false

  /// The subtable that the ranges come from, and what its codes mean.
  private(set) var subtable: CmapSubtable?
  private(set) var encoding: TextEncoding?
  /// Where the subtable of variation sequences lies, if there is one.
  private(set) var sequencesOffset: Int?

  /// Whether the subtable is the first that was tried.
  package private(set) var isFromFirstChoice: Bool = true

  private struct Encoding {
    let platform: Int
    let encoding: Int
    let offset: Int

    var isForSequences: Bool { platform == 0 && encoding == 5 }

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
    sequencesOffset = encodings.first(where: \.isForSequences)?.offset
    encodings.removeAll(where: \.isForSequences)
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
        self.subtable = subtable
        self.encoding = text
        if text != .utf16 { ranges = try Self.characters(of: ranges, in: text, budget: &budget) }
      } catch {
        if !error.isLocal { throw error }
      }
      if !ranges.isEmpty {
        isSymbol = encoding.platform == 3 && encoding.encoding == 0
        return
      }
      isFromFirstChoice = false
    }
    subtable = nil
  }

  /// The subtable that is tried first, undecoded, and a number for all else that its reading
  /// depends on.
  package static func firstChoice(in table: TableRecord, of face: Face, budget: inout WorkBudget)
    throws(ParseError) -> (bytes: ArraySlice<UInt8>, context: Int)?
  {
    let encodings = try encodings(in: table, of: face, budget: &budget)
    guard let best = encodings.min(by: { $0.rank < $1.rank }), !best.isForSequences else {
      return nil
    }
    let sequences = encodings.first(where: \.isForSequences)?.offset ?? 0
    return (
      try CmapSubtable(at: best.offset, in: table, of: face).bytes.slice,
      sequences &<< 32 | best.platform << 16 | best.encoding
    )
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
      if encoding.rank < .max || encoding.isForSequences { encodings.append(encoding) }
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
        if let value = encoding?.character(for: Int(code)) { characters.add(value, through: value) }
      }
    }
    return characters.ranges()
  }
}
