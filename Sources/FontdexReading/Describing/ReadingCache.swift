import FontdexModel
import FontdexOpenType
import FontdexSupport

/// Caches what fonts have in common. A family's files share their licence's text, their characters
/// and their style words, so each worker of a scan keeps one of these.
package struct ReadingCache: ~Copyable {
  var characterMaps: RingCache<CharacterMap> = RingCache()
  var shortLetters: RingCache<[(character: Int, glyph: Int)]> = RingCache()
  var sequences: RingCache<VariationSequences> = RingCache()
  var letters: VisibleLetters = VisibleLetters()
  var names: HashCache<String?> = HashCache()
  var vendors: HashCache<String?> = HashCache()
  var features: HashCache<[String]> = HashCache()
  var licenses: HashCache<String?> = HashCache()
  var scripts: HashCache<[String]> = HashCache()
  var styles: HashCache<StyleWords> = HashCache()
  var families: HashCache<FamilyWords> = HashCache()
  /// Room for one face's feature tags.
  var tags: UniqueBuffer<Tag> = UniqueBuffer(capacity: 256)

  package init() {}

  mutating func words(ofStyle style: String) -> StyleWords {
    styles.value(for: ContentHash.of(style)) { StyleWords(style) }
  }
}
