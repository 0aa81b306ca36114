import FontdexModel
import FontdexOpenType
import FontdexSupport

/// What has been worked out for other fonts. A family's files share their licence's text, their
/// characters and their style words, so whoever reads many keeps one of these.
package struct ReadingMemory: ~Copyable {
  var characterMaps: Latest<CharacterMap> = Latest()
  var shortLetters: Latest<[(character: Int, glyph: Int)]> = Latest()
  var sequences: Latest<VariationSequences> = Latest()
  var letters: VisibleLetters = VisibleLetters()
  var names: Recall<String?> = Recall()
  var vendors: Recall<String?> = Recall()
  var features: Recall<[String]> = Recall()
  var licenses: Recall<String?> = Recall()
  var scripts: Recall<[String]> = Recall()
  var styles: Recall<StyleWords> = Recall()
  var families: Recall<FamilyWords> = Recall()
  /// Room for one face's feature tags.
  var tags: UniqueBuffer<Tag> = UniqueBuffer(capacity: 256)

  package init() {}
}

/// The latest few of some values that may be large, by the hash of the bytes that they follow from.
struct Latest<Value> {
  private static var capacity: Int { 16 }
  /// What follows from more bytes than this isn't remembered.
  static var largestInput: Int { 1 << 18 }

  private var hashes: [UInt64] = []
  private var entries: [(value: Value, cost: Int)] = []
  private var next: Int = 0

  /// What is remembered is paid for all the same, so that no result depends on the files before.
  @inline(__always)
  func value(for hash: UInt64?, budget: inout WorkBudget) throws(ParseError) -> Value? {
    guard let hash, let position = hashes.firstIndex(of: hash) else { return nil }
    try budget.spend(entries[position].cost)
    return entries[position].value
  }

  mutating func add(_ value: Value, for hash: UInt64?, cost: Int) {
    guard let hash else { return }
    if next == hashes.count {
      hashes.append(hash)
      entries.append((value, cost))
    } else {
      hashes[next] = hash
      entries[next] = (value, cost)
    }
    next = (next + 1) % Self.capacity
  }
}
