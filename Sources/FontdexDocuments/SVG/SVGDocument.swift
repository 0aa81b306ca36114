import FontdexFormats
import FontdexModel
import FontdexSupport
import Foundation

/// Reads the text of an SVG picture, and of the HTML labels in it, with the styles of its attributes and its style sheets.
///
/// https://www.w3.org/TR/SVG2/text.html
final class SVGDocument {
  /// What an element hands down to those within it.
  private struct Inherited: Hashable {
    var values: [String: String] = [:]
    var weight: FontWeight = .regular
    var language: String?
    var doubt: String?
    var isInText: Bool = false
  }

  /// These draw only where something refers to them, or never.
  private static let undrawn: Set<String> = [
    "defs", "symbol", "title", "desc", "metadata", "style", "script", "pattern", "marker", "mask",
    "clipPath", "head",
  ]
  private static let textHolders: [String] = ["text", "foreignObject", "flowRoot"]
  private static let paints: [String] = [
    "fill", "stroke", "mask", "clip-path", "marker-start", "marker-mid", "marker-end",
  ]
  /// What a browser's own style sheet says of HTML's elements.
  private static let browserStyles: [(elements: [String], property: String, value: String)] = [
    (["b", "strong"], "font-weight", "bolder"),
    (["h1", "h2", "h3", "h4", "h5", "h6", "th"], "font-weight", "bold"),
    (["i", "em", "cite", "var", "dfn", "address"], "font-style", "italic"),
    (["code", "pre", "tt", "kbd", "samp"], "font-family", "monospace"),
  ]

  private let root: MarkupElement
  private let fonts: DocumentFonts
  private let linksSheet: Bool
  private var sheet: StyleSheet = StyleSheet()
  /// The elements that hold or refer to text, by their IDs.
  private var targets: [String: MarkupElement] = [:]
  /// Whether a shape can be painted with text, as through a pattern.
  private var paintsWithText: Bool = false
  private var path: [MarkupElement] = []
  /// What each target has been drawn with.
  private var drawn: [String: Set<Inherited>] = [:]
  /// References and rules can multiply each other.
  private var stepsLeft: Int = 40_000_000

  init(_ root: MarkupElement, linksSheet: Bool, fonts: DocumentFonts) {
    (self.root, self.linksSheet, self.fonts) = (root, linksSheet, fonts)
  }

  func read() throws {
    fonts.part = "text"
    if root.descendants("image").compactMap(\.link).contains(where: Self.mayHoldText)
      || root.descendants("use").contains(where: { $0.link?.hasPrefix("#") == false })
    {
      fonts.addUnread(because: "it shows another SVG picture, which may have text")
    }
    guard root.holds(anyOf: Self.textHolders) else { return }
    for style in root.descendants("style") {
      sheet.add(CSS.withoutComments(style.text), media: style["media"])
    }
    fonts.embedded = sheet.embedded
    if linksSheet || sheet.importsRules
      || root.descendants("link").contains(where: { $0["rel"] == "stylesheet" })
    {
      fonts.addUnread(because: "it links to a style sheet, and no link is followed")
    }
    collectTargets(in: root, links: Set(root.descendants("tref").compactMap(\.link)))
    try read(root, inheriting: Inherited())
  }

  private static func mayHoldText(_ link: String) -> Bool {
    guard link.hasPrefix("data:") else { return link.lowercased().contains(".svg") }
    guard link.hasPrefix("data:image/svg") else { return false }
    let body = String(link.drop { $0 != "," }.dropFirst())
    let picture =
      link.prefix { $0 != "," }.hasSuffix("base64")
      ? Data(base64Encoded: body, options: .ignoreUnknownCharacters).map(Array.init)
      : body.removingPercentEncoding.map { Array($0.utf8) }
    guard let picture, picture.position(of: "svg") != nil else { return true }
    return (textHolders + ["image"]).contains {
      picture.position(of: "<" + $0) ?? picture.position(of: ":" + $0) != nil
    }
  }

  private func collectTargets(in element: MarkupElement, links: Set<String>) {
    if let id = element["id"], targets[id] == nil,
      links.contains("#" + id) || element.holds(anyOf: Self.textHolders + ["use"])
    {
      targets[id] = element
      if ["pattern", "marker", "mask", "clipPath"].contains(element.name),
        element.holds(anyOf: Self.textHolders)
      {
        paintsWithText = true
      }
    }
    for child in element.children { collectTargets(in: child, links: links) }
  }

  /// Most of a picture is shapes, whose styles needn't be worked out.
  private func mayDrawText(_ element: MarkupElement) -> Bool {
    if paintsWithText || Self.textHolders.contains(element.name) { return true }
    if element.name == "use" {
      return element.link.map { targets[String($0.dropFirst())] != nil } == true
    }
    return element.hasChildren && element.children.contains(where: mayDrawText)
  }

  private func read(_ element: MarkupElement, inheriting parent: Inherited) throws {
    stepsLeft -= 10 + parent.values.count
    guard stepsLeft > 0, path.count < 256 else {
      throw DocumentError("its references and style rules repeat too often", kind: .overLimit)
    }
    path.append(element)
    defer { path.removeLast() }
    var style = parent
    let own = declarations(of: element, in: &style)
    guard own["display"] != "none" else { return }
    for (name, value) in own
    where name != "display" && StyleSheet.isRelevant(name)
      && !["inherit", "unset"].contains(value.lowercased())
    {
      style.values[name] = value
    }
    style.weight =
      own["font-weight"].flatMap { CSS.weight($0.lowercased(), inheriting: parent.weight) }
      ?? parent.weight
    style.language = element["xml:lang"] ?? element["lang"] ?? parent.language
    style.isInText = parent.isInText || Self.textHolders.contains(element.name)

    if element.name == "tref",
      let target = element.link.flatMap({ targets[String($0.dropFirst())] })
    {
      add(target.text, in: style)
    }
    if element.name == "use" { try read(reference: element.link, inheriting: style) }
    for name in Self.paints where paintsWithText {
      guard let value = own[name] ?? element[name], value.hasPrefix("url(") else { continue }
      try read(
        reference: String(value.dropFirst(4).prefix { $0 != ")" }).unquoted, inheriting: Inherited()
      )
    }
    guard element.name != "switch" else {
      let chosen = element.children.first { $0["requiredExtensions"]?.contains("xhtml") ?? true }
      return try chosen.map { try read($0, inheriting: style) } ?? ()
    }
    guard style.isInText else {
      for child in element.children where Self.isDrawn(child) && mayDrawText(child) {
        try read(child, inheriting: style)
      }
      return
    }
    try element.forEachPart {
      add($0, in: style)
    } child: {
      if Self.isDrawn($0) { try read($0, inheriting: style) }
    }
  }

  private static func isDrawn(_ element: MarkupElement) -> Bool {
    !undrawn.contains(element.name) && !element.name.utf8.contains(UInt8(ascii: ":"))
  }

  /// The values that the cascade gives an element itself. A rule that may or may not apply leaves a doubt.
  private func declarations(of element: MarkupElement, in style: inout Inherited) -> [String:
    String]
  {
    var own: [String: String] = [:]
    for usual in Self.browserStyles where style.isInText && usual.elements.contains(element.name) {
      own[usual.property] = usual.value
    }
    if element.name == "font", let face = element["face"] { own["font-family"] = face }
    for property in StyleSheet.properties {
      if let value = element[property]?.trimmed { own[property] = value }
    }
    let (rules, tried) = sheet.rules(matching: path)
    stepsLeft -= tried * path.count
    for rule in rules {
      stepsLeft -= rule.values.count
      own.merge(rule.values) { $1 }
      style.doubt = rule.doubt ?? style.doubt
    }
    if let text = element["style"] { own.merge(CSS.declarations(in: text)) { $1 } }
    for (name, value) in own where name.hasPrefix("!") {
      own[name] = nil
      own[String(name.dropFirst())] = value
    }
    for name in StyleSheet.properties {
      guard let value = own[name], value.contains("var(") else { continue }
      stepsLeft -= 200
      own[name] = CSS.substituting(style.values.merging(own) { $1 }, in: value).nonEmpty
    }
    return own
  }

  private func add(_ text: String, in style: Inherited) {
    func value(_ name: String) -> String? { style.values[name]?.lowercased() }
    guard value("visibility") ?? "visible" == "visible" else { return }
    let look = TextStyle(
      isItalic: value("font-style").map { $0 != "normal" }, weight: style.weight,
      width: value("font-stretch").flatMap(CSS.width),
      language: style.language, isUppercased: value("text-transform") == "uppercase")
    let families =
      value("font-family") == "initial"
      ? nil : CSS.families(in: style.values["font-family"] ?? "").nonEmpty
    fonts.add(text, families: families ?? ["serif"], style: look, doubt: style.doubt)
  }

  private func read(reference: String?, inheriting style: Inherited) throws {
    guard let reference, reference.hasPrefix("#"),
      let target = targets[String(reference.dropFirst())],
      drawn[reference, default: []].insert(style).inserted
    else { return }
    try read(target, inheriting: style)
  }
}

extension MarkupElement {
  fileprivate var link: String? { self["href"] ?? self["xlink:href"] }
}
