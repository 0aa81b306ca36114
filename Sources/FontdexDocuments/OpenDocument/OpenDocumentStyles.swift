import FontdexFormats
import FontdexSupport

/// The styles that one part of an OpenDocument file sees: the named ones, and its own automatic ones.
final class OpenDocumentStyles {
  private var faces: [String: String] = [:]
  /// By family and name.
  private var elements: [[String]: MarkupElement] = [:]
  private var resolved: [[String]: TextStyle] = [:]

  init(own root: MarkupElement, shared: MarkupElement?) {
    for face in [shared, root].flatMap({
      $0?.child("office:font-face-decls")?.children("style:font-face") ?? []
    }) {
      faces[face["style:name"] ?? ""] = face["svg:font-family"].flatMap(Self.firstFamily(in:))
    }
    for style in [shared?.child("office:styles"), root.child("office:automatic-styles")].flatMap({
      $0?.children.map { $0 } ?? []
    }) {
      elements[[
        style["style:family"] ?? style.name,
        style.name == "text:outline-style" ? "" : style["style:name"] ?? "",
      ]] = style
    }
  }

  func element(_ family: String, _ name: String?) -> MarkupElement? {
    name.flatMap { elements[[family, $0]] }
  }

  /// What holds where no style of a family says otherwise.
  func defaults(_ family: String) -> TextStyle { textStyle(of: elements[[family, ""]]) }

  /// A style with what it inherits from its parents.
  func style(_ family: String, _ name: String?, depth: Int = 0) -> TextStyle {
    guard let name = name?.nonEmpty, depth < 64 else { return TextStyle() }
    if let known = resolved[[family, name]] { return known }
    let own = element(family, name)
    let style = textStyle(of: own).inheriting(
      from: style(family, own?["style:parent-style-name"], depth: depth + 1))
    resolved[[family, name]] = style
    return style
  }

  /// The first answer that a style or one of its parents gives.
  func inherited<Value>(_ family: String, _ name: String?, _ answer: (MarkupElement) -> Value?)
    -> Value?
  {
    guard let first = element(family, name) else { return nil }
    for style in sequence(
      first: first, next: { self.element(family, $0["style:parent-style-name"]) }
    ).prefix(64) {
      if let value = answer(style) { return value }
    }
    return nil
  }

  func textStyle(of style: MarkupElement?) -> TextStyle {
    guard let properties = style?.child("style:text-properties") else { return TextStyle() }
    func family(_ name: String, _ direct: String) -> String? {
      properties[name].map { faces[$0] ?? $0 } ?? properties[direct].flatMap(Self.firstFamily(in:))
    }
    return TextStyle(
      latin: family("style:font-name", "fo:font-family"),
      eastAsian: family("style:font-name-asian", "style:font-family-asian"),
      complex: family("style:font-name-complex", "style:font-family-complex"),
      isItalic: properties["fo:font-style"].map { $0 != "normal" },
      weight: properties["fo:font-weight"].flatMap { CSS.weight($0) },
      language: properties["style:language-asian"].map {
        "\($0)-\(properties["style:country-asian"] ?? "")"
      },
      isUppercased: properties["fo:text-transform"].map { $0 == "uppercase" },
      isHidden: properties["text:display"].map { $0 == "none" })
  }

  static func firstFamily(in list: String) -> String? {
    CSS.families(in: list).first?.unquoted.split(separator: ";").first.map(String.init)
  }
}
