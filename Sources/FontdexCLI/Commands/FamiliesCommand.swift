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
      let (families, index) = try request.source.ask { index in
        let found = try index.familyResults(matching: request.query)
        guard !request.wantsCount else { return found }
        let shown = found.picking(
          keys.isEmpty
            ? request.shown(of: found.indices) : request.shown(of: try order(of: found, by: keys)))
        try shown.verify()
        return shown
      }
      return try request.finish(count: families.count, in: index) {
        try listing.print(count: families.count) { part, body in
          try families.picking(Array(part)).forEachFamily { try body(FamilyRow($0)) }
        } json: {
          try $1.append(json: $0)
        }
      }
    }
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
      try families.forEachFamily { addKey(count: $0.faces.count, row: FamilyRow($0)) }
    }
    return sortKeys.sortedPositions().map { Int($0) }
  }
}

private struct FamilyRow: Encodable {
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

  static var columns: [Column<FamilyRow>] {
    [
      Column("family", title: "FAMILY") { $0.family },
      Column("count", title: "FONTS") { String($0.count) },
      Column("styles", title: "STYLES") { $0.styles.joined(by: ", ") },
      Column("representative") { $0.representative },
    ]
  }
}
