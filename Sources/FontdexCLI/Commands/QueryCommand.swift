import Fontdex

extension Command {
  static var query: Command {
    let columns = { FontField.allCases.map(\.name) }
    return Command(
      name: "query", summary: "List the fonts that match; with no argument, all",
      operands: Operands(usage: "[WORDS...]", count: 0...Int.max),
      details: """
        Words match inside any name, and then the designer's, ignoring case and accents. Every
        filter must hold. The columns, for templates, --sort and --group-by, are the descriptor's keys.
        """,
      options: Option.listing(columns: columns) + [
        Option(
          .groupBy, "COLUMN", "Count the fonts and families for each value of a column",
          completion: .choices(columns))
      ],
      examples: [
        "query garamond", "query --family 'Noto Sans' --weight 300-500 --slant italic",
        "query --language vi --feature smcp --count", "query --postscript Inter-Bold --json",
        "query --category serif --script Cyrillic --license OFL --figures tabular",
        "query --sort glyphCount --reverse --limit 10", "query --without italic --group-by weight",
        #"query --from ~/Downloads --format '{postScriptName}\t{path}'"#,
      ]
    ) { arguments in
      try arguments.checkExclusive(.groupBy, .sort)
      guard let name = arguments[.groupBy] else { return try listFonts(arguments) }
      return try listGroups(by: try field(named: name), arguments)
    }
  }

  private static func field(named name: String) throws -> FontField {
    let chosen = try Arguments.choose("column", name, from: FontField.allCases.map(\.name))
    return FontField.allCases.filter { $0.name == chosen }[0]
  }

  /// Whether one of the first variable fonts that a query finds has another weight or width than was asked for.
  private static func passesByAxis(_ query: FontQuery, in index: FontIndex) throws -> Bool {
    guard query.limitsWeightOrWidth else { return false }
    func misses<Value>(_ ranges: [ClosedRange<Value>], _ value: Value) -> Bool {
      !ranges.isEmpty && !ranges.contains { $0.contains(value) }
    }
    var variable = query
    variable.traits.insert(.variable)
    return try index.fonts(matching: variable, limit: 100).contains {
      misses(query.allWeights, $0.weight) || misses(query.allWidths, $0.width)
    }
  }

  private static func listFonts(_ arguments: Arguments) throws -> ExitStatus {
    let fields = try arguments.list(.sort).map(field(named:))
    let listing = try Listing(arguments, columns: Column<FontDescriptor>.all(showing: fields))
    let shown = listing.isTable ? fields : listing.templateKeys?.compactMap(FontField.init(name:))
    let needsOnlyHeadlines = shown?.allSatisfy(\.isInHeadline) == true
    let request = try ListRequest(arguments)
    if request.wantsCount {
      let (count, index) = try request.source.ask(about: FontSieve(for: request.query)) {
        try $0.count(matching: request.query)
      }
      return try request.finish(count: count, in: index) {}
    }
    var layout: TableLayout?
    let (results, index) = try request.source.ask(about: FontSieve(for: request.query)) { index in
      let results = try index.results(
        matching: request.query, sortedBy: fields, isReversed: request.isReversed,
        limit: request.limit)
      // Damage must show before the first line is printed, while the index can still be repaired.
      if listing.isTable, needsOnlyHeadlines {
        layout = try listing.layOutTable(count: results.count) {
          try results.verifyHeadlines(at: $0, $1)
        }
      } else {
        try results.verify()
      }
      if shown?.contains(where: { $0.sinceFormat > 1 }) == true { try results.requireNewerKeys() }
      return results
    }
    if listing.isTable, try passesByAxis(request.query, in: index) {
      Terminal.remark(
        "a variable font that reaches the value by an axis is shown by its nearest instance"
      )
    }
    return try request.finish(count: results.count, in: index) {
      try listing.print(count: results.count, layout: layout) { part, body in
        try results.forEachFont(at: part, needsOnlyHeadlines: needsOnlyHeadlines, body)
      } json: {
        $1.append(descriptor: $0)
      }
    }
  }

  private static func listGroups(by field: FontField, _ arguments: Arguments) throws -> ExitStatus {
    let isTable = !arguments.has(.csv) && !arguments.has(.format)
    let listing = try Listing<FontGroup>(
      arguments,
      columns: [
        Column("value", title: field.heading ?? field.name.uppercased()) {
          $0.value.isEmpty && isTable ? "(none)" : $0.value
        },
        Column("fonts", title: "FONTS") { String($0.fontCount) },
        Column("families", title: "FAMILIES") { String($0.familyCount) },
      ])
    let request = try ListRequest(arguments)
    let (groups, index) = try request.source.ask(about: FontSieve(for: request.query)) {
      try $0.groups(by: field, matching: request.query)
    }
    return try request.finish(count: groups.count, in: index) {
      try listing.print(request.shown(of: groups.indices).map { groups[$0] })
    }
  }
}
