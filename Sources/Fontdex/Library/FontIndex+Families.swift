import FontdexStorage
import FontdexSupport

extension FontIndex {
  /// The fonts that a query accepts, grouped by family. Past a limit, no family's fonts are decoded.
  public func families(matching query: FontQuery = FontQuery(), limit: Int = .max) throws
    -> [FontFamily]
  {
    try read { snapshot in
      let found = try familyRows(matching: query, in: snapshot)
      let shown = RowList(0..<min(max(limit, 0), found.count))
      try check(found.rows(at: shown), in: snapshot)
      var families: [FontFamily] = []
      try found.forEachFamily(at: shown, in: snapshot) { families.append($0) }
      return families
    }
  }

  /// The families that a query accepts, each decoded only when it is asked for.
  public func familyResults(matching query: FontQuery = FontQuery()) throws -> FamilyResults {
    try read { snapshot in
      FamilyResults(
        try familyRows(matching: query, in: snapshot),
        from: ResultSource(snapshot: snapshot, index: self))
    }
  }

  private func familyRows(matching query: FontQuery, in snapshot: Snapshot) throws -> FamilyRows {
    try FamilyRows(try Selection(query, in: snapshot).rankedRows(), in: snapshot)
  }

  /// The families of the fonts that any of some queries accepts. Given a style, each holds
  /// only the faces that come nearest to it.
  func families(matchingAny queries: [FontQuery], nearest style: StyleRequest?) throws
    -> [FontFamily]
  {
    try read { snapshot in
      var accepted = BitSet(below: snapshot.count)
      for query in queries {
        for row in try Selection(query, in: snapshot).rows { accepted.insert(row) }
      }
      let found = try FamilyRows(RowList(accepted), in: snapshot)
      var families: [FontFamily] = []
      if let style {
        try found.forEachFamily(ofFacesNearest: style, in: snapshot) { families.append($0) }
      } else {
        try found.forEachFamily(at: RowList(0..<found.count), in: snapshot) { families.append($0) }
      }
      return families
    }
  }
}
