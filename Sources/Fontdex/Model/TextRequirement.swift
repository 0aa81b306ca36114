import Foundation

/// The glyphs that one grapheme cluster needs.
package struct ClusterRequirement {
  package let character: Character
  let typed: [Unicode.Scalar]
  /// Text engines compose what they can, and take apart a letter that the font lacks.
  let composed: [(scalar: Unicode.Scalar, parts: [Unicode.Scalar])]

  package init(_ character: Character) {
    self.character = character
    typed = character.unicodeScalars.filter(Self.needsGlyph)
    guard !character.isASCII else {
      composed = typed.map { ($0, [$0]) }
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

  var needsNoGlyph: Bool { typed.isEmpty }

  /// The one scalar that it needs, if there is no other way to set it.
  var soleScalar: Unicode.Scalar? {
    guard typed.count == 1, composed.count == 1, composed[0].scalar == typed[0] else { return nil }
    return composed[0].parts == typed ? typed[0] : nil
  }

  var highestScalar: UInt32 {
    (typed + composed.flatMap { [$0.scalar] + $0.parts }).map(\.value).max() ?? 0
  }

  /// Whether it is meant to be shown as a colour picture.
  package var isEmoji: Bool {
    let scalars = character.unicodeScalars
    guard scalars.first?.properties.isEmoji == true, !scalars.contains("\u{FE0E}") else {
      return false
    }
    return scalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiPresentation }
  }

  package func isCovered(by coverage: CharacterCoverage) -> Bool {
    composed.allSatisfy { coverage.contains($0.scalar) || $0.parts.allSatisfy(coverage.contains) }
      || (typed.count <= composed.count && typed.allSatisfy(coverage.contains))
  }

  private static func needsGlyph(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0..<0x20, 0x7F..<0xA0, 0x2028, 0x2029: false
    default: scalar.isASCII || !scalar.properties.isDefaultIgnorableCodePoint
    }
  }
}

/// The distinct clusters of a text that need glyphs, in order.
struct TextRequirement {
  let clusters: [ClusterRequirement]

  init(_ text: String) {
    var seen: Set<Character> = []
    clusters = text.compactMap { character in
      guard seen.insert(character).inserted else { return nil }
      let cluster = ClusterRequirement(character)
      return cluster.needsNoGlyph ? nil : cluster
    }
  }

  /// Coverage above this needn't be read.
  var highestScalar: UInt32 { clusters.map(\.highestScalar).max() ?? 0 }

  func isCovered(by coverage: CharacterCoverage) -> Bool {
    clusters.allSatisfy { $0.isCovered(by: coverage) }
  }

  func missingCharacters(in coverage: CharacterCoverage) -> [Character] {
    clusters.filter { !$0.isCovered(by: coverage) }.map(\.character)
  }
}
