import FontdexStorage

/// The fonts that a search found, each decoded only when it is asked for.
///
/// Decoding reads the index, which can fail, so it throws. `fonts(at:)` and `forEachFont(_:)` read many fonts at a time.
///
/// ```swift
/// let results = try index.results(matching: FontQuery(traits: .monospace))
/// let firstPage = try results.fonts(at: 0..<min(50, results.count))
/// ```
public struct FontResults: Sendable {
  let rows: RowList
  let source: ResultSource

  /// The number of fonts.
  public var count: Int { rows.count }

  /// Whether nothing was found.
  public var isEmpty: Bool { count == 0 }

  /// The positions of the fonts.
  public var indices: Range<Int> { 0..<count }

  /// Decodes one font.
  public subscript(position: Int) -> FontDescriptor {
    get throws { try fonts(at: min(position, .max - 1)..<min(position, .max - 1) + 1)[0] }
  }

  /// Decodes the fonts at some positions, which must lie within the results.
  public func fonts(at positions: Range<Int>) throws -> [FontDescriptor] {
    guard positions.lowerBound >= 0, positions.upperBound <= count else {
      throw FontdexError(.invalidArgument, "there are \(count) results, and none at \(positions)")
    }
    let part = rows.part(positions)
    return try source.read {
      try source.index.check(part, in: $0)
      return try $0.records(at: part).map(\.font)
    }
  }

  /// Gives each font in turn, and keeps none of them in memory.
  public func forEachFont(_ body: (FontDescriptor) throws -> Void) throws {
    try source.read {
      try source.index.check(rows, in: $0)
      try $0.forEachRecord(at: rows) { try body($0.font) }
    }
  }

  /// Gives some of the fonts in turn. Asking only for the fields of a headline halves the time.
  package func forEachFont(
    at positions: Range<Int>, needsOnlyHeadlines: Bool, _ body: (FontDescriptor) throws -> Void
  ) throws {
    let part = rows.part(positions)
    try source.read { snapshot in
      guard !needsOnlyHeadlines else { return try snapshot.forEachHeadline(at: part, body) }
      try snapshot.forEachRecord(at: part) { try body($0.font) }
    }
  }

  package func picking(_ positions: [Int]) -> FontResults {
    FontResults(rows: rows.picking(positions), source: source)
  }

  /// Fails if any of the fonts is damaged in the index. It is much quicker than decoding them, so a
  /// program can call it before it starts to print.
  public func verify() throws {
    try source.read { try source.index.verify(rows, in: $0) }
  }

  /// Does the work of `verify()` for some of the fonts, and gives their headlines from the same reading.
  package func verifyHeadlines(at positions: Range<Int>, _ body: (FontDescriptor) throws -> Void)
    throws
  {
    try source.read { try source.index.verifyHeadlines(at: rows.part(positions), in: $0, body) }
  }

  /// Fails if the index doesn't know the newer keys of all of the fonts.
  package func requireNewerKeys() throws { try source.read { try $0.requireNewerKeys(at: rows) } }
}
