/// Some fonts as the search sections know them, so that many can be compared without decoding any.
struct Candidates {
  /// In rising order. A font is known by its position here.
  let rows: RowList
  /// The distinct styles, as descriptors with only those fields.
  let styles: [FontDescriptor]
  let styleNumbers: [UInt32]
  let setNumbers: [UInt32]
  let characterCounts: [UInt32]
  private let glyphCountsPlusOne: [UInt32]
  private let runs: [UInt32]
  private var familyNames: [Int: String] = [:]

  init(_ rows: RowList, in catalog: Catalog, setCount: Int) throws {
    self.rows = rows
    styles = try catalog.values(of: .style)
    var column = try catalog.column(of: .style)
    styleNumbers = try column.values(at: rows, below: styles.count)
    column = try catalog.setColumn()
    setNumbers = try column.values(at: rows, below: setCount)
    column = try catalog.sizes()
    characterCounts = try column.values(at: rows)
    glyphCountsPlusOne = try column.values(at: rows, field: 1)
    let families = try catalog.familyRuns()
    runs = families.runs(of: rows)
    try families.forEachName(of: runs) { familyNames[$0] = $1 }
  }

  /// Whether a font draws the same placeholder for everything, as its few glyphs give away.
  func isPlaceholder(at position: Int) -> Bool {
    glyphCountsPlusOne[position] > 0
      && characterCounts[position] / 64 > glyphCountsPlusOne[position] - 1
  }

  /// What follows from each font's family name and kind. It is worked out once for neighbours that
  /// have both in common.
  func judgements<Value>(of positions: some Sequence<Int>, _ judge: (FontDescriptor) -> Value)
    -> [Value]
  {
    var last: (run: UInt32, kind: UInt64, value: Value)?
    let kinds = styles.map { style in
      UInt64(style.traits.intersection(GenericFamily.decidingTraits).rawValue) << 32
        | UInt64(style.symbolicTraits >> 28)
    }
    return positions.map { position in
      let kind = kinds[Int(styleNumbers[position])]
      if let last, last.run == runs[position], last.kind == kind { return last.value }
      var font = styles[Int(styleNumbers[position])]
      font.family = familyNames[Int(runs[position])] ?? ""
      let value = judge(font)
      last = (runs[position], kind, value)
      return value
    }
  }
}

extension Catalog {
  /// The record that comes first among some rows, and its position in them.
  func first(at rows: RowList, by precedes: (FontDescriptor, FontDescriptor) -> Bool) throws
    -> (position: Int, record: IndexRecord)?
  {
    var best: (position: Int, record: IndexRecord)?
    var position = 0
    try forEachRecord(at: rows) { record in
      if best.map({ precedes(record.font, $0.record.font) }) ?? true { best = (position, record) }
      position += 1
    }
    return best
  }
}

extension [Int] {
  /// The elements whose keys are the lowest. The keys stand in the same order.
  func withLowest(of keys: [some Comparable]) -> [Int] {
    let lowest = keys.min()
    return indices.filter { keys[$0] == lowest }.map { self[$0] }
  }
}
