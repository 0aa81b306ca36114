import Fontdex

/// What `query` and `families` are asked to list, and how much of it.
struct ListRequest {
  let source: IndexSource
  let query: FontQuery
  let limit: Int
  let isReversed: Bool
  let wantsCount: Bool
  private let arguments: Arguments

  init(_ arguments: Arguments) throws {
    limit = try arguments.positiveInteger(.limit) ?? .max
    var query = try arguments.filters()
    query.words = arguments.operands
    self.query = query
    source = try IndexSource(arguments)
    self.arguments = arguments
    isReversed = arguments.has(.reverse)
    wantsCount = arguments.has(.count)
  }

  /// Applies `--reverse` and `--limit`.
  func shown(of positions: some BidirectionalCollection<Int>) -> [Int] {
    isReversed ? positions.suffix(limit).reversed() : Array(positions.prefix(limit))
  }

  /// Prints the rows or their number, and says why if there are none.
  func finish(count: Int, in index: FontIndex, printRows: () throws -> Void) throws -> ExitStatus {
    if count == 0 { try MissAdvice(index: index, arguments: arguments).explain(query) }
    if wantsCount {
      try Terminal.print(lines: [String(min(count, limit))])
    } else {
      try printRows()
    }
    return count == 0 ? .negative : .done
  }
}

extension Option {
  static func listing(columns: @escaping () -> [String]) -> [Option] {
    filters + sources + outputForms + [
      Option(
        .sort, "COLUMN[,COLUMN]", "Sort by these columns, the lowest value first",
        completion: .choices(columns)),
      Option(flag: .reverse, "Turn the order round"),
      Option(.limit, "N", "Print the first N only"),
      Option(flag: .count, "Print only how many there are"),
    ]
  }
}
