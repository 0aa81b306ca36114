import FontdexFormats
import FontdexSupport

/// A selector of types, classes, IDs and attributes, joined as descendants or children.
struct CSSSelector {
  private struct Compound {
    var type: String?
    var classes: [Substring] = []
    var attributes: [(name: String, value: String?)] = []
    /// Whether the compound before it must match its parent, and not just any ancestor.
    var isChild: Bool = false

    func matches(_ element: MarkupElement) -> Bool {
      guard type == nil || type == element.name else { return false }
      let own = classes.isEmpty ? [] : element["class"]?.split(whereSeparator: \.isWhitespace) ?? []
      return classes.allSatisfy(own.contains)
        && attributes.allSatisfy { name, value in
          element[name].map { value == nil || value == $0 } == true
        }
    }
  }

  private var compounds: [Compound] = []
  private(set) var specificity: Int = 0

  /// `nil` for a selector with any other part, such as `:hover`.
  init?(_ text: String) {
    var isChild = false
    for word in CSS.split(
      (text == ":root" ? "svg" : text).escaping {
        $0 == ">" ? " > " : $0.properties.isWhitespace ? " " : nil
      }, at: " "
    ).prefix(16) {
      defer { isChild = word == ">" }
      guard word != ">" else { continue }
      var compound = Compound(isChild: isChild)
      var rest = word[...]
      while let mark = rest.first {
        let name = rest.dropFirst().prefix { mark == "[" ? $0 != "]" : !".#[:+~".contains($0) }
        switch mark {
        case "*": break
        case ".": compound.classes.append(name)
        case "#": compound.attributes.append(("id", String(name)))
        case "[":
          let parts = name.split(separator: "=", maxSplits: 1).map(String.init)
          compound.attributes.append((parts.first ?? "", parts.dropFirst().first?.unquoted))
        case ":", "+", "~": return nil
        default: compound.type = String(mark) + name
        }
        specificity += ["*": 0, ".": 1 << 8, "[": 1 << 8, "#": 1 << 16][mark] ?? 1
        rest = rest[name.endIndex...].dropFirst(mark == "[" ? 1 : 0)
      }
      compounds.append(compound)
    }
  }

  /// Whether it selects the last element of a path from the root.
  func matches(_ path: [MarkupElement]) -> Bool {
    guard let last = path.last, compounds.last?.matches(last) == true else { return false }
    // Each entry says whether the compounds so far can end at that element.
    var reached = path.map(compounds[0].matches)
    for compound in compounds.dropFirst() {
      let first = reached.firstIndex(of: true) ?? path.count
      reached = path.indices.map {
        $0 > first && (!compound.isChild || reached[$0 - 1]) && compound.matches(path[$0])
      }
    }
    return reached[path.count - 1]
  }
}
