import FontdexSupport

/// What matching has read from one version of an index, and worked out. A program that matches many
/// texts then reads each part once. One thread uses it at a time.
final class MatchMemory {
  /// Some of a family's faces, or a name, and what is asked of them.
  enum ChoiceKey: Hashable {
    case named(String, StyleRequest, filter: Int?)
    case generic(String, StyleRequest, writing: Writing?, filter: Int?)
    case rows([UInt32], StyleRequest)
    case wished([Unicode.Scalar], StyleRequest, Companion?, writing: Writing, filter: Int?)
  }

  /// The fonts that some filters accept.
  struct Allowed {
    /// Tells the filters apart; `nil` for none.
    let number: Int?
    let rows: BitSet?

    @inline(__always)
    func contains(_ row: Int) -> Bool { rows?.contains(row) ?? true }
  }

  private static var sizeLimit: Int { 48 << 20 }

  let reader: IndexReader
  /// About how many bytes it holds that a new one wouldn't.
  private var size: Int = 0
  private var loadedTable: FontTable?
  private var finder: SetFinder?
  private var filters: [FontQuery: Allowed] = [:]
  private var namesakes: [String: [IndexRecord]] = [:]
  private var records: [Int: IndexRecord] = [:]
  private var sets: [UInt64: CharacterCoverage] = [:]
  private var choices: [ChoiceKey: FontChoice?] = [:]
  private var languages: [String: FontLanguage?] = [:]
  private var traits: [Writing: WritingTraits] = [:]
  private var fits: [StyleRequest: [StyleFit]] = [:]
  private var clusters: [Character: ClusterRequirement] = [:]
  private var knownColorRows: [Int]?

  var isFull: Bool { size > Self.sizeLimit }

  init(_ reader: IndexReader) { self.reader = reader }

  func allowed(by query: FontQuery) throws -> Allowed {
    guard query != FontQuery() else { return Allowed(number: nil, rows: nil) }
    if let known = filters[query] { return known }
    let rows = try reader.readCatalog { catalog in
      var rows = BitSet(below: catalog.count)
      for row in try Selection(query, in: catalog).rows { rows.insert(row) }
      size += catalog.count / 8 + 500
      return rows
    }
    let allowed = Allowed(number: filters.count, rows: rows)
    filters[query] = allowed
    return allowed
  }

  func choice(for key: ChoiceKey, orElse choose: () throws -> FontChoice?) rethrows -> FontChoice? {
    if let known = choices[key] { return known }
    let choice = try choose()
    choices[key] = .some(choice)
    size += 1000
    if case .named(let name, _, _) = key { size += name.utf8.count }
    return choice
  }

  func requirement(of character: Character) -> ClusterRequirement {
    // Characters that are equal may be spelled with other scalars.
    if let known = clusters[character], known.character.utf8.elementsEqual(character.utf8) {
      return known
    }
    let cluster = ClusterRequirement(character)
    clusters[character] = cluster
    size += 300 + 20 * character.utf8.count
    return cluster
  }

  func language(tagged tag: String) -> FontLanguage? {
    if languages[tag] == nil { languages[tag] = .some(FontLanguage.known(tag)) }
    return languages[tag] ?? nil
  }

  // MARK: Records

  /// The records that may have a name.
  func records(named name: String, among allowed: Allowed) throws -> [IndexRecord] {
    guard allowed.number == nil else {
      return try records(
        at: try reader.readCatalog { try $0.rows(named: name) }.filter(allowed.contains))
    }
    if let known = namesakes[name] { return known }
    let found = try reader.records(named: name)
    namesakes[name] = found
    size += 1000 * found.count + 100 + name.utf8.count
    return found
  }

  func records(at rows: [Int]) throws -> [IndexRecord] {
    if let unread = rows.filter({ records[$0] == nil }).nonEmpty {
      let found = try reader.readCatalog { try $0.records(at: RowList(unread.map(UInt32.init))) }
      for (row, record) in zip(unread, found) { records[row] = record }
      size += 1000 * found.count
    }
    return rows.compactMap { records[$0] }
  }

  /// Decodes records that may be too many to keep.
  func forEachRecord(at rows: [Int], _ body: (Int, IndexRecord) throws -> Void) throws {
    guard rows.count > 500 else {
      for (row, record) in zip(rows, try records(at: rows)) { try body(row, record) }
      return
    }
    var position = 0
    try reader.readCatalog { catalog in
      try catalog.forEachRecord(at: RowList(rows.map(UInt32.init))) { record in
        try body(rows[position], record)
        position += 1
      }
    }
  }

  func characters(withKey key: UInt64) throws -> CharacterCoverage {
    if let known = sets[key] { return known }
    let found = try reader.coverageSets(withKeys: [key])[key] ?? CharacterCoverage(ranges: [])
    sets[key] = found
    size += 8 * found.ranges.count + 100
    return found
  }

  func font(_ record: IndexRecord, covers cluster: ClusterRequirement) throws -> Bool {
    cluster.isCovered(by: try characters(withKey: record.coverageKey))
  }

  /// Whether a font that covers a cluster also gives it the form that it asks for.
  func font(
    _ record: IndexRecord, grants wish: ClusterRequirement.Wish, of cluster: ClusterRequirement
  )
    throws -> Bool
  {
    guard case .variant(let selector) = wish else {
      return try (ColorFont(record, characters: characters(withKey:))?.draws(cluster) == true)
        == (wish == .color)
    }
    guard let key = record.extraSets.first(where: { $0.role == .selector(selector) })?.key else {
      return false
    }
    return try characters(withKey: key).contains(cluster.typed[0])
  }

  // MARK: All fonts at once

  func finding<Found>(_ find: (inout SetFinder) throws -> Found) throws -> Found {
    try reader.readCatalog { catalog in
      var loaded = try finder.take() ?? SetFinder(in: catalog)
      defer { finder = loaded }
      return try find(&loaded)
    }
  }

  func table() throws -> FontTable {
    if let loadedTable { return loadedTable }
    let setCount = try finding { $0.setCount }
    let table = try reader.readCatalog { try FontTable($0, setCount: setCount) }
    loadedTable = table
    return table
  }

  func colorRows() throws -> [Int] {
    if let knownColorRows { return knownColorRows }
    let table = try table()
    let isColor = table.styles.map { $0.traits.contains(.color) }
    let rows = table.styleNumbers.indices.filter { isColor[Int(table.styleNumbers[$0])] }
    knownColorRows = rows
    return rows
  }

  func traits(of writing: Writing) throws -> WritingTraits {
    if let known = traits[writing] { return known }
    let found = try finding { try WritingTraits(writing, finder: &$0) }
    traits[writing] = found
    size += 4 * found.letterCounts.count + 5000
    return found
  }

  /// How each of the table's styles meets a request.
  func fits(for request: StyleRequest) throws -> [StyleFit] {
    var request = request
    request.size = nil
    if let known = fits[request] { return known }
    let found = try table().styles.map { StyleFit(of: $0, to: request) }
    fits[request] = found
    size += 32 * found.count
    return found
  }
}
