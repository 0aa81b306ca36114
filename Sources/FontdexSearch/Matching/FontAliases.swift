import FontdexModel
import FontdexSupport

/// A team's own substitutes: for a family that may be missing, the families to use in its place.
public struct FontAliases: Sendable, ExpressibleByDictionaryLiteral {
  private struct Alias {
    let name: FoldedName
    let family: String
    /// Whether the family is used even where one of that name exists.
    let isPreferred: Bool
  }

  private var aliases: [Alias] = []

  /// Names compare as they do in a search.
  public init(_ substitutes: [String: [String]]) {
    for (name, families) in substitutes.ordered(by: { $0.key < $1.key }) {
      add(families, for: name)
    }
  }

  /// Takes a literal such as `["Corporate Sans": ["Inter", "Noto Sans"]]`.
  public init(dictionaryLiteral elements: (String, [String])...) {
    for (name, families) in elements { add(families, for: name) }
  }

  package mutating func add(_ families: [String], for name: String, isPreferred: Bool = false) {
    aliases += families.map { Alias(name: FoldedName(name), family: $0, isPreferred: isPreferred) }
  }

  /// The families that come before an entry itself. For a generic name, all of its own do.
  func preferred(to entry: ListedName) -> [String] {
    guard !aliases.isEmpty else { return [] }
    let name = FoldedName(entry.generic?.name ?? entry.name)
    return aliases.filter { $0.name == name && ($0.isPreferred || entry.isGeneric) }.map(\.family)
  }

  /// A name's substitutes, and then theirs. Those of a generic name would make a substitute of any font.
  func substitutes(for name: String) -> [String] {
    guard !aliases.isEmpty else { return [] }
    var (found, seen) = ([name], Set([FoldedName(name)]))
    var next = 0
    while next < min(found.count, 100) {
      let current = FoldedName(found[next])
      found += aliases.filter { $0.name == current }.map(\.family).filter {
        GenericFamily.named($0) == nil && seen.insert(FoldedName($0)).inserted
      }
      next += 1
    }
    return Array(found.dropFirst())
  }
}
