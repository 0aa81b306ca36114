import FontdexModel
import FontdexSupport

/// What has been worked out for other fonts. A family's files share their licence's text, their
/// characters and their style words, so whoever reads many keeps one of these.
package struct ReadingMemory {
  var characterMaps: [(hash: UInt64, map: CharacterMap)] = []
  package var names: Recall<String?> = Recall()
  package var features: Recall<[String]> = Recall()
  var licenses: Recall<String?> = Recall()
  var scripts: Recall<[String]> = Recall()
  package var styles: Recall<StyleWords> = Recall()
  package var families: Recall<FamilyWords> = Recall()

  package init() {}
}
