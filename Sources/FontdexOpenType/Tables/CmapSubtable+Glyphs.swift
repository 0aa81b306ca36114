// Which glyph each code leads to. `mappedCodes` needs only to know that there is one, and is faster.

extension CmapSubtable {
  /// Codes that follow each other, and lead to glyphs that do too, or all to one glyph.
  struct Run {
    let first: Int
    let last: Int
    let glyph: Int
    var sharesGlyph: Bool = false
  }

  /// Gives the runs in the table's order, which should be that of their codes, up to a last code.
  /// `mayHold` is a quick test that passes over runs whose glyphs are of no interest.
  @inline(__always)
  func forEachRun(
    through limit: Int, budget: inout WorkBudget,
    mayHold: (_ firstGlyph: Int, _ count: Int) -> Bool = { _, _ in true }, _ body: (Run) -> Void
  ) throws(ParseError) {
    let bytes = bytes
    @inline(__always)
    func array(at offset: Int, count: Int, firstCode: Int, delta: Int = 0) throws(ParseError) {
      let count = min(count, (bytes.count - offset) / 2, limit - firstCode + 1)
      guard count > 0 else { return }
      try budget.spend(count)
      for index in 0..<count {
        let glyph = try bytes.uint16(at: offset &+ 2 &* index)
        guard mayHold((glyph &+ delta) & 0xFFFF, 1), glyph != 0 else { continue }
        let code = firstCode &+ index
        body(Run(first: code, last: code, glyph: (glyph &+ delta) & 0xFFFF))
      }
    }

    switch format {
    case 0:
      for code in 0..<256 {
        body(Run(first: code, last: code, glyph: (try? bytes.uint8(at: 6 + code)) ?? 0))
      }
    case 2:
      for (offset, count, code, delta) in try highByteArrays() {
        try array(at: offset, count: count, firstCode: code, delta: delta)
      }
    case 4:
      let size = try bytes.uint16(at: 6) & ~1
      for position in stride(from: 0, to: size, by: 2) {
        let place = 16 &+ 3 &* size &+ position
        guard let rangeOffset = try? bytes.uint16(at: place) else { break }
        let last = min(try bytes.uint16(at: 14 &+ position), 0xFFFE)
        let first = try bytes.uint16(at: 16 &+ size &+ position)
        let delta = try bytes.uint16(at: 16 &+ 2 &* size &+ position)
        guard first <= limit else { break }
        guard first <= last, rangeOffset != 0xFFFF else { continue }
        if rangeOffset == 0 {
          guard mayHold((first &+ delta) & 0xFFFF, last &- first &+ 1) else { continue }
          body(Run(first: first, last: last, glyph: (first &+ delta) & 0xFFFF))
        } else {
          try array(
            at: place + rangeOffset, count: last - first + 1, firstCode: first, delta: delta)
        }
      }
    case 6: try array(at: 10, count: bytes.uint16(at: 8), firstCode: bytes.uint16(at: 6))
    case 10: try array(at: 20, count: bytes.uint32(at: 16), firstCode: bytes.uint32(at: 12))
    case 8, 12, 13:
      let start = format == 8 ? 8208 : 16
      let count = min(try bytes.uint32(at: start - 4), (bytes.count - start) / 12, limit + 1)
      let sharesGlyph = format == 13
      try bytes.part(at: start, count: 12 * count).forEachTriple { first, last, glyph in
        guard first <= last, first <= limit, mayHold(glyph, last &- first &+ 1) else { return }
        body(Run(first: first, last: min(last, limit), glyph: glyph, sharesGlyph: sharesGlyph))
      }
    default: break
    }
  }
}

extension CmapTable {
  /// The glyph of each ASCII character, or 0. A symbol font has none.
  package func asciiGlyphs(budget: inout WorkBudget) throws(ParseError) -> [UInt16] {
    var glyphs = [UInt16](repeating: 0, count: 128)
    guard let subtable, !isSymbol else { return glyphs }
    try subtable.forEachRun(through: 127, budget: &budget) { run in
      for code in stride(from: run.first, through: min(run.last, 127), by: 1) {
        glyphs[code] = UInt16(
          truncatingIfNeeded: run.glyph + (run.sharesGlyph ? 0 : code - run.first))
      }
    }
    return glyphs
  }

  /// The characters that lead to some glyphs, which must be in order. Each comes with its glyph.
  package func characters(of glyphs: [Int], budget: inout WorkBudget) throws(ParseError)
    -> [(character: Int, glyph: Int)]
  {
    guard let subtable, let highest = glyphs.last else { return [] }
    // A bit for every glyph answers for most runs at once.
    var marks = [UInt64](repeating: 0, count: highest >> 6 + 1)
    for glyph in glyphs { marks[glyph >> 6] |= 1 << UInt64(glyph & 63) }
    var found: [(character: Int, glyph: Int)] = []
    var work = subtable.bytes.count
    let words = marks
    try subtable.forEachRun(through: 0x10FFFF, budget: &budget) { glyph, count in
      guard glyph <= highest else { return false }
      let rest = words[glyph &>> 6] &>> UInt64(truncatingIfNeeded: glyph & 63)
      return rest.trailingZeroBitCount < count || glyph & 63 &+ count > 64
    } _: { run in
      let last = min(run.sharesGlyph ? run.glyph : run.glyph &+ run.last &- run.first, highest)
      var glyph = max(run.glyph, 1)
      while glyph <= last, work < 1 << 24 {
        let rest = words[glyph &>> 6] &>> UInt64(truncatingIfNeeded: glyph & 63)
        work &+= 1
        glyph = rest == 0 ? (glyph | 63) &+ 1 : glyph &+ rest.trailingZeroBitCount
        guard rest != 0, glyph <= last else { continue }
        let first = run.first &+ glyph &- run.glyph
        for code in first...(run.sharesGlyph ? run.last : first) {
          found.append((code, glyph))
          work &+= 32
        }
        glyph &+= 1
      }
    }
    try budget.spend(work)
    guard work < 1 << 24 else { throw .damaged("'cmap' maps too many codes to the same glyphs") }
    guard encoding != .utf16 else { return found }
    try budget.spend(64 * found.count)
    return found.compactMap { code, glyph in encoding?.character(for: code).map { ($0, glyph) } }
  }
}
