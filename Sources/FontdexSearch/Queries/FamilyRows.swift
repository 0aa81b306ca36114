import FontdexModel
import FontdexStorage
import FontdexSupport

/// Some rows, gathered by family. Families come in the order in which their first rows did.
package struct FamilyRows: Sendable {
  private let rows: RowList
  /// A stretch is some neighbours in `rows` that have one family. This is where each starts, and where the last ends.
  private let starts: [UInt32]
  private let familyOfStretch: [UInt32]
  /// The next stretch of each stretch's family, or 0 if it has no more.
  private var nextStretches: [UInt32]
  /// Each family's first stretch.
  private var firstStretches: [UInt32] = []
  private let baseNames: [UInt32: String]

  package var count: Int { firstStretches.count }

  package init(_ found: RowList, in snapshot: Snapshot) throws {
    let joined = try JoinedFamilies(of: found, in: snapshot)
    rows = found
    (starts, familyOfStretch, baseNames) = joined.stretches(of: found)
    nextStretches = Array(repeating: 0, count: familyOfStretch.count)
    firstStretches.reserveCapacity(familyOfStretch.count)
    var lastStretches = [UInt32](repeating: .max, count: joined.numberLimit)
    for stretch in 0..<UInt32(familyOfStretch.count) {
      let family = Int(familyOfStretch[Int(stretch)])
      if lastStretches[family] == .max {
        firstStretches.append(stretch)
      } else {
        nextStretches[Int(lastStretches[family])] = stretch
      }
      lastStretches[family] = stretch
    }
  }

  /// The family's name if others have joined it.
  package func baseName(at position: Int) -> String? {
    baseNames[familyOfStretch[Int(firstStretches[position])]]
  }

  package func rows(at position: Int) -> RowList { rows.picking(members(at: position)) }

  /// A family's rows in rising order.
  func sortedRows(at position: Int) -> [UInt32] {
    members(at: position).map { UInt32(truncatingIfNeeded: rows[$0]) }.sorted()
  }

  package func rows(at positions: RowList) -> RowList {
    rows.picking(positions.flatMap(members(at:)))
  }

  package func firstRows(at positions: RowList) -> RowList {
    rows.picking(positions.map { Int(starts[Int(firstStretches[$0])]) })
  }

  package func faceCount(at position: Int) -> Int { members(at: position).count }

  /// Whether a match would be exact for each of some styles, in the family's own width. An oblique serves as an italic.
  package func family(at position: Int, has styles: [StyleWords], in snapshot: Snapshot) throws
    -> Bool
  {
    let faces = try snapshot.records(at: rows(at: position))
    guard let plainest = StyleRequest().best(of: faces)?.font else { return false }
    let plain = StyleRequest(width: StyleRequest().nearestStyle(of: plainest).width)
    return styles.allSatisfy { words in
      var request = plain.adopting(words)
      return (words.slant == .italic ? [.italic, .oblique] : [request.slant]).contains {
        (slant: FontSlant) in
        request.slant = slant
        return request.choice(inFamily: faces)?.quality == .exact
      }
    }
  }

  /// Where a family's rows stand in `rows`.
  private func members(at position: Int) -> [Int] {
    var members: [Int] = []
    var stretch = Int(firstStretches[position])
    repeat {
      members += Int(starts[stretch])..<Int(starts[stretch + 1])
      stretch = Int(nextStretches[stretch])
    } while stretch != 0
    return members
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
    let ranks = try snapshot.values(of: .style).map {
      request.rank(of: request.nearestStyle(of: $0))
    }
    var column = try snapshot.column(of: .style)
    let styles = try column.values(at: rows, below: ranks.count)
    return (0..<count).map { family in
      let members = members(at: family)
      let lowest = members.map { ranks[Int(styles[$0])] }.min()
      return rows.picking(members.filter { ranks[Int(styles[$0])] == lowest })
    }
  }

  /// Reads the fonts of several families together.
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
      guard faces.count == sizes[finished] else { return }
      try FontFamily(faces: faces, name: baseName(at: positions[finished])).map(body)
      faces.removeAll(keepingCapacity: true)
      finished += 1
    }
  }
}
