import Foundation

/// The glyphs that one grapheme cluster needs.
package struct ClusterRequirement {
  package let character: Character
  /// Those of its scalars that need a glyph, as they were typed.
  package let scalars: [Unicode.Scalar]
  /// Text engines compose what they can, and take apart a letter that the font lacks.
  package let composed: [(scalar: Unicode.Scalar, parts: [Unicode.Scalar])]

  package init(_ character: Character) {
    self.character = character
    scalars = character.unicodeScalars.filter(Self.needsGlyph)
    if scalars.count == 1, let source = Self.source(ofMadeUp: scalars[0]) {
      composed = [(scalars[0], [source])]
      return
    }
    guard !Self.isIndivisible(character) else {
      composed = scalars.map { ($0, [$0]) }
      return
    }
    composed = String(character).precomposedStringWithCanonicalMapping.unicodeScalars
      .filter(Self.needsGlyph)
      .map { scalar in
        // A font's Hangul letters seldom know how to form a syllable.
        let isSyllable = (0xAC00...0xD7A3).contains(scalar.value)
        return (
          scalar,
          isSyllable
            ? [scalar] : Array(String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars)
        )
      }
  }

  /// HarfBuzz makes these characters from another's glyph where a font lacks them.
  private static func source(ofMadeUp scalar: Unicode.Scalar) -> Unicode.Scalar? {
    switch scalar.value {
    case 0xA0, 0x2000...0x200A, 0x202F, 0x205F, 0x3000: " "
    case 0x2011: "\u{2010}"
    default: nil
    }
  }

  /// Normalizing is slow, and leaves these common characters as they are.
  private static func isIndivisible(_ character: Character) -> Bool {
    let scalars = character.unicodeScalars
    guard scalars.count == 1, let value = scalars.first?.value else { return character.isASCII }
    switch value {
    case ..<0xC0, 0x410...0x418, 0x41A...0x438, 0x43A...0x44F, 0x627...0x64A, 0x3400...0x9FFF,
      0xAC00...0xD7A3:
      return true
    default: return false
    }
  }

  var needsNoGlyph: Bool { scalars.isEmpty }

  /// The one scalar that it needs, if there is no other way to set it.
  package var soleScalar: Unicode.Scalar? {
    guard scalars.count == 1, composed.count == 1, composed[0].scalar == scalars[0] else {
      return nil
    }
    return composed[0].parts == scalars ? scalars[0] : nil
  }

  /// Whether it is meant to be shown as a colour picture.
  package var isEmoji: Bool {
    let scalars = character.unicodeScalars
    guard scalars.first?.properties.isEmoji == true, !scalars.contains("\u{FE0E}") else {
      return false
    }
    return scalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiPresentation }
  }

  /// Whether it is an emoji that a font makes of several characters, as a flag is. No table says
  /// which of those a font has.
  var isEmojiSequence: Bool {
    isEmoji && character.unicodeScalars.count { $0 != "\u{FE0F}" } > 1
  }

  /// What it asks of a font, besides having its characters.
  package enum Presentation: Equatable {
    case color
    /// U+FE0E asks for a plain glyph.
    case noColor
    /// The form that this variation selector chooses.
    case variant(UInt32)
  }

  package var presentation: Presentation? {
    guard !character.isASCII else { return nil }
    if isEmoji { return .color }
    switch character.unicodeScalars.dropFirst().first?.value {
    case 0xFE0E?: return .noColor
    case let selector?
    where (0xFE00...0xFE0D).contains(selector) || (0xE0100...0xE01EF).contains(selector):
      return .variant(selector)
    default: return nil
    }
  }

  package func isCovered(by coverage: CharacterCoverage) -> Bool {
    composed.allSatisfy { coverage.contains($0.scalar) || $0.parts.allSatisfy(coverage.contains) }
      || (scalars.count <= composed.count && scalars.allSatisfy(coverage.contains))
  }

  /// The scalars that a font draws for it, in the order of preference of `isCovered(by:)`.
  package func scalars(drawnByFontHaving has: (Unicode.Scalar) -> Bool) -> [Unicode.Scalar] {
    let preferred = composed.flatMap {
      has($0.scalar) || !$0.parts.allSatisfy(has) ? [$0.scalar] : $0.parts
    }
    return preferred.allSatisfy(has) || !scalars.allSatisfy(has) ? preferred : scalars
  }

  static func needsGlyph(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0..<0x20, 0x7F..<0xA0, 0x2028, 0x2029: false
    default: scalar.isASCII || !scalar.properties.isDefaultIgnorableCodePoint
    }
  }
}

/// The distinct clusters of a text that need glyphs, in order.
package struct TextRequirement {
  package let clusters: [ClusterRequirement]

  package init(_ text: String, cluster: (Character) -> ClusterRequirement = ClusterRequirement.init)
  {
    var seen: Set<Character> = []
    clusters = text.compactMap { character in
      guard seen.insert(character).inserted else { return nil }
      let found = cluster(character)
      return found.needsNoGlyph ? nil : found
    }
  }

  package func missingCharacters(in coverage: CharacterCoverage) -> [Character] {
    clusters.filter { !$0.isCovered(by: coverage) }.map(\.character)
  }
}
