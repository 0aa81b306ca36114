import FontdexSupport
import Foundation

/// The template of `--format`.
///
/// `{column}` is a value; `\t`, `\n`, `\0`, `\\`, `{{` and `}}` stand for one character. A row ends
/// with a line break, unless the template ends it with `\0`.
struct RowTemplate<Row>: Sendable {
  private enum Piece {
    case text(String)
    case value(Column<Row>, isRaw: Bool)
  }

  private var pieces: [Piece] = []
  /// The keys of the columns that it names.
  private(set) var keys: [String] = []

  init(_ template: String, columns: [Column<Row>]) throws {
    let escapes = [#"\t"#: "\t", #"\n"#: "\n", #"\0"#: "\0", #"\\"#: "\\", "{{": "{", "}}": "}"]
    var rest = template[...]
    var endsWithNUL = false
    // A program that splits at NULs needs the very path. No terminal is sent one raw.
    let keepsPaths = template.hasSuffix(#"\0"#) && isatty(STDOUT_FILENO) == 0
    while let first = rest.first {
      endsWithNUL = rest.hasPrefix(#"\0"#)
      if let text = escapes[String(rest.prefix(2))] {
        pieces.append(.text(text))
        rest = rest.dropFirst(2)
      } else if first == "{" {
        guard let end = rest.firstIndex(of: "}") else {
          throw UsageError("the template has a { with no }")
        }
        let key = try Arguments.choose(
          "column", String(rest[..<end].dropFirst()), from: columns.map(\.key))
        keys.append(key)
        pieces += columns.filter { $0.key == key }.map {
          .value($0, isRaw: keepsPaths && key == "path")
        }
        rest = rest[end...].dropFirst()
      } else {
        pieces.append(.text(String(first)))
        rest = rest.dropFirst()
      }
    }
    if !endsWithNUL { pieces.append(.text("\n")) }
  }

  func append(_ row: Row, to output: inout [UInt8]) {
    for piece in pieces {
      switch piece {
      case .text(let text): output.append(text: text)
      case .value(let column, let isRaw):
        output.append(text: isRaw ? column.value(row) : column.value(row).printable)
      }
    }
  }
}
