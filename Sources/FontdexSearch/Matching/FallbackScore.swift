import FontdexModel

/// How well a font would stand in for missing ones. The properties decide in the order in which they
/// stand here, and the lower score is the better font. docs/matching.md lists the same steps.
struct FallbackScore: Comparable {
  enum Tier: UInt8 {
    case ordinary
    /// A colour font, for characters that should be plain text.
    case inColor
    /// A symbol font, or one that has a crude glyph or a placeholder for everything.
    case lastResort
    case privateToApple
  }

  var tier: Tier = .ordinary
  /// How many letters it lacks. A second font for those would break their words apart.
  var lackingLetterCount: Int32 = 0
  var lacksLanguage: Bool = false
  /// Whether readers expect other letter forms: another region's Chinese characters, or Nastaliq.
  var hasForeignForms: Bool = false
  var isWorseThanRegular: Bool = false
  /// 0 for the primary font's category, 1 for a plain text face, and 2 for the rest.
  var categoryGap: UInt8 = 0
  /// How many words its family's name shares with the primary font's, from the start.
  var sharedWordCount: UInt8 = 0
  var isForRegion: Bool = false
  var wellKnownPlace: UInt8 = .max
  /// How many clusters it lacks, or for a generic family, how many of the four usual styles.
  var lackingCount: Int32 = 0
  var style: StyleRequest.Rank
  var scriptLetterCount: Int32 = 0
  var characterCount: UInt32 = 0
  var nameLength: Int32 = 0

  @inline(__always)
  static func < (left: FallbackScore, right: FallbackScore) -> Bool {
    if left.fitness != right.fitness { return left.fitness < right.fitness }
    if left.likeness != right.likeness { return left.likeness < right.likeness }
    if left.style != right.style { return left.style < right.style }
    return (right.scriptLetterCount, right.characterCount, left.nameLength)
      < (left.scriptLetterCount, left.characterCount, right.nameLength)
  }

  @inline(__always)
  private var fitness: (UInt8, Int32, Int, Int, Int) {
    (
      tier.rawValue, lackingLetterCount, lacksLanguage ? 1 : 0, hasForeignForms ? 1 : 0,
      isWorseThanRegular ? 1 : 0
    )
  }

  @inline(__always)
  private var likeness: (UInt8, Int, Int, UInt8, Int32) {
    (categoryGap, -Int(sharedWordCount), isForRegion ? 0 : 1, wellKnownPlace, lackingCount)
  }
}
