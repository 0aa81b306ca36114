import FontdexFormats
import FontdexSupport

/// Reads a PPTX file: its visible slides, and what their layouts and masters draw behind them.
///
/// ECMA-376, part 1, section 19.
final class Presentation {
  /// A layout or a master.
  private struct Template {
    let root: MarkupElement
    let relations: DocumentPackage.Relations
    let theme: Theme
    let placeholders: [MarkupElement]
  }

  private let package: DocumentPackage
  private let root: MarkupElement
  private let relations: DocumentPackage.Relations
  private let fonts: DocumentFonts
  private var templates: [String: Template] = [:]
  private var drawnTemplates: Set<String> = []

  init(_ package: DocumentPackage, main: String, root: MarkupElement, fonts: DocumentFonts) throws {
    self.package = package
    self.root = root
    self.fonts = fonts
    relations = try package.relations(of: main)
  }

  func read() throws {
    for font in root.descendants("p:embeddedFont") {
      for style in font.children where style["r:id"] != nil {
        let bytes = try package.bytes(of: relations[style["r:id"]]).flatMap(Self.font(inEOT:))
        fonts.embedded.append(
          DocumentFonts.Embedded(family: font.child("p:font")?["typeface"], bytes: bytes))
      }
    }
    for (number, entry) in (root.child("p:sldIdLst")?.children("p:sldId") ?? []).enumerated() {
      guard let path = relations[entry["r:id"]], let slide = try package.unvisitedRoot(of: path),
        slide["show"]?.isOn != false
      else { continue }
      try read(slide, number: number + 1, relations: try package.relations(of: path))
    }
  }

  private func read(_ slide: MarkupElement, number: Int, relations: DocumentPackage.Relations)
    throws
  {
    let layoutPath = relations.path(ofType: "slideLayout")
    let layout = try template(at: layoutPath)
    let masterPath = layout?.relations.path(ofType: "slideMaster")
    let master = try template(at: masterPath)
    var text = DrawingText(package: package, theme: master?.theme ?? Theme(nil), fonts: fonts)
    let defaults = root.child("p:defaultTextStyle")
    text.inheritedStyles = { shape in
      guard let placeholder = shape.placeholder else { return [defaults].compactMap { $0 } }
      let inLayout =
        layout?.placeholders.first { $0.placeholder?["idx"] ?? "0" == placeholder["idx"] ?? "0" }
        ?? Self.shape(ofKind: placeholder, in: layout)
      let typed = placeholder["type"] == nil ? inLayout?.placeholder ?? placeholder : placeholder
      let kind = Self.kind(of: typed)
      let styles = master?.root.child("p:txStyles")?.child(
        kind == "title" ? "p:titleStyle" : kind == "body" ? "p:bodyStyle" : "p:otherStyle")
      let lists = [inLayout, Self.shape(ofKind: typed, in: master)].map {
        $0?.child("p:txBody")?.child("a:lstStyle")
      }
      return (lists + [styles, defaults]).compactMap { $0 }
    }
    fonts.part = "slide \(number)"
    try text.readShapes(in: slide, relations: relations)
    try text.readDiagrams(in: relations)

    text.skipsPlaceholders = true
    var front = slide
    for (name, path, template) in [("layout", layoutPath, layout), ("master", masterPath, master)] {
      guard front["showMasterSp"]?.isOn != false, let path, let template else { return }
      fonts.part = "the \(name) of slide \(number)"
      if drawnTemplates.insert(path).inserted {
        try text.readShapes(in: template.root, relations: template.relations)
      }
      front = template.root
    }
  }

  /// The font that ends an Embedded OpenType file; `nil` if it is compressed, as PowerPoint's own are.
  ///
  /// https://www.w3.org/submissions/EOT/
  private static func font(inEOT bytes: [UInt8]) -> [UInt8]? {
    guard bytes.count > 82, bytes[12] & 0x04 == 0 else { return nil }
    let size = bytes[4..<8].reversed().reduce(0) { $0 << 8 | Int($1) }
    let mask: UInt8 = bytes[15] & 0x10 == 0 ? 0 : 0x50
    return bytes.suffix(size).map { $0 ^ mask }
  }

  private func template(at path: String?) throws -> Template? {
    guard let path else { return nil }
    if templates[path] == nil, let root = try package.root(of: path) {
      let relations = try package.relations(of: path)
      templates[path] = Template(
        root: root, relations: relations,
        theme: Theme(try package.root(of: relations.path(ofType: "theme"))),
        placeholders: Array(root.descendants("p:sp").filter { $0.placeholder != nil }.prefix(256)))
    }
    return templates[path]
  }

  /// A master has a title, a body, and the three fields of its footer.
  private static func kind(of placeholder: MarkupElement) -> String {
    let type = placeholder["type"] ?? "body"
    return type == "title" || type == "ctrTitle"
      ? "title" : ["dt", "ftr", "sldNum", "hdr"].contains(type) ? type : "body"
  }

  private static func shape(ofKind placeholder: MarkupElement, in template: Template?)
    -> MarkupElement?
  {
    template?.placeholders.first { $0.placeholder.map(kind(of:)) == kind(of: placeholder) }
  }
}
