/// CSS's `serif`, `sans-serif` and `monospace`.
package enum GenericFamily {
  case serif, sansSerif, monospace

  package init?(name: FoldedName) {
    switch String(decoding: name.bytes, as: UTF8.self) {
    case "serif": self = .serif
    case "sansserif": self = .sansSerif
    case "monospace": self = .monospace
    default: return nil
    }
  }

  /// By traits, then by what the name says, then by the family class, which is often wrong.
  init?(classifying font: FontDescriptor) {
    guard font.traits.isDisjoint(with: [.symbol, .color]) else { return nil }
    let name = FoldedName(font.family)
    let familyClass = font.symbolicTraits >> 28
    if font.traits.contains(.monospace) || font.family.split(separator: " ").contains("Mono") {
      self = .monospace
    } else if Self.sansWords.contains(where: name.contains) {
      self = .sansSerif
    } else if name.contains(Self.serifWord) || (1...7).contains(familyClass) {
      self = .serif
    } else if familyClass == 8 {
      self = .sansSerif
    } else {
      return nil
    }
  }

  /// The traits that `init(classifying:)` reads.
  static var decidingTraits: FontTraits { [.symbol, .color, .monospace] }

  private static let sansWords: [FoldedName] = ["sans", "grotes"].map(FoldedName.init(_:))
  private static let serifWord: FoldedName = FoldedName("serif")

  /// Tried in this order before any font is classified. docs/matching.md repeats them.
  var wellKnownFamilies: [String] {
    switch self {
    case .serif:
      ["Times New Roman", "Times", "Noto Serif", "DejaVu Serif", "Liberation Serif", "Georgia"]
    case .sansSerif:
      [
        "Helvetica", "Helvetica Neue", "Arial", "Noto Sans", "DejaVu Sans", "Liberation Sans",
        "Roboto", "Open Sans",
      ]
    case .monospace:
      [
        "Menlo", "Consolas", "Noto Sans Mono", "DejaVu Sans Mono", "Liberation Mono", "Courier New",
        "Courier",
      ]
    }
  }
}
