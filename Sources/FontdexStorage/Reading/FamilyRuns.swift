import FontdexSupport

/// Which rows belong to which family.
///
/// A run is some neighbouring rows that spell their family's name alike. Names that differ only in
/// case or spacing are one family, so a family has one run or more.
package struct FamilyRuns {
  /// Each run's first row, and then the number of fonts.
  private let starts: [UInt32]
  private let table: NumberTable
  private let names: TextColumn

  package var count: Int { starts.count - 1 }

  package init(table: NumberTable, names: TextColumn, fontCount: Int) throws {
    var reading = table
    var starts: [UInt32] = []
    starts.reserveCapacity(table.count + 1)
    var least = 0
    try reading.forEachValue(at: RowList(0..<table.count)) { _, start in
      guard start >= least, start < fontCount else { throw MalformedIndex() }
      starts.append(UInt32(truncatingIfNeeded: start))
      least = start + 1
    }
    starts.append(UInt32(fontCount))
    guard starts[0] == 0 else { throw MalformedIndex() }
    self.starts = starts
    self.table = table
    self.names = names
  }

  /// Splits some rows wherever their run changes, and gives each stretch's run and positions. For
  /// a range of rows, it takes a step for each run and not for each row.
  package func forEachStretch(of rows: RowList, _ body: (_ run: Int, Range<Int>) -> Void) {
    let isRange = rows.range != nil
    var (run, extent, start) = (-1, 0..<0, 0)
    while start < rows.count {
      let row = rows[start]
      // Rows mostly come in order, so the answer is mostly the next run.
      run = row == extent.upperBound ? run + 1 : self.run(of: row)
      extent = self.rows(of: run)
      var end = isRange ? min(start + extent.upperBound - row, rows.count) : start + 1
      while end < rows.count, extent.contains(rows[end]) { end += 1 }
      body(run, start..<end)
      start = end
    }
  }

  package func run(of row: Int) -> Int { partitionPoint(count) { starts[$0 + 1] > row } }

  /// The run of each row.
  package func runs(of rows: RowList) -> [UInt32] {
    Array(unsafeUninitializedCapacity: rows.count) { runs, filled in
      forEachStretch(of: rows) { run, positions in
        for position in positions { runs[position] = UInt32(truncatingIfNeeded: run) }
      }
      filled = rows.count
    }
  }

  /// The family of each run. Families are numbered in the order of a listing.
  package func familyNumbers() throws -> [UInt32] {
    var table = table
    var numbers = try table.values(at: RowList(0..<count), field: 1)
    var number: UInt32 = 0
    for run in numbers.indices {
      if run > 0, numbers[run] == 0 { number += 1 }
      numbers[run] = number
    }
    return numbers
  }

  /// The family of each row.
  package func families(of rows: RowList) throws -> [UInt32] {
    let numbers = try familyNumbers()
    return runs(of: rows).map { numbers[Int($0)] }
  }

  /// The rows of a run.
  package func rows(of run: Int) -> Range<Int> { Int(starts[run])..<Int(starts[run + 1]) }

  /// Every run's name, as its section spells it.
  package func escapedNames() throws -> ByteStrings {
    let all = try names.all()
    guard all.count == count else { throw MalformedIndex() }
    return all
  }

  /// Gives the name of each of some runs once, in the order of the runs.
  package func forEachName(of runs: [UInt32], _ body: (_ run: Int, _ name: String) -> Void) throws {
    var wanted = BitSet(below: count)
    for run in runs { wanted.insert(Int(run)) }
    var seen = 0
    try names.forEachText { run, text in
      if wanted.contains(run) { body(run, TextColumn.string(text)) }
      seen += 1
    }
    guard seen == count else { throw MalformedIndex() }
  }
}
