import FontdexFormats
import FontdexModel
import FontdexSupport

/// Reads the text of shapes, tables and charts, which all of Office's formats share.
///
/// ECMA-376, part 1, sections 21.1.2 and 21.2.
struct DrawingText {
  let package: DocumentPackage
  let theme: Theme
  let fonts: DocumentFonts
  /// The lists of styles by level that a shape inherits from, the nearest first.
  var inheritedStyles: (_ shape: MarkupElement) -> [MarkupElement] = { _ in [] }
  /// A layout's placeholders show only their prompts, and only while editing.
  var skipsPlaceholders: Bool = false

  /// Reads every shape and chart below an element.
  func readShapes(in element: MarkupElement, relations: DocumentPackage.Relations) throws {
    for child in element.chosenChildren {
      let identity =
        child.name.hasPrefix("p:") ? child.children.first { $0.name.hasPrefix("p:nv") } : nil
      if identity?.child("p:cNvPr")?["hidden"]?.isOn == true
        || skipsPlaceholders && child.placeholder != nil
      {
        continue
      }
      switch child.name {
      case "p:txBody", "a:txBody":
        let reference = element.child("p:style")?.child("a:fontRef")?["idx"]
        read(
          body: child, inheriting: inheritedStyles(element),
          themeFont: reference == "major" ? "+mj" : reference == "minor" ? "+mn" : nil)
      case "c:chart": try readChart(at: relations[child["r:id"]])
      case "a:tc" where child["hMerge"]?.isOn == true || child["vMerge"]?.isOn == true: break
      default: try readShapes(in: child, relations: relations)
      }
    }
  }

  /// Office stores a drawn copy of each SmartArt diagram.
  func readDiagrams(in relations: DocumentPackage.Relations) throws {
    for path in relations.paths(ofType: "diagramDrawing") {
      if let root = try package.unvisitedRoot(of: path) {
        try readShapes(in: root, relations: DocumentPackage.Relations())
      }
    }
  }

  private func read(
    body: MarkupElement, inheriting lists: [MarkupElement], themeFont: String? = nil,
    base: TextStyle = TextStyle()
  ) {
    for paragraph in body.children("a:p") {
      let own = paragraph.child("a:pPr")
      let level = "a:lvl\(min(max(own?["lvl"].flatMap { Int($0) } ?? 0, 0), 8) + 1)pPr"
      let near = body.child("a:lstStyle")?.child(level)
      let far = lists.compactMap { $0.child(level) }
      let layers =
        [Self.style(of: near?.child("a:defRPr")), base, Self.style(ofThemeFont: themeFont)]
        + far.map { Self.style(of: $0.child("a:defRPr")) }
      let inherited = layers.reversed().reduce(Self.style(ofThemeFont: "+mn")) {
        $1.inheriting(from: $0)
      }
      var first: TextStyle?
      for run in paragraph.chosenChildren where run.name == "a:r" || run.name == "a:fld" {
        guard let text = run.child("a:t")?.text.nonEmpty else { continue }
        let properties = run.child("a:rPr")
        let style = Self.style(of: properties).inheriting(from: inherited)
        first = first ?? style
        let symbolFont = properties?.child("a:sym")?["typeface"]?.nonEmpty
        let symbols =
          symbolFont == nil
          ? [] : text.unicodeScalars.filter { (0xF000...0xF0FF).contains($0.value) }.map { $0 }
        fonts.add(
          String(String.UnicodeScalarView(symbols)),
          family: theme.resolving(symbolFont, script: nil), style: style)
        add(
          symbols.isEmpty ? text : String(text.unicodeScalars.filter { !symbols.contains($0) }),
          style: style, language: properties?["lang"])
      }
      if let first { addBullet(of: [own, near].compactMap { $0 } + far, beside: first) }
    }
  }

  private func add(_ text: String, style: TextStyle, language: String? = nil) {
    var style = style
    style.language = language
    fonts.add(text) { slot in
      guard slot == .eastAsian || slot == .complex else {
        return (theme.resolving(style.family(for: slot), script: nil), style)
      }
      let own = text.unicodeScalars.lazy.filter { ScriptSlot(of: $0) == slot }.compactMap {
        ScriptExtent.of($0.value)?.code
      }.first
      let stated = own == "Hani" || own == nil ? Theme.script(ofLanguage: language) : nil
      let script = stated ?? own.map { ["Hira": "Jpan", "Kana": "Jpan", "Hani": "Hans"][$0] ?? $0 }
      return (theme.resolving(style.family(for: slot), script: script), style)
    }
  }

  private func addBullet(of levels: [MarkupElement], beside text: TextStyle) {
    func nearest(of names: String...) -> MarkupElement? {
      levels.lazy.compactMap { $0.children.first { names.contains($0.name) } }.first
    }
    guard let bullet = nearest(of: "a:buNone", "a:buChar", "a:buAutoNum", "a:buBlip") else {
      return
    }
    if let format = bullet["type"] {
      return add(.sampleNumber(inFormat: format) + ".", style: text)
    }
    let font = nearest(of: "a:buFont", "a:buFontTx")?["typeface"]?.nonEmpty ?? text.latin
    fonts.add(
      bullet["char"] ?? "", family: theme.resolving(font, script: nil),
      style: TextStyle(isBullet: true))
  }

  private func readChart(at path: String?) throws {
    guard let space = try package.unvisitedRoot(of: path), let chart = space.child("c:chart") else {
      return
    }
    func style(of element: MarkupElement?, holder: String = "c:txPr") -> TextStyle {
      Self.style(of: element?.child(holder)?.child("a:p")?.child("a:pPr")?.child("a:defRPr"))
    }
    func values(_ name: String) -> String {
      chart.descendants(name).flatMap { $0.descendants("c:v") }.map(\.text).joined(separator: " ")
    }
    func isOn(_ name: String, in element: MarkupElement) -> Bool {
      element.child(name).map { $0["val"]?.isOn ?? true } == true
    }
    let base = style(of: space).inheriting(from: Self.style(ofThemeFont: "+mn"))
    let series = values("c:tx").nonEmpty ?? "Series1"
    let categories = values("c:cat").nonEmpty ?? "1"
    for title in chart.descendants("c:title") {
      if let body = title.child("c:tx")?.child("c:rich") {
        read(
          body: body, inheriting: [],
          base: style(of: title.child("c:tx"), holder: "c:rich").inheriting(from: base))
      } else {
        add(series, style: style(of: title).inheriting(from: base))
      }
    }
    var labels = chart.children("c:legend").map {
      ($0, chart.descendants("c:valAx").isEmpty ? categories : series)
    }
    for (kind, text) in [
      ("c:catAx", categories), ("c:dateAx", "0123456789"), ("c:valAx", "0123456789"),
    ] {
      labels += chart.descendants(kind).filter {
        !isOn("c:delete", in: $0) && $0.child("c:tickLblPos")?["val"] != "none"
      }.map { ($0, text) }
    }
    for label in chart.descendants("c:ser").compactMap({ $0.child("c:dLbls") }).prefix(256) {
      let shown = [
        ("c:showVal", "0123456789"), ("c:showPercent", "0123456789%"),
        ("c:showCatName", categories), ("c:showSerName", series),
      ]
      labels += shown.filter { isOn($0.0, in: label) }.map { (label, $0.1) }
    }
    for (element, text) in labels.prefix(1024) {
      add(text, style: style(of: element).inheriting(from: base))
    }
  }

  private static func style(of properties: MarkupElement?) -> TextStyle {
    guard let properties else { return TextStyle() }
    func family(_ name: String) -> String? { properties.child(name)?["typeface"]?.nonEmpty }
    return TextStyle(
      latin: family("a:latin"), eastAsian: family("a:ea"), complex: family("a:cs"),
      isBold: properties["b"]?.isOn, isItalic: properties["i"]?.isOn,
      isUppercased: properties["cap"].map { $0 != "none" })
  }

  private static func style(ofThemeFont prefix: String?) -> TextStyle {
    prefix.map { TextStyle(latin: $0 + "-lt", eastAsian: $0 + "-ea", complex: $0 + "-cs") }
      ?? TextStyle()
  }
}

extension MarkupElement {
  /// What says that a slide's shape takes its place and its styles from the layout.
  var placeholder: MarkupElement? {
    name == "p:sp" ? child("p:nvSpPr")?.child("p:nvPr")?.child("p:ph") : nil
  }
}
