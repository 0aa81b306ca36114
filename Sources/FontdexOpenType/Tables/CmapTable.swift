import FontdexSupport

/// A face's best `cmap` subtable. It is decoded only when its characters are asked for.
///
/// https://learn.microsoft.com/typography/opentype/spec/cmap
package struct CmapTable {
  /// The subtable, and what its codes mean.
  private(set) var subtable: CmapSubtable?
  private(set) var encoding: TextEncoding?
  /// Where the subtable of variation sequences lies, if there is one.
  private(set) var sequencesOffset: Int?
  /// Whether no other subtable has had to be tried.
  package private(set) var isFirstChoice: Bool = true
  let table: TableRecord?
  private var records: Bytes = .empty
  private var chosen: Encoding?

  /// Whether it is a Windows symbol subtable.
  package var isSymbol: Bool { chosen?.platform == 3 && chosen?.encoding == 0 }
  package var subtableBytes: Bytes { subtable?.bytes ?? .empty }
  /// A number for all that decoding the subtable depends on besides its bytes.
  package var context: Int { chosen.map { $0.platform << 16 | $0.encoding } ?? -1 }

  private struct Encoding {
    let platform: Int
    let encoding: Int
    let offset: Int
    /// Its place in the list, which decides between equal ranks.
    let position: Int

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

  package init(of face: Face, budget: inout WorkBudget) throws(ParseError) {
    table = face.record(.cmap)
    guard let table, table.length >= 4 else { return }
    // Most tables are small, and then this one read serves for the subtable too.
    let count = try face.read(table, maximum: table.length <= 6000 ? 6000 : 4).uint16(at: 2)
    records = try face.read(table, from: 4, maximum: 8 * count)
    try budget.spend(records.count * 64)
    try chooseNext(in: face, budget: &budget)
  }

  /// The characters that lead to a glyph other than 0. A subtable that is damaged or maps nothing
  /// gives way to the next best.
  package mutating func ranges(in face: Face, budget: inout WorkBudget) throws(ParseError)
    -> [ClosedRange<UInt32>]
  {
    while chosen != nil {
      do throws(ParseError) {
        var ranges = try subtable?.mappedCodes(budget: &budget) ?? []
        if encoding != .utf16 {
          ranges = try Self.characters(of: ranges, in: encoding, budget: &budget)
        }
        if !ranges.isEmpty { return ranges }
      } catch {
        if !error.isLocal { throw error }
      }
      isFirstChoice = false
      try chooseNext(in: face, budget: &budget)
    }
    return []
  }

  private mutating func chooseNext(in face: Face, budget: inout WorkBudget) throws(ParseError) {
    try budget.spend(records.count)
    let tried = chosen.map { ($0.rank, $0.position) } ?? (-1, 0)
    var bestRank = Int.max
    chosen = nil
    subtable = nil
    for position in 0..<records.count / 8 {
      let entry = try records.part(at: 8 &* position, count: 8)
      let candidate = Encoding(
        platform: try entry.uint16(at: 0), encoding: try entry.uint16(at: 2),
        offset: try entry.uint32(at: 4), position: position)
      if candidate.isForSequences { sequencesOffset = sequencesOffset ?? candidate.offset }
      let rank = candidate.rank
      guard rank < bestRank, (rank, position) > tried else { continue }
      chosen = candidate
      bestRank = rank
    }
    guard let chosen, let table else { return }
    do {
      let found = try CmapSubtable(at: chosen.offset, in: table, of: face)
      subtable = found
      // A subtable's language is the Mac's plus one.
      encoding = TextEncoding(
        platform: chosen.platform, encoding: chosen.encoding, macLanguage: found.language - 1)
    } catch {
      if !error.isLocal { throw error }
    }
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
