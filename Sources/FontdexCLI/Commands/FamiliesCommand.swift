import Fontdex
import FontdexSupport

extension Command {
  static var families: Command {
    Command(
      name: "families", summary: "List families with their styles",
      operands: Operands(usage: "[WORDS...]", count: 0...Int.max),
      details:
        "The columns, for templates and --sort, are family, count, styles and representative.",
      options: Option.listing { FamilySummary.columns.map(\.key) } + [
        Option(
          .withStyles, "LIST", "Only families that have all of these: regular,bold,italic",
          repeats: true)
      ],
      examples: [
        "families", "families --trait monospace", "families noto --language ja --json",
        "families --sort count --reverse --limit 10",
        "families --with-styles regular,bold,italic,bold-italic",
      ]
    ) { arguments in
      let listing = try Listing(arguments, columns: FamilySummary.columns)
      let keys = try arguments.list(.sort).map {
        try Arguments.choose("column", $0, from: FamilySummary.columns.map(\.key))
      }
      let request = try ListRequest(arguments)
      let styles = try arguments.list(.withStyles).map { name in
        guard case let words = StyleWords(name), words.isAllStyle, !words.contradictsItself else {
          throw UsageError(
            "--with-styles takes styles such as regular, bold and bold-italic, not '\(name)'")
        }
        return words
      }
      // An unfiltered list shows nothing but names and styles.
      var sieve: FontSieve {
        request.query == FontQuery() && styles.isEmpty ? .identities : FontSieve(for: request.query)
      }
      if request.wantsCount {
        let (count, index) = try request.source.ask(about: sieve) {
          try $0.familyResults(matching: request.query).having(styles).count
        }
        return try request.finish(count: count, in: index) {}
      }
      let showsRepresentatives =
        listing.templateKeys?.contains("representative") ?? !listing.isTable
      let (rows, index) = try request.source.ask(about: sieve) { index in
        let found = try index.familyResults(matching: request.query).having(styles)
        let shown = found.picking(
          keys.isEmpty
            ? request.shown(of: found.indices) : request.shown(of: try order(of: found, by: keys)))
        try shown.checkHits()
        return try shown.summaries(withRepresentatives: showsRepresentatives)
      }
      return try request.finish(count: rows.count, in: index) {
        try listing.print(rows) { $0.appendJSON(to: &$1) }
      }
    }
  }

  private static func order(of families: FamilyResults, by keys: [String]) throws -> [Int] {
    var sortKeys = ByteStrings()
    func addKey(count: Int, row: FamilySummary?) {
      for key in keys {
        let text = row.flatMap { row in FamilySummary.columns.first { $0.key == key }?.value(row) }
        let value: FieldValue = key == "count" ? .integer(count) : .text(text)
        value.appendSortKey(to: &sortKeys.bytes)
        sortKeys.bytes.append(0)
      }
      sortKeys.close()
    }
    if keys == ["count"] {
      for position in families.indices { addKey(count: families.faceCount(at: position), row: nil) }
    } else {
      for row in try families.summaries(withRepresentatives: keys.contains("representative")) {
        addKey(count: row.faceCount, row: row)
      }
    }
    return sortKeys.sortedPositions().map { Int($0) }
  }
}

extension FamilySummary {
  fileprivate func appendJSON(to bytes: inout [UInt8]) {
    bytes.append { writer in
      writer.write("{\"count\":")
      writer.write(number: faceCount)
      writer.write(",\"family\":")
      writer.write(string: name)
      writer.write(",\"representative\":")
      writer.write(string: representative)
      writer.write(",\"styles\":")
      writer.write(strings: styles)
      writer.write("}")
    }
  }

  fileprivate static var columns: [Column<FamilySummary>] {
    [
      Column("family", title: "FAMILY") { $0.name },
      Column("count", title: "FONTS") { String($0.faceCount) },
      Column("styles", title: "STYLES") { $0.styles.joined(by: ", ") },
      Column("representative") { $0.representative },
    ]
  }
}
