/// PostScript outlines, in `CFF` or `CFF2`.
///
/// Adobe's Technical Note 5176, and https://learn.microsoft.com/typography/opentype/spec/cff2
final class CFFTable: GlyphSource {
  /// A width and `endchar`, or a call in their place.
  private static var blankLength: UInt8 { 4 }

  private let table: TableReader
  let top: CFFDictionary
  private let charStrings: CFFIndex
  private let offsets: Bytes
  /// In `CFF`, where the strings start that come before the global subroutines; in `CFF2`, those.
  private let afterTop: Int
  private let metrics: HmtxTable?
  /// `nil` at the default position.
  private let variations: VariationStore?

  // These are read when they are first needed.
  @exclusivity(unchecked) private var globalSubroutines: CFFIndex?
  @exclusivity(unchecked) private var fontSelector: Bytes?
  @exclusivity(unchecked) private var lastFont:
    (number: Int, subroutines: CFFIndex?, variationIndex: Int)?

  var tag: Tag { table.record.tag }

  init(
    _ table: TableReader, glyphCount: Int, metrics: HmtxTable?, at position: [Double] = [],
    budget: inout WorkBudget
  )
    throws(ParseError)
  {
    self.table = table
    self.metrics = metrics
    let header = try table.bytes(at: 0, count: 5, budget: &budget)
    let start = try header.uint8(at: 2)
    if table.record.tag == .cff2 {
      let length = try header.uint16(at: 3)
      top = try CFFDictionary(
        parsing: try table.bytes(at: start, count: length, budget: &budget))
      afterTop = start + length
    } else {
      let names = try CFFIndex(at: start, in: table, budget: &budget)
      let tops = try CFFIndex(
        at: try names.end(in: table, budget: &budget), in: table, budget: &budget)
      top = try CFFDictionary(parsing: try tops.item(0, in: table, budget: &budget))
      afterTop = try tops.end(in: table, budget: &budget)
    }
    guard let place = top.charStrings else { throw .damaged("'CFF' has no charstrings") }
    // One read serves for the header and the offsets, whose width the table's length suggests.
    let likelyWidth = table.record.length > 0xFFFF ? 3 : 2
    _ = try table.face.read(table.record, from: place, maximum: (glyphCount + 2) * likelyWidth)
    charStrings = try CFFIndex(at: place, in: table, budget: &budget)
    offsets = try charStrings.offsets(in: table, budget: &budget)
    guard !position.isEmpty, let store = top.variationStore else {
      variations = nil
      return
    }
    let size = try table.bytes(at: store, count: 2, budget: &budget).uint16(at: 0)
    variations = try VariationStore(
      try table.bytes(at: store + 2, count: size, budget: &budget), at: position, budget: &budget)
  }

  func shortGlyphs(budget: inout WorkBudget) throws(ParseError) -> [Int] {
    let short = charStrings.items(noLongerThan: Self.blankLength, in: offsets)
    // Where there are subroutines, many letters are only a call of one. A side bearing shows that
    // such a letter has an outline, and spares several reads.
    guard short.count > 8, let metrics else { return short }
    var hasCalls = false
    for quarter in 1...3 where !hasCalls {
      let range = try charStrings.range(at: short[short.count * quarter / 4], in: offsets)
      guard range.count > 1 else { continue }
      let program = try table.bytes(in: range, budget: &budget).buffer
      let last = program.last == 14 ? program.dropLast().last : program.last
      hasCalls = last == 10 || last == 29
    }
    guard hasCalls, let bearings = try metrics.bearings(budget: &budget) else { return short }
    return short.filter { glyph in
      metrics.leftSideBearing(of: glyph, in: bearings) ?? 0 == 0
        || (try? charStrings.range(at: glyph, in: offsets).count) ?? 0 <= 1
    }
  }

  func isBlank(_ glyph: Int, budget: inout WorkBudget) throws(ParseError) -> Bool {
    guard try charStrings.range(at: glyph, in: offsets).count > 1 else { return true }
    var outline = Outline()
    return try !run(glyph, into: &outline, stopsAtFirstMark: true, budget: &budget).hasDrawn
  }

  func draw(_ glyph: Int, into outline: inout Outline, budget: inout WorkBudget) throws(ParseError)
  {
    try trace(glyph, with: &outline, budget: &budget)
  }

  func trace<Pen: CharstringPen & ~Copyable>(
    _ glyph: Int, with pen: inout Pen, budget: inout WorkBudget
  )
    throws(ParseError)
  {
    for part in try run(glyph, into: &pen, stopsAtFirstMark: false, budget: &budget).parts {
      let number = try table.glyph(
        withStandardCode: part.code, inCharsetAt: top.charset, count: charStrings.count,
        budget: &budget)
      pen.beginPart(at: part.offset)
      _ = try run(number, into: &pen, stopsAtFirstMark: false, budget: &budget)
    }
  }

  private func run<Pen: CharstringPen & ~Copyable>(
    _ glyph: Int, into pen: inout Pen, stopsAtFirstMark: Bool, budget: inout WorkBudget
  ) throws(ParseError) -> (hasDrawn: Bool, parts: [(code: Int, offset: Outline.Point)]) {
    let program = try table.bytes(
      in: try charStrings.range(at: glyph, in: offsets), budget: &budget)
    var charstring = Charstring<Pen>(glyph: glyph, stopsAtFirstMark: stopsAtFirstMark)
    try charstring.run(program, of: self, into: &pen, budget: &budget)
    return (charstring.hasDrawn, charstring.parts)
  }

  // MARK: What a charstring asks for

  func subroutine(_ number: Int, isGlobal: Bool, of glyph: Int, budget: inout WorkBudget)
    throws(ParseError) -> Bytes
  {
    guard
      let index = isGlobal
        ? try globals(budget: &budget) : try font(of: glyph, budget: &budget).subroutines
    else { throw .damaged("a glyph calls a subroutine that isn't there") }
    let bias = index.count < 1240 ? 107 : index.count < 33900 ? 1131 : 32768
    return try index.item(number + bias, in: table, budget: &budget)
  }

  /// What each delta of a blended value counts for, in one set of variation data or else the glyph's own.
  func scalars(inSet chosen: Int?, of glyph: Int, budget: inout WorkBudget) throws(ParseError)
    -> [Double]
  {
    let set = if let chosen { chosen } else { try font(of: glyph, budget: &budget).variationIndex }
    return try scalars(ofSet: set, budget: &budget)
  }

  func scalars(ofSet set: Int, budget: inout WorkBudget) throws(ParseError) -> [Double] {
    guard let store = top.variationStore.map({ $0 + 2 }) else { return [] }
    if let variations { return try variations.scalars(ofSet: set) }
    let data = try table.bytes(at: store + 8 + 4 * set, count: 4, budget: &budget).uint32(at: 0)
    let count = try table.bytes(at: store + data + 4, count: 2, budget: &budget).uint16(at: 0)
    try budget.spend(count)
    return Array(repeating: 0, count: count)
  }

  private func globals(budget: inout WorkBudget) throws(ParseError) -> CFFIndex {
    if let globalSubroutines { return globalSubroutines }
    var index = try CFFIndex(at: afterTop, in: table, budget: &budget)
    if tag == .cff {
      index = try CFFIndex(
        at: try index.end(in: table, budget: &budget), in: table, budget: &budget)
    }
    globalSubroutines = index
    return index
  }

  private func font(of glyph: Int, budget: inout WorkBudget) throws(ParseError) -> (
    number: Int, subroutines: CFFIndex?, variationIndex: Int
  ) {
    let number = try fontNumber(of: glyph, budget: &budget)
    if let lastFont, lastFont.number == number { return lastFont }
    let (dictionary, values) = try dictionaries(ofFont: number, budget: &budget)
    let range = dictionary.privateRange ?? 0..<0
    var subroutines: CFFIndex?
    if let offset = values.subroutines {
      subroutines = try CFFIndex(
        at: range.lowerBound + offset, in: table, budget: &budget)
    }
    lastFont = (number, subroutines, values.variationIndex)
    return (number, subroutines, values.variationIndex)
  }

  /// A font's own DICT, which is the top one unless there are several fonts, and its Private DICT.
  func dictionaries(ofFont number: Int, budget: inout WorkBudget) throws(ParseError) -> (
    own: CFFDictionary, values: CFFDictionary
  ) {
    var own = top
    if let place = top.fontArray {
      let fonts = try CFFIndex(at: place, in: table, budget: &budget)
      own = try CFFDictionary(parsing: try fonts.item(number, in: table, budget: &budget))
    }
    return (
      own,
      try CFFDictionary(parsing: try table.bytes(in: own.privateRange ?? 0..<0, budget: &budget))
    )
  }

  /// FDSelect has a byte for each glyph in format 0, and otherwise sorted ranges.
  func fontNumber(of glyph: Int, budget: inout WorkBudget) throws(ParseError)
    -> Int
  {
    guard let place = top.fontSelector else { return 0 }
    let selector: Bytes
    if let fontSelector {
      selector = fontSelector
    } else {
      let size = min(table.record.length - place, 9 + 6 * charStrings.count)
      selector = try table.bytes(at: place, count: size, budget: &budget)
      fontSelector = selector
    }
    let format = try selector.uint8(at: 0)
    guard format != 0 else { return try selector.uint8(at: 1 + glyph) }
    let width = format == 4 ? 4 : 2
    let size = width + width / 2
    var low = 0
    var high = try selector.number(at: 1, width: width)
    while high - low > 1 {
      let middle = (low + high) / 2
      let first = try selector.number(at: 1 + width + middle * size, width: width)
      if first <= glyph { low = middle } else { high = middle }
    }
    return try selector.number(at: 1 + 2 * width + low * size, width: width / 2)
  }
}
