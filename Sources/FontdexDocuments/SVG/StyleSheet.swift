import FontdexFormats
import FontdexSupport
import Foundation

/// The rules of a picture's style sheets that bear on its fonts.
struct StyleSheet {
  struct Rule {
    let selector: CSSSelector
    let values: [String: String]
    /// Why it may or may not apply.
    let doubt: String?
  }

  static let fontProperties: [String] = [
    "font-family", "font-weight", "font-style", "font-stretch",
  ]
  static let properties: [String] = fontProperties + ["display", "visibility", "text-transform"]

  private(set) var embedded: [DocumentFonts.Embedded] = []
  /// Whether it imports a sheet that may hold more than fonts.
  private(set) var importsRules: Bool = false
  private var rules: [Rule] = []
  /// The rules' positions by their selectors' keys, so that an element is tried only against a few.
  private var positions: [String: [Int]] = [:]

  /// Takes a name from `CSS.declarations`.
  static func isRelevant(_ property: String) -> Bool {
    let name = String(property.drop { $0 == "!" })
    return name.hasPrefix("--") || properties.contains(name)
  }

  mutating func add(
    _ sheet: String, media: String? = nil, doubt outer: String? = nil, depth: Int = 0
  ) {
    var doubt = outer
    if let media {
      let queries = CSS.split(media.lowercased(), at: ",").filter {
        !$0.hasPrefix("print") && !$0.hasPrefix("only print")
      }
      guard !queries.isEmpty || media.isEmpty else { return }
      if !media.isEmpty, !queries.contains(where: ["all", "screen", "only screen"].contains) {
        doubt = "a rule holds only for '@media \(media)'"
      }
    }
    CSS.forEachRule(in: sheet) { prelude, block in
      let keyword = prelude.prefix { $0 == "@" || $0 == "-" || $0.isLetter }.lowercased()
      let condition = String(prelude.dropFirst(keyword.count)).trimmed ?? ""
      switch keyword {
      case "@font-face": addFace(CSS.declarations(in: block ?? ""))
      // This service's sheets only declare fonts.
      case "@import": importsRules = importsRules || !condition.contains("//fonts.googleapis.com/")
      case "@media", "@supports", "@layer", "@container", "@scope":
        guard depth < 8 else {
          importsRules = true
          return
        }
        let isSure = ["@media", "@layer"].contains(keyword)
        add(
          block ?? "", media: keyword == "@media" ? condition : nil,
          doubt: isSure ? doubt : "a rule holds only for '\(prelude)'", depth: depth + 1)
      default:
        if let block, !keyword.hasPrefix("@") { addRule(for: prelude, block: block, doubt: doubt) }
      }
    }
  }

  /// The rules that match the last element of a path, the strongest last, and how many were tried.
  func rules(matching path: [MarkupElement]) -> (rules: [Rule], tried: Int) {
    guard let element = path.last, !rules.isEmpty else { return ([], 0) }
    let keys =
      ["*", element.name] + element.classes.map { "." + $0 }
      + (element["id"].map { ["#" + $0] } ?? [])
    let tried = keys.flatMap { positions[$0] ?? [] }
    let matching = tried.filter { rules[$0].selector.matches(path) }
    return (
      matching.ordered {
        (rules[$0].selector.specificity, $0) < (rules[$1].selector.specificity, $1)
      }.map { rules[$0] }, tried.count
    )
  }

  private mutating func addRule(for selectors: String, block: String, doubt: String?) {
    // Nested rules aren't followed.
    let nestsFonts = block.utf8.contains(UInt8(ascii: "{")) && block.contains("font")
    let values = CSS.declarations(in: block).filter { Self.isRelevant($0.key) }
    guard !values.isEmpty || nestsFonts else { return }
    for text in CSS.split(selectors, at: ",") {
      guard let selector = CSSSelector(text) else { continue }
      var doubt = doubt
      if !selector.isUnderstood { doubt = "the selector '\(text)' isn't understood" }
      if nestsFonts { doubt = "the rules within '\(text)' aren't read" }
      // A rule that may hide a text is passed over, so that the text counts.
      let sure =
        doubt == nil
        ? values : values.filter { name, _ in name.contains("font-") || name.contains("--") }
      guard !sure.isEmpty || nestsFonts else { continue }
      positions[selector.key, default: []].append(rules.count)
      rules.append(Rule(selector: selector, values: sure, doubt: doubt))
    }
  }

  /// A face that only links to a file leaves its family to be found among the installed ones.
  private mutating func addFace(_ values: [String: String]) {
    guard let source = values["src"], source.contains("data:") else { return }
    let encoded = source.components(separatedBy: ";base64,").dropFirst().first?.prefix { $0 != ")" }
    let data = encoded.flatMap {
      Data(base64Encoded: String($0), options: .ignoreUnknownCharacters)
    }
    embedded.append(
      DocumentFonts.Embedded(
        family: values["font-family"]?.unquoted.withoutCSSEscapes, bytes: data.map(Array.init),
        weight: values["font-weight"].flatMap { CSS.weight($0) },
        isItalic: values["font-style"].map { $0 != "normal" }))
  }
}
