import FontdexModel
import FontdexStorage
import FontdexSupport

/// Some rows, gathered by family. Families come in the order in which their first rows did.
package struct FamilyRows: Sendable {
  private let rows: RowList
  /// Where each family starts in `rows`, and where the last one ends.
  private let bounds: [UInt32]
  /// By position, the names of the families that others have joined.
  package private(set) var baseNames: [Int: String] = [:]

  package var count: Int { bounds.count - 1 }

  package init(_ found: RowList, in snapshot: Snapshot) throws {
    let joined = try JoinedFamilies(in: snapshot)
    var (starts, families) = joined.stretches(of: found)
    if families.indices.dropFirst().allSatisfy({ families[$0 - 1] < families[$0] }) {
      rows = found
    } else {
      var numbering = HashNumbering()
      rows = found.picking(
        stableOrder(of: joined.families(of: found).map { numbering.add(UInt64($0)) }))
      (starts, families) = joined.stretches(of: rows)
    }
    starts.append(UInt32(found.count))
    bounds = starts
    guard !joined.baseNames.isEmpty else { return }
    for position in families.indices {
      if let name = joined.baseNames[families[position]] { baseNames[position] = name }
    }
  }

  package func rows(at position: Int) -> RowList { rows.part(range(at: position)) }

  package func rows(at positions: RowList) -> RowList {
    rows.picking(positions.flatMap(range(at:)))
  }

  package func firstRows(at positions: RowList) -> RowList {
    rows.picking(positions.map { Int(bounds[$0]) })
  }

  package func faceCount(at position: Int) -> Int { range(at: position).count }

  private func range(at position: Int) -> Range<Int> {
    Int(bounds[position])..<Int(bounds[position + 1])
  }

  /// Decodes the families at some distinct positions.
  package func forEachFamily(
    at positions: RowList, in snapshot: Snapshot, _ body: (FontFamily) throws -> Void
  )
    throws
  {
    try forEachFamily(of: positions.lazy.map(rows(at:)), at: positions, in: snapshot, body)
  }

  /// Decodes only the faces that come nearest to a style.
  package func forEachFamily(
    ofFacesNearest request: StyleRequest, in snapshot: Snapshot, _ body: (FontFamily) throws -> Void
  ) throws {
    try forEachFamily(
      of: try rows(nearest: request, in: snapshot), at: RowList(0..<count), in: snapshot, body)
  }

  /// For each family, the rows that come nearest to a style.
  package func rows(nearest request: StyleRequest, in snapshot: Snapshot) throws -> [RowList] {
    let ranks = try snapshot.values(of: .style).map { request.rank(of: request.offer(of: $0)) }
    var column = try snapshot.column(of: .style)
    let styles = try column.values(at: rows, below: ranks.count)
    return (0..<count).map { family in
      let lowest = range(at: family).map { ranks[Int(styles[$0])] }.min()
      return rows.picking(range(at: family).filter { ranks[Int(styles[$0])] == lowest })
    }
  }

  private func forEachFamily(
    of families: some Sequence<RowList>, at positions: RowList, in snapshot: Snapshot,
    _ body: (FontFamily) throws -> Void
  ) throws {
    var all: [UInt32] = []
    var sizes: [Int] = []
    for family in families {
      for row in family { all.append(UInt32(truncatingIfNeeded: row)) }
      sizes.append(family.count)
    }
    var faces: [FontDescriptor] = []
    var finished = 0
    try snapshot.forEachRecord(at: RowList(all)) { record in
      faces.append(record.font)
      guard faces.count == sizes[finished],
        let family = FontFamily(faces: faces, name: baseNames[positions[finished]])
      else { return }
      faces.removeAll(keepingCapacity: true)
      finished += 1
      try body(family)
    }
  }
}
