import FontdexSupport

extension FontWriter {
  /// A glyph along the direction of the line.
  private typealias Measure = (advance: Int, bearing: Int, extent: Int?)

  /// Where each of `MVAR`'s values lies. `hhea` has none of its own, and text engines give it the typographic ones.
  ///
  /// https://learn.microsoft.com/typography/opentype/spec/mvar#value-tags
  private static let measurements: [(table: Tag, offsets: KeyValuePairs<String, Int>)] = [
    (
      .os2,
      [
        "sbxs": 10, "sbys": 12, "sbxo": 14, "sbyo": 16, "spxs": 18, "spys": 20, "spxo": 22,
        "spyo": 24, "strs": 26,
        "stro": 28, "hasc": 68, "hdsc": 70, "hlgp": 72, "hcla": 74, "hcld": 76, "xhgt": 86,
        "cpht": 88,
      ]
    ),
    (.hhea, ["hasc": 4, "hdsc": 6, "hlgp": 8, "hcrs": 18, "hcrn": 20, "hcof": 22]),
    (.vhea, ["vasc": 4, "vdsc": 6, "vlgp": 8, "vcrs": 18, "vcrn": 20, "vcof": 22]),
    (.post, ["undo": 8, "unds": 10]),
  ]

  /// Applies `MVAR` to the font's measurements, and `cvar` to those of its hints.
  mutating func varyMeasurements() throws(ParseError) {
    let deltas = try face.metricDeltas(at: position, budget: &budget)
    for (tag, offsets) in Self.measurements {
      guard var table = tables[tag] else { continue }
      for (name, offset) in offsets {
        table.set(word: table.word(at: offset) + (deltas[name] ?? 0), at: offset)
      }
      tables[tag] = table
    }
    guard !position.isEmpty, var values = tables[.cvt],
      let cvar = try face.bytes(of: .cvar, maximum: .max, budget: &budget)
    else { return }
    var moves = [Float](repeating: 0, count: values.count / 2)
    do {
      var tuples = try TupleReader(
        cvar, from: 4, at: TupleReader.Place(position), itemCount: moves.count, dimensions: 1)
      while try tuples.advance(budget: &budget) {
        for (index, number) in (tuples.numbers ?? Array(moves.indices)).enumerated()
        where number < moves.count {
          moves[number] += tuples.deltas[index]
        }
      }
    } catch {
      throw error.naming(.cvar)
    }
    for (index, move) in moves.enumerated() {
      values.set(word: values.word(at: 2 * index) + Int(move.rounded()), at: 2 * index)
    }
    tables[.cvt] = values
  }

  mutating func addHorizontalMetrics(of written: WrittenGlyphs, advances: [Int]) {
    let measures: [Measure] = zip(written.glyphs, advances).map { glyph, advance in
      glyph.box.isEmpty
        ? (advance, 0, nil)
        : (advance, glyph.box.left - glyph.origin, glyph.box.right - glyph.box.left)
    }
    add(measures, as: .hmtx, describedIn: .hhea)
    // The mean width is that of the whole font, and so a subset keeps it.
    guard advances.count == set.count, case let count = advances.count(where: { $0 > 0 }), count > 0
    else { return }
    tables[.os2]?.set(word: (advances.reduce(0, +) + count / 2) / count, at: 2)
  }

  /// The glyphs must have kept their numbers.
  mutating func addVerticalMetrics(of written: WrittenGlyphs) throws(ParseError) {
    guard let vmtx = tables[.vmtx], let count = tables[.vhea].map({ $0.word(at: 34) & 0xFFFF }),
      count > 0
    else { return }
    let variations = try AdvanceVariations(.vvar, of: face, at: position, budget: &budget)
    let origins = try varyOrigins(by: variations)
    var measures: [Measure] = []
    for (number, glyph) in written.glyphs.enumerated() {
      var advance = vmtx.word(at: 4 * min(number, count - 1)) & 0xFFFF
      var bearing = vmtx.word(at: number < count ? 4 * number + 2 : 2 * (count + number))
      let top = glyph.box.isEmpty ? 0 : glyph.box.top
      if let vertical = glyph.vertical {
        bearing += vertical.storedTop + vertical.top - top
        if variations == nil { advance += vertical.top - vertical.bottom }
      } else if let origins {
        bearing = origins[number] - top
      }
      advance += try variations?.advanceDelta(of: number, budget: &budget) ?? 0
      measures.append(
        (min(max(advance, 0), 0xFFFF), bearing, glyph.box.isEmpty ? nil : top - glyph.box.bottom))
    }
    add(measures, as: .vmtx, describedIn: .vhea)
  }

  /// Rewrites `VORG`, and returns the height of each glyph's vertical origin.
  private mutating func varyOrigins(by variations: AdvanceVariations?) throws(ParseError) -> [Int]?
  {
    guard let old = tables[.vorg] else { return nil }
    let usual = old.word(at: 4)
    var origins = [Int](repeating: usual, count: set.count)
    for record in stride(from: 8, to: min(8 + 4 * (old.word(at: 6) & 0xFFFF), old.count), by: 4) {
      if case let glyph = old.word(at: record) & 0xFFFF, glyph < origins.count {
        origins[glyph] = old.word(at: record + 2)
      }
    }
    var records: [UInt8] = []
    for glyph in origins.indices {
      origins[glyph] += try variations?.originDelta(of: glyph, budget: &budget) ?? 0
      if origins[glyph] != usual { records.appendBigEndian(glyph, origins[glyph]) }
    }
    var table: [UInt8] = []
    table.appendBigEndian(1, 0, usual, records.count / 4)
    tables[.vorg] = table + records
    return origins
  }

  /// `hmtx` and `vmtx` have one layout, and so have their headers.
  private mutating func add(_ measures: [Measure], as tag: Tag, describedIn header: Tag) {
    let last = measures[measures.count - 1].advance
    let advanceCount = (measures.lastIndex { $0.advance != last } ?? -1) + 2
    var table: [UInt8] = []
    table.reserveCapacity(4 * measures.count)
    var (widest, leastBefore, leastAfter, furthest) = (0, 0x7FFF, 0x7FFF, 0)
    for (number, (advance, bearing, extent)) in measures.enumerated() {
      if number < advanceCount { table.append(word: advance) }
      table.append(word: bearing)
      widest = max(widest, advance)
      guard let extent else { continue }
      (leastBefore, leastAfter) = (
        min(leastBefore, bearing), min(leastAfter, advance - bearing - extent)
      )
      furthest = max(furthest, bearing + extent)
    }
    tables[tag] = table
    tables[header]?.set(
      words: leastBefore == 0x7FFF
        ? [widest, 0, 0, 0] : [widest, leastBefore, leastAfter, furthest], at: 10)
    tables[header]?.set(word: advanceCount, at: 34)
  }
}
