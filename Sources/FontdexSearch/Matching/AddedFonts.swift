import FontdexModel
import FontdexStorage

/// Fonts from memory, which a match sees beside those of a snapshot.
package struct AddedFonts: Sendable {
  package private(set) var records: [IndexRecord] = []
  package private(set) var sets: [UInt64: CharacterCoverage] = [:]

  package init() {}

  package mutating func add(
    _ fonts: [FontDescriptor], covering coverage: CharacterCoverage, extras: ExtraCoverage
  ) {
    var record = IndexRecord()
    record.coverageKey = coverage.key
    record.extraSets = extras.sets.map { ExtraSet(role: $0.0, key: $0.1.key) }
    for set in [coverage] + extras.sets.map({ $0.1 }) { sets[set.key] = set }
    for font in fonts {
      record.font = font
      records.append(record)
    }
  }
}
