/// The layout tables of a static font. They are written on a thread of their own, beside the outlines.
struct StaticLayoutTables {
  private(set) var tables: [(Tag, [UInt8])] = []
  private(set) var failure: ParseError?
  private let face: Face
  private let position: [Double]
  private var budget: WorkBudget = WorkBudget(forWritingBytes: Limit.tableBytes / 4)

  /// No other thread may use the face.
  init(of face: Face, at position: [Double]) { (self.face, self.position) = (face, position) }

  mutating func rewriteAll() {
    do { try rewriteEach() } catch { failure = error }
  }

  private mutating func rewriteEach() throws(ParseError) {
    var deltas: [[Int]] = []
    try rewrite(.gdef) { (table, position, budget) throws(ParseError) in
      guard try table.uint16(at: 2) >= 3 else { return Array(table.buffer) }
      deltas = try StaticLayout.deltas(in: table, storeOffsetAt: 14, at: position, budget: &budget)
      var layout = StaticLayout(table, deltas: deltas)
      try layout.correctDefinitions()
      return layout.table
    }
    try rewrite(.gpos) { (table, position, budget) throws(ParseError) in
      var layout = StaticLayout(table, deltas: deltas)
      if !deltas.isEmpty { try layout.correctPositioning() }
      return try table.withFeatures(at: position, corrected: layout.table, budget: &budget)
    }
    try rewrite(.gsub) { (table, position, budget) throws(ParseError) in
      try table.withFeatures(at: position, corrected: Array(table.buffer), budget: &budget)
    }
    try rewrite(.base) { (table, position, budget) throws(ParseError) in
      guard try table.uint16(at: 2) >= 1 else { return Array(table.buffer) }
      var layout = StaticLayout(
        table,
        deltas: try StaticLayout.deltas(in: table, storeOffsetAt: 8, at: position, budget: &budget))
      try layout.correctBaselines()
      return layout.table
    }
  }

  private mutating func rewrite(
    _ tag: Tag,
    _ body: (Bytes, _ position: [Double], inout WorkBudget) throws(ParseError) -> [UInt8]
  ) throws(ParseError) {
    guard let table = try face.bytes(of: tag, maximum: .max, budget: &budget) else { return }
    do {
      tables.append((tag, try body(table, position, &budget)))
    } catch {
      throw error.naming(tag)
    }
  }
}
