import FontdexSupport

/// Which copy of a font is best. Matching, the generators, `check`, `duplicates` and the picker all
/// ask here. docs/reviewing.md lists the steps.
package enum BestCopy {
  /// - Parameters:
  ///   - copies: Fonts that share a name.
  ///   - isPreferred: Chooses among whole copies of one version.
  /// - Returns: The copies, the best first.
  package static func ranked<Item: FontHolder>(
    _ copies: [Item], preferring isPreferred: (FontDescriptor) -> Bool = { _ in false }
  ) -> [Item] {
    guard copies.count > 1 else { return copies }
    return order(of: copies.map { $0.font }, preferring: isPreferred).map { copies[$0] }
  }

  /// The first of `ranked`, for which the disk is asked about as few copies as can be.
  static func position(ofBestIn fonts: [FontDescriptor]) -> Int? {
    let qualities = qualities(of: fonts) { _ in false }
    guard let best = qualities.min(by: { $0.isBetter(than: $1) }) else { return nil }
    let tied = fonts.indices.filter { qualities[$0] == best }
    guard tied.count > 1 else { return tied.first }
    let shortest = tied.map { fonts[$0].path.utf8.count }.min()
    let likeliest = tied.filter { fonts[$0].path.utf8.count == shortest }
      .min { FontOrder.prefers(fonts[$0], to: fonts[$1]) }
    if let likeliest, detour(of: fonts[likeliest].path) == 0 { return likeliest }
    return order(of: fonts, preferring: { _ in false }).first
  }

  /// Whether a copy has lost much of what another has. A new version may drop a few characters.
  package static func isSubset(_ characterCount: Int, of otherCount: Int) -> Bool {
    characterCount < otherCount - otherCount / 4
  }

  /// What makes one copy better than another, in words; `nil` if it is only a matter of form.
  package static func advantage(of kept: FontDescriptor, over other: FontDescriptor) -> String? {
    let versions = (kept: FontVersion(kept.version), other: FontVersion(other.version))
    if versions.kept > versions.other {
      return "is newer (\(versions.kept.number) against \(versions.other.number))"
    }
    guard kept.characterCount > other.characterCount else { return nil }
    return "has more characters (\(kept.characterCount) against \(other.characterCount))"
  }

  private static func order(
    of fonts: [FontDescriptor], preferring isPreferred: (FontDescriptor) -> Bool
  )
    -> [Int]
  {
    let qualities = qualities(of: fonts, preferring: isPreferred)
    // The disk is asked only about copies that are otherwise alike.
    var knownDetours = [Int?](repeating: nil, count: fonts.count)
    func place(_ position: Int) -> (detour: Int, length: Int) {
      let path = fonts[position].path
      let detour = knownDetours[position] ?? detour(of: path)
      knownDetours[position] = detour
      return (detour, path.utf8.count)
    }
    return fonts.indices.sorted { left, right in
      if qualities[left] != qualities[right] {
        return qualities[left].isBetter(than: qualities[right])
      }
      if place(left) != place(right) { return place(left) < place(right) }
      return FontOrder.prefers(fonts[left], to: fonts[right])
    }
  }

  /// 0 for a file's own path, 1 for one through a linked folder, and 2 for a link to the file.
  private static func detour(of path: String) -> Int {
    FilePath.resolved(path) == path ? 0 : FilePath.isLink(path) ? 2 : 1
  }

  private static func qualities(
    of fonts: [FontDescriptor], preferring isPreferred: (FontDescriptor) -> Bool
  ) -> [Quality] {
    let most = fonts.reduce(0) { max($0, $1.characterCount) }
    return fonts.map { Quality(of: $0, mostCharacters: most, isPreferred: isPreferred($0)) }
  }

  private struct Quality: Equatable {
    let flaws: Int
    let version: FontVersion
    /// The lower number is the better, and the first that differs decides.
    let details: [Int]

    init(of font: FontDescriptor, mostCharacters: Int, isPreferred: Bool) {
      flaws =
        (FilePath.isInTrash(font.path) ? 2 : 0)
        + (isSubset(font.characterCount, of: mostCharacters) ? 1 : 0)
      version = FontVersion(font.version)
      let plainness = FontOrder.Plainness(ofStyle: font.style)
      details = [
        isPreferred ? 0 : 1, plainness.otherWordCount, plainness.styleWordCount,
        font.axes.isEmpty ? 0 : 1, ~font.characterCount, FontOrder.simplicity(of: font.container),
        ~(font.glyphCount ?? 0),
      ]
    }

    func isBetter(than other: Quality) -> Bool {
      if flaws != other.flaws { return flaws < other.flaws }
      if version != other.version { return version > other.version }
      return details.lexicographicallyPrecedes(other.details)
    }
  }
}

extension Array where Element: FontHolder {
  /// The best copy of the font that comes first in some order.
  package func bestCopy(ofFirstBy precedes: (FontDescriptor, FontDescriptor) -> Bool) -> Element? {
    guard count > 1 else { return first }
    let fonts = map { $0.font }
    let chosen = fonts.indices.min { precedes(fonts[$0], fonts[$1]) } ?? 0
    let copies = fonts.indices.filter { fonts[$0].isCopy(of: fonts[chosen]) }
    guard copies.count > 1 else { return self[chosen] }
    return BestCopy.position(ofBestIn: copies.map { fonts[$0] }).map { self[copies[$0]] }
  }
}

extension FontDescriptor {
  /// A variable font's style seldom has the PostScript name of the static font that was made from it.
  fileprivate func isCopy(of other: FontDescriptor) -> Bool {
    guard postScriptName == other.postScriptName else {
      return axes.isEmpty != other.axes.isEmpty && style == other.style && family == other.family
    }
    return style == other.style
      || weight == other.weight && width == other.width && slant == other.slant
  }
}
