import FontdexModel
import FontdexStorage

/// What a colour font draws in colour. A text font may have only a few such characters.
struct ColorFont {
  let colorCount: Int
  private let inColor: CharacterCoverage
  private let inColorAsEmoji: CharacterCoverage
  private let isMostlyColor: Bool

  /// `nil` unless the record is a colour font's.
  init?(_ record: IndexRecord, characters: (UInt64) throws -> CharacterCoverage) rethrows {
    guard let key = record.colorKey else { return nil }
    inColor = try characters(key)
    inColorAsEmoji = try characters(record.emojiColorKey ?? key)
    colorCount = inColor.count
    isMostlyColor = 2 * colorCount > record.font.characterCount
  }

  /// Whether it draws in colour a cluster that it covers. An emoji font makes a flag or a keycap as
  /// a ligature, whose parts needn't be in colour themselves.
  func draws(_ cluster: ClusterRequirement) -> Bool {
    let asksForEmoji = cluster.character.unicodeScalars.contains("\u{FE0F}")
    return cluster.isCovered(by: asksForEmoji ? inColorAsEmoji : inColor)
      || isMostlyColor && cluster.scalars.count > 1
  }
}
