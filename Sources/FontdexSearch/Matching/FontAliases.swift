import FontdexModel
import FontdexSupport

/// A team's own substitutes: for a family that may be missing, the families to use in its place.
public struct FontAliases: Sendable, ExpressibleByDictionaryLiteral {
  private var lists: [FoldedName: [String]] = [:]
  /// The families that are used even where the named one exists.
  private var preferredLists: [FoldedName: [String]] = [:]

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

  package mutating func add(_ family: String, for name: String, isPreferred: Bool) {
    // A generic family would make a substitute of any font.
    guard GenericFamily.named(family) == nil else { return }
    lists[FoldedName(name), default: []].append(family)
    if isPreferred { preferredLists[FoldedName(name), default: []].append(family) }
  }

  /// The families that come before an entry itself. For a generic name, all of its own do.
  func preferred(to entry: ListedName) -> [String] {
    guard !lists.isEmpty else { return [] }
    guard let generic = entry.generic else { return preferredLists[FoldedName(entry.name)] ?? [] }
    return lists[FoldedName(generic.name)] ?? []
  }

  /// A name's substitutes, and then theirs.
  func substitutes(for name: String) -> [String] {
    guard !lists.isEmpty else { return [] }
    var (found, seen) = ([name], Set([FoldedName(name)]))
    var next = 0
    while next < min(found.count, 100) {
      found += (lists[FoldedName(found[next])] ?? []).filter {
        seen.insert(FoldedName($0)).inserted
      }
      next += 1
    }
    return Array(found.dropFirst())
  }
}
