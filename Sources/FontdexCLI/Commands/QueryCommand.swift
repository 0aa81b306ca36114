import Fontdex
import FontdexSupport

extension Command {
  private static var listingOptions: [Option] {
    Option.filters + Option.sources + Option.outputForms + [
      Option(.limit, "N", "Print the first N only"),
      Option(flag: .count, "Print only how many there are"),
    ]
  }

  static var query: Command {
    Command(
      name: "query", summary: "List the fonts that match; with no argument, all",
      operands: Operands(usage: "[WORDS...]", count: 0...Int.max),
      details: """
        Words match inside any name, ignoring case and accents, best first. Every filter
        must hold. A template's columns are the descriptor's keys.
        """,
      options: listingOptions,
      examples: [
        "query garamond", "query --family 'Noto Sans' --weight 300-500 --slant italic",
        "query --language vi --feature smcp --count", "query --postscript Inter-Bold --json",
        #"query --from ~/Downloads --format '{postScriptName}\t{path}'"#,
      ]
    ) { arguments in
      let listing = try Listing(arguments, columns: Column<FontDescriptor>.all)
      return try list(arguments, rows: { $0 }) {
        try listing.print($0) { $1.append(descriptor: $0) }
      }
    }
  }

  static var families: Command {
    Command(
      name: "families", summary: "List families with their styles",
      operands: Operands(usage: "[WORDS...]", count: 0...Int.max),
      details: "A template's columns are family, count, styles and representative.",
      options: listingOptions,
      examples: ["families", "families --trait monospace", "families noto --language ja --json"]
    ) { arguments in
      let listing = try Listing<FamilyRow>(
        arguments,
        columns: [
          Column("family", title: "FAMILY") { $0.family },
          Column("count", title: "FONTS") { String($0.count) },
          Column("styles", title: "STYLES") { $0.styles.joined(separator: ", ") },
          Column("representative") { $0.representative },
        ])
      return try list(arguments, rows: { FontFamily.grouping($0).map(FamilyRow.init) }) {
        try listing.print($0)
      }
    }
  }

  private static func list<Row>(
    _ arguments: Arguments, rows makeRows: ([FontDescriptor]) -> [Row],
    print: ([Row]) throws -> Void
  ) throws -> ExitStatus {
    let limit = try arguments.positiveInteger(.limit) ?? .max
    var query = try arguments.filters()
    query.words = arguments.operands
    if query == FontQuery() { Platform.prepareHeapForManyRecords() }
    var rows = makeRows(try FontSource(arguments).fonts(matching: query).fonts)
    if rows.count > limit { rows.removeSubrange(limit...) }
    if arguments.has(.count) {
      try Terminal.print(lines: [String(rows.count)])
    } else {
      try print(rows)
    }
    return rows.isEmpty ? .negative : .done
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
}
