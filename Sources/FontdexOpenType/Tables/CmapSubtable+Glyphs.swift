import FontdexSupport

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
      try bytes.part(at: offset, count: 2 * count).forEachWord { index, glyph in
        guard mayHold((glyph &+ delta) & 0xFFFF, 1), glyph != 0 else { return }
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
      try forEachSegment { first, last, delta, arrayOffset throws(ParseError) in
        guard first <= limit else { return false }
        guard first <= last else { return true }
        if let arrayOffset {
          try array(at: arrayOffset, count: last - first + 1, firstCode: first, delta: delta)
        } else if mayHold((first &+ delta) & 0xFFFF, last &- first &+ 1) {
          body(Run(first: first, last: last, glyph: (first &+ delta) & 0xFFFF))
        }
        return true
      }
    case 6: try array(at: 10, count: bytes.uint16(at: 8), firstCode: bytes.uint16(at: 6))
    case 10: try array(at: 20, count: bytes.uint32(at: 16), firstCode: bytes.uint32(at: 12))
    case 8, 12, 13:
      let start = format == 8 ? 8208 : 16
      let count = min(try bytes.uint32(at: start - 4), (bytes.count - start) / 12, limit + 1)
      let sharesGlyph = format == 13
      try bytes.part(at: start, count: 12 * count).forEachTriple { first, last, glyph in
        // Most groups of a large font have one code, which is the quickest test.
        guard first == last ? mayHold(glyph, 1) : mayHold(glyph, last &- first &+ 1), first <= last,
          first <= limit
        else { return }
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
    try glyphs.withMutableElements { glyphs throws(ParseError) in
      try subtable.forEachRun(through: 127, budget: &budget) { run in
        var code = run.first
        while code <= min(run.last, 127) {
          glyphs[code] = UInt16(
            truncatingIfNeeded: run.glyph &+ (run.sharesGlyph ? 0 : code &- run.first))
          code &+= 1
        }
      }
    }
    return glyphs
  }

  /// The wanted characters that lead to some glyphs, which must be in order. Each comes with its glyph.
  package func characters(
    of glyphs: [Int], through limit: Int = 0x10FFFF, budget: inout WorkBudget,
    where isWanted: (Int) -> Bool = { _ in true }
  ) throws(ParseError) -> [(character: Int, glyph: Int)] {
    guard let subtable, let highest = glyphs.last else { return [] }
    // For each glyph, how far on the next wanted one is. One look then answers for most runs.
    let distances = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: highest + 1)
    defer { distances.deallocate() }
    distances.initialize(repeating: .max)
    var before = -1
    for glyph in glyphs {
      for near in max(before + 1, glyph - CharacterFinder.reach + 1)..<glyph + 1 {
        distances[near] = UInt8(truncatingIfNeeded: glyph &- near)
      }
      before = glyph
    }

    var finder = CharacterFinder(
      glyphs: glyphs, encoding: encoding, work: subtable.bytes.count + highest)
    try subtable.forEachRun(through: limit, budget: &budget) { glyph, count in
      glyph <= highest && (Int(distances[glyph]) < count || count > CharacterFinder.reach)
    } _: {
      finder.search($0, isWanted)
    }
    try budget.spend(finder.work)
    guard finder.work < CharacterFinder.workLimit else {
      throw .damaged("'cmap' maps too many codes to the same glyphs")
    }
    return finder.found
  }
}

/// Collects the characters of some glyphs in runs that may hold one.
private struct CharacterFinder {
  static var workLimit: Int { 1 << 24 }

  /// Runs longer than this are always searched.
  static var reach: Int { 16 }

  let glyphs: [Int]
  let encoding: TextEncoding?
  var work: Int
  var found: [(character: Int, glyph: Int)] = []

  @inline(never)
  mutating func search(_ run: CmapSubtable.Run, _ isWanted: (Int) -> Bool) {
    let last = run.sharesGlyph ? run.glyph : run.glyph &+ run.last &- run.first
    let isUnicode = encoding?.unitWidth == 2
    var position = partitionPoint(glyphs.count) { glyphs[$0] >= max(run.glyph, 1) }
    while position < glyphs.count, glyphs[position] <= last, work < Self.workLimit {
      let glyph = glyphs[position]
      let first = run.first &+ glyph &- run.glyph
      guard work &+ 4 &* (run.last &- run.first) < Self.workLimit else {
        work = Self.workLimit
        return
      }
      for code in first...(run.sharesGlyph ? run.last : first) {
        work &+= run.sharesGlyph && isUnicode ? 4 : isUnicode ? 32 : 96
        guard let character = isUnicode ? code : encoding?.character(for: code), isWanted(character)
        else { continue }
        found.append((character, glyph))
      }
      position &+= 1
    }
  }
}
