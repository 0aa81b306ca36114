import FontdexFormats
import FontdexSupport

/// Reads an XLSX file: the visible cells of its visible sheets, their headers and their drawings.
///
/// ECMA-376, part 1, section 18.
struct Workbook {
  private let package: DocumentPackage
  private let relations: DocumentPackage.Relations
  private let fonts: DocumentFonts
  private let drawing: DrawingText
  private let defaultStyle: TextStyle
  private let cellStyles: [TextStyle]
  private let strings: [MarkupElement]

  init(_ package: DocumentPackage, main: String, fonts: DocumentFonts) throws {
    self.package = package
    self.fonts = fonts
    relations = try package.relations(of: main)
    drawing = DrawingText(
      package: package, theme: Theme(try package.root(of: relations.path(ofType: "theme"))),
      fonts: fonts)
    let styles = try package.root(of: relations.path(ofType: "styles"))
    let table = styles?.child("x:fonts")?.chosenChildren.map(Self.style(of:)) ?? []
    let usual = table.first ?? TextStyle()
    defaultStyle = usual
    cellStyles =
      styles?.child("x:cellXfs")?.chosenChildren.map { table.element(at: $0["fontId"]) ?? usual }
      ?? []
    strings = try package.root(of: relations.path(ofType: "sharedStrings"))?.children("x:si") ?? []
  }

  func read(_ root: MarkupElement) throws {
    for entry in root.child("x:sheets")?.children("x:sheet") ?? []
    where entry["state"] ?? "visible" == "visible" {
      guard let path = relations[entry["r:id"]], let sheet = try package.unvisitedRoot(of: path)
      else { continue }
      let name = entry["name"] ?? "a sheet"
      fonts.part = name
      let hasCells = readCells(of: sheet)
      let own = try package.relations(of: path)
      if let path = own.path(ofType: "drawing"), let shapes = try package.unvisitedRoot(of: path) {
        let relations = try package.relations(of: path)
        try drawing.readShapes(in: shapes, relations: relations)
        try drawing.readDiagrams(in: relations)
      } else if !hasCells {
        // An empty sheet isn't printed.
        continue
      }
      fonts.part = "the header or footer of \(name)"
      for header in sheet.child("x:headerFooter")?.chosenChildren ?? [] {
        read(header: header.text)
      }
    }
  }

  /// Returns whether any cell shows something.
  private func readCells(of sheet: MarkupElement) -> Bool {
    var hidden = BitSet(below: 1 << 15)
    for columns in sheet.child("x:cols")?.children("x:col").prefix(1 << 14) ?? []
    where columns["hidden"]?.isOn == true {
      guard let first = columns["min"].flatMap({ UInt16($0) }),
        let last = columns["max"].flatMap({ UInt16($0) })
      else { continue }
      for column in stride(from: Int(first), through: min(Int(last), 1 << 14), by: 1) {
        hidden.insert(column)
      }
    }
    // A table repeats the same few strings in the same styles.
    var seen: Set<[String]> = []
    var hasCells = false
    for row in sheet.child("x:sheetData")?.children("x:row") ?? [] where row["hidden"]?.isOn != true
    {
      var column = 0
      for cell in row.children where cell.name == "x:c" {
        column =
          cell["r"]?.utf8.prefix(3).prefix(while: \.isUppercase).reduce(0) {
            26 * $0 + Int($1) - 64
          } ?? column + 1
        guard !hidden.contains(column), let value = cell.child("x:is") ?? cell.child("x:v") else {
          continue
        }
        hasCells = true
        let style = cellStyles.element(at: cell["s"] ?? "0") ?? defaultStyle
        switch cell["t"] {
        case "inlineStr": read(string: value, style: style)
        case "s":
          if seen.insert([value.text, cell["s"] ?? ""]).inserted,
            let text = strings.element(at: value.text)
          {
            read(string: text, style: style)
          }
        case "b": fonts.add(value.text == "1" ? "TRUE" : "FALSE", family: style.latin, style: style)
        default: fonts.add(value.text, family: style.latin, style: style)
        }
      }
    }
    return hasCells
  }

  private func read(string: MarkupElement, style: TextStyle) {
    for part in string.children where part.name == "x:t" || part.name == "x:r" {
      let own = part.child("x:rPr").map(Self.style(of:))?.inheriting(from: style) ?? style
      fonts.add((part.child("x:t") ?? part).text, family: own.latin, style: own)
    }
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

extension Array {
  fileprivate func element(at number: String?) -> Element? {
    number.flatMap { Int($0) }.flatMap { indices.contains($0) ? self[$0] : nil }
  }
}
