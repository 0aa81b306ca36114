import FontdexStorage
import FontdexSupport

/// The families that a search found, each decoded only when it is asked for.
///
/// Decoding reads the index, which can fail, so it throws. `families(at:)` and `forEachFamily(_:)` read many fonts at a time.
public struct FamilyResults: Sendable {
  private let rows: FamilyRows
  private let source: ResultSource
  /// The positions in `rows` that these results show, in their order.
  private var shown: RowList

  init(_ rows: FamilyRows, from source: ResultSource) {
    self.rows = rows
    self.source = source
    shown = RowList(0..<rows.count)
  }

  /// The number of families.
  public var count: Int { shown.count }

  /// Whether nothing was found.
  public var isEmpty: Bool { count == 0 }

  /// The positions of the families.
  public var indices: Range<Int> { 0..<count }

  /// Decodes one family.
  public subscript(position: Int) -> FontFamily {
    get throws { try families(at: min(position, .max - 1)..<min(position, .max - 1) + 1)[0] }
  }

  /// Decodes the families at some positions, which must lie within the results.
  public func families(at positions: Range<Int>) throws -> [FontFamily] {
    guard positions.lowerBound >= 0, positions.upperBound <= count else {
      throw FontdexError(.invalidArgument, "there are \(count) results, and none at \(positions)")
    }
    var families: [FontFamily] = []
    try picking(Array(positions)).forEachFamily { families.append($0) }
    return families
  }

  /// Gives each family in turn, and keeps none of them in memory.
  public func forEachFamily(_ body: (FontFamily) throws -> Void) throws {
    try checkHits()
    try source.read { try rows.forEachFamily(at: shown, in: $0, body) }
  }

  /// Fails if any of the families' fonts is damaged in the index, without decoding them.
  public func verify() throws {
    try source.read { try source.index.verify(rows.rows(at: shown), in: $0) }
  }

  /// What a list shows of each family, worked out on all cores.
  package func summaries(withRepresentatives: Bool) throws -> [FamilySummary] {
    try source.read { snapshot in
      let summing = try FamilySummaries(
        of: rows, in: snapshot, isLong: count > 64, needsRepresentatives: withRepresentatives
      ) { try $0.map { try FontSource(path: $0.path).describe($0) ?? $0 } }
      var summaries: [FamilySummary] = []
      summaries.reserveCapacity(count)
      try Workers.forEachPart(of: count, size: min(count / 16 + 64, 1024)) { [shown] in
        try summing.summaries(at: shown.part($0))
      } use: {
        summaries += $0
      }
      return summaries
    }
  }

  /// The families that have every one of some styles.
  package func having(_ styles: [StyleWords]) throws -> FamilyResults {
    guard !styles.isEmpty else { return self }
    var kept: [Int] = []
    try source.read { snapshot in
      try Workers.forEachPart(of: count, size: 256) { [rows, shown] part in
        try part.filter { try rows.family(at: shown[$0], has: styles, in: snapshot) }
      } use: {
        kept += $0
      }
    }
    return picking(kept)
  }

  /// Compares the families' fonts with their files, if hits are being checked.
  package func checkHits() throws {
    guard source.index.staleHits != nil else { return }
    try source.read { snapshot in
      // The table of files is far quicker to read than most of the records.
      if count == rows.count, count > 256, try snapshot.hasUnchangedFiles() { return }
      try source.index.verify(rows.rows(at: shown), in: snapshot)
    }
  }

  /// How many of a family's faces were found, which needs no decoding.
  package func faceCount(at position: Int) -> Int { rows.faceCount(at: shown[position]) }

  /// The name of each family as its first face spells it, which needs no decoding.
  package func names() throws -> [String] {
    try source.read { snapshot in
      let runs = try snapshot.familyRuns()
      let names = try runs.escapedNames()
      return zip(shown, runs.runs(of: rows.firstRows(at: shown))).map {
        rows.baseName(at: $0) ?? names.withString(at: Int($1), TextColumn.string)
      }
    }
  }

  /// The family's name if others have joined it.
  package func baseName(at position: Int) -> String? { rows.baseName(at: shown[position]) }

  package func records(at position: Int) throws -> [IndexRecord] {
    try source.read { try $0.records(at: rows.rows(at: shown[position])) }
  }

  /// The families at some distinct positions, in that order.
  package func picking(_ positions: [Int]) -> FamilyResults {
    var picked = self
    picked.shown = shown.picking(positions)
    return picked
  }
}
