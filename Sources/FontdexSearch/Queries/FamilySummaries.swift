import FontdexModel
import FontdexStorage
import FontdexSupport

/// What a list of families shows of one.
package struct FamilySummary: Sendable {
  package let name: String
  package let faceCount: Int
  package let styles: [String]
  /// The PostScript name of the face to show the family in; empty unless it was asked for.
  package var representative: String
}

/// Sums up families from the search sections. It decodes records only where those can't tell.
package struct FamilySummaries: Sendable {
  /// Reads all of some faces of which a scan has read only the names and styles.
  package typealias Completion = @Sendable ([FontDescriptor]) throws -> [FontDescriptor]

  private struct Sections {
    let runs: FamilyRuns
    let familyNames: ByteStrings
    let styleNames: ByteStrings
    /// Each row's number among the values of the facet `style`, and how near each value is to regular.
    let styles: [UInt32]
    let ranks: [StyleRequest.Rank]

    func rank(of row: UInt32) -> StyleRequest.Rank { ranks[Int(styles[Int(row)])] }
  }

  private let families: FamilyRows
  private let snapshot: Snapshot
  private let needsRepresentatives: Bool
  private let complete: Completion
  private var sections: Sections?

  /// - Parameters:
  ///   - families: The families.
  ///   - snapshot: Their index.
  ///   - isLong: Whether so many will be asked for that it pays to read the sections whole.
  ///   - needsRepresentatives: Whether the summaries must have those.
  ///   - complete: Is used only if the snapshot holds no more than identities.
  /// - Throws: If the index can't be read.
  package init(
    of families: FamilyRows, in snapshot: Snapshot, isLong: Bool, needsRepresentatives: Bool,
    complete: @escaping Completion
  ) throws {
    self.families = families
    self.snapshot = snapshot
    self.needsRepresentatives = needsRepresentatives
    self.complete = complete
    guard isLong, snapshot.has(.styleNames) else { return }
    let runs = try snapshot.familyRuns()
    let styleNames = try snapshot.texts(.styleNames).all()
    guard styleNames.count == snapshot.count else { throw MalformedIndex() }
    let regular = StyleRequest(variesAxes: false)
    let ranks = try (needsRepresentatives || hasOnlyIdentities ? snapshot.values(of: .style) : [])
      .map {
        regular.rank(of: regular.nearestStyle(of: $0))
      }
    var column = try snapshot.column(of: .style)
    sections = Sections(
      runs: runs, familyNames: try runs.escapedNames(), styleNames: styleNames,
      styles: ranks.isEmpty ? [] : try column.values(at: snapshot.allRows, below: ranks.count),
      ranks: ranks)
  }

  private var hasOnlyIdentities: Bool { snapshot.sieve?.stopsAtIdentity == true }

  package func summaries(at positions: RowList) throws -> [FamilySummary] {
    var summaries: [FamilySummary] = []
    summaries.reserveCapacity(positions.count)
    // A family's only regular face represents it, and those are read together.
    var regulars: (rows: [UInt32], summaries: [Int]) = ([], [])
    for position in positions {
      let rows = families.sortedRows(at: position)
      guard let sections, families.baseName(at: position) == nil,
        var summary = summary(of: rows, in: sections)
      else {
        if let decoded = try decodedSummary(at: position) { summaries.append(decoded) }
        continue
      }
      if needsRepresentatives {
        let lowest = rows.map(sections.rank(of:)).min()
        let nearest = rows.filter { sections.rank(of: $0) == lowest }
        if nearest.count == 1 {
          regulars.rows.append(nearest[0])
          regulars.summaries.append(summaries.count)
        } else {
          let best = StyleRequest(variesAxes: false).best(of: try faces(at: RowList(nearest)))
          summary.representative = best?.postScriptName ?? ""
        }
      }
      summaries.append(summary)
    }
    var waiting = regulars.summaries[...]
    try snapshot.forEachHeadline(at: RowList(regulars.rows)) {
      summaries[waiting.removeFirst()].representative = $0.postScriptName
    }
    return summaries
  }

  /// `nil` unless the rows spell their family alike, and so stand in the order of its faces.
  private func summary(of rows: [UInt32], in sections: Sections) -> FamilySummary? {
    let run = sections.runs.run(of: Int(rows[0]))
    guard sections.runs.rows(of: run).contains(Int(rows[rows.count - 1])) else { return nil }
    var styles: [String] = []
    var hashes = HashNumbering()
    for (position, row) in rows.enumerated() {
      let isRepeat = position > 0 && sections.styleNames.areEqual(Int(rows[position - 1]), Int(row))
      guard !isRepeat else { continue }
      // The characters, which weren't read, may decide between two faces of one style.
      if hasOnlyIdentities, position > 0,
        sections.rank(of: rows[position - 1]) == sections.rank(of: row)
      {
        return nil
      }
      sections.styleNames.withString(at: Int(row)) { name in
        guard rows.count == 1 || hashes.add(ContentHash.of(name)) == styles.count else { return }
        styles.append(TextColumn.string(name))
      }
    }
    return FamilySummary(
      name: sections.familyNames.withString(at: run, TextColumn.string), faceCount: rows.count,
      styles: styles, representative: "")
  }

  private func decodedSummary(at position: Int) throws -> FamilySummary? {
    let family = FontFamily(
      faces: try faces(at: families.rows(at: position)), name: families.baseName(at: position))
    return family.map {
      FamilySummary(
        name: $0.name, faceCount: $0.faces.count, styles: $0.styles,
        representative: needsRepresentatives ? $0.representative.postScriptName : "")
    }
  }

  /// A family's faces, with as much of each as it takes to order them and to choose among them.
  private func faces(at rows: RowList) throws -> [FontDescriptor] {
    var faces: [FontDescriptor] = []
    try snapshot.forEachHeadline(at: rows) { faces.append($0) }
    guard FontOrder.hasTies(faces) else { return faces }
    faces = try snapshot.records(at: rows).map(\.font)
    guard hasOnlyIdentities else { return faces }

    let isBestShown =
      needsRepresentatives || faces.contains { !$0.family.isSameBytes(as: faces[0].family) }
    var undecided = faces.indices.groups { faces[$0].postScriptName }.filter { namesakes in
      namesakes.contains { faces[$0].style != faces[namesakes[0]].style }
    }
    if isBestShown {
      undecided.append(StyleRequest(variesAxes: false).positions(ofNearestIn: faces))
    }
    let positions = undecided.filter { $0.count > 1 }.joined().distinct { $0 }
    for (position, whole) in zip(positions, try complete(positions.map { faces[$0] })) {
      faces[position] = whole
    }
    return faces
  }
}
