import FontdexSupport

/// The search sections of an index, and the records that they lead to.
struct Catalog: Sendable {
  /// The file that holds the records and the coverage sets.
  let file: IndexFile
  /// The same file, unless it has format 1: then its search sections are made in memory.
  private let sections: IndexFile

  var count: Int { sections.header.fontCount }
  var allRows: RowList { RowList(0..<count) }

  /// - Parameter file: One whose checksum has been checked, if it has format 1.
  /// - Throws: If it is malformed.
  init(_ file: IndexFile) throws {
    self.file = file
    sections = file.isFormat1 ? try Self.makeSections(for: file) : file
    // This also keeps a forged count from asking for more memory than the file's size explains.
    _ = try table(.places, fieldCount: 2)
  }

  /// The 30 bits of a name's hash that the table of names keeps.
  static func tableHash(_ hash: UInt32) -> Int { Int(hash >> 2) }

  /// The rows that may have a name, in order, and perhaps a stray one with the same hash.
  func rows(named name: String) throws -> RowList {
    var table = try NumberTable(.nameHashes, of: sections, fieldCount: 2)
    let entries = try table.rows(startingWith: Self.tableHash(FoldedName.hash(of: name)))
    var rows: [UInt32] = []
    for row in try table.values(at: RowList(entries), field: 1, below: count)
    where rows.last.map({ $0 < row }) ?? true {
      rows.append(row)
    }
    return RowList(rows)
  }

  /// A facet's distinct values, as descriptors in which only its fields are set.
  func values(of facet: Facet) throws -> [FontDescriptor] {
    var values: [FontDescriptor] = []
    try forEachValue(of: facet) { values.append($0) }
    return values
  }

  func forEachValue(of facet: Facet, _ body: (FontDescriptor) -> Void) throws {
    var last = LastRecord()
    try sections.forEachCheckedElement(of: .values(of: facet)) { line in
      body(try line.record(after: &last).font)
    }
  }

  /// Each font's number among a facet's values.
  func column(of facet: Facet) throws -> NumberTable { try table(.rows(of: facet), fieldCount: 1) }

  /// Each font's number among the coverage sets.
  func setColumn() throws -> NumberTable { try table(.setRows, fieldCount: 1) }

  /// Each font's number of characters, and its number of glyphs plus one, or 0 if that is unknown.
  func sizes() throws -> NumberTable { try table(.sizes, fieldCount: 2) }

  func pages() throws -> PageTable { try PageTable(of: sections) }

  func texts(_ name: SectionName) throws -> TextColumn { try TextColumn(name, of: sections) }

  func familyRuns() throws -> FamilyRuns {
    try FamilyRuns(
      table: try NumberTable(.familyRuns, of: sections, fieldCount: 2),
      names: try texts(.familyNames), fontCount: count)
  }

  /// A table with a row for each font.
  func table(_ name: SectionName, fieldCount: Int) throws -> NumberTable {
    let table = try NumberTable(name, of: sections, fieldCount: fieldCount)
    guard table.count == count else { throw MalformedIndex() }
    return table
  }

  private static func makeSections(for file: IndexFile) throws -> IndexFile {
    let start = try file.header.section(.fonts).range.lowerBound
    var summarizer = Summarizer()
    summarizer.begin(expecting: file.header.plausibleFontCount)
    try file.forEachElement(of: .fonts) { line, range in
      try summarizer.add(line, at: range.lowerBound + 2 - start)
    }
    let sets = try CoverageSets(copyingFrom: file)
    let summaries = summarizer.takeSummaries()
    for font in summaries.fonts { sets.add(key: font.coverageKey, coverage: nil) }
    var writer = try IndexWriter(
      to: .memory, header: IndexHeader(reader: file.header.reader, isRelative: false), roots: [])
    writer.add(summaries)
    try writer.finish(folders: [], coverage: sets, workers: Workers())
    return try IndexFile(bytes: writer.bytes, base: file.base)
  }
}
