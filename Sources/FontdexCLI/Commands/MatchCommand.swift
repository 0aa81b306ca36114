import Fontdex
import FontdexSupport

extension Command {
  static var match: Command {
    let request = [
      Option(
        .weight, "WEIGHT", "The weight to come nearest to", completion: Option.weight.completion),
      Option(.width, "WIDTH", "The width to come nearest to", completion: Option.width.completion),
      Option(.slant, "SLANT", "The slant to come nearest to", completion: Option.slant.completion),
      Option(flag: .bold, "Short for --weight bold"),
      Option(flag: .italic, "Short for --slant italic"),
      Option(.size, "POINTS", "The text's size, which chooses among optical sizes"),
      Option(.text, "TEXT", "Split this text into runs, each with a font that can set it"),
      Option(
        .textFile, "FILE", "That text from a file, or from standard input for -", completion: .paths
      ),
      Option(
        .language, "TAG", "The text's language; without a text, one that the font must support",
        completion: .choices { FontLanguage.all.map(\.tag) }, repeats: true),
      Option(flag: .substitute, "Accept a substitute, even a loose one, for a missing family"),
      .aliases,
      Option(flag: .all, "List every usable font, the best first"),
      Option(.limit, "COUNT", "With --all, list only the first so many"),
      Option(flag: .batch, "Answer a JSON request on each line of standard input"),
    ]
    let filters = Option.filters.filter { filter in !request.contains { $0.name == filter.name } }
    return Command(
      name: "match", summary: "Choose a font as CSS would",
      operands: Operands(
        usage: "FAMILY[,FAMILY...]", count: 0...Int.max,
        completion: .listed(by: "families --format {family}")),
      details: """
        CSS's generic names, such as serif and system-ui, stand for a suitable family, and a full or
        PostScript name selects that very face. The other filters limit the candidates, fallback
        included.
        """,
      options: request + filters + Option.sources + Option.outputForms,
      examples: [
        "match 'Inter, sans-serif' --weight 650", "match serif --slant italic --format '{path}'",
        "match 'Noto Sans' --text 'Hi 你好' --language zh-HK --json", "match Calibri --substitute",
        "match serif --all --limit 10", "match --batch < requests.jsonl",
      ],
      run: runMatch)
  }

  private static func runMatch(_ arguments: Arguments) throws -> ExitStatus {
    try arguments.checkExclusive(.all, .batch)
    guard !arguments.has(.limit) || arguments.has(.all) else {
      throw UsageError("--limit goes with --all")
    }
    if arguments.has(.batch) { return try MatchBatch(arguments).run() }
    guard !arguments.operands.isEmpty else { throw UsageError("match needs FAMILY[,FAMILY...]") }
    let listing = try Listing(
      arguments, columns: runColumns(showsText: arguments.hasText && !arguments.has(.all)))
    let request = try arguments.matchRequest()
    guard !request.families.isEmpty else { throw UsageError("match needs a family name") }
    let limit = try arguments.positiveInteger(.limit) ?? .max

    let ((outcome, ranking), index) = try IndexSource(arguments).ask(
      about: arguments.has(.all) ? .all : FontSieve(for: request)
    ) { index in
      try CSSShorthand.check(arguments.operands.joined(by: " "), in: index)
      return (
        try index.outcome(of: request),
        arguments.has(.all) ? try index.ranking(for: request, limit: limit) : nil
      )
    }
    if let ranking {
      try listing.print(count: ranking.count, rows: ranking.forEachRun) { $1.append(run: $0) }
    } else {
      let hasAnswer = outcome.foundListedFamily || request.text != nil
      try listing.print(
        hasAnswer || arguments.has(.json) || arguments.has(.jsonl) ? outcome.runs : []
      ) { $1.append(run: $0) }
    }
    if listing.isTable, ranking == nil,
      let run = outcome.runs.first(where: { !$0.synthesis.isEmpty }), let font = run.font
    {
      Terminal.note(
        "\(font.family) has no such style, so a renderer should fake \(run.synthesis.map(\.rawValue).listed())."
      )
    }
    if !outcome.foundListedFamily { try explainMiss(of: request, outcome, in: index) }
    let uncovered = CharacterCoverage(ranges: []).missingCharacters(
      in: outcome.runs.filter { $0.quality == .missing }.map(\.text).joined(by: "\n"))
    if !uncovered.isEmpty {
      let fonts = request.candidates == FontQuery() ? "No font" : "No font that passes the filters"
      Terminal.note("\(fonts) has \(uncovered.listedWithCodePoints).")
    }
    return outcome.foundListedFamily && uncovered.isEmpty ? .done : .negative
  }

  private static func explainMiss(
    of request: MatchRequest, _ outcome: MatchOutcome, in index: FontIndex
  ) throws {
    for entry in request.families.prefix(8).map(ListedName.init) {
      if entry.isGeneric {
        Terminal.note("No \(entry.name) font is among the candidates.")
      } else if let substitute = outcome.substitutes.first(where: { $0.name == entry.name }) {
        Terminal.note(
          "No font matches '\(entry.name)'. \(substitute.family) \(substitute.hasSameWidths ? "has the same metrics" : "looks like it"); accept it with --substitute."
        )
      } else if request.candidates.namesFamily,
        try index.count(matching: FontQuery(family: entry.name)) > 0
      {
        Terminal.note("--family leaves out '\(entry.name)'.")
      } else if request.candidates == FontQuery(), request.language == nil,
        try index.count(matching: FontQuery(family: entry.name)) > 0
      {
        Terminal.note("The files of '\(entry.name)' are out of reach.")
      } else {
        var query = request.candidates
        query.allFamilies = [entry.plainName.nonEmpty ?? entry.name]
        if request.text == nil, let language = request.language { query.languages.append(language) }
        try MissAdvice(index: index).explain(query)
      }
    }
  }

  private static func runColumns(showsText: Bool) -> [Column<FontRun>] {
    let fontColumns = Column<FontDescriptor>.all.filter { $0.key != "coordinates" }.map { column in
      let isShown = column.key != "weight" && column.key != "traits"
      return Column<FontRun>(column.key, title: isShown ? column.title : nil) {
        $0.font.map(column.value) ?? ""
      }
    }
    let own: [Column<FontRun>] = [
      Column("quality", title: "QUALITY") { $0.quality.rawValue },
      Column("coordinates", title: "COORDINATES") {
        FieldValue.coordinates($0.coordinates).text
      },
    ]
    let text = Column<FontRun>("text", title: showsText ? "TEXT" : nil) { $0.text }
    let details: [Column<FontRun>] = [
      Column("requested") { $0.requested ?? "" },
      Column("synthesis") { $0.synthesis.map(\.rawValue).joined(by: ",") },
      Column("start") { String($0.start) }, Column("end") { String($0.end) },
    ]
    return [text] + fontColumns.prefix(3) + own + fontColumns.dropFirst(3) + details
  }
}
