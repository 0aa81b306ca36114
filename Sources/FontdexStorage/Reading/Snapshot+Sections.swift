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

  package func forEachValue(of facet: Facet, _ body: (_ number: Int, FontDescriptor) -> Void) throws
  {
    var last = LastRecord()
    var number = 0
    try forEachCheckedElement(of: .values(of: facet)) { line in
      body(number, try line.record(after: &last).font)
      number += 1
    }
  }

  /// The numbers of those of a facet's values that pass a test.
  ///
  /// - Parameters:
  ///   - facet: The facet.
  ///   - wanted: The numbers of the values to try.
  ///   - words: If there are any, the test depends only on which of them stand in a value's JSON, in
  ///     any letter case. Of the values that agree in that, only the first is decoded.
  ///   - test: Is given a descriptor in which only the facet's fields are set.
  /// - Returns: The numbers, and whether all that were tried passed.
  /// - Throws: If the index can't be read.
  package func numbers(
    of facet: Facet, among wanted: BitSet, dependingOn words: [[UInt8]],
    where test: (FontDescriptor) -> Bool
  ) throws -> (passed: BitSet, isAll: Bool) {
    var result = (passed: BitSet(below: count), isAll: true)
    var verdicts = [Bool?](
      repeating: nil, count: (1...10).contains(words.count) ? 1 << words.count : 0)
    var last = LastRecord()
    var number = -1
    try forEachCheckedElement(of: .values(of: facet)) { line in
      number += 1
      guard number < count, wanted.contains(number) else { return }
      let kind = verdicts.isEmpty ? nil : line.bits(ofLowercaseWords: words)
      let passes = try kind.flatMap { verdicts[$0] } ?? test(try line.record(after: &last).font)
      if let kind { verdicts[kind] = passes }
      if passes { result.passed.insert(number) } else { result.isAll = false }
    }
    return result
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

  package func has(_ name: SectionName) -> Bool { (try? header.section(name)) != nil }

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

extension LineScanner {
  /// A bit for each word that stands in the rest of the line, in any letter case.
  fileprivate func bits(ofLowercaseWords words: [[UInt8]]) -> Int {
    bytes.withBytes(in: position..<end) { text in
      withUnsafeTemporaryAllocation(of: UInt8.self, capacity: text.count) { lowered in
        for index in 0..<text.count { lowered[index] = text[index].lowercased }
        let line = UnsafeBufferPointer(rebasing: lowered[..<text.count])
        return words.reduce(0) { $0 << 1 | (line.position(of: $1) == nil ? 0 : 1) }
      }
    }
  }
}
