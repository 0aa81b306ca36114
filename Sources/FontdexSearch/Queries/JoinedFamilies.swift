import FontdexModel
import FontdexStorage
import FontdexSupport

/// The families of a listing, in which one that is only a weight of another has joined that one.
struct JoinedFamilies {
  private let runs: FamilyRuns
  /// The family of each run.
  private var numbers: [UInt32]
  /// The names of the families that others have joined.
  private var baseNames: [UInt32: String] = [:]
  private let declared: [UInt32]

  /// Every family's number is below this.
  var numberLimit: Int { runs.count }

  /// It is right for the families of some rows.
  init(of found: RowList, in snapshot: Snapshot) throws {
    let runs = try snapshot.familyRuns()
    let declared = try runs.familyNumbers()
    let names = try runs.escapedNames()
    self.runs = runs
    self.declared = declared
    numbers = declared
    func name(_ run: Int) -> String { names.withString(at: run, TextColumn.string) }
    try snapshot.require(
      FontSieve(
        names: runs.runs(of: found).distinct { $0 }.map { name(Int($0)) }
          .filter { $0.withBytes(WeightFamily.mayBe) }
          .flatMap { sequence(first: $0) { WeightFamily($0)?.baseName } }))
    func extent(of run: Int) -> Range<Int> {
      run..<(declared[run...].firstIndex { $0 != declared[run] } ?? declared.count)
    }
    var styles: (values: [FontDescriptor], column: NumberTable)?
    func faces(_ family: Range<Int>) throws -> [FontDescriptor] {
      var known = try styles ?? (snapshot.values(of: .style), snapshot.column(of: .style))
      defer { styles = known }
      let rows =
        runs.rows(of: family.lowerBound)
        .lowerBound..<runs.rows(of: family.upperBound - 1).upperBound
      return try known.column.values(at: RowList(rows), below: known.values.count).map {
        known.values[Int($0)]
      }
    }
    for run in 0..<runs.count
    where names.withString(at: run, WeightFamily.mayBe)
      && (run == 0 || declared[run] != declared[run - 1])
    {
      guard let family = WeightFamily(name(run)) else { continue }
      // Runs are in the order of their folded names, so the base comes earlier.
      let wanted = FoldedName(family.baseName)
      let base = partitionPoint(run) { FoldedName(name($0)) >= wanted }
      guard wanted.matches(name(base)),
        family.joins(own: try faces(extent(of: run)), base: try faces(extent(of: base)))
      else { continue }
      for own in extent(of: run) { numbers[own] = numbers[base] }
      baseNames[numbers[base]] = baseNames[numbers[base]] ?? name(base)
    }
  }

  /// The positions at which the family changes among some rows, ending with their count, the family from
  /// each on, and the names of the families that some of the rows have joined.
  func stretches(of rows: RowList) -> (
    starts: [UInt32], families: [UInt32], names: [UInt32: String]
  ) {
    var (starts, families, names): ([UInt32], [UInt32], [UInt32: String]) = ([], [], [:])
    starts.reserveCapacity(runs.count + 1)
    families.reserveCapacity(runs.count)
    runs.forEachStretch(of: rows) { run, positions in
      if numbers[run] != declared[run] { names[numbers[run]] = baseNames[numbers[run]] }
      guard numbers[run] != families.last else { return }
      starts.append(UInt32(truncatingIfNeeded: positions.lowerBound))
      families.append(numbers[run])
    }
    starts.append(UInt32(rows.count))
    return (starts, families, names)
  }
}
