import Fontdex
import FontdexSupport

/// Rows in aligned columns.
struct Table: Sendable {
  private let columnGap: Int = 2
  private let hasHeader: Bool
  /// The cells' text, end to end; a string for each would cost more than all else in a listing.
  /// A tab ends each cell, and a line break each row. Cells have neither, since their controls are spelled out.
  private var text: [UInt8] = []
  private var columnWidths: [Int] = []
  private var column: Int = 0

  var textSize: Int { text.count }

  init(header: [String]?) {
    hasHeader = header != nil
    add(header ?? [])
  }

  /// Lets the parts of one long table line up.
  mutating func widen(toFit other: Table) {
    for (column, width) in other.columnWidths.enumerated() {
      if column == columnWidths.count { columnWidths.append(0) }
      columnWidths[column] = max(columnWidths[column], width)
    }
  }

  mutating func add(_ row: [String]) {
    for (index, cell) in row.enumerated() { add(cell: cell, endsRow: index == row.count - 1) }
  }

  mutating func add(cell: String, endsRow: Bool) {
    let isPlain = cell.isPrintableASCII
    let shown = isPlain ? cell : cell.printable
    text.append(text: shown)
    text.append(UInt8(ascii: endsRow ? "\n" : "\t"))
    if column == columnWidths.count { columnWidths.append(0) }
    if !endsRow {
      columnWidths[column] = max(
        columnWidths[column], isPlain ? cell.utf8.count : shown.columnCount)
    }
    column = endsRow ? 0 : column + 1
  }

  func bytes() -> [UInt8] {
    var output: [UInt8] = []
    output.reserveCapacity(2 * text.count)
    text.withUnsafeBufferPointer { text in
      var start = 0
      while let end = text.position(ofByte: UInt8(ascii: "\n"), from: start) {
        append(row: text.part(start..<end), to: &output)
        if hasHeader, start == 0 {
          output[...] = ArraySlice(
            Terminal.styled(String(decoding: output, as: UTF8.self), .bold).utf8)
        }
        output.append(UInt8(ascii: "\n"))
        start = end + 1
      }
    }
    return output
  }

  private func append(row: UnsafeBufferPointer<UInt8>, to output: inout [UInt8]) {
    var (start, column, padding) = (0, 0, 0)
    while start < row.count {
      let end = row.position(ofByte: UInt8(ascii: "\t"), from: start) ?? row.count
      let cell = row.part(start..<end)
      // Padding waits for a cell that needs it, so that no line ends in spaces.
      if !cell.isEmpty {
        output.append(contentsOf: repeatElement(UInt8(ascii: " "), count: padding))
        output.append(contentsOf: cell)
        padding = 0
      }
      guard end < row.count else { return }
      let width =
        cell.hasControlOrNonASCII ? String(decoding: cell, as: UTF8.self).columnCount : cell.count
      padding += columnWidths[column] - width + columnGap
      (start, column) = (end + 1, column + 1)
    }
  }
}

extension String {
  fileprivate var columnCount: Int { unicodeScalars.reduce(0) { $0 + $1.columnCount } }
}

extension Unicode.Scalar {
  /// The cells that a terminal gives it. The C library's `wcwidth` would need a UTF-8 locale.
  fileprivate var columnCount: Int {
    // Looking up properties is slow, and most names have only these.
    if value < 0x300, self != "\u{AD}" { return 1 }
    if (0x4E00...0x9FFF).contains(value) { return 2 }
    switch properties.generalCategory {
    case .nonspacingMark, .enclosingMark, .format: return 0
    default: break
    }
    switch value {
    case 0x1160...0x11FF: return 0  // Hangul vowels and finals join the syllable before them
    case 0x1100...0x115F, 0x2E80...0x303E, 0x3041...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7A3,
      0xF900...0xFAFF, 0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x20000...0x3FFFD:
      return 2
    case 0x1F1E6...0x1F1FF: return 1  // half a flag
    default: return properties.isEmojiPresentation ? 2 : 1
    }
  }
}

extension Table {
  /// A bold title, and its rows indented below it.
  static func section(_ title: String, _ rows: [[String]], width: Int?) -> [UInt8] {
    var table = Table(header: nil)
    for row in rows { table.add([""] + row) }
    if let width {
      // Only the last cell of a row can be wrapped, and not where little room is left for it.
      let widths = table.columnWidths
      table = Table(header: nil)
      for row in rows {
        let room = width - widths.prefix(row.count).reduce(0) { $0 + $1 + 2 }
        let lines =
          row.last.flatMap { room >= 30 && $0.count > room ? $0.wrapped(to: room) : nil }
          ?? Array(row.suffix(1))
        table.add([""] + row.dropLast() + lines.prefix(1))
        for line in lines.dropFirst() { table.add(row.map { _ in "" } + [line]) }
      }
    }
    return Array((Terminal.styled(title.printable, .bold) + "\n").utf8) + table.bytes()
  }
}
