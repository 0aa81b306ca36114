import Fontdex

/// Divides the files that CSS would describe alike among rules, by the characters that they have.
///
/// A browser loads one file of a rule, so only files with the same characters can share one.
struct FaceParts {
  /// The files of each rule, the best format first. Where rules overlap the later one wins, so the
  /// newer version comes later, and then the smaller set.
  let parts: [[FontDescriptor]]
  let notes: [String]

  init(_ fonts: [FontDescriptor], coverages: [FontDescriptor.ID: CharacterCoverage]) {
    let ranked = fonts.sorted(by: FontOrder.prefers)
    var (parts, notes): ([[FontDescriptor]], [String]) = ([], [])
    var places: [CharacterCoverage?: Int] = [:]
    for font in ranked {
      let place = places[coverages[font.id]]
      let twin = place.flatMap { parts[$0].first { $0.cssFormat == font.cssFormat } }
      let isOutdated =
        place == nil && font.version != ranked[0].version
        && Self.isSuperseded(font, by: parts.map { $0[0] }, coverages: coverages)
      if twin != nil || isOutdated || font.postScriptName != ranked[0].postScriptName {
        notes.append(
          "left out \(font.path): \((twin ?? ranked[0]).fileName) has the same family, weight, width and style"
        )
      } else if let place {
        parts[place].append(font)
      } else {
        places[coverages[font.id]] = parts.count
        parts.append([font])
      }
    }
    self.notes = notes
    self.parts = parts.sorted { left, right in
      (FontVersion(left[0].version), right[0].characterCount)
        < (FontVersion(right[0].version), left[0].characterCount)
    }.map { part in
      ["woff2", "woff", "opentype", "truetype", "collection"].flatMap { format in
        part.filter { $0.cssFormat == format }
      }
    }
  }

  /// Whether newer versions have all of a font's characters.
  private static func isSuperseded(
    _ font: FontDescriptor, by others: [FontDescriptor],
    coverages: [FontDescriptor.ID: CharacterCoverage]
  ) -> Bool {
    let version = FontVersion(font.version)
    let newer = others.filter { FontVersion($0.version) > version }.compactMap { coverages[$0.id] }
    return !newer.isEmpty && coverages[font.id]?.isCovered(by: newer) == true
  }
}

extension FontDescriptor {
  /// What `format()` calls the font's file.
  var cssFormat: String {
    if container == .sfnt { return outlines == .cff || outlines == .cff2 ? "opentype" : "truetype" }
    return container == .woff2 ? "woff2" : container == .woff ? "woff" : "collection"
  }
}
