import FontdexModel
import FontdexSupport

extension Snapshot {
  /// The 30 bits of a name's hash that the table of names keeps.
  static func tableHash(_ hash: UInt32) -> Int { Int(hash >> 2) }

  /// The rows that may have a name, in order, and perhaps a stray one with the same hash.
  package func rows(named name: String) throws -> RowList {
    var table = try NumberTable(.nameHashes, of: self, fieldCount: 2)
    let entries = try table.rows(startingWith: Self.tableHash(FoldedName.hash(of: name)))
    var rows: [UInt32] = []
    for row in try table.values(at: RowList(entries), field: 1, below: count)
    where rows.last.map({ $0 < row }) ?? true {
      rows.append(row)
    }
    return RowList(rows)
  }

  /// A facet's distinct values, as descriptors in which only its fields are set.
  package func values(of facet: Facet) throws -> [FontDescriptor] {
    var values: [FontDescriptor] = []
    try forEachValue(of: facet) { values.append($1) }
    return values
  }

  /// Decodes a facet's values, or only those with some numbers.
  package func forEachValue(
    of facet: Facet, among wanted: BitSet? = nil, _ body: (_ number: Int, FontDescriptor) -> Void
  ) throws {
    var last = LastRecord()
    var number = 0
    try forEachCheckedElement(of: .values(of: facet)) { line in
      if wanted?.contains(number) != false { body(number, try line.record(after: &last).font) }
      number += 1
    }
  }

  /// Each font's number among a facet's values.
  package func column(of facet: Facet) throws -> NumberTable {
    try table(.rows(of: facet), fieldCount: 1)
  }

  /// Each font's number among the coverage sets.
  package func setColumn() throws -> NumberTable { try table(.setRows, fieldCount: 1) }

  /// Each font's number of characters, and its number of glyphs plus one, or 0 if that is unknown.
  package func sizes() throws -> NumberTable { try table(.sizes, fieldCount: 2) }

  package func pages() throws -> PageTable { try PageTable(of: self) }

  package func texts(_ name: SectionName) throws -> TextColumn { try TextColumn(name, of: self) }

  package func familyRuns() throws -> FamilyRuns {
    try FamilyRuns(
      table: try NumberTable(.familyRuns, of: self, fieldCount: 2),
      names: try texts(.familyNames), fontCount: count)
  }

  /// A table with a row for each font.
  package func table(_ name: SectionName, fieldCount: Int) throws -> NumberTable {
    let table = try NumberTable(name, of: self, fieldCount: fieldCount)
    guard table.count == count else { throw MalformedIndex() }
    return table
  }
}
