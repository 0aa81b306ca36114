import FontdexModel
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
    return Ranking(of: copies.map { $0.font }, preferring: isPreferred).order.map { copies[$0] }
  }

  /// The position of the copy that `ranked` puts first; `nil` if there are none.
  package static func position(
    ofBestIn copies: [FontDescriptor],
    preferring isPreferred: (FontDescriptor) -> Bool = { _ in false }
  ) -> Int? {
    copies.count > 1 ? Ranking(of: copies, preferring: isPreferred).first : copies.indices.first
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

  private struct Ranking {
    private let fonts: [FontDescriptor]
    private let qualities: [Quality]
    private let namings: [Int]

    init(of fonts: [FontDescriptor], preferring isPreferred: (FontDescriptor) -> Bool) {
      let most = fonts.reduce(0) { max($0, $1.characterCount) }
      self.fonts = fonts
      qualities = fonts.map { Quality(of: $0, mostCharacters: most, isPreferred: isPreferred($0)) }
      namings = fonts.map(Self.naming(of:))
    }

    /// The lower the better: 0 for a file that is named after its font, then the shortest name that begins
    /// with its family, which puts `Inter[wght].ttf` before `Inter[wght] (1).ttf`.
    private static func naming(of font: FontDescriptor) -> Int {
      let stem = FoldedName(FilePath.stem(of: font.path))
      if stem.matches(font.postScriptName) || stem.matches(font.fullName) { return 0 }
      return stem.bytes.starts(with: FoldedName(font.family).bytes) ? stem.bytes.count : .max
    }

    var order: [Int] {
      var knownDetours = [Int?](repeating: nil, count: fonts.count)
      func cachedDetour(at position: Int) -> Int {
        let detour = knownDetours[position] ?? detour(at: position)
        knownDetours[position] = detour
        return detour
      }
      return fonts.indices.ordered { precedes($0, $1, detour: cachedDetour) }
    }

    /// Links are rare, so this supposes that there are none, and asks the disk only about the winner.
    var first: Int? {
      guard let winner = fonts.indices.min(by: { precedes($0, $1) { _ in 0 } }) else { return nil }
      let isTied = qualities.count { $0 == qualities[winner] } > 1
      return isTied && detour(at: winner) > 0 ? order.first : winner
    }

    /// `detour` is asked only about copies that are otherwise alike.
    private func precedes(_ left: Int, _ right: Int, detour: (Int) -> Int) -> Bool {
      if qualities[left] != qualities[right] {
        return qualities[left].isBetter(than: qualities[right])
      }
      let leftPlace = (detour(left), namings[left], fonts[left].path.utf8.count)
      let rightPlace = (detour(right), namings[right], fonts[right].path.utf8.count)
      if leftPlace != rightPlace { return leftPlace < rightPlace }
      return FontOrder.prefers(fonts[left], to: fonts[right])
    }

    /// 0 for a file's own path, 1 for one through a linked folder, 2 for a link to the file, and 3 for a
    /// member of a zip archive.
    private func detour(at position: Int) -> Int {
      let path = fonts[position].path
      if FilePath.resolved(path) == path { return 0 }
      if FilePath.archive(holding: path) != nil { return 3 }
      return FilePath.isLink(path) ? 2 : 1
    }
  }

  private struct Quality: Equatable {
    let flaws: Int
    let version: FontVersion
    /// The lower number is the better, and the first that differs decides.
    let details: [Int]

    init(of font: FontDescriptor, mostCharacters: Int, isPreferred: Bool) {
      flaws =
        (FilePath.isInTrash(font.path) ? 2 : 0)
        + (FontRelation.isSubset(font.characterCount, of: mostCharacters) ? 1 : 0)
      version = FontVersion(font.version)
      let plainness = FontOrder.Plainness(ofStyle: font.style)
      details = [
        FilePath.isFontInUse(font.path) ? 0 : 1, isPreferred ? 0 : 1, plainness.otherWordCount,
        plainness.styleWordCount,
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
    let copies = fonts.indices.filter {
      ![.clash, .unrelated].contains(fonts[$0].relation(to: fonts[chosen]))
    }
    return BestCopy.position(ofBestIn: copies.map { fonts[$0] }).map { self[copies[$0]] }
  }
}

extension FilePath {
  /// Whether a file is one that programs take for a font, and no backup or object of git's.
  package static func isFontInUse(_ path: String) -> Bool {
    ContainerFormat.fontExtensions.contains(FilePath.fileExtension(of: path))
      && !name(of: path).hasPrefix("._")
      && !path.utf8.split(separator: UInt8(ascii: "/")).contains { $0.elementsEqual(".git".utf8) }
  }
}
