import Fontdex
import FontdexSupport
import Foundation

/// A named value of each row, for tables, CSV and templates.
struct Column<Row>: Sendable {
  let key: String
  /// The heading; `nil` for a column that the table leaves out.
  let title: String?
  let value: @Sendable (Row) -> String

  init(_ key: String, title: String? = nil, _ value: @escaping @Sendable (Row) -> String) {
    self.key = key
    self.title = title
    self.value = value
  }
}

/// The widths of a table's columns, and as many of its first parts as fit in memory.
struct TableLayout: Sendable {
  fileprivate var widest: Table = Table(header: nil)
  fileprivate var keptParts: [Table] = []
}

/// Prints rows in whichever form the options ask for. A long listing is made on all cores.
struct Listing<Row>: Sendable {
  /// Gives the rows at some positions in turn.
  typealias Source = @Sendable (Range<Int>, (Row) throws -> Void) throws -> Void

  /// Appends a row as a JSON object.
  typealias Writer = @Sendable (Row, inout [UInt8]) throws -> Void

  private static var partSize: Int { 256 }
  /// A table is made once to learn its widths. What is beyond this many bytes is made again to be printed.
  private static var keptTextLimit: Int { 16 << 20 }

  /// Ends a listing early, as when it is piped into `head`.
  private struct ReaderIsGone: Error {}

  private enum Form {
    case table, json, jsonLines, csv
    case template(RowTemplate<Row>)
  }

  private let columns: [Column<Row>]
  private let form: Form

  var isTable: Bool { if case .table = form { true } else { false } }

  /// The keys of the columns that the template names; `nil` without a template.
  var templateKeys: [String]? {
    if case .template(let template) = form { template.keys } else { nil }
  }

  /// Checks the options at once, before any work is done.
  init(_ arguments: Arguments, columns: [Column<Row>]) throws {
    try arguments.checkExclusive(.json, .jsonl, .csv, .format, .count)
    self.columns = columns
    if let template = arguments[.format] {
      form = .template(try RowTemplate(template, columns: columns))
    } else {
      let forms: [(OptionName, Form)] = [(.json, .json), (.jsonl, .jsonLines), (.csv, .csv)]
      form = forms.first { arguments.has($0.0) }?.1 ?? .table
    }
  }

  func print(
    count: Int, layout: TableLayout? = nil, rows: @escaping Source,
    json writeObject: @escaping Writer
  ) throws {
    do {
      if isTable {
        return try printTable(
          count: count, rows: rows, layout: layout ?? layOutTable(count: count, rows: rows))
      }
      if case .csv = form { try Self.emit(Array((columns.map(\.key).joined(by: ",") + "\n").utf8)) }
      try Workers.forEachPart(of: count, size: Self.partSize) { part in
        var output: [UInt8] = []
        try rows(part) { row in
          try append(row, isFirst: part.lowerBound == 0 && output.isEmpty, to: &output, writeObject)
        }
        return output
      } use: {
        try Self.emit($0)
      }
      if case .json = form { try Self.emit(Array((count == 0 ? "[]\n" : "\n]\n").utf8)) }
    } catch is ReaderIsGone {}
  }

  private func append(_ row: Row, isFirst: Bool, to output: inout [UInt8], _ writeObject: Writer)
    throws
  {
    switch form {
    case .json:
      output.append(text: isFirst ? "[\n" : ",\n")
      try writeObject(row, &output)
    case .jsonLines, .table:
      try writeObject(row, &output)
      output.append(text: "\n")
    case .csv:
      for (position, column) in columns.enumerated() {
        output.append(csvCell: column.value(row))
        output.append(position == columns.count - 1 ? UInt8(ascii: "\n") : UInt8(ascii: ","))
      }
    case .template(let template): template.append(row, to: &output)
    }
  }

  /// Reads every row once, to learn how wide the columns of the table are.
  func layOutTable(count: Int, rows: @escaping Source) throws -> TableLayout {
    var layout = TableLayout()
    var textSize = 0
    try Workers.forEachPart(of: count, size: Self.partSize) {
      try table(of: $0, rows: rows)
    } use: { part in
      layout.widest.widen(toFit: part)
      textSize += part.textSize
      if textSize <= Self.keptTextLimit { layout.keptParts.append(part) }
    }
    return layout
  }

  private func printTable(count: Int, rows: @escaping Source, layout: TableLayout) throws {
    try Workers.forEachPart(of: count, size: Self.partSize) { part in
      let number = part.lowerBound / Self.partSize
      var own =
        number < layout.keptParts.count ? layout.keptParts[number] : try table(of: part, rows: rows)
      own.widen(toFit: layout.widest)
      return own.bytes()
    } use: {
      try Self.emit($0)
    }
  }

  private func table(of part: Range<Int>, rows: Source) throws -> Table {
    let shown = columns.filter { $0.title != nil }
    var table = Table(header: part.lowerBound == 0 ? shown.compactMap(\.title) : nil)
    try rows(part) { row in
      for index in shown.indices {
        table.add(cell: shown[index].value(row), endsRow: index == shown.count - 1)
      }
    }
    return table
  }

  private static func emit(_ bytes: [UInt8]) throws {
    guard try Terminal.printWhileRead(bytes) else { throw ReaderIsGone() }
  }
}

extension Listing where Row: Sendable {
  func print(_ rows: [Row], json writeObject: @escaping Writer) throws {
    try print(
      count: rows.count, rows: { part, body in try rows[part].forEach(body) }, json: writeObject)
  }
}

extension Listing where Row: Encodable & Sendable {
  func print(_ rows: [Row]) throws { try print(rows) { try $1.append(json: $0) } }
}

extension [UInt8] {
  fileprivate mutating func append(csvCell value: String) {
    // Spreadsheets run a cell that begins with one of these, even in quotes.
    let isFormula = value.utf8.first { $0 != 0x20 }.map("=+-@".utf8.contains) ?? false
    let isPlain = value.withBytes { !$0.hasControlOrNonASCII(or: 0x22, 0x22) }
    append(UInt8(ascii: "\""))
    if isFormula { append(UInt8(ascii: "'")) }
    append(text: isPlain ? value : value.printable.escaping { $0 == "\"" ? "\"\"" : nil })
    append(UInt8(ascii: "\""))
  }

  /// On one line with sorted keys. Controls that JSON allows but terminals obey are escaped too.
  mutating func append(json value: some Encodable) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    append(text: String(decoding: try encoder.encode(value), as: UTF8.self).escapingControlsInJSON)
  }
}

extension Terminal {
  static func print(json value: some Encodable) throws {
    var bytes: [UInt8] = []
    try bytes.append(json: value)
    try print(bytes: bytes + [UInt8(ascii: "\n")])
  }
}
