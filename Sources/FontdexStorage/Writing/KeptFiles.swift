import FontdexModel
import FontdexSupport

/// The files that a new index takes over from an old one. Their records are copied unread, and what
/// the old sections know of them is renumbered.
struct KeptFiles: Sendable {
  private let old: Snapshot
  private let files: FileTable
  private let fontsStart: Int
  /// For each old file that is kept, how much further on its records now lie.
  private var shifts: [Int?]

  init(_ files: FileTable, of old: Snapshot) throws {
    self.old = old
    self.files = files
    fontsStart = try old.header.section(.fonts).range.lowerBound
    shifts = Array(repeating: nil, count: files.count)
  }

  var storage: IndexStorage { old.storage }

  /// Returns where the file's records lie in the old index.
  mutating func keep(_ file: Int, at offset: Int, in table: inout FileTable) -> Range<Int> {
    let records = files.records(of: file)
    shifts[file] = offset - records.lowerBound
    table.append(file, of: files)
    return fontsStart + records.lowerBound..<fontsStart + records.upperBound
  }

  /// Adds the old rows to the columns of the fonts that were read.
  ///
  /// - Returns: The positions of the read and the kept fonts, in the order of a listing.
  /// - Throws: If the old index is malformed.
  func merge(into columns: inout FontColumns) throws -> [UInt32] {
    let read = columns.order
    guard shifts.contains(where: { $0 != nil }) else { return read }
    let base = UInt32(columns.fonts.count)
    let rows = try addFonts(to: &columns)
    try addFacets(to: &columns, from: Int(base))
    try addNames(to: &columns.names, from: base)

    var order: [UInt32] = []
    order.reserveCapacity(read.count + rows.count)
    var keys = OldSortKeys(of: old, families: columns.names.families, from: Int(base))
    var rest = rows[...]
    for position in read {
      let key = Array(columns.sortKeys.bytes[columns.sortKeys.range(of: Int(position))])
      let before = try partitionPoint(rest.count) {
        try keys.row(Int(rest[rest.startIndex + $0]), follows: key)
      }
      order += rest.prefix(before).lazy.map { $0 + base }
      order.append(position)
      rest.removeFirst(before)
    }
    return order + rest.lazy.map { $0 + base }
  }

  /// Returns the rows of the kept files.
  private func addFonts(to columns: inout FontColumns) throws -> [UInt32] {
    var setPlaces = try SetPlaces(of: old)
    let setKeys = try (0..<setPlaces.count).map { try setPlaces.key(of: $0) }
    var table = try old.table(.places, fieldCount: 2)
    let places = try table.allValues()
    table = try old.sizes()
    let sizes = try table.allValues()
    table = try old.setColumn()
    let sets = try table.values(at: old.allRows, below: setKeys.count)

    var rows: [UInt32] = []
    var file = 0
    columns.fonts.reserveCapacity(columns.fonts.count + old.count)
    for row in 0..<old.count {
      let offset = Int(places[2 * row])
      file = try files.file(at: offset, near: file)
      if shifts[file] != nil { rows.append(UInt32(row)) }
      columns.fonts.append(
        FontColumns.Font(
          offset: UInt32(clamping: offset + (shifts[file] ?? 0)), length: places[2 * row + 1],
          characterCount: sizes[2 * row], glyphCount: sizes[2 * row + 1],
          coverageKey: setKeys[Int(sets[row])]))
    }
    return rows
  }

  private func addFacets(to columns: inout FontColumns, from base: Int) throws {
    let designers = try old.texts(.designerNames).all()
    for facet in Facet.all {
      var numbers: [UInt32] = []
      try old.forEachCheckedElement(of: .values(of: facet)) { line in
        let members = try RecordLayout.members(ofValue: line, of: facet)
        let number = line.bytes.withBytes(in: members) {
          columns.facets[facet.rawValue].number(of: $0)
        }
        if facet == .maker, number == columns.designers.count {
          guard numbers.count < designers.count else { throw MalformedIndex() }
          designers.withString(at: numbers.count) { columns.designers.append($0) }
        }
        numbers.append(number)
      }
      var column = try old.column(of: facet)
      for (row, number) in try column.values(at: old.allRows, below: numbers.count).enumerated() {
        columns.fonts[base + row].facets[facet.rawValue] = numbers[Int(number)]
      }
    }
  }

  private func addNames(to names: inout NameColumns, from base: UInt32) throws {
    names.reserveCapacity(Int(base) + old.count)
    try old.texts(.foldedNames).forEachText { names.folded.append($1) }
    try old.texts(.styleNames).forEachText { names.styles.append($1) }
    try old.texts(.fileNames).forEachText { names.fileNames.append($1) }
    let runs = try old.familyRuns()
    let families = try runs.escapedNames()
    for run in 0..<runs.count {
      families.withString(at: run) { name in
        for _ in runs.rows(of: run) { names.families.append(name) }
      }
    }
    let count = Int(base) + old.count
    guard [names.folded, names.styles, names.fileNames].allSatisfy({ $0.count == count }) else {
      throw MalformedIndex()
    }
    var table = try NumberTable(.nameHashes, of: old, fieldCount: 2)
    let entries = try table.allValues()
    names.keptHashes.reserveCapacity(table.count)
    for index in stride(from: 0, to: entries.count, by: 2) {
      guard entries[index + 1] < old.count else { throw MalformedIndex() }
      names.keptHashes.append(UInt64(entries[index]) << 32 | UInt64(entries[index + 1] + base))
    }
  }
}

/// Compares old rows with a new font's sort key. The family nearly always decides, so only a few
/// records of the font's own family are decoded.
private struct OldSortKeys {
  private let old: Snapshot
  private let families: ByteStrings
  private let base: Int
  private var maker: SortKeyMaker = SortKeyMaker()
  private var known: [Int: [UInt8]] = [:]

  init(of old: Snapshot, families: ByteStrings, from base: Int) {
    self.old = old
    self.families = families
    self.base = base
  }

  mutating func row(_ row: Int, follows key: [UInt8]) throws -> Bool {
    var own = SortKeyMaker.beginning(
      ofFamily: families.withString(at: base + row, TextColumn.string))
    if key.starts(with: own) { own = try wholeKey(of: row) }
    return key.lexicographicallyPrecedes(own)
  }

  private mutating func wholeKey(of row: Int) throws -> [UInt8] {
    if let key = known[row] { return key }
    var key: [UInt8] = []
    var last = LastRecord()
    try old.forEachLine(at: RowList(row..<row + 1)) { line in
      maker.appendKey(of: try line.record(after: &last).font, to: &key)
    }
    known[row] = key
    return key
  }
}
