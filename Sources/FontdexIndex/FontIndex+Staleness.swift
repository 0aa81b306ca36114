import FontdexStorage
import FontdexSupport

extension FontIndex {
  /// Whether a font's file is gone, or differs from the indexed one in size or modification time.
  public func isStale(_ font: FontDescriptor) throws -> Bool {
    try !font.isInMemory && record(of: font)?.isStale ?? true
  }

  /// Answers a question, and compares the fonts that its searches and matches give with their files.
  ///
  /// Counts and groups are those of the index, and aren't compared. Of `results(matching:)`, the fonts that
  /// the question decodes are.
  ///
  /// - Returns: The answer, and the path of the first such font that has changed or is gone.
  /// - Throws: Whatever the question throws.
  public func checkingHits<Answer>(of question: (FontIndex) throws -> Answer) rethrows -> (
    answer: Answer, stalePath: String?
  ) {
    let (answer, stalePaths) = try findingStaleHits(of: question)
    return (answer, stalePaths.first)
  }

  /// The same, with every such path once.
  package func findingStaleHits<Answer>(of question: (FontIndex) throws -> Answer) rethrows -> (
    answer: Answer, stalePaths: [String]
  ) {
    let staleHits: Locked<[String]> = Locked([])
    var checking = self
    checking.staleHits = staleHits
    let answer = try question(checking)
    return (answer, staleHits.withValue { $0.isEmpty ? [] : $0.sortedDistinctBytewise })
  }

  /// The files of the fonts that a query accepts which have changed or are gone.
  package func stalePaths(matching query: FontQuery = FontQuery()) throws -> [String] {
    try findingStaleHits { try $0.results(matching: query).verify() }.stalePaths
  }

  package func check(_ hits: [FontChoice]) {
    guard let staleHits else { return }
    let paths = hits.filter { $0.record.isStale }.map { $0.record.font.path }
    staleHits.withValue { $0 += paths }
  }

  package func check(_ rows: RowList, in snapshot: Snapshot) throws {
    if staleHits != nil { try verify(rows, in: snapshot) }
  }

  /// Fails if some rows' records are damaged. If hits are being checked, it checks them too.
  func verify(_ rows: RowList, in snapshot: Snapshot) throws {
    let staleHits = staleHits
    try Workers.forEachPart(of: rows.count, size: rows.count > 20_000 ? 2048 : 256) { part in
      if staleHits != nil { return try snapshot.stalePaths(at: rows.part(part)) }
      try snapshot.verifyRecords(at: rows.part(part))
      return []
    } use: { paths in
      staleHits?.withValue { $0 += paths }
    }
  }

  /// The same on one thread, giving the rows' headlines from the same reading.
  func verifyHeadlines(
    at rows: RowList, in snapshot: Snapshot, _ body: (FontDescriptor) throws -> Void
  ) throws {
    guard let staleHits else { return try snapshot.forEachHeadline(at: rows, body) }
    let paths = try withoutActuallyEscaping(body) { try snapshot.stalePaths(at: rows, $0) }
    staleHits.withValue { $0 += paths }
  }
}

extension IndexRecord {
  fileprivate var isStale: Bool {
    !font.isInMemory && stamp.likeness(to: FileStatus(holding: font.path)) == .different
  }
}
