/// What a colour font draws in colour. A text font may have only a few such characters.
struct ColorFont {
  private let inColor: CharacterCoverage
  private let inColorAsEmoji: CharacterCoverage
  private let isMostlyColor: Bool

  /// For each record, `nil` unless it is a colour font's.
  static func all(
    of records: [IndexRecord], setsWithKeys: (Set<UInt64>) throws -> [UInt64: CharacterCoverage]
  ) rethrows -> [ColorFont?] {
    let sets = try setsWithKeys(
      Set(records.compactMap(\.colorKey) + records.compactMap(\.emojiColorKey)))
    return records.map { record in
      guard let plain = record.colorKey.flatMap({ sets[$0] }) else { return nil }
      return ColorFont(
        inColor: plain, inColorAsEmoji: record.emojiColorKey.flatMap { sets[$0] } ?? plain,
        isMostlyColor: 2 * plain.count > record.font.characterCount)
    }
  }

  /// Whether it draws in colour a cluster that it covers. An emoji font makes a flag or a keycap as
  /// a ligature, whose parts needn't be in colour themselves.
  func draws(_ cluster: ClusterRequirement) -> Bool {
    let asksForEmoji = cluster.character.unicodeScalars.contains("\u{FE0F}")
    return cluster.isCovered(by: asksForEmoji ? inColorAsEmoji : inColor)
      || isMostlyColor && cluster.typed.count > 1
  }
}
