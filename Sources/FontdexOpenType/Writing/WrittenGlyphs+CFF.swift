import FontdexSupport

// Adobe's Technical Note 5176.
extension WrittenGlyphs {
  private typealias Entry = CFFDictionary.Entry

  private enum Key {
    static var box: Int { 5 }
    static var charset: Int { 15 }
    static var charStrings: Int { 17 }
    static var privateValues: Int { 18 }
    static var defaultWidth: Int { 20 }
    static var matrix: Int { 1207 }
    static var collection: Int { 1230 }
    static var identifierCount: Int { 1234 }
    static var fontArray: Int { 1236 }
    static var fontSelector: Int { 1237 }
    /// The hints' zones and widths, in which each value is a step from the one before.
    static var edges: [Int] { [6, 7, 8, 9, 10, 11, 1212, 1213] }
    static var otherHints: [Int] { [1209, 1210, 1211, 1214, 1217, 1218] }
  }

  /// A CID-keyed `CFF` table whose identifiers are its glyphs' numbers, so a PDF can use either.
  init(
    postScript sources: [Int], of table: CFFTable, advances: [Int], name: String, unitsPerEm: Int,
    budget: inout WorkBudget
  ) throws(ParseError) {
    glyphs = []
    let defaultWidth = advances[advances.count / 2]
    var writer = CharstringWriter(capacity: 128 * sources.count)
    var ends: [Int] = []
    var (fonts, selector): ([Int], [(firstGlyph: Int, font: Int)]) = ([], [])
    for (source, advance) in zip(sources, advances) {
      writer.beginGlyph(width: advance == defaultWidth ? nil : advance)
      try table.trace(source, with: &writer, budget: &budget)
      try writer.endGlyph()
      ends.append(writer.bytes.count)
      let font = try table.fontNumber(of: source, budget: &budget)
      if selector.last.map({ fonts[$0.font] }) != font {
        if !fonts.contains(font) { fonts.append(font) }
        try Limit.check(fonts.count, atMost: 256, "fonts in one CFF table")
        selector.append((glyphs.count, fonts.firstIndex(of: font) ?? 0))
      }
      glyphs.append(Glyph(source: source, box: writer.box))
    }

    var (matrices, privates): ([[Entry]], [[UInt8]]) = ([], [])
    for font in fonts {
      let (own, values) = try table.dictionaries(ofFont: font, budget: &budget)
      matrices.append(
        table.top.fontArray == nil
          ? [] : try own.entries(of: table, budget: &budget).filter { $0.key == Key.matrix })
      let hints = try values.entries(of: table, budget: &budget).compactMap(Self.hint)
      privates.append(Self.dictionary(hints + [(Key.defaultWidth, [Float(defaultWidth)])]))
    }
    var matrix = try table.top.entries(of: table, budget: &budget).filter { $0.key == Key.matrix }
    if matrix.isEmpty, table.tag == .cff2, unitsPerEm != 1000 {
      matrix = [(Key.matrix, [1 / Float(unitsPerEm), 0, 0, 1 / Float(unitsPerEm), 0, 0])]
    }
    // The strings Adobe and Identity follow the 391 standard ones.
    let collection: Entry = (Key.collection, [391, 392, 0])
    let top = Self.dictionary(
      [
        collection, (Key.identifierCount, [Float(glyphs.count)]),
        (Key.box, box.edges.map(Float.init)),
      ] + matrix)
    var front = Self.front(
      name: name, top: top, glyphCount: glyphs.count, selector: selector, matrices: matrices,
      privates: privates)
    front += Self.indexHeader(ends: ends)
    tables[.cff] = writer.bytes.withElements { front + $0 }
  }

  /// Everything before the charstrings.
  private static func front(
    name: String, top: [UInt8], glyphCount: Int, selector: [(firstGlyph: Int, font: Int)],
    matrices: [[Entry]],
    privates: [[UInt8]]
  ) -> [UInt8] {
    var (charset, ranges): ([UInt8], [UInt8]) = ([glyphCount > 1 ? 2 : 0], [3])
    if glyphCount > 1 { charset.appendBigEndian(1, glyphCount - 2) }
    ranges.append(word: selector.count)
    for (first, font) in selector {
      ranges.append(word: first)
      ranges.append(UInt8(font))
    }
    ranges.append(word: glyphCount)
    // Offsets have a fixed width, so a first pass with wrong ones gives the right sizes.
    func laidOut(headSize: Int) -> (head: [UInt8], rest: [UInt8]) {
      var rest = charset + ranges
      var fonts: [[UInt8]] = []
      for (matrix, values) in zip(matrices, privates) {
        fonts.append(
          dictionary(matrix)
            + offsets([values.count, headSize + rest.count], key: Key.privateValues))
        rest += values
      }
      var top =
        top + offsets([headSize], key: Key.charset)
        + offsets([headSize + charset.count], key: Key.fontSelector)
      top += offsets([headSize + rest.count], key: Key.fontArray)
      rest += index(fonts)
      top += offsets([headSize + rest.count], key: Key.charStrings)
      let lists = [[Array(name.utf8)], [top], [Array("Adobe".utf8), Array("Identity".utf8)], []]
      return ([1, 0, 4, 4] + lists.flatMap(index), rest)
    }
    let (head, rest) = laidOut(headSize: laidOut(headSize: 0).head.count)
    return head + rest
  }

  private static func hint(_ entry: Entry) -> Entry? {
    guard entry.values.count <= 48, entry.values.allSatisfy({ abs($0) < 32768 }),
      !entry.values.isEmpty
    else { return nil }
    guard Key.edges.contains(entry.key) else {
      return Key.otherHints.contains(entry.key) ? entry : nil
    }
    var edge: Float = 0
    let steps = entry.values.map { step in
      defer { edge += step }
      return (edge + step).rounded() - edge.rounded()
    }
    return (entry.key, steps)
  }

  private static func dictionary(_ entries: [Entry]) -> [UInt8] {
    entries.flatMap { $0.values.flatMap(number) + offsets([], key: $0.key) }
  }

  private static func number(_ value: Float) -> [UInt8] {
    if let whole = Int32(exactly: value) {
      guard abs(value) < 32768 else { return offsets([Int(whole)], key: 0).dropLast() }
      var bytes = UniqueBuffer<UInt8>(capacity: 3)
      bytes.append(compactInteger: Int(whole))
      return bytes.withElements { Array($0) }
    }
    var digits: [UInt8] = []
    for digit in value.description.compactMap({
      CFFDictionary.realDigits.firstIndex(of: String($0))
    }) {
      // One digit stands for "e-", and an exponent may not begin with a zero.
      if digit == 14, digits.last == 11 {
        digits[digits.count - 1] = 12
      } else if digit != 0 || digits.last != 12 {
        digits.append(UInt8(digit))
      }
    }
    digits += [15, 15]
    return [30]
      + stride(from: 0, to: digits.count - 1, by: 2).map { digits[$0] << 4 | digits[$0 + 1] }
  }

  /// An entry whose numbers take five bytes each.
  private static func offsets(_ values: [Int], key: Int) -> [UInt8] {
    var bytes: [UInt8] = []
    for value in values {
      bytes.append(29)
      bytes.appendBigEndian(value, width: 4)
    }
    return bytes + (key < 1200 ? [UInt8(key)] : [12, UInt8(key - 1200)])
  }

  private static func index(_ items: [[UInt8]]) -> [UInt8] {
    var end = 0
    let ends = items.map { item in
      end += item.count
      return end
    }
    return indexHeader(ends: ends) + items.joined()
  }

  private static func indexHeader(ends: [Int]) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.append(word: ends.count)
    guard let last = ends.last else { return bytes }
    let width = (Int.bitWidth - (last + 1).leadingZeroBitCount + 7) / 8
    bytes.append(UInt8(width))
    for end in [0] + ends { bytes.appendBigEndian(end + 1, width: width) }
    return bytes
  }

  /// The box that holds every glyph.
  var box: GlyphBox { glyphs.reduce(into: GlyphBox()) { $0.add($1.box) } }
}
