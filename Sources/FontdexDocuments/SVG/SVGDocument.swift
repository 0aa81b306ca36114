import FontdexFormats
import FontdexSupport
import Foundation

/// Reads the text of an SVG picture, with the styles of its attributes and its style sheets.
///
/// https://www.w3.org/TR/SVG2/text.html
final class SVGDocument {
  private static let properties: [String] = [
    "font-family", "font-weight", "font-style", "display", "visibility",
  ]
  /// These draw only where something refers to them, or never.
  private static let undrawn: Set<String> = [
    "defs", "symbol", "title", "desc", "metadata", "style", "script", "foreignObject", "pattern",
    "marker", "mask", "clipPath",
  ]

  private let root: MarkupElement
  private let fonts: DocumentFonts
  private var rules: [(selector: CSSSelector, values: [String: String])] = []
  private var elements: [String: MarkupElement] = [:]
  private var path: [MarkupElement] = []
  /// Each ID that has been drawn through a reference, with the values that it inherited.
  private var drawn: Set<[String: String]> = []
  /// References and rules can multiply each other.
  private var stepsLeft: Int = 20_000_000

  init(_ root: MarkupElement, fonts: DocumentFonts) {
    self.root = root
    self.fonts = fonts
  }

  func read() throws {
    guard !root.descendants("text").isEmpty else { return }
    for sheet in root.descendants("style") { read(sheet: CSS.withoutComments(sheet.text)) }
    rules = rules.enumerated().ordered {
      ($0.element.selector.specificity, $0.offset) < ($1.element.selector.specificity, $1.offset)
    }.map(\.element)
    collectIDs(in: root)
    fonts.part = "text"
    try read(root, inheriting: [:], isInText: false)
  }

  private static func isRelevant(_ property: String) -> Bool {
    let name = String(property.drop { $0 == "!" })
    return name.hasPrefix("--") || properties.contains(name)
  }

  private func collectIDs(in element: MarkupElement) {
    if let id = element["id"], elements[id] == nil { elements[id] = element }
    element.children.forEach(collectIDs(in:))
  }

  private func read(sheet: String) {
    for block in sheet.split(separator: "}") {
      let parts = block.split(separator: "{")
      guard parts.count >= 2, let selectors = parts[parts.count - 2].split(separator: ";").last
      else { continue }
      let values = CSS.declarations(in: String(parts[parts.count - 1]))
      if selectors.contains("@font-face") {
        guard
          let data = values["src"]?.components(separatedBy: ";base64,").dropFirst().first?.prefix(
            while: { $0 != ")" })
        else { continue }
        let bytes = Data(base64Encoded: String(data), options: .ignoreUnknownCharacters).map(
          Array.init)
        fonts.embedded.append(
          DocumentFonts.Embedded(family: values["font-family"]?.unquoted, bytes: bytes))
      } else if let relevant = values.filter({ Self.isRelevant($0.key) }).nonEmpty {
        rules += CSS.split(selectors, at: ",").compactMap(CSSSelector.init).map { ($0, relevant) }
      }
    }
  }

  private func read(
    _ element: MarkupElement, inheriting inherited: [String: String], isInText: Bool
  ) throws {
    stepsLeft -= 20 + rules.count + inherited.count
    guard stepsLeft > 0, path.count < 256 else {
      throw DocumentError("its references and style rules repeat too often", kind: .overLimit)
    }
    path.append(element)
    defer { path.removeLast() }
    var own: [String: String] = [:]
    for property in Self.properties { own[property] = element[property]?.trimmed }
    for rule in rules where rule.selector.matches(path) {
      stepsLeft -= rule.values.count
      own.merge(rule.values) { $1 }
    }
    if let style = element["style"] { own.merge(CSS.declarations(in: style)) { $1 } }
    for (name, value) in own where name.hasPrefix("!") {
      own[name] = nil
      own[String(name.dropFirst())] = value
    }
    guard own.removeValue(forKey: "display") != "none" else { return }
    let custom = inherited.merging(own) { $1 }
    for name in Self.properties {
      guard let value = own[name], value.contains("var(") else { continue }
      stepsLeft -= 2000
      own[name] = CSS.substituting(custom, in: value).nonEmpty
    }
    let values = inherited.merging(own.filter { Self.isRelevant($0.key) && $0.value != "inherit" })
    { $1 }
    func add(_ text: String) {
      guard values["visibility"] ?? "visible" == "visible" else { return }
      let style = TextStyle(
        isBold: values["font-weight"].map(CSS.isBold),
        isItalic: values["font-style"].map { $0 != "normal" })
      fonts.add(
        text, families: CSS.families(in: values["font-family"] ?? "").nonEmpty ?? ["serif"],
        style: style)
    }

    let link = element["href"] ?? element["xlink:href"]
    if element.name == "tref", let target = link.flatMap({ elements[String($0.dropFirst())] }) {
      add(target.text)
    }
    if element.name == "use" { try read(reference: link, inheriting: values) }
    for name in ["fill", "stroke", "mask", "clip-path", "marker-start", "marker-mid", "marker-end"]
    {
      guard let value = own[name] ?? element[name], value.hasPrefix("url(") else { continue }
      try read(reference: String(value.dropFirst(4).prefix { $0 != ")" }).unquoted, inheriting: [:])
    }
    let isText = isInText || element.name == "text"
    let chosen =
      element.name == "switch"
      ? element.children.first { $0["requiredExtensions"] == nil && $0.name != "foreignObject" }
      : nil
    if let chosen { return try read(chosen, inheriting: values, isInText: isText) }
    try element.forEachPart {
      if isText { add($0) }
    } child: {
      if !Self.undrawn.contains($0.name), !$0.name.contains(":") {
        try read($0, inheriting: values, isInText: isText)
      }
    }
  }

  private func read(reference: String?, inheriting values: [String: String]) throws {
    guard let reference, reference.hasPrefix("#"),
      let target = elements[String(reference.dropFirst())],
      drawn.insert(values.merging(["id": reference]) { $1 }).inserted
    else { return }
    try read(target, inheriting: values, isInText: false)
  }
}
