import FontdexFormats
import FontdexSupport
import Foundation

/// Reads an ODT, ODP or ODS file, zipped or flat.
///
/// https://docs.oasis-open.org/office/OpenDocument/v1.3/OpenDocument-v1.3-part3-schema.html
final class OpenDocument {
  /// What an element inherits from those around it.
  private struct Context {
    let styles: OpenDocumentStyles
    var text: TextStyle
    var list: MarkupElement?
    var listLevel: Int = 0
    /// Whether the next paragraph is the first of a list's item.
    var isMarked: Bool = false
    /// A master page's placeholders show only while editing.
    var isMaster: Bool = false
  }

  private static let unseen: Set<String> = [
    "office:annotation", "text:tracked-changes", "table:tracked-changes", "presentation:notes",
    "svg:title", "svg:desc", "office:forms",
    "office:binary-data", "text:hidden-text", "text:script", "table:content-validations",
    "table:covered-table-cell", "text:number", "draw:image",
  ]

  private let content: MarkupElement
  private let shared: MarkupElement?
  private let package: DocumentPackage?
  private let fonts: DocumentFonts
  private let body: MarkupElement?
  private var masterNames: [String] = []
  private var pageCount: Int = 0
  private var cellCount: Int = 0

  /// A slide's text is in shapes, and a sheet's in cells. Only a text document's paragraphs have defaults of their own.
  private var isText: Bool { body?.name == "office:text" }

  static func read(_ package: DocumentPackage, into fonts: DocumentFonts) throws {
    guard
      try package.root(of: "META-INF/manifest.xml")?.descendants("manifest:encryption-data").isEmpty
        != false
    else {
      throw DocumentError("it is encrypted; save it without a password")
    }
    guard let content = try package.root(of: "content.xml") else { return }
    try OpenDocument(
      content: content, styles: try package.root(of: "styles.xml"), package: package, fonts: fonts
    ).read()
  }

  init(
    content: MarkupElement, styles: MarkupElement?, package: DocumentPackage?, fonts: DocumentFonts
  ) {
    self.content = content
    self.package = package
    self.fonts = fonts
    shared = styles
    body = content.child("office:body")?.children.first { _ in true }
  }

  func read() throws {
    guard let body else {
      throw DocumentError("it is an OpenDocument file of another kind than ODT, ODP and ODS")
    }
    fonts.part = "body"
    let styles = OpenDocumentStyles(own: content, shared: shared)
    let family = isText ? "paragraph" : body.name == "office:spreadsheet" ? "table-cell" : "graphic"
    try read(childrenOf: body, in: Context(styles: styles, text: styles.defaults(family)))
    if let shared { try readMasterPages(of: shared, defaults: styles.defaults(family)) }
    for face in content.child("office:font-face-decls")?.children("style:font-face") ?? [] {
      for source in face.descendants("svg:font-face-uri") {
        let inline = source.child("office:binary-data").flatMap {
          Data(base64Encoded: $0.text, options: .ignoreUnknownCharacters)
        }
        let bytes = try inline.map(Array.init) ?? package?.bytes(of: source["xlink:href"])
        fonts.embedded.append(
          DocumentFonts.Embedded(
            family: face["svg:font-family"].flatMap(OpenDocumentStyles.firstFamily(in:)),
            bytes: bytes))
      }
    }
  }

  private func readMasterPages(of shared: MarkupElement, defaults: TextStyle) throws {
    var masters =
      shared.child("office:master-styles")?.children("style:master-page", by: "style:name") ?? [:]
    var context = Context(styles: OpenDocumentStyles(own: shared, shared: shared), text: defaults)
    context.isMaster = true
    while let name = masterNames.popLast() {
      guard let master = masters.removeValue(forKey: name) else { continue }
      fonts.part = isText || body?.name == "office:spreadsheet" ? "header or footer" : "master page"
      try read(childrenOf: master, in: context)
      if let next = master["style:next-style-name"] { masterNames.append(next) }
    }
  }

  private func read(childrenOf element: MarkupElement, in context: Context) throws {
    var context = context
    for child in element.children {
      try read(child, in: context)
      context.isMarked = false
    }
  }

  private func read(_ element: MarkupElement, in outer: Context) throws {
    let name = element.name
    guard !Self.unseen.contains(name), !name.hasSuffix("-source"),
      element["style:display"] != "false", element["text:display"] != "none"
    else { return }
    var context = outer
    let styles = context.styles
    switch name {
    case "text:p", "text:h": return try read(paragraph: element, in: context)
    case "text:list":
      context.list = styles.element("text:list-style", element["text:style-name"]) ?? context.list
      context.listLevel += 1
    case "text:list-item": context.isMarked = true
    case "text:note-citation": return add(element.text, style: context.text)
    case "text:note-body": context = Context(styles: styles, text: styles.defaults("paragraph"))
    case "table:table" where body?.name == "office:spreadsheet":
      return try read(sheet: element, in: context)
    case "table:table": noteMaster(of: "table", element["table:style-name"], in: context)
    case "table:table-cell" where !isText:
      context.text = styles.style("table-cell", element["table:style-name"]).inheriting(
        from: context.text)
    case "draw:page":
      pageCount += 1
      let visibility = styles.inherited("drawing-page", element["draw:style-name"]) {
        $0.child("style:drawing-page-properties")?["presentation:visibility"]
      }
      guard visibility != "hidden" else { return }
      fonts.part = "slide \(pageCount)"
      masterNames.append(element["draw:master-page-name"] ?? "")
    case "draw:object": return try readChart(in: element["xlink:href"])
    case _ where name.hasPrefix("draw:") && name != "draw:text-box":
      guard element["presentation:placeholder"] != "true",
        !context.isMaster || element["presentation:class"] == nil
      else { return }
      let (family, style) =
        element["presentation:style-name"].map { ("presentation", $0) } ?? (
          "graphic", element["draw:style-name"]
        )
      // In a text document, a frame's paragraphs are like any others.
      let isTextFrame =
        isText && name == "draw:frame"
        && styles.element(family, style)?["style:parent-style-name"] != nil
      let own = styles.style("paragraph", element["draw:text-style-name"]).inheriting(
        from: styles.style(family, style))
      context = Context(
        styles: styles,
        text: isTextFrame
          ? styles.defaults("paragraph") : own.inheriting(from: styles.defaults("graphic")),
        isMaster: context.isMaster)
      context.list = styles.inherited(family, style) {
        $0.child("style:graphic-properties")?.child("text:list-style")
      }
    default: break
    }
    try read(childrenOf: element, in: context)
  }

  private func read(paragraph: MarkupElement, in outer: Context) throws {
    let name = paragraph["text:style-name"] ?? (isText ? "Standard" : nil)
    var context = outer
    context.text = context.styles.style("paragraph", name).inheriting(from: outer.text)
    if isText { noteMaster(of: "paragraph", name, in: context) }
    if outer.isMarked,
      isText || paragraph.children.contains(where: { _ in true }) || !paragraph.text.isEmpty
    {
      let own = context.styles.inherited("paragraph", name) { $0["style:list-style-name"] }
      addMarker(
        of: context.list ?? context.styles.element("text:list-style", own),
        level: "\(context.listLevel)", in: context)
    } else if paragraph.name == "text:h", outer.listLevel == 0,
      paragraph["text:is-list-header"] != "true"
    {
      addMarker(
        of: context.styles.element("text:outline-style", ""),
        level: paragraph["text:outline-level"] ?? "1", in: context)
    }
    context.isMarked = false
    try read(span: paragraph, in: context)
  }

  private func read(span: MarkupElement, in context: Context) throws {
    try span.forEachPart {
      add($0, style: context.text)
    } child: { child in
      let name = child.name
      guard name.hasPrefix("text:"), name != "text:note", !Self.unseen.contains(name) else {
        return try read(child, in: context)
      }
      var inner = context
      inner.text = context.styles.style("text", child["text:style-name"]).inheriting(
        from: context.text)
      if name == "text:page-number" {
        add("1", style: inner.text)
      } else {
        try read(span: child, in: inner)
      }
    }
  }

  /// The first paragraph or table decides the first page's master, and by default that is the standard one.
  private func noteMaster(of family: String, _ name: String?, in context: Context) {
    guard !context.isMaster else { return }
    let stated = context.styles.inherited(family, name) { $0["style:master-page-name"] }?.nonEmpty
    if let master = stated ?? (masterNames.isEmpty ? "Standard" : nil), master != masterNames.last {
      masterNames.append(master)
    }
  }

  private func addMarker(of list: MarkupElement?, level: String, in context: Context) {
    guard let marker = list?.children.prefix(16).first(where: { $0["text:level"] == level }) else {
      return
    }
    let number = String.sampleNumber(inFormat: marker["style:num-format"] ?? "")
    let text =
      marker["text:bullet-char"] ?? (marker["style:num-prefix"] ?? "") + number
      + (marker["style:num-suffix"] ?? "")
    var own = context.styles.textStyle(of: marker).inheriting(
      from: context.styles.style("text", marker["text:style-name"]))
    own.isBullet = marker["text:bullet-char"] != nil
    add(text, style: own.inheriting(from: context.text))
  }

  private func read(sheet: MarkupElement, in outer: Context) throws {
    let styles = outer.styles
    guard
      styles.inherited(
        "table", sheet["table:style-name"], { $0.child("style:table-properties")?["table:display"] }
      ) != "false"
    else { return }
    fonts.part = sheet["table:name"] ?? "a sheet"
    func repeats(_ element: MarkupElement) -> Int {
      min(max(element["table:number-columns-repeated"].flatMap { Int($0) } ?? 1, 1), 1 << 14)
    }
    func isVisible(_ element: MarkupElement) -> Bool {
      element["table:visibility"] ?? "visible" == "visible"
    }
    var columns: [MarkupElement] = []
    for column in sheet.descendants("table:table-column") where columns.count < 1 << 14 {
      columns += repeatElement(column, count: repeats(column))
    }
    let before = cellCount
    for row in sheet.descendants("table:table-row") where isVisible(row) {
      var position = 0
      for cell in row.children {
        let column = position < columns.count ? columns[position] : nil
        position += repeats(cell)
        guard cell.name == "table:table-cell", column.map(isVisible) != false,
          cell.children.contains(where: { _ in true }) || cell["office:value-type"] != nil
        else { continue }
        cellCount += 1
        let name =
          cell["table:style-name"] ?? row["table:default-cell-style-name"] ?? column?[
            "table:default-cell-style-name"] ?? "Default"
        var context = outer
        context.text = styles.style("table-cell", name).inheriting(
          from: styles.style("table-cell", "Default")
        ).inheriting(from: outer.text)
        if cell.child("text:p") == nil {
          add(cell["office:value"] ?? cell["office:string-value"] ?? "", style: context.text)
        }
        try read(childrenOf: cell, in: context)
      }
    }
    if let shapes = sheet.child("table:shapes") { try read(shapes, in: outer) }
    // An empty sheet isn't printed.
    // A sheet's header and footer show only in print.
    if cellCount > before, sheet["table:print"] != "false" {
      masterNames.append(
        styles.inherited("table", sheet["table:style-name"]) { $0["style:master-page-name"] }
          ?? "Default")
    }
  }

  private func readChart(in folder: String?) throws {
    guard let folder,
      let root = try package?.unvisitedRoot(
        of: String(FilePath.resolve(folder + "/content.xml", against: "/").dropFirst())),
      let chart = root.descendants("chart:chart").first
    else { return fonts.addUnread(because: "it holds a formula or another document as an object") }
    let styles = OpenDocumentStyles(own: root, shared: nil)
    let data =
      chart.child("table:table")?.descendants("text:p").map(\.text).joined(separator: " ") ?? "0"
    for kind in ["chart:title", "chart:subtitle", "chart:legend", "chart:axis"] {
      for part in chart.descendants(kind).prefix(16) {
        add(
          part.child("text:p")?.text ?? data, style: styles.style("chart", part["chart:style-name"])
        )
      }
    }
  }

  private func add(_ text: String, style: TextStyle) {
    if style.isHidden != true {
      fonts.add(text) { (style.family(for: $0) ?? style.latin, style) }
    }
  }
}
