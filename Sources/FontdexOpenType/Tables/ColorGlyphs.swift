import FontdexSupport

// Which glyphs the four kinds of colour table draw. Nothing else of them is read.
//
// https://learn.microsoft.com/typography/opentype/spec/colr, and its pages for svg, cblc and sbix.

extension Face {
  /// Whether its colours or their shapes change along its axes.
  package func hasVaryingColor() throws(ParseError) -> Bool {
    guard let table = record(.colr), table.length >= 34,
      case let header = try read(table, maximum: 34)
    else { return false }
    return try header.uint16(at: 0) > 0 ? header.uint32(at: 30) > 0 : false
  }

  /// The glyphs that have a colour form, as sorted ranges.
  package func colorGlyphs(glyphCount: Int, budget: inout WorkBudget) throws(ParseError)
    -> [ClosedRange<UInt32>]
  {
    var glyphs = CodeRanges()
    if let table = record(.colr) { try addLayered(of: table, to: &glyphs, budget: &budget) }
    if let table = record(.svg) {
      let list = try read(table, at: 2, count: 4, budget: &budget).uint32(at: 0)
      let count = try read(table, at: list, count: 2, budget: &budget).uint16(at: 0)
      try addRecords(
        at: list + 2, count: count, size: 12, areRanges: true, of: table, to: &glyphs,
        budget: &budget)
    }
    if has(.cbdt) {
      guard let table = record(.cblc) else { throw .damaged("'CBDT' has no 'CBLC'") }
      let count = try read(table, at: 4, count: 4, budget: &budget).uint32(at: 0)
      let strikes = try read(table, at: 8, count: 48 * count, budget: &budget)
      for strike in stride(from: 0, to: strikes.count, by: 48) {
        try addRecords(
          at: try strikes.uint32(at: strike), count: try strikes.uint32(at: strike + 8), size: 8,
          areRanges: true, of: table, to: &glyphs, budget: &budget)
      }
    }
    if let table = record(.sbix) {
      try addPictures(of: table, glyphCount: glyphCount, to: &glyphs, budget: &budget)
    }
    return glyphs.ranges()
  }

  private func addLayered(
    of table: TableRecord, to glyphs: inout CodeRanges, budget: inout WorkBudget
  )
    throws(ParseError)
  {
    let header = try read(table, maximum: 18)
    try addRecords(
      at: try header.uint32(at: 4), count: try header.uint16(at: 2), size: 6, areRanges: false,
      of: table, to: &glyphs, budget: &budget)
    guard try header.uint16(at: 0) > 0, case let list = try header.uint32(at: 14), list > 0 else {
      return
    }
    let count = try read(table, at: list, count: 4, budget: &budget).uint32(at: 0)
    try addRecords(
      at: list + 4, count: count, size: 6, areRanges: false, of: table, to: &glyphs, budget: &budget
    )
  }

  /// Each strike has an offset for every glyph, and a glyph with no picture has no length.
  private func addPictures(
    of table: TableRecord, glyphCount: Int, to glyphs: inout CodeRanges, budget: inout WorkBudget
  ) throws(ParseError) {
    let count = try read(table, at: 4, count: 4, budget: &budget).uint32(at: 0)
    let strikes = try read(table, at: 8, count: 4 * min(count, 32), budget: &budget)
    for strike in stride(from: 0, to: strikes.count, by: 4) {
      let offsets = try read(
        table, at: try strikes.uint32(at: strike) + 4, count: 4 * (glyphCount + 1), budget: &budget)
      var first = 0
      for empty in offsets.shortSteps(width: 4, atMost: 0) + [glyphCount] {
        glyphs.add(first, through: empty - 1)
        first = empty + 1
      }
    }
  }

  /// Each record begins with a glyph, or with the first and last of a range.
  private func addRecords(
    at start: Int, count: Int, size: Int, areRanges: Bool, of table: TableRecord,
    to glyphs: inout CodeRanges, budget: inout WorkBudget
  ) throws(ParseError) {
    let records = try read(table, at: start, count: count * size, budget: &budget)
    try budget.spend(32 * count)
    for record in stride(from: 0, to: records.count, by: size) {
      glyphs.add(
        try records.uint16(at: record),
        through: try records.uint16(at: record + (areRanges ? 2 : 0)))
    }
  }
}
