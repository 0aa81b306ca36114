import FontdexModel
import FontdexSupport

/// The families that set a text at the same width as a missing one, so that lines break alike.
///
/// Most of the pairings are those of fontconfig's `30-metric-aliases.conf`.
struct Substitutes {
  /// Each entry lists the designs that share their metrics, and each design the names that it has.
  private static let kinships: [[[String]]] = [
    [
      ["Arial", "Liberation Sans", "Arimo", "Albany", "Albany AMT"],
      ["Helvetica", "Nimbus Sans", "Nimbus Sans L", "TeX Gyre Heros"],
    ],
    [
      ["Arial Narrow", "Liberation Sans Narrow"],
      ["Helvetica Narrow", "Nimbus Sans Narrow", "TeX Gyre Heros Cn"],
    ],
    [
      ["Times New Roman", "Liberation Serif", "Tinos", "Thorndale", "Thorndale AMT"],
      ["Times", "Nimbus Roman", "Nimbus Roman No9 L", "TeX Gyre Termes"],
    ],
    [
      ["Courier New", "Liberation Mono", "Cousine", "Cumberland", "Cumberland AMT"],
      ["Courier", "Nimbus Mono PS", "Nimbus Mono L", "TeX Gyre Cursor"],
    ],
    [["Calibri", "Carlito"]], [["Cambria", "Caladea"]], [["Georgia", "Gelasio"]],
    [
      [
        "Palatino", "Palatino Linotype", "P052", "URW Palladio L", "TeX Gyre Pagella",
        "Book Antiqua",
      ]
    ],
    [
      ["ITC Avant Garde Gothic", "AvantGarde", "URW Gothic", "URW Gothic L", "TeX Gyre Adventor"],
      ["Century Gothic"],
    ],
    [
      [
        "ITC Bookman", "Bookman", "URW Bookman", "URW Bookman L", "TeX Gyre Bonum",
        "Bookman Old Style",
      ]
    ],
    [
      [
        "New Century Schoolbook", "NewCenturySchlbk", "C059", "Century Schoolbook L",
        "TeX Gyre Schola", "Century Schoolbook",
      ]
    ],
    [["ITC Zapf Chancery", "Zapf Chancery", "Z003", "URW Chancery L", "TeX Gyre Chorus"]],
    [["Symbol", "Standard Symbols PS", "Standard Symbols L", "SymbolNeu"]],
    [["ITC Zapf Dingbats", "Zapf Dingbats", "D050000L", "Dingbats"]],
    [["Segoe UI", "Selawik"]], [["Comic Sans MS", "Comic Relief"]],
  ]

  private static let places: [(name: [UInt8], kinship: Int, design: Int)] =
    kinships.enumerated().flatMap { kinship, designs in
      designs.enumerated().flatMap { design, names in
        names.map { (FoldedName($0).bytes, kinship, design) }
      }
    }

  /// The nearest in design come first.
  let families: [String]
  /// The style that the name states, if it is a face's, such as `Arial-BoldMT`.
  private let words: StyleWords?

  init?(for name: String) {
    let folded = FoldedName(Self.spelledOut(name)).bytes
    guard
      let place = Self.places.filter({ folded.starts(with: $0.name) })
        .max(by: { $0.name.count < $1.name.count })
    else { return nil }
    // Monotype's PostScript names have these letters around the style.
    var style = folded.dropFirst(place.name.count)
    if style.starts(with: "ps".utf8) { style = style.dropFirst(2) }
    if style.suffix(2).elementsEqual("mt".utf8) { style = style.dropLast(2) }
    let stated = StyleWords(String(decoding: style, as: UTF8.self))
    // Other widths, and weights such as Arial Black, have other metrics. Bookman's styles are Light
    // and Demi, and Zapf Chancery's is Medium.
    let hasOwnWeights = ["Bookman", "Chancery", "Avant"].contains { word in
      Self.kinships[place.kinship][0][0].split(separator: " ").contains(word[...])
    }
    guard stated.otherWordCount == 0, stated.width == nil,
      hasOwnWeights || [nil, .regular, .bold].contains(stated.weight)
    else { return nil }
    words = folded.count == place.name.count ? nil : stated
    var designs = Self.kinships[place.kinship]
    let own = designs.remove(at: place.design)
    families = own + designs.joined()
  }

  /// pdfTeX embeds URW's fonts under abbreviated names, such as `NimbusRomNo9L-MediItal`.
  private static func spelledOut(_ name: String) -> String {
    let families = [
      "NimbusRomNo9L": "Nimbus Roman No9 L", "NimbusSanL": "Nimbus Sans L",
      "NimbusMonL": "Nimbus Mono L",
      "CenturySchL": "Century Schoolbook L", "URWPalladioL": "URW Palladio L",
      "URWBookmanL": "URW Bookman L",
      "URWGothicL": "URW Gothic L", "URWChanceryL": "URW Chancery L",
    ]
    let parts = name.split(separator: "-")
    guard parts.count == 2, let family = families[String(parts[0])] else { return name }
    let isBold =
      ["Bold", "Demi"].contains(where: parts[1].hasPrefix)
      || parts[1].hasPrefix("Medi") && family.hasPrefix("Nimbus")
    return family + (isBold ? " Bold" : " Regular")
      + (["Ital", "Obli"].contains(where: parts[1].hasSuffix) ? " Italic" : "")
  }

  func style(given request: StyleRequest) -> StyleRequest {
    guard let words else { return request }
    return StyleRequest(
      weight: words.weight ?? .regular, slant: words.slant ?? .normal, size: request.size)
  }
}
