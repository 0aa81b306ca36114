import FontdexModel
import FontdexSupport

/// A team's own substitutes: for a family that may be missing, the families to use in its place.
public struct FontAliases: Sendable, ExpressibleByDictionaryLiteral {
  private var lists: [FoldedName: [String]] = [:]

  /// Names compare as they do in a search.
  public init(_ substitutes: [String: [String]]) {
    for (name, families) in substitutes.ordered(by: { $0.key < $1.key }) {
      lists[FoldedName(name), default: []] += families
    }
  }

  /// Takes a literal such as `["Corporate Sans": ["Inter", "Noto Sans"]]`.
  public init(dictionaryLiteral elements: (String, [String])...) {
    self.init(Dictionary(elements, uniquingKeysWith: +))
  }

  func substitutes(for name: String) -> [String] {
    lists.isEmpty ? [] : lists[FoldedName(name)] ?? []
  }
}
