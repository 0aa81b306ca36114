import FontdexIndex
import FontdexSupport

/// Divides the files that CSS would describe alike among rules, by the characters that they have.
///
/// A browser loads one file of a rule, so only files with the same characters can share one.
struct FaceParts {
  /// The files of each rule, the best format first. The rules are in the order to write them in.
  let parts: [[FontDescriptor]]
  let notes: [Remark]

  init(_ fonts: [FontDescriptor], coverages: [FontDescriptor.ID: CharacterCoverage]) {
    let ranked = fonts.ordered(by: FontOrder.prefers).groups { [$0.postScriptName, $0.version] }
      .flatMap { BestCopy.ranked($0) }
    var parts: [[FontDescriptor]] = []
    var notes: [Remark] = []
    var places: [CharacterCoverage?: Int] = [:]
    var newer = NewerCharacters()
    for font in ranked {
      let place = places[coverages[font.id]]
      let twin = place.flatMap { parts[$0].first { $0.cssFormat == font.cssFormat } }
      let isOutdated =
        place == nil && font.version != ranked[0].version
        && newer.include(coverages[font.id], of: FontVersion(font.version))
      if twin != nil || isOutdated || font.postScriptName != ranked[0].postScriptName {
        notes.append(
          "left out \(font.path): \((twin ?? ranked[0]).fileName) has the same family, weight, width and style"
        )
      } else if let place {
        parts[place].append(font)
      } else {
        places[coverages[font.id]] = parts.count
        parts.append([font])
        if let coverage = coverages[font.id] { newer.add(coverage, of: FontVersion(font.version)) }
      }
    }
    self.notes = notes
    self.parts = parts.ordered { Self.isOverridden($0[0], by: $1[0]) }.map { part in
      ContainerFormat.cssFormatsBestFirst.flatMap { format in
        part.filter { $0.cssFormat == format }
      }
    }
  }

  /// Whether a font's rule must come before another's. Where rules overlap the later one wins, and
  /// that should be the newer version or, within a version, the smaller set of characters.
  private static func isOverridden(_ font: FontDescriptor, by other: FontDescriptor) -> Bool {
    let version = FontVersion(font.version)
    let otherVersion = FontVersion(other.version)
    if version != otherVersion { return version < otherVersion }
    return font.characterCount > other.characterCount
  }
}

/// The characters of the versions that have been kept. Fonts come with the newest first.
private struct NewerCharacters {
  private var merged: (characters: CharacterCoverage, oldest: FontVersion)?
  /// What has been added since the last merge.
  private var recent: [(characters: CharacterCoverage, version: FontVersion)] = []

  mutating func add(_ characters: CharacterCoverage, of version: FontVersion) {
    recent.append((characters, version))
  }

  /// Whether versions that are newer than one have all of its characters.
  mutating func include(_ characters: CharacterCoverage?, of version: FontVersion) -> Bool {
    let newer = recent.prefix { $0.version > version }
    if let oldest = (newer.map(\.version) + [merged?.oldest].compactMap { $0 }).min(),
      !newer.isEmpty
    {
      let all = newer.map(\.characters) + [merged?.characters].compactMap { $0 }
      merged = (CharacterCoverage(unionOf: all), oldest)
      recent.removeFirst(newer.count)
    }
    guard let merged, merged.oldest > version else { return false }
    return characters?.isCovered(by: merged.characters) == true
  }
}
