import Fontdex
import FontdexSupport

extension Command {
  static var families: Command {
    Command(
      name: "families", summary: "List families with their styles",
      operands: Operands(usage: "[WORDS...]", count: 0...Int.max),
      details:
        "The columns, for templates and --sort, are family, count, styles and representative.",
      options: Option.listing { FamilyRow.columns.map(\.key) },
      examples: [
        "families", "families --trait monospace", "families noto --language ja --json",
        "families --sort count --reverse --limit 10",
      ]
    ) { arguments in
      let listing = try Listing(arguments, columns: FamilyRow.columns)
      let keys = try arguments.list(.sort).map {
        try Arguments.choose("column", $0, from: FamilyRow.columns.map(\.key))
      }
      let request = try ListRequest(arguments)
      if request.wantsCount {
        let (count, index) = try request.source.ask {
          try $0.familyResults(matching: request.query).count
        }
        return try request.finish(count: count, in: index) {}
      }
      let (rows, index) = try request.source.ask { index in
        let found = try index.familyResults(matching: request.query)
        let shown =
          keys.isEmpty
          ? request.shown(of: found.indices) : request.shown(of: try order(of: found, by: keys))
        return try Self.rows(of: found.picking(shown), verifies: true)
      }
      return try request.finish(count: rows.count, in: index) {
        try listing.print(rows) { $0.appendJSON(to: &$1) }
      }
    }
  }

  private static func rows(of families: FamilyResults, verifies: Bool) throws -> [FamilyRow] {
    var rows: [FamilyRow] = []
    rows.reserveCapacity(families.count)
    try Workers.forEachPart(of: families.count, size: 256) { part in
      var own: [FamilyRow] = []
      try families.forEachSummary(at: part, verifies: verifies) { own.append(FamilyRow($0)) }
      return own
    } use: {
      rows += $0
    }
    return rows
  }

  private static func order(of families: FamilyResults, by keys: [String]) throws -> [Int] {
    var sortKeys = ByteStrings()
    func addKey(count: Int, row: FamilyRow?) {
      for key in keys {
        let text = row.flatMap { row in FamilyRow.columns.first { $0.key == key }?.value(row) }
        let value: FieldValue = key == "count" ? .integer(count) : .text(text)
        value.appendSortKey(to: &sortKeys.bytes)
        sortKeys.bytes.append(0)
      }
      sortKeys.close()
    }
    if keys == ["count"] {
      for position in families.indices { addKey(count: families.faceCount(at: position), row: nil) }
    } else {
      for row in try rows(of: families, verifies: false) { addKey(count: row.count, row: row) }
    }
    return sortKeys.sortedPositions().map { Int($0) }
  }
}

private struct FamilyRow: Sendable {
  let family: String
  let count: Int
  let styles: [String]
  /// The PostScript name of the face to show the family in.
  let representative: String

  init(_ group: FontFamily) {
    family = group.name
    count = group.faces.count
    styles = group.styles
    representative = group.representative.postScriptName
  }

  func appendJSON(to bytes: inout [UInt8]) {
    bytes.append { writer in
      writer.write("{\"count\":")
      writer.write(number: count)
      writer.write(",\"family\":")
      writer.write(string: family)
      writer.write(",\"representative\":")
      writer.write(string: representative)
      writer.write(",\"styles\":")
      writer.write(strings: styles)
      writer.write("}")
    }
  }

  static var columns: [Column<FamilyRow>] {
    [
      Column("family", title: "FAMILY") { $0.family },
      Column("count", title: "FONTS") { String($0.count) },
      Column("styles", title: "STYLES") { $0.styles.joined(by: ", ") },
      Column("representative") { $0.representative },
    ]
  }
}
