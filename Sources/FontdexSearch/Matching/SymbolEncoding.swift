import FontdexModel

/// The characters behind the private codes, U+F020 to U+F0FF, at which documents ask for Symbol and Wingdings.
///
/// The values are those of Adobe's `symbol.txt`, and of the Unicode proposal N4363 for the usual list markers.
package enum SymbolEncoding {
  case symbol, wingdings

  private static let lowSymbols: [Unicode.Scalar] = Array(
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
      .unicodeScalars)
  private static let highSymbols: [Unicode.Scalar] = Array(
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑".unicodeScalars)
  /// Where Unicode's own choice is a rare character, this is the common one of the same shape.
  private static let markers: [Int: Unicode.Scalar] = [
    0x20: " ", 0x28: "☎", 0x2A: "✉", 0x46: "☞", 0x4A: "☺", 0x4C: "☹", 0x6C: "●", 0x6D: "❍",
    0x6E: "■", 0x6F: "□",
    0x70: "□", 0x71: "❑", 0x72: "❒", 0x75: "◆", 0x76: "❖", 0x77: "◆", 0x9E: "·", 0x9F: "•",
    0xA1: "○", 0xA7: "▪",
    0xA8: "◻", 0xAB: "★", 0xD8: "➢", 0xDF: "←", 0xE0: "→", 0xE1: "↑", 0xE2: "↓", 0xE8: "➔",
    0xF0: "⇨", 0xFB: "✗",
    0xFC: "✓", 0xFD: "☒", 0xFE: "☑",
  ]

  package init?(ofFontNamed name: String) {
    switch KnownFont(name).family {
    case "Symbol": self = .symbol
    case "Wingdings": self = .wingdings
    default: return nil
    }
  }

  package func character(at code: Int) -> Unicode.Scalar? {
    guard self == .symbol else { return Self.markers[code] }
    if Self.lowSymbols.indices.contains(code - 0x20) { return Self.lowSymbols[code - 0x20] }
    return Self.highSymbols.indices.contains(code - 0xA0) ? Self.highSymbols[code - 0xA0] : nil
  }
}
