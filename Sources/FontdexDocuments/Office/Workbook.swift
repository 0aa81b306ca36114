import FontdexFormats
import FontdexSupport

/// Reads an XLSX file: the visible cells of its visible sheets, their headers and their drawings.
///
/// ECMA-376, part 1, section 18.
final class Workbook {
  private struct CellStyle {
    let text: TextStyle
    /// What its number format draws besides the digits.
    let signs: String
    var hasDrawnNumber: Bool = false
  }

  private let package: DocumentPackage
  private let relations: DocumentPackage.Relations
  private let fonts: DocumentFonts
  private let drawing: DrawingText
  private let defaultStyle: TextStyle
  private var cellStyles: [CellStyle]
  /// The shared strings. One that has fonts of its own also has its runs.
  private var strings: ByteStrings = ByteStrings()
  private var runs: [Int: [(text: String, style: TextStyle)]] = [:]
  /// The cell style that last drew each shared string, since a table repeats the same few.
  private var lastStyles: [Int32] = []
  private var hiddenColumns: BitSet = BitSet(below: 0)

  init(_ package: DocumentPackage, main: String, fonts: DocumentFonts) throws {
    self.package = package
    self.fonts = fonts
    relations = try package.relations(of: main)
    drawing = DrawingText(
      package: package, theme: Theme(try package.root(of: relations.path(ofType: "theme"))),
      fonts: fonts)
    let styles = try package.root(of: relations.path(ofType: "styles"))
    let table = styles?.child("x:fonts")?.chosenChildren.map(Self.style(of:)) ?? []
    let formats = styles?.child("x:numFmts")?.children("x:numFmt", by: "numFmtId").mapValues {
      Self.signs(inFormat: $0["formatCode"] ?? "")
    }
    let usual = table.first ?? TextStyle()
    defaultStyle = usual
    cellStyles =
      styles?.child("x:cellXfs")?.chosenChildren.map { cell in
        let font = cell["fontId"].flatMap { Int($0) }.flatMap {
          table.indices.contains($0) ? table[$0] : nil
        }
        return CellStyle(text: font ?? usual, signs: formats?[cell["numFmtId"] ?? ""] ?? "")
      }.nonEmpty ?? [CellStyle(text: usual, signs: "")]
  }

  func read(_ root: MarkupElement) throws {
    try package.forEachPiece(of: relations.path(ofType: "sharedStrings"), repeating: "si") {
      [self] piece in
      for string in piece.children where string.name == "x:si" {
        if string.child("x:r") != nil { runs[strings.count] = Self.runs(of: string) }
        strings.bytes.append(text: string.child("x:t")?.text ?? "")
        strings.close()
      }
    }
    lastStyles = Array(repeating: -1, count: strings.count)
    for entry in root.child("x:sheets")?.children("x:sheet") ?? []
    where entry["state"] ?? "visible" == "visible" {
      if let path = relations[entry["r:id"]] {
        try read(sheetAt: path, named: entry["name"] ?? "a sheet")
      }
    }
  }

  private func read(sheetAt path: String, named name: String) throws {
    fonts.part = name
    hiddenColumns = BitSet(below: 1 << 15)
    var (hasCells, headers): (Bool, [String]) = (false, [])
    try package.forEachPiece(of: path, repeating: "row") { [self] piece in
      hideColumns(of: piece)
      for row in piece.child("x:sheetData")?.children("x:row") ?? []
      where row["hidden"]?.isOn != true {
        if read(row: row) { hasCells = true }
      }
      headers += piece.child("x:headerFooter")?.chosenChildren.map(\.text) ?? []
    }
    if let path = try package.relations(of: path).path(ofType: "drawing"),
      let shapes = try package.unvisitedRoot(of: path)
    {
      let relations = try package.relations(of: path)
      try drawing.readShapes(in: shapes, relations: relations)
      try drawing.readDiagrams(in: relations)
    } else if !hasCells {
      // An empty sheet isn't printed.
      return
    }
    fonts.part = "the header or footer of \(name)"
    headers.forEach(read(header:))
  }

  private func hideColumns(of sheet: MarkupElement) {
    for columns in sheet.child("x:cols")?.children("x:col").prefix(1 << 14) ?? []
    where columns["hidden"]?.isOn == true {
      guard let first = columns["min"].flatMap({ UInt16($0) }),
        let last = columns["max"].flatMap({ UInt16($0) })
      else { continue }
      for column in stride(from: Int(first), through: min(Int(last), 1 << 14), by: 1) {
        hiddenColumns.insert(column)
      }
    }
  }

  /// Returns whether any cell shows something.
  private func read(row: MarkupElement) -> Bool {
    let hidesColumns = !hiddenColumns.isEmpty
    var (column, hasCells) = (0, false)
    for cell in row.children where hidesColumns || cell.hasChildren {
      if hidesColumns {
        column =
          cell["r"]?.utf8.prefix(3).prefix(while: \.isUppercase).reduce(0) {
            26 * $0 + Int($1) - 64
          } ?? column + 1
      }
      guard !hiddenColumns.contains(column),
        let value = cell.child("x:v") ?? cell.child("x:is") ?? cell.child("x:f")
      else { continue }
      hasCells = true
      let number =
        cell["s"].flatMap { Int($0) }.flatMap { cellStyles.indices.contains($0) ? $0 : nil } ?? 0
      // A converter works out a formula that has no stored result, which may give any of its texts, or a number.
      if let formula = cell.child("x:f"),
        value.name == "x:f" || value.text.isEmpty && cell["t"] != "str"
      {
        let texts = formula.text.split(separator: "\"", omittingEmptySubsequences: false)
          .enumerated().filter { $0.offset % 2 == 1 }.map { String($0.element) }
        add(
          (texts + ["0123456789", cellStyles[number].signs]).map { ($0, TextStyle()) },
          inCellStyle: number)
        continue
      }
      switch cell["t"] {
      case "inlineStr": add(Self.runs(of: cell.child("x:is") ?? value), inCellStyle: number)
      case "s":
        guard let string = Int(value.text), lastStyles.indices.contains(string),
          lastStyles[string] != number
        else { break }
        lastStyles[string] = Int32(truncatingIfNeeded: number)
        let plain = strings.withString(at: string) { String(decoding: $0, as: UTF8.self) }
        add(runs[string] ?? [(plain, TextStyle())], inCellStyle: number)
      case "b": add([(value.text == "1" ? "TRUE" : "FALSE", TextStyle())], inCellStyle: number)
      case "n", nil:
        guard !cellStyles[number].hasDrawnNumber, let digits = value.text.nonEmpty else { break }
        cellStyles[number].hasDrawnNumber = true
        add(
          [digits, "0123456789", cellStyles[number].signs].map { ($0, TextStyle()) },
          inCellStyle: number)
      default: add([(value.text, TextStyle())], inCellStyle: number)
      }
    }
    return hasCells
  }

  private func add(_ runs: [(text: String, style: TextStyle)], inCellStyle number: Int) {
    for run in runs {
      let style = run.style.inheriting(from: cellStyles[number].text)
      fonts.add(run.text, family: style.latin ?? defaultStyle.latin, style: style)
    }
  }

  private static func runs(of string: MarkupElement) -> [(text: String, style: TextStyle)] {
    string.children.filter { $0.name == "x:t" || $0.name == "x:r" }.map {
      (($0.child("x:t") ?? $0).text, $0.child("x:rPr").map(style(of:)) ?? TextStyle())
    }
  }

  /// The characters that a format such as `[$₹-4009]#,##0.00` draws as they stand. Section 18.8.31.
  private static func signs(inFormat code: String) -> String {
    var signs = String.UnicodeScalarView()
    var rest = code.unicodeScalars[...]
    while let next = rest.popFirst() {
      switch next {
      case "\"", "[":
        let inside = rest.prefix { $0 != (next == "[" ? "]" : "\"") }
        rest = rest[inside.endIndex...].dropFirst()
        if next == "\"" {
          signs += inside
        } else if inside.first == "$" {
          signs += inside.dropFirst().prefix { $0 != "-" }
        }
      case "\\": signs += rest.popFirst().map { [$0] } ?? []
      // Only the width of the character after this is used.
      case "_": rest = rest.dropFirst()
      default: if !next.isASCII || "$%".unicodeScalars.contains(next) { signs.append(next) }
      }
    }
    return String(signs)
  }

  /// Reads codes such as `&C&"Arial,Bold"&12Page &P`.
  private func read(header: String) {
    var style = defaultStyle
    var rest = header[...]
    while !rest.isEmpty {
      let text = rest.prefix { $0 != "&" }
      fonts.add(String(text), family: style.latin, style: style)
      rest = rest[text.endIndex...].dropFirst()
      switch rest.popFirst() {
      case "\"":
        let stated = rest.prefix { $0 != "\"" }
        rest = rest[stated.endIndex...].dropFirst()
        let family = String(stated.prefix { $0 != "," })
        style = TextStyle(
          latin: family == "-" ? defaultStyle.latin : family, isBold: stated.contains("Bold"),
          isItalic: stated.contains("Italic"))
      case "L", "C", "R": style = defaultStyle
      case "B": style.isBold = style.isBold != true
      case "I": style.isItalic = style.isItalic != true
      case "K": rest = rest.dropFirst(6)
      case "P", "N", "D", "T", "A", "F", "Z": fonts.add("1", family: style.latin, style: style)
      case "&": fonts.add("&", family: style.latin, style: style)
      case let code?: if code.isNumber { rest = rest.drop(while: \.isNumber) }
      case nil: break
      }
    }
  }

  private static func style(of font: MarkupElement) -> TextStyle {
    func isOn(_ name: String) -> Bool { font.child(name).map { $0["val"]?.isOn ?? true } == true }
    return TextStyle(
      latin: (font.child("x:name") ?? font.child("x:rFont"))?["val"], isBold: isOn("x:b"),
      isItalic: isOn("x:i"))
  }
}
