/// A set of characters that some faces have besides their coverage.
package struct ExtraSet: Hashable, Sendable {
  package enum Role: Hashable, Sendable {
    /// The characters that are drawn in colour. A colour font without this set draws all so.
    case color
    /// Those, and the characters that are in colour only when U+FE0F follows them.
    case colorAsEmoji
    /// The characters that form a sequence with this variation selector.
    case selector(UInt32)

    package var name: String {
      switch self {
      case .color: "color"
      case .colorAsEmoji: "colorAsEmoji"
      case .selector(let selector): String(selector, radix: 16)
      }
    }

    /// `nil` for a role that a later release added.
    package init?(name: String) {
      let named = [Role.color, .colorAsEmoji].first { $0.name == name }
      guard let role = named ?? UInt32(name, radix: 16).map(Role.selector) else { return nil }
      self = role
    }
  }

  package let role: Role
  package let key: UInt64

  package init(role: Role, key: UInt64) {
    self.role = role
    self.key = key
  }
}

/// What a face's extra sets hold, by role.
package struct ExtraCoverage: Sendable {
  package var sets: [(role: ExtraSet.Role, characters: CharacterCoverage)]

  package init(sets: [(role: ExtraSet.Role, characters: CharacterCoverage)] = []) {
    self.sets = sets
  }

  package func colorCharacters(of font: FontDescriptor, covering all: CharacterCoverage)
    -> CharacterCoverage
  {
    (sets.first { $0.role == .colorAsEmoji } ?? sets.first { $0.role == .color })?.characters
      ?? (font.traits.contains(.color) ? all : CharacterCoverage(ranges: []))
  }

  package var variationSequences: [Unicode.Scalar: CharacterCoverage] {
    sets.reduce(into: [:]) { sequences, set in
      guard case .selector(let code) = set.role, let selector = Unicode.Scalar(code) else { return }
      sequences[selector] = set.characters
    }
  }
}
