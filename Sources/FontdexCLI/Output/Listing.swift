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

  func print(_ rows: [Row], json writeObject: (Row, inout [UInt8]) throws -> Void) throws {
    var output: [UInt8] = []
    switch form {
    case .table: if !rows.isEmpty { try table(of: rows).forEachChunk(Terminal.print(bytes:)) }
    case .json:
      for (index, row) in rows.enumerated() {
        output.append(text: index == 0 ? "[\n" : ",\n")
        try writeObject(row, &output)
      }
      output.append(text: rows.isEmpty ? "[]\n" : "\n]\n")
    case .jsonLines:
      for row in rows {
        try writeObject(row, &output)
        output.append(text: "\n")
      }
    case .csv:
      output.append(text: columns.map(\.key).joined(separator: ",") + "\n")
      for row in rows {
        output.append(
          text: columns.map { Self.csvCell($0.value(row)) }.joined(separator: ",") + "\n")
      }
    case .template(let pieces):
      for row in rows {
        for piece in pieces { output.append(text: piece(row)) }
        output.append(text: "\n")
      }
    }
    try Terminal.print(bytes: output)
  }

  private func table(of rows: [Row]) -> Table {
    let shown = columns.filter { $0.title != nil }
    var table = Table(header: shown.compactMap(\.title), rowCount: rows.count)
    for row in rows {
      for index in shown.indices {
        table.add(cell: shown[index].value(row), endsRow: index == shown.count - 1)
      }
    }
    return table
  }

  /// Spreadsheets run a cell that begins with one of these, even in quotes.
  private static func csvCell(_ value: String) -> String {
    let isFormula = value.utf8.first { $0 != 0x20 }.map("=+-@".utf8.contains) ?? false
    return "\"\(isFormula ? "'" : "")\(value.printable.escaping { $0 == "\"" ? "\"\"" : nil })\""
  }

  /// `{column}` is a value; `\t`, `\n`, `\0`, `\\`, `{{` and `}}` stand for one character.
  private static func pieces(of template: String, columns: [Column<Row>]) throws -> [(Row) ->
    String]
  {
    let escapes = [#"\t"#: "\t", #"\n"#: "\n", #"\0"#: "\0", #"\\"#: "\\", "{{": "{", "}}": "}"]
    var pieces: [(Row) -> String] = []
    var rest = template[...]
    while let first = rest.first {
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
          pieces.append { column.value($0).printable }
        }
        rest = rest[end...].dropFirst()
      } else {
        pieces.append { _ in String(first) }
        rest = rest.dropFirst()
      }
    }
    return pieces
  }
}

extension Listing where Row: Encodable {
  func print(_ rows: [Row]) throws { try print(rows) { try $1.append(json: $0) } }
}

extension [UInt8] {
  /// On one line with sorted keys. Controls that JSON allows but terminals obey are escaped too.
  mutating func append(json value: some Encodable) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let text = String(decoding: try encoder.encode(value), as: UTF8.self)
    append(text: text.escaping { $0.isControlling ? String(format: "\\u%04x", $0.value) : nil })
  }
}

extension Terminal {
  static func print(json value: some Encodable) throws {
    var bytes: [UInt8] = []
    try bytes.append(json: value)
    try print(bytes: bytes + [UInt8(ascii: "\n")])
  }
}
