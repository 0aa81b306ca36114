import FontdexIndex
import FontdexSupport

/// A font that a subtitle player finds by some name.
///
/// libass goes by name ID 1, and by the full name of a TrueType font or the PostScript name of a CFF one. It ignores
/// only letter case.
struct PlayerFont: FontHolder {
  let font: FontDescriptor
  /// Whether it is an instance that has the name once it is written as a static font.
  let isStatic: Bool

  /// - Parameters:
  ///   - name: The name in the subtitles.
  ///   - index: The fonts.
  ///   - match: What the matcher takes the name for. Only its family and the name's bearers are looked at.
  /// - Returns: The fonts that have the name for a player.
  /// - Throws: If the index can't be read.
  static func all(named name: String, in index: ExtendedIndex, near match: FontDescriptor?) throws
    -> [PlayerFont]
  {
    guard let match else { return [] }
    var query = FontQuery()
    query.allFamilies = ["'\(name)'", match.family]
    let folded = FoldedName(name)
    func isNamed(_ other: String) -> Bool { other.lowercased() == name.lowercased() }
    return try (index.addedFonts + index.index.fonts(matching: query)).compactMap { font in
      guard font.outlines != .bitmap else { return nil }
      let isTrueType = font.outlines == .trueType
      if !font.axes.isEmpty,
        [
          font.legacyNames(besideItalic: false).family,
          isTrueType ? font.fullName : font.postScriptName,
        ].contains(where: isNamed)
      {
        return PlayerFont(font: font, isStatic: true)
      }
      guard font.instanceIndex == nil, font.hasFamilyName(folded) || font.hasFaceName(folded),
        let face = try? font.open(),
        (face.names(withID: 1) + face.names(withID: isTrueType ? 4 : 6)).contains(where: isNamed)
      else { return nil }
      return PlayerFont(font: font, isStatic: false)
    }
  }
}
