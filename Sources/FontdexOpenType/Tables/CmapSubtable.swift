import FontdexSupport

/// One `cmap` subtable. A segment or group that points outside it loses only itself.
struct CmapSubtable {
  let language: Int
  let format: Int
  let bytes: Bytes

  init(at offset: Int, in table: TableRecord, of face: Face) throws(ParseError) {
    let header = try face.read(table, from: offset, maximum: 16)
    format = try header.uint16(at: 0)
    var length: Int
    if format < 8 {
      length = try header.uint16(at: 2)
      language = try header.uint16(at: 4)
      // Large format 4 subtables overflow their 16-bit length.
      let hasWrapped = table.length - offset >= length + 0x10000
      let arraysEnd = 16 + 4 * (try header.uint16(at: 6))
      if format == 4, hasWrapped || length < arraysEnd { length = 4 << 16 }
    } else {
      length = try header.uint32(at: 4)
      language = try header.uint32(at: 8)
    }
    bytes = try face.read(table, from: offset, maximum: length)
  }

  func mappedCodes(budget: inout WorkBudget) throws(ParseError) -> [ClosedRange<UInt32>] {
    try budget.spend(bytes.count)
    var codes = CodeRanges(capacity: bytes.count / 12 + 1)
    switch format {
    case 0:
      for code in 0..<256 where (try? bytes.uint8(at: 6 + code)) ?? 0 != 0 {
        codes.add(code, through: code)
      }
    case 2:
      for (offset, count, code, delta) in try highByteArrays() {
        try addGlyphArray(
          at: offset, count: count, firstCode: code, delta: delta, to: &codes, budget: &budget)
      }
    case 4: try addSegments(to: &codes, budget: &budget)
    case 6:
      let (first, count) = (try bytes.uint16(at: 6), try bytes.uint16(at: 8))
      try addGlyphArray(at: 10, count: count, firstCode: first, to: &codes, budget: &budget)
    case 8: try addGroups(countedAt: 8204, to: &codes)
    case 10:
      let (first, count) = (try bytes.uint32(at: 12), try bytes.uint32(at: 16))
      try addGlyphArray(at: 20, count: count, firstCode: first, to: &codes, budget: &budget)
    case 12, 13: try addGroups(countedAt: 12, to: &codes)
    default: break
    }
    return codes.ranges()
  }

  /// Format 2: each first byte picks a subheader, and subheader 0 holds the one-byte codes.
  func highByteArrays() throws(ParseError) -> [(
    offset: Int, count: Int, firstCode: Int, delta: Int
  )] {
    var arrays: [(offset: Int, count: Int, firstCode: Int, delta: Int)] = []
    for byte in 0..<256 {
      let key = try bytes.uint16(at: 6 + 2 * byte)
      guard let subheader = try? bytes.part(at: 518 + key, count: 8) else { continue }
      let (first, count) = (try subheader.uint16(at: 0), try subheader.uint16(at: 2))
      let delta = try subheader.uint16(at: 4)
      let array = 518 + key + 6 + (try subheader.uint16(at: 6))
      if key != 0 {
        arrays.append((array, min(count, 256 - first), byte << 8 + first, delta))
      } else if byte >= first && byte < first + count {
        arrays.append((array + 2 * (byte - first), 1, byte, delta))
      }
    }
    return arrays
  }

  /// Format 4. A segment's glyphs follow from its delta alone, unless it has an array of them.
  /// `body` returns whether to go on.
  @inline(__always)
  func forEachSegment(
    _ body: (_ first: Int, _ last: Int, _ delta: Int, _ arrayOffset: Int?) throws(ParseError) ->
      Bool
  ) throws(ParseError) {
    let bytes = bytes
    let size = try bytes.uint16(at: 6) & ~1
    // The four arrays follow each other, so a segment is whole if its entry in the last one is.
    let end = min(size, bytes.count &- 17 &- 3 &* size)
    func word(_ offset: Int) -> Int { Int(bytes.unchecked(UInt16.self, at: offset)) }
    var position = 0
    while position < end {
      let place = 16 &+ 3 &* size &+ position
      let rangeOffset = word(place)
      // U+FFFF only ends the list.
      let last = min(word(14 &+ position), 0xFFFE)
      let first = word(16 &+ size &+ position)
      let delta = word(16 &+ 2 &* size &+ position)
      position &+= 2
      guard rangeOffset != 0xFFFF else { continue }
      guard try body(first, last, delta, rangeOffset == 0 ? nil : place &+ rangeOffset) else {
        break
      }
    }
  }

  private func addSegments(to codes: inout CodeRanges, budget: inout WorkBudget) throws(ParseError)
  {
    try forEachSegment { first, last, delta, arrayOffset throws(ParseError) in
      let codeOfGlyphZero = (0 &- delta) & 0xFFFF
      if let arrayOffset {
        try addGlyphArray(
          at: arrayOffset, count: last - first + 1, firstCode: first, delta: delta, to: &codes,
          budget: &budget)
      } else if codeOfGlyphZero < first || codeOfGlyphZero > last {
        codes.add(first, through: last)
      } else {
        codes.add(first, through: codeOfGlyphZero - 1)
        codes.add(codeOfGlyphZero + 1, through: last)
      }
      return true
    }
  }

  private func addGlyphArray(
    at offset: Int, count: Int, firstCode: Int, delta: Int = 0, to codes: inout CodeRanges,
    budget: inout WorkBudget
  ) throws(ParseError) {
    let count = min(count, (bytes.count - offset) / 2)
    guard count > 0 else { return }
    try budget.spend(count)
    let glyphs = try bytes.part(at: offset, count: 2 * count)
    let becomesZero = UInt16(truncatingIfNeeded: 0 &- delta)
    for start in stride(from: 0, to: count, by: 64) {
      var mapped = glyphs.maskOfWords(from: start, otherThan: 0, and: becomesZero)
      while mapped != 0 {
        // Adding the lowest bit of a run of ones clears the run, and sets the bit after it.
        let carried = mapped &+ (mapped & (0 &- mapped))
        let code = firstCode &+ start
        codes.add(
          code &+ mapped.trailingZeroBitCount, through: code &+ carried.trailingZeroBitCount &- 1)
        mapped &= carried
      }
    }
  }

  /// Formats 8, 12 and 13. In 13 a whole group shares one glyph.
  private func addGroups(countedAt offset: Int, to codes: inout CodeRanges) throws(ParseError) {
    let count = min(try bytes.uint32(at: offset), (bytes.count - offset - 4) / 12)
    // Groups break wherever glyph numbers do, so most continue the one before.
    var run: (first: Int, last: Int) = (0, -1)
    try bytes.part(at: offset + 4, count: 12 * count).forEachTriple { start, last, glyph in
      if start == run.last &+ 1, glyph != 0, start <= last {
        run.last = last
        return
      }
      let first = glyph != 0 ? start : format == 13 ? last &+ 1 : start &+ 1
      guard first <= last else { return }
      if first != run.last &+ 1 {
        codes.add(run.first, through: run.last)
        run.first = first
      }
      run.last = last
    }
    codes.add(run.first, through: run.last)
  }
}
