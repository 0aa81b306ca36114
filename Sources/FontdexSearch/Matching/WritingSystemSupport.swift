import FontdexModel
import FontdexStorage
import FontdexSupport

/// The coverage and the well-known families that score fallback fonts for one script and language.
package struct WritingSystemSupport {
  struct WellKnownRank {
    /// Its place for a sans-serif text, and for a serif one.
    var places: (sansSerif: UInt8, serif: UInt8) = (.max, .max)
    /// Many of these fonts have no Latin letters to measure, so their lists tell their kind.
    var kind: FontKind?
    var region: HanRegion?
  }

  /// The coverage sets that support the language, or that suit box drawing; `nil` if any will do.
  let suitableSets: BitSet?
  /// How many of the script's characters each set has. Empty where the total count decides.
  let letterCounts: [Int32]
  /// The hashes of the families whose style the language needs, the best first.
  let required: [UInt32]
  /// By the hash of each folded family name.
  private var wellKnownRanks: [UInt32: WellKnownRank] = [:]
  /// The low 12 bits of those hashes, which rule out nearly all other families at once.
  private var wellKnownFilter: BitSet = BitSet(below: 4096)

  init(_ writingSystem: WritingSystem, finder: SetFinder) throws {
    if writingSystem.isBoxDrawing {
      // East Asian fonts draw boxes at twice the width of a letter.
      var narrow = BitSet(below: finder.setCount, isFull: true)
      try finder.sets(covering: ClusterRequirement("一")).forEachMember { narrow.remove($0) }
      suitableSets = narrow
    } else {
      suitableSets = try writingSystem.language.map { try finder.sets(supporting: $0) }
    }
    required = writingSystem.wellKnownFamilies.required.map(FoldedName.hash(of:))
    if writingSystem.region == nil, let script = writingSystem.script {
      letterCounts = try finder.counts(
        of: CharacterPages(script.characters.ranges, usesSpans: false))
    } else {
      letterCounts = []
    }
    if let region = writingSystem.region {
      // A family that serves this region as well as another counts as this one's.
      for other in HanRegion.allCases.filter({ $0 != region }) + [region] {
        let families = WellKnownFamilies.of(other)
        for name in families.sansSerif + families.serif {
          wellKnownRanks[FoldedName.hash(of: name)] = WellKnownRank(region: other)
        }
      }
      add(
        [writingSystem.wellKnownFamilies]
          + HanRegion.allCases.filter { $0 != region && region.accepts($0) }.map(
            WellKnownFamilies.of))
    } else {
      add([writingSystem.wellKnownFamilies])
    }
    for key in wellKnownRanks.keys { wellKnownFilter.insert(Int(key & 4095)) }
  }

  @inline(__always)
  func wellKnownRank(ofFamily key: UInt32) -> WellKnownRank? {
    wellKnownFilter.contains(Int(key & 4095)) ? wellKnownRanks[key] : nil
  }

  private mutating func add(_ lists: [WellKnownFamilies]) {
    let ownSansSerif = lists.flatMap(\.sansSerif)
    let ownSerif = lists.flatMap(\.serif)
    let sansSerif = ownSansSerif + GenericFamily.sansSerif.wellKnown
    let serif = ownSerif + GenericFamily.serif.wellKnown
    let monospace = GenericFamily.monospace.wellKnown
    for (place, name) in (sansSerif + serif + monospace).enumerated().reversed() {
      wellKnownRanks[FoldedName.hash(of: name), default: WellKnownRank()].places.sansSerif = UInt8(
        clamping: place)
    }
    for (place, name) in (serif + sansSerif + monospace).enumerated().reversed() {
      wellKnownRanks[FoldedName.hash(of: name), default: WellKnownRank()].places.serif = UInt8(
        clamping: place)
    }
    for name in ownSansSerif { wellKnownRanks[FoldedName.hash(of: name)]?.kind = .sansSerif }
    for name in ownSerif { wellKnownRanks[FoldedName.hash(of: name)]?.kind = .serif }
  }
}
