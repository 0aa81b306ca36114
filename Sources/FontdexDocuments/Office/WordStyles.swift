import FontdexFormats
import FontdexSupport

/// The styles and the lists of a DOCX file.
///
/// ECMA-376, part 1, sections 17.7 and 17.9.
final class WordStyles {
  struct Style {
    var text: TextStyle = TextStyle()
    var list: (id: String?, level: String?)
    /// What a table's style adds for its first row and so on.
    var conditional: [String: TextStyle] = [:]
  }

  private(set) var defaults: TextStyle = TextStyle()
  private(set) var defaultParagraph: String?
  private let theme: Theme
  private let languages: MarkupElement?
  private let elements: [String: MarkupElement]
  private let lists: [String: MarkupElement]
  private let definitions: [String: MarkupElement]
  private var resolved: [String: Style] = [:]
  private var themeFonts: [String: String?] = [:]

  init(styles: MarkupElement?, numbering: MarkupElement?, theme: Theme, languages: MarkupElement?) {
    self.theme = theme
    self.languages = languages
    elements = styles?.children("w:style", by: "w:styleId") ?? [:]
    lists = numbering?.children("w:num", by: "w:numId") ?? [:]
    definitions = numbering?.children("w:abstractNum", by: "w:abstractNumId") ?? [:]
    defaultParagraph =
      styles?.children.first { $0["w:type"] == "paragraph" && $0["w:default"]?.isOn == true }?[
        "w:styleId"]
    defaults = textStyle(of: styles?.child("w:docDefaults")?.child("w:rPrDefault")?.child("w:rPr"))
  }

  /// A style with all that it inherits; `nil` if there is none of that name.
  func style(_ id: String?, depth: Int = 0) -> Style? {
    guard let id else { return nil }
    if let known = resolved[id] { return known }
    guard let element = elements[id], depth < 64 else { return nil }
    var style = style(element.value(of: "w:basedOn"), depth: depth + 1) ?? Style()
    style.text = textStyle(of: element.child("w:rPr")).inheriting(from: style.text)
    let list = element.child("w:pPr")?.child("w:numPr")
    style.list = (
      list?.value(of: "w:numId") ?? style.list.id, list?.value(of: "w:ilvl") ?? style.list.level
    )
    for part in element.children("w:tblStylePr").prefix(16) {
      let type = part["w:type"] ?? ""
      style.conditional[type] = textStyle(of: part.child("w:rPr")).inheriting(
        from: style.conditional[type] ?? TextStyle())
    }
    resolved[id] = style
    return style
  }

  /// A run's style in a paragraph. Section 17.7.3: bold and its like toggle between the two styles.
  func runStyle(of properties: MarkupElement?, in paragraph: TextStyle) -> TextStyle {
    guard let properties else { return paragraph }
    var inherited = paragraph
    if let character = style(properties.value(of: "w:rStyle"))?.text {
      inherited = character.inheriting(from: paragraph)
      for toggle in [
        \TextStyle.isBold, \.isItalic, \.isComplexBold, \.isComplexItalic, \.isUppercased,
        \.isHidden,
      ] {
        guard let isOn = character[keyPath: toggle] else { continue }
        inherited[keyPath: toggle] =
          defaults[keyPath: toggle] == true || isOn != (paragraph[keyPath: toggle] == true)
      }
    }
    return textStyle(of: properties).inheriting(from: inherited)
  }

  /// The text and the style of a list's marker.
  func marker(ofList id: String, level: String, beside text: TextStyle, depth: Int = 0) -> (
    text: String, style: TextStyle
  )? {
    guard let list = lists[id],
      let definition = list.value(of: "w:abstractNumId").flatMap({ definitions[$0] })
    else { return nil }
    func hasLevel(_ element: MarkupElement) -> Bool { element["w:ilvl"] == level }
    guard
      let own = list.children.prefix(16).first(where: hasLevel)?.child("w:lvl")
        ?? definition.children.prefix(32).first(where: hasLevel)
    else {
      guard depth == 0, let linked = style(definition.value(of: "w:numStyleLink"))?.list.id else {
        return nil
      }
      return marker(ofList: linked, level: level, beside: text, depth: 1)
    }
    guard own.child("w:lvlPicBulletId") == nil else { return nil }
    let parts = (own.value(of: "w:lvlText") ?? "").prefix(256).split(
      separator: "%", omittingEmptySubsequences: false)
    let number = String.sampleNumber(inFormat: own.value(of: "w:numFmt") ?? "decimal")
    var style = runStyle(of: own.child("w:rPr"), in: text)
    style.isBullet = own.value(of: "w:numFmt") == "bullet"
    return (parts.dropFirst().reduce(String(parts[0])) { $0 + number + $1.dropFirst() }, style)
  }

  private func textStyle(of properties: MarkupElement?) -> TextStyle {
    var style = TextStyle()
    guard let properties else { return style }
    for property in properties.chosenChildren {
      var isOn: Bool { property["w:val"]?.isOn ?? true }
      func family(_ name: String, _ themeName: String) -> String? {
        property[themeName].flatMap(themeFont(named:)) ?? property[name]?.nonEmpty
      }
      switch property.name {
      case "w:rFonts":
        (style.ascii, style.latin) = (
          family("w:ascii", "w:asciiTheme"), family("w:hAnsi", "w:hAnsiTheme")
        )
        (style.eastAsian, style.complex) = (
          family("w:eastAsia", "w:eastAsiaTheme"), family("w:cs", "w:cstheme")
        )
        style.prefersEastAsian = property["w:hint"].map { $0 == "eastAsia" }
      case "w:b": style.isBold = isOn
      case "w:i": style.isItalic = isOn
      case "w:bCs": style.isComplexBold = isOn
      case "w:iCs": style.isComplexItalic = isOn
      case "w:lang": style.language = property["w:eastAsia"]
      case "w:caps", "w:smallCaps": style.isUppercased = isOn || style.isUppercased == true
      case "w:vanish": style.isHidden = isOn
      case "w:cs", "w:rtl": style.isComplex = isOn || style.isComplex == true
      default: break
      }
    }
    return style
  }

  /// Takes a name such as `minorHAnsi`.
  private func themeFont(named name: String) -> String? {
    if let known = themeFonts[name] { return known }
    let slot: ScriptSlot =
      name.hasSuffix("EastAsia") ? .eastAsian : name.hasSuffix("Bidi") ? .complex : .latin
    let script = Theme.script(ofLanguage: languages?[slot == .eastAsian ? "w:eastAsia" : "w:bidi"])
    let family = theme.family(isMajor: name.hasPrefix("major"), slot: slot, script: script)
    themeFonts[name] = .some(family)
    return family
  }
}

extension MarkupElement {
  /// The `w:val` of a child.
  func value(of name: String) -> String? { child(name)?["w:val"] }
}
