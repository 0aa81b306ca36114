import FontdexModel
import FontdexSupport

/// How well a font would stand in. The parts decide in the order in which they stand here, and the
/// lesser merit is the better font.
struct Merit: Comparable {
  enum Standing: UInt8 {
    case ordinary
    /// It would draw in colour what should be plain.
    case inColor
    /// A symbol font, or one that has a crude glyph or a placeholder for everything.
    case lastResort
    case privateToApple
  }

  var standing: Standing = .ordinary
  /// The letters that would need yet another font, which would break their words apart.
  var lackingLetterCount: Int32 = 0
  var lacksLanguage: Bool = false
  var isForOtherRegion: Bool = false
  var isMisfit: Bool = false
  /// 0 for the companion's category, 1 for a plain text face, and 2 for the rest.
  var categoryGap: UInt8 = 0
  /// The words with which both its family's name and the companion's begin.
  var sharedWordCount: UInt8 = 0
  var isForRegion: Bool = false
  var wellKnownPlace: UInt8 = .max
  /// The clusters that would need yet another font.
  var lackingCount: Int32 = 0
  var style: StyleRequest.Rank
  var scriptLetterCount: Int32 = 0
  var characterCount: UInt32 = 0
  var nameLength: Int32 = 0

  static func < (left: Merit, right: Merit) -> Bool {
    if left.fitness != right.fitness { return left.fitness < right.fitness }
    if left.likeness != right.likeness { return left.likeness < right.likeness }
    if left.style != right.style { return left.style < right.style }
    return (right.scriptLetterCount, right.characterCount, left.nameLength)
      < (left.scriptLetterCount, left.characterCount, right.nameLength)
  }

  private var fitness: (UInt8, Int32, Int, Int, Int) {
    (
      standing.rawValue, lackingLetterCount, lacksLanguage ? 1 : 0, isForOtherRegion ? 1 : 0,
      isMisfit ? 1 : 0
    )
  }

  private var likeness: (UInt8, Int, Int, UInt8, Int32) {
    (categoryGap, -Int(sharedWordCount), isForRegion ? 0 : 1, wellKnownPlace, lackingCount)
  }
}

/// How one style meets a request.
struct StyleFit {
  let rank: StyleRequest.Rank
  /// Whether it is further from the request than a regular face, which can be slanted and emboldened.
  let isMisfit: Bool
  let isSymbol: Bool
  let kind: FontKind

  init(of style: FontDescriptor, to request: StyleRequest) {
    let offer = request.offer(of: style)
    rank = request.rank(of: offer)
    let weights = min(request.weight.rawValue, 400) - 100...max(request.weight.rawValue, 400) + 100
    isMisfit =
      offer.slant != .normal && request.slant == .normal || !weights.contains(offer.weight.rawValue)
      || !(min(request.width, .normal)...max(request.width, .normal)).contains(offer.width)
    isSymbol = style.traits.contains(.symbol)
    kind = FontKind(style.category)
  }
}

/// A category in a form that is quick to compare.
enum FontKind {
  case serif, sansSerif, monospace, handwriting, symbol, unknown

  init(_ category: FontCategory?) {
    switch category {
    case .serif?: self = .serif
    case .sansSerif?: self = .sansSerif
    case .monospace?: self = .monospace
    case .handwriting?: self = .handwriting
    case .symbol?: self = .symbol
    default: self = .unknown
    }
  }
}

/// What an index's fonts and the well-known families have to do with one writing.
package struct WritingTraits {
  struct Fame {
    /// Its place for a sans-serif text, and for a serif one.
    var places: (sansSerif: UInt8, serif: UInt8) = (.max, .max)
    /// Many of these fonts have no Latin letters to measure, so their lists tell their kind.
    var kind: FontKind?
    var region: HanRegion?
  }

  /// The sets that support the language; `nil` if none is known.
  let supporting: BitSet?
  /// How many of the script's characters each set has. It is empty where the size of a font tells.
  let letterCounts: [Int32]
  /// By the hash of each folded family name.
  private(set) var fames: [UInt32: Fame] = [:]

  init(_ writing: Writing, finder: SetFinder) throws {
    supporting = try writing.language.map { try finder.sets(withEverydayLettersOf: $0) }
    if writing.region == nil, let script = writing.script {
      letterCounts = try finder.counts(
        of: CharacterPages(script.characters.ranges, usesSpans: false))
    } else {
      letterCounts = []
    }
    if let region = writing.region {
      // A family that serves this region as well as another counts as this one's.
      for other in HanRegion.allCases.filter({ $0 != region }) + [region] {
        let families = WellKnownFamilies.of(other)
        for name in families.sansSerif + families.serif {
          fames[FoldedName.hash(of: name)] = Fame(region: other)
        }
      }
      add(
        [writing.wellKnownFamilies]
          + HanRegion.allCases.filter { $0 != region && region.accepts($0) }.map(
            WellKnownFamilies.of))
    } else {
      add([writing.wellKnownFamilies])
    }
  }

  private mutating func add(_ lists: [WellKnownFamilies]) {
    let ownSansSerif = lists.flatMap(\.sansSerif)
    let ownSerif = lists.flatMap(\.serif)
    let sansSerif = ownSansSerif + GenericFamily.sansSerif.wellKnown
    let serif = ownSerif + GenericFamily.serif.wellKnown
    let monospace = GenericFamily.monospace.wellKnown
    for (place, name) in (sansSerif + serif + monospace).enumerated().reversed() {
      fames[FoldedName.hash(of: name), default: Fame()].places.sansSerif = UInt8(clamping: place)
    }
    for (place, name) in (serif + sansSerif + monospace).enumerated().reversed() {
      fames[FoldedName.hash(of: name), default: Fame()].places.serif = UInt8(clamping: place)
    }
    for name in ownSansSerif { fames[FoldedName.hash(of: name)]?.kind = .sansSerif }
    for name in ownSerif { fames[FoldedName.hash(of: name)]?.kind = .serif }
  }
}
