/// What has been worked out for other fonts. A family's files share their licence's text, their
/// characters and their style words, so whoever reads many keeps one of these.
struct ReadingMemory {
  var characterMaps: [(hash: UInt64, map: CharacterMap)] = []
  var names: Recall<String?> = Recall()
  var features: Recall<[String]> = Recall()
  var licenses: Recall<String?> = Recall()
  var scripts: Recall<[String]> = Recall()
  var styles: Recall<StyleWords> = Recall()
  var families: Recall<FamilyWords> = Recall()
}
