import FontdexModel
import FontdexStorage
import FontdexSupport

/// Gives a match the records, coverage sets and tables of a snapshot, through the snapshot's cache.
package struct MatchContext: Sendable {
  /// The fonts that some filters accept.
  package struct Allowed {
    /// Stands for the filters in cache keys; `nil` if there are none.
    let cacheID: Int?
    let rows: BitSet?

    static var all: Allowed { Allowed(cacheID: nil, rows: nil) }

    @inline(__always)
    func contains(_ row: Int) -> Bool { rows?.contains(row) ?? true }
  }

  /// About what a decoded record takes in memory.
  private static var recordSize: Int { 1000 }

  package let snapshot: Snapshot
  package let cache: SearchCache
  /// Fonts from outside the index, such as a document's own. Results that use them aren't cached.
  package var added: AddedFonts = AddedFonts()
  /// The rows that are never offered, since their files aren't there.
  package var outOfReach: BitSet?

  package init(_ snapshot: Snapshot, cache: SearchCache = SearchCache()) {
    self.snapshot = snapshot
    self.cache = cache
  }

  func allowed(by query: FontQuery) throws -> Allowed {
    guard query != FontQuery() || outOfReach != nil else { return .all }
    // Whether a font passes these depends on its namesakes too.
    if query.namesFamily || query.limitsWeightOrWidth {
      try snapshot.require(FontSieve(for: query))
    }
    let size = snapshot.count / 8 + 1000 + (query.text?.utf8.count ?? 0)
    return try cache.value(for: .allowed(query)) { _ in
      size
    } orElse: {
      var rows = BitSet(below: snapshot.count)
      for row in try Selection(query, amongFontsReadInto: snapshot).rows { rows.insert(row) }
      outOfReach?.forEachMember { rows.remove($0) }
      return Allowed(cacheID: cache.uniqueNumber(), rows: rows)
    }
  }

  func choice(for key: SearchCache.Key, orElse choose: () throws -> FontChoice?) rethrows
    -> FontChoice?
  {
    try cache.value(for: key, size: { _ in Self.recordSize }, orElse: choose)
  }

  func requirement(of character: Character) -> ClusterRequirement {
    let known = cache.value(for: .cluster(character)) {
      200 + 20 * $0.character.utf8.count
    } orElse: {
      ClusterRequirement(character)
    }
    // Characters that are equal may be spelled with other scalars.
    return known.character.utf8.elementsEqual(character.utf8)
      ? known : ClusterRequirement(character)
  }

  package func language(tagged tag: String) -> FontLanguage? {
    cache.value(for: .language(tag)) {
      8 * ($0?.letters.ranges.count ?? 0)
    } orElse: {
      FontLanguage.known(tag)
    }
  }

  // MARK: Records

  /// The records that may have a name.
  package func records(named name: String, among allowed: Allowed) throws -> [IndexRecord] {
    try snapshot.require(FontSieve(names: [name]))
    let rows = try cache.value(for: .rows(named: name)) {
      4 * $0.count
    } orElse: {
      try snapshot.rows(named: name)
    }
    return try records(at: rows.filter(allowed.contains))
  }

  package func records(at rows: [Int]) throws -> [IndexRecord] {
    guard !rows.isEmpty else { return [] }
    let numbers = rows.map(UInt32.init)
    return try cache.value(for: .records(at: numbers)) {
      Self.recordSize * $0.count
    } orElse: {
      try snapshot.records(at: RowList(numbers))
    }
  }

  /// Decodes records that may be too many to keep.
  package func forEachRecord(at rows: [Int], _ body: (Int, IndexRecord) throws -> Void) throws {
    guard rows.count > 500 else {
      for (row, record) in zip(rows, try records(at: rows)) { try body(row, record) }
      return
    }
    var position = 0
    try snapshot.forEachRecord(at: RowList(rows.map(UInt32.init))) { record in
      try body(rows[position], record)
      position += 1
    }
  }

  package func characters(withKey key: UInt64) throws -> CharacterCoverage {
    if !added.sets.isEmpty, let set = added.sets[key] { return set }
    return try cache.value(for: .characters(key)) {
      8 * $0.ranges.count
    } orElse: {
      try snapshot.coverageSets(withKeys: [key])[key] ?? CharacterCoverage(ranges: [])
    }
  }

  package func font(_ record: IndexRecord, covers cluster: ClusterRequirement) throws -> Bool {
    cluster.isCovered(by: try characters(withKey: record.coverageKey))
  }

  /// Whether a font that covers a cluster also has the presentation that it asks for.
  package func font(
    _ record: IndexRecord, has presentation: ClusterRequirement.Presentation,
    of cluster: ClusterRequirement
  )
    throws -> Bool
  {
    guard case .variant(let selector) = presentation else {
      return try (ColorFont(record, characters: characters(withKey:))?.draws(cluster) == true)
        == (presentation == .color)
    }
    guard let key = record.extraSets.first(where: { $0.role == .selector(selector) })?.key else {
      return false
    }
    return try characters(withKey: key).contains(cluster.scalars[0])
  }

  // MARK: All fonts at once

  func finder() throws -> SetFinder {
    try snapshot.require(.all)
    return try SetFinder(in: snapshot, cache: cache)
  }

  func table() throws -> FontTable {
    try cache.value(for: .fontTable, size: \.byteCount) {
      try FontTable(snapshot, setCount: try finder().setCount)
    }
  }

  package func support(for writingSystem: WritingSystem) throws -> WritingSystemSupport {
    try cache.value(for: .support(writingSystem)) {
      5 * $0.letterCounts.count + 5000
    } orElse: {
      try WritingSystemSupport(writingSystem, finder: try finder())
    }
  }

  /// How each of the table's styles meets a request.
  func fits(for request: StyleRequest) throws -> [StyleFit] {
    var request = request
    request.size = nil
    return try cache.value(for: .fits(request)) {
      32 * $0.count
    } orElse: {
      try table().styles.map { StyleFit(of: $0, to: request) }
    }
  }
}
