import FontdexSupport

extension FontIndex {
  /// The fonts that a query accepts, grouped by family.
  public func families(matching query: FontQuery = FontQuery()) throws -> [FontFamily] {
    try families(matching: query, limit: .max)
  }

  /// The first families that a query accepts. No other families' fonts are decoded.
  public func families(matching query: FontQuery = FontQuery(), limit: Int) throws -> [FontFamily] {
    try read { reader in
      let results = try familyResults(matching: query, from: reader, repairs: false)
      return try results.families(at: 0..<min(max(limit, 0), results.count))
    }
  }

  /// The families that a query accepts, each decoded only when it is asked for.
  public func familyResults(matching query: FontQuery = FontQuery()) throws -> FamilyResults {
    try read { try familyResults(matching: query, from: $0, repairs: true) }
  }

  private func familyResults(matching query: FontQuery, from reader: IndexReader, repairs: Bool)
    throws -> FamilyResults
  {
    if let records = try reader.decodedResults(for: query) {
      note(hits: records)
      return FamilyResults(FontFamily.grouping(records.map(\.font)))
    }
    return try reader.readCatalog { catalog in
      let rows = try Selection(query, in: catalog).rankedRows()
      try note(rows: rows, in: catalog)
      return FamilyResults(
        try FamilyRows(rows, in: catalog), from: source(reader, repairs: repairs))
    }
  }

  /// The families of the fonts that any of some queries accepts. Given a style, each holds
  /// only the faces that come nearest to it.
  func families(matchingAny queries: [FontQuery], nearest style: StyleRequest?) throws
    -> [FontFamily]
  {
    try read { reader in
      try reader.readCatalog { catalog in
        var accepted = BitSet(below: catalog.count)
        for query in queries {
          for row in try Selection(query, in: catalog).rows { accepted.insert(row) }
        }
        let found = try FamilyRows(RowList(accepted), in: catalog)
        var families: [FontFamily] = []
        if let style {
          try found.forEachFamily(ofFacesNearest: style, in: catalog) { families.append($0) }
        } else {
          try found.forEachFamily(at: RowList(0..<found.count), in: catalog) { families.append($0) }
        }
        return families
      }
    }
  }
}
