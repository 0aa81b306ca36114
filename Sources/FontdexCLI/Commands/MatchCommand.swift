import Fontdex
import FontdexSupport

extension Command {
  static var match: Command {
    let request = [
      Option(
        .weight, "WEIGHT", "The weight to come nearest to", completion: Option.weight.completion),
      Option(
        .width, "WIDTH", "The width to come nearest to", completion: Option.width.completion),
      .slant,
      Option(.text, "TEXT", "Split this text into runs, each with a font that can set it"),
    ]
    let filters = Option.filters.filter { filter in !request.contains { $0.name == filter.name } }
    return Command(
      name: "match", summary: "Choose a font as CSS would",
      operands: Operands(
        usage: "FAMILY[,FAMILY...]", count: 1...1,
        completion: .listed(by: "families --format {family}")),
      details: """
        serif, sans-serif and monospace stand for a suitable family, and a full or PostScript
        name selects that very face. The other filters limit the candidates, fallback included.
        """,
      options: request + filters + Option.sources + Option.outputForms,
      examples: [
        "match 'Inter, sans-serif' --weight 650", "match serif --slant italic --format '{path}'",
        "match 'Noto Sans' --text 'Hi 你好' --json",
      ],
      run: runMatch)
  }

  private static func runMatch(_ arguments: Arguments) throws -> ExitStatus {
    let listing = try Listing(arguments, columns: runColumns(showsText: arguments.hasText))
    let families = Arguments.items(in: arguments.operands[0])
    guard !families.isEmpty else { throw UsageError("match needs a family name") }
    var candidates = try arguments.filters()
    guard candidates.weights?.lowerBound == candidates.weights?.upperBound,
      candidates.widths?.lowerBound == candidates.widths?.upperBound
    else { throw UsageError("match takes one weight and one width, not a range") }
    let wanted = candidates
    candidates.weights = nil
    candidates.widths = nil
    candidates.slant = nil
    candidates.text = nil

    let (outcome, index) = try FontSource(arguments).ask {
      try $0.matchOutcome(
        families, weight: wanted.weights?.lowerBound ?? .regular,
        width: wanted.widths?.lowerBound ?? .normal, slant: wanted.slant ?? .normal,
        text: wanted.text,
        among: candidates)
    }

    let hasAnswer = outcome.foundListedFamily || wanted.text != nil
    try listing.print(
      hasAnswer || arguments.has(.json) || arguments.has(.jsonl) ? outcome.runs : [])
    if !outcome.foundListedFamily {
      for family in families.prefix(8) {
        guard GenericFamily(name: FoldedName(family)) == nil else {
          Terminal.note("No \(family) font is among the candidates.")
          continue
        }
        var query = candidates
        query.family = family
        try MissAdvice(index: index).explain(query)
      }
    }
    let uncovered = CharacterCoverage(ranges: []).missingCharacters(
      in: outcome.runs.filter { $0.quality == .missing }.map(\.text).joined(by: "\n"))
    if !uncovered.isEmpty { Terminal.note("No font has \(uncovered.listedWithCodePoints).") }
    return outcome.foundListedFamily && uncovered.isEmpty ? .done : .negative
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
    return [text] + fontColumns.prefix(3) + own + fontColumns.dropFirst(3)
  }
}
