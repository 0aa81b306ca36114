import FontdexFormats
import FontdexSupport

/// A selector of types, classes, IDs and attributes, joined as descendants or children.
struct CSSSelector {
  private struct Compound {
    var type: String?
    var classes: [String] = []
    var attributes: [(name: String, value: String?)] = []
    /// Whether the compound before it must match its parent, and not just any ancestor.
    var isChild: Bool = false

    func matches(_ element: MarkupElement) -> Bool {
      guard type == nil || type == element.name else { return false }
      return (classes.isEmpty || classes.allSatisfy(element.classes.contains))
        && attributes.allSatisfy { name, value in
          element[name].map { value == nil || value == $0 } == true
        }
    }
  }

  /// No element of a still picture is in these states.
  private static let states: [Substring] = [
    "hover", "focus", "focus-within", "focus-visible", "active", "visited", "target",
  ]

  private var compounds: [Compound] = []
  private(set) var specificity: Int = 0
  /// False if it has a part that isn't understood, such as `:nth-child(2)`. It then matches as if it lacked that part.
  private(set) var isUnderstood: Bool = true

  /// What an element must have for it to match: `#id`, `.class`, a type or `*`.
  var key: String {
    let last = compounds.last
    let id = last?.attributes.first { $0.name == "id" }?.value.map { "#" + $0 }
    return id ?? last?.classes.first.map { "." + $0 } ?? last?.type ?? "*"
  }

  /// `nil` for one that selects nothing in a still picture.
  init?(_ text: String) {
    var isChild = false
    let spaced = text.escaping {
      ">+".unicodeScalars.contains($0) ? " \($0) " : $0.properties.isWhitespace ? " " : nil
    }
    let words = CSS.split(spaced, at: " ")
    isUnderstood = words.count <= 16
    for word in words.suffix(16) {
      defer { isChild = word == ">" }
      if word == "+" || word == "~" { (compounds, isUnderstood) = ([], false) }
      guard !["+", "~", ">"].contains(word) else { continue }
      var compound = Compound(isChild: isChild)
      var rest = word[...]
      while let mark = rest.first {
        let name = Self.name(after: mark, in: rest.dropFirst())
        rest = rest[name.endIndex...].dropFirst(mark == "[" ? 1 : 0)
        switch mark {
        case "*": break
        case ".": compound.classes.append(String(name).withoutCSSEscapes)
        case "#": compound.attributes.append(("id", String(name).withoutCSSEscapes))
        case "[":
          let parts = name.split(separator: "=", maxSplits: 1).compactMap { String($0).trimmed }
          let isPlain = parts.first?.last.map { !"~|^$*".contains($0) } == true
          if isPlain {
            compound.attributes.append((parts[0], parts.dropFirst().first?.unquoted))
          } else {
            isUnderstood = false
          }
        case ":" where name == "root": compound.type = "svg"
        case ":" where Self.states.contains(name): return nil
        case ":": isUnderstood = false
        default:
          if (String(mark) + name).contains(where: "|~&".contains) {
            isUnderstood = false
          } else {
            compound.type = String(mark) + name
          }
        }
        specificity += ["*": 0, ".": 1 << 8, "[": 1 << 8, ":": 1 << 8, "#": 1 << 16][mark] ?? 1
      }
      compounds.append(compound)
    }
    guard !compounds.isEmpty else { return nil }
  }

  /// A name runs to the next mark that isn't escaped or in brackets.
  private static func name(after mark: Character, in text: Substring) -> Substring {
    var (depth, isEscaped) = (0, false)
    return text.prefix { character in
      defer { isEscaped = !isEscaped && character == "\\" }
      depth += character == "(" ? 1 : character == ")" ? -1 : 0
      return isEscaped
        || (mark == "[" ? character != "]" : depth > 0 || !".#[:".contains(character))
    }
  }

  /// Whether it selects the last element of a path from the root.
  func matches(_ path: [MarkupElement]) -> Bool {
    guard let last = path.last, compounds.last?.matches(last) == true else { return false }
    guard compounds.count > 1 else { return true }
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

extension MarkupElement {
  var classes: [String] {
    self["class"]?.utf8.split { $0 <= 0x20 }.map { String(Substring($0)) } ?? []
  }
}
