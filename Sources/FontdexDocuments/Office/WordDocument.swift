import FontdexFormats
import FontdexSupport

/// Reads a DOCX file: its body, and the headers, notes and charts that the body leads to.
///
/// ECMA-376, part 1, section 17.
final class WordDocument {
  /// What an element inherits from those around it.
  private struct Context {
    let relations: DocumentPackage.Relations
    /// The defaults, and in a table that table's style.
    var base: TextStyle
    var paragraph: TextStyle = TextStyle()
  }

  private let package: DocumentPackage
  private let fonts: DocumentFonts
  private let relations: DocumentPackage.Relations
  private let settings: MarkupElement?
  private let styles: WordStyles
  private let drawing: DrawingText
  private var noteIDs: [String: Set<String>] = [:]
  private var sections: [MarkupElement] = []

  init(_ package: DocumentPackage, main: String, fonts: DocumentFonts) throws {
    self.package = package
    self.fonts = fonts
    relations = try package.relations(of: main)
    settings = try package.root(of: relations.path(ofType: "settings"))
    let theme = Theme(try package.root(of: relations.path(ofType: "theme")))
    styles = WordStyles(
      styles: try package.root(of: relations.path(ofType: "styles")),
      numbering: try package.root(of: relations.path(ofType: "numbering")),
      theme: theme, languages: settings?.child("w:themeFontLang"))
    drawing = DrawingText(package: package, theme: theme, fonts: fonts)
  }

  func read(_ root: MarkupElement) throws {
    fonts.part = "body"
    try read(childrenOf: root, in: Context(relations: relations, base: styles.defaults))
    try drawing.readDiagrams(in: relations)
    try readHeaders()
    for kind in ["footnote", "endnote"] {
      guard let ids = noteIDs["w:\(kind)Reference"] else { continue }
      try read(part: relations.path(ofType: kind + "s"), as: kind) {
        $0.children.filter { ids.contains($0["w:id"] ?? "") }
      }
    }
    try readEmbeddedFonts()
  }

  private func read(
    part path: String?, as name: String, choosing: (MarkupElement) -> [MarkupElement] = { [$0] }
  ) throws {
    guard let path, let root = try package.unvisitedRoot(of: path) else { return }
    fonts.part = name
    let context = Context(relations: try package.relations(of: path), base: styles.defaults)
    for element in choosing(root) { try read(childrenOf: element, in: context) }
  }

  /// A section that names no header of some kind keeps that of the section before.
  private func readHeaders() throws {
    func isOn(_ element: MarkupElement?) -> Bool {
      element.map { $0["w:val"]?.isOn ?? true } == true
    }
    var current: [[String]: String] = [:]
    for section in sections {
      for reference in section.children where reference["r:id"] != nil {
        current[[reference.name, reference["w:type"] ?? "default"]] = relations[reference["r:id"]]
      }
      let types =
        ["default"] + (isOn(section.child("w:titlePg")) ? ["first"] : [])
        + (isOn(settings?.child("w:evenAndOddHeaders")) ? ["even"] : [])
      for kind in ["header", "footer"] {
        for type in types { try read(part: current[["w:\(kind)Reference", type]], as: kind) }
      }
    }
  }

  private func read(childrenOf element: MarkupElement, in context: Context) throws {
    for child in element.children {
      switch child.name {
      case "w:r", "m:r": try read(run: child, in: context)
      case "w:p": try read(paragraph: child, in: context)
      case "w:tbl": try read(table: child, in: context)
      case "w:sectPr": sections.append(child)
      case "w:del", "w:moveFrom", "w:pPr", "w:rPr", "w:sdtPr", "w:tcPr": break
      case "mc:AlternateContent":
        if let form = child.chosenForm { try read(childrenOf: form, in: context) }
      case "w:fldSimple":
        for run in child.children("w:r").prefix(1) {
          add(
            field: child["w:instr"] ?? "",
            style: styles.runStyle(of: run.child("w:rPr"), in: context.paragraph))
        }
        try read(childrenOf: child, in: context)
      case "w:altChunk", "w:subDoc":
        fonts.addUnread(
          because: "it holds another document, which Word merges in when it opens the file")
      case "w:txbxContent":
        try read(
          childrenOf: child, in: Context(relations: context.relations, base: styles.defaults))
      case "a:graphicData" where child.child("c:chart") != nil:
        try drawing.readShapes(in: child, relations: context.relations)
      case "v:textpath":
        let declarations = CSS.declarations(in: child["style"] ?? "")
        fonts.add(
          child["string"] ?? "",
          family: declarations["font-family"].flatMap { CSS.families(in: $0).first?.unquoted },
          style: TextStyle())
      default: try read(childrenOf: child, in: context)
      }
    }
  }

  private func read(paragraph: MarkupElement, in outer: Context) throws {
    let properties = paragraph.child("w:pPr")
    let style =
      styles.style(properties?.value(of: "w:pStyle")) ?? styles.style(styles.defaultParagraph)
      ?? WordStyles.Style()
    var context = outer
    context.paragraph = style.text.inheriting(from: outer.base)
    if let section = properties?.child("w:sectPr") { sections.append(section) }
    let list = properties?.child("w:numPr")
    if let id = list?.value(of: "w:numId") ?? style.list.id,
      properties?.child("w:rPr")?.child("w:del") == nil,
      let marker = styles.marker(
        ofList: id, level: list?.value(of: "w:ilvl") ?? style.list.level ?? "0",
        beside: styles.runStyle(of: properties?.child("w:rPr"), in: context.paragraph))
    {
      add(marker.text, style: marker.style)
    }
    try read(childrenOf: paragraph, in: context)
  }

  /// A page's number is drawn even where no result is stored.
  private func add(field instruction: String, style: TextStyle) {
    if ["PAGE", "NUMPAGES"].contains(instruction.split(separator: " ").first) {
      add("1", style: style)
    }
  }

  private func read(run: MarkupElement, in context: Context) throws {
    let style = styles.runStyle(of: run.child("w:rPr"), in: context.paragraph)
    guard style.isHidden != true else { return }
    for part in run.chosenChildren {
      switch part.name {
      case "w:rPr": break
      case "w:t": add(part.text, style: style)
      case "m:t":
        fonts.add(
          part.text,
          family: settings?.child("m:mathPr")?.child("m:mathFont")?["m:val"] ?? "Cambria Math",
          style: TextStyle())
      case "w:noBreakHyphen": add("-", style: style)
      case "w:footnoteRef", "w:endnoteRef", "w:pgNum": add("1", style: style)
      case "w:instrText": add(field: part.text, style: style)
      case "w:footnoteReference", "w:endnoteReference":
        noteIDs[part.name, default: []].insert(part["w:id"] ?? "")
        add("1", style: style)
      case "w:sym":
        guard
          let code = part["w:char"].flatMap({ UInt32($0, radix: 16) }).flatMap(Unicode.Scalar.init)
        else { break }
        fonts.add(
          String(code), family: part["w:font"] ?? style.family(for: .latin),
          style: TextStyle(isBold: style.isBold, isItalic: style.isItalic))
      default: try read(childrenOf: part, in: context)
      }
    }
  }

  private func read(table: MarkupElement, in outer: Context) throws {
    let properties = table.child("w:tblPr")
    let style = styles.style(properties?.value(of: "w:tblStyle")) ?? WordStyles.Style()
    let look = properties?.child("w:tblLook")
    let bits = look?["w:val"].flatMap { Int($0, radix: 16) } ?? 0x4A0
    func members(_ name: String, of element: MarkupElement) -> [MarkupElement] {
      element.children.flatMap {
        $0.name == name
          ? [$0]
          : ["w:sdt", "w:sdtContent", "w:customXml"].contains($0.name) ? members(name, of: $0) : []
      }
    }
    let rows = members("w:tr", of: table).filter { $0.child("w:trPr")?.child("w:del") == nil }
    for (row, element) in rows.enumerated() {
      let cells = members("w:tc", of: element)
      for (column, cell) in cells.enumerated() {
        var context = outer
        context.base = style.text.inheriting(from: styles.defaults)
        let parts = [
          ("firstCol", "w:firstColumn", 0x80, column == 0),
          ("lastCol", "w:lastColumn", 0x100, column == cells.count - 1),
          ("firstRow", "w:firstRow", 0x20, row == 0),
          ("lastRow", "w:lastRow", 0x40, row == rows.count - 1),
        ]
        for (type, flag, bit, applies) in parts
        where applies && look?[flag]?.isOn ?? (bits & bit != 0) {
          context.base = style.conditional[type]?.inheriting(from: context.base) ?? context.base
        }
        try read(childrenOf: cell, in: context)
      }
    }
  }

  /// Section 17.3.2.26 says which of a run's four fonts each character takes.
  private func add(_ text: String, style: TextStyle) {
    guard style.isHidden != true else { return }
    func slot(of scalar: Unicode.Scalar) -> ScriptSlot {
      if style.isComplex == true { return .complex }
      switch scalar.value {
      case 0xA1, 0xA4, 0xA7, 0xA8, 0xAA, 0xAF...0xB4, 0xB6...0xBA, 0xBC...0xBF, 0xD7, 0xF7,
        0x2B0...0x4FF, 0x2000...0x27BF, 0xE000...0xEFFF:
        return style.prefersEastAsian == true ? .eastAsian : .latin
      // Only the run's own flag gives Hebrew and Arabic the complex font.
      case 0x590...0x7BF, 0xFB1D...0xFDFF, 0xFE70...0xFEFE: return .ascii
      default: return ScriptSlot(of: scalar)
      }
    }
    fonts.add(text, slot: slot(of:)) { slot in
      var own = style
      if slot == .complex {
        (own.isBold, own.isItalic) = (style.isComplexBold, style.isComplexItalic)
      }
      return (style.family(for: slot) ?? style.family(for: .latin), own)
    }
  }

  /// Section 17.8.1: the first 32 bytes of an embedded font are masked with its key.
  private func readEmbeddedFonts() throws {
    guard let path = relations.path(ofType: "fontTable"), let table = try package.root(of: path)
    else { return }
    let own = try package.relations(of: path)
    for font in table.children {
      for style in font.children where style.name.hasPrefix("w:embed") {
        var bytes = try package.bytes(of: own[style["r:id"]]) ?? []
        let digits = (style["w:fontKey"] ?? "").compactMap(\.hexDigitValue)
        for index in 0..<min(bytes.count, 32) where digits.count == 32 {
          bytes[index] ^= UInt8(digits[30 - 2 * (index % 16)] << 4 | digits[31 - 2 * (index % 16)])
        }
        fonts.embedded.append(DocumentFonts.Embedded(family: font["w:name"], bytes: bytes))
      }
    }
  }
}
