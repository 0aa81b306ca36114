import Fontdex
import FontdexSupport
import Foundation

/// A named value of each row, for tables, CSV and templates.
struct Column<Row> {
  let key: String
  /// The heading; `nil` for a column that the table leaves out.
  let title: String?
  let value: (Row) -> String

  init(_ key: String, title: String? = nil, _ value: @escaping (Row) -> String) {
    self.key = key
    self.title = title
    self.value = value
  }
}

/// Prints rows in whichever form the options ask for.
struct Listing<Row> {
  /// Gives each row in turn.
  typealias Source = ((Row) throws -> Void) throws -> Void

  /// Appends a row as a JSON object.
  typealias Writer = (Row, inout [UInt8]) throws -> Void

  /// Ends a listing early, as when it is piped into `head`.
  private struct ReaderIsGone: Error {}

  private enum Form {
    case table, json, jsonLines, csv
    case template([(Row) -> String])
  }

  private let columns: [Column<Row>]
  private let form: Form

  var isTable: Bool { if case .table = form { true } else { false } }

  /// Checks the options at once, before any work is done.
  init(_ arguments: Arguments, columns: [Column<Row>]) throws {
    try arguments.checkExclusive(.json, .jsonl, .csv, .format, .count)
    self.columns = columns
    if let template = arguments[.format] {
      form = .template(try Self.pieces(of: template, columns: columns))
    } else {
      form =
        arguments.has(.json)
        ? .json : arguments.has(.jsonl) ? .jsonLines : arguments.has(.csv) ? .csv : .table
    }
  }

  func print(_ rows: [Row], json writeObject: @escaping Writer) throws {
    try print({ body in for row in rows { try body(row) } }, json: writeObject)
  }

  /// Prints rows as they come. A long table asks for them twice, first to learn its widths.
  func print(_ forEachRow: Source, json writeObject: @escaping Writer) throws {
    do {
      if isTable { try printTable(forEachRow) } else { try printLines(forEachRow, writeObject) }
    } catch is ReaderIsGone {}
  }

  private func printLines(_ forEachRow: Source, _ writeObject: @escaping Writer)
    throws
  {
    var output: [UInt8] = []
    var isFirst = true
    if case .csv = form { output.append(text: columns.map(\.key).joined(by: ",") + "\n") }
    try forEachRow { row in
      switch form {
      case .json:
        output.append(text: isFirst ? "[\n" : ",\n")
        try writeObject(row, &output)
      case .jsonLines, .table:
        try writeObject(row, &output)
        output.append(text: "\n")
      case .csv:
        for (position, column) in columns.enumerated() {
          output.append(text: Self.csvCell(column.value(row)))
          output.append(position == columns.count - 1 ? UInt8(ascii: "\n") : UInt8(ascii: ","))
        }
      case .template(let pieces):
        for piece in pieces { output.append(text: piece(row)) }
      }
      isFirst = false
      guard output.count > 60_000 else { return }
      try Self.emit(output)
      output.removeAll(keepingCapacity: true)
    }
    if case .json = form { output.append(text: isFirst ? "[]\n" : "\n]\n") }
    try Self.emit(output)
  }

  private func printTable(_ forEachRow: Source) throws {
    let shown = columns.filter { $0.title != nil }
    let header = shown.compactMap(\.title)
    var table = Table(header: header)
    func add(_ row: Row) {
      for index in shown.indices {
        table.add(cell: shown[index].value(row), endsRow: index == shown.count - 1)
      }
    }
    var isEmpty = true
    var isWhole = true
    try forEachRow { row in
      add(row)
      isEmpty = false
      guard table.textSize > (isWhole ? 4 << 20 : 60_000) else { return }
      table.removeRows()
      isWhole = false
    }
    if !isWhole {
      table.removeRows()
      table.add(header: header)
      try forEachRow { row in
        add(row)
        guard table.textSize > 30_000 else { return }
        try table.forEachChunk(Self.emit)
        table.removeRows()
      }
    }
    if !isEmpty { try table.forEachChunk(Self.emit) }
  }

  private static func emit(_ bytes: [UInt8]) throws {
    guard try Terminal.printWhileRead(bytes) else { throw ReaderIsGone() }
  }

  /// Spreadsheets run a cell that begins with one of these, even in quotes.
  private static func csvCell(_ value: String) -> String {
    let isFormula = value.utf8.first { $0 != 0x20 }.map("=+-@".utf8.contains) ?? false
    return "\"\(isFormula ? "'" : "")\(value.printable.escaping { $0 == "\"" ? "\"\"" : nil })\""
  }

  /// `{column}` is a value; `\t`, `\n`, `\0`, `\\`, `{{` and `}}` stand for one character. A row
  /// ends with a line break, unless the template ends it with `\0`.
  private static func pieces(of template: String, columns: [Column<Row>]) throws -> [(Row) ->
    String]
  {
    let escapes = [#"\t"#: "\t", #"\n"#: "\n", #"\0"#: "\0", #"\\"#: "\\", "{{": "{", "}}": "}"]
    var pieces: [(Row) -> String] = []
    var rest = template[...]
    var endsWithNUL = false
    // A program that splits at NULs needs the very path. No terminal is sent one raw.
    let keepsPaths = template.hasSuffix(#"\0"#) && isatty(STDOUT_FILENO) == 0
    while let first = rest.first {
      endsWithNUL = rest.hasPrefix(#"\0"#)
      if let text = escapes[String(rest.prefix(2))] {
        pieces.append { _ in text }
        rest = rest.dropFirst(2)
      } else if first == "{" {
        guard let end = rest.firstIndex(of: "}") else {
          throw UsageError("the template has a { with no }")
        }
        let key = try Arguments.choose(
          "column", String(rest[..<end].dropFirst()), from: columns.map(\.key))
        for column in columns where column.key == key {
          let isRaw = keepsPaths && key == "path"
          pieces.append { isRaw ? column.value($0) : column.value($0).printable }
        }
        rest = rest[end...].dropFirst()
      } else {
        pieces.append { _ in String(first) }
        rest = rest.dropFirst()
      }
    }
    return endsWithNUL ? pieces : pieces + [{ _ in "\n" }]
  }
}

extension Listing where Row: Encodable {
  func print(_ rows: [Row]) throws { try print(rows) { try $1.append(json: $0) } }

  func print(_ forEachRow: Source) throws { try print(forEachRow) { try $1.append(json: $0) } }
}

extension [UInt8] {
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
