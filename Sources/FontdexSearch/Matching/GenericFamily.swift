import FontdexModel

/// A name that stands for a kind of font, as in CSS. docs/matching.md repeats the families.
struct GenericFamily: Sendable {
  let name: String
  /// Tried first, in this order.
  var wellKnown: [String] = []
  /// The kind of font to look for next.
  var category: FontCategory?
  /// What the name of such a family has in it, where no category tells.
  var nameWord: String?
  /// The language whose script it belongs to.
  var language: String?
  /// The generic family that stands in when the index has no font of this kind.
  private var parentName: String?

  var parent: GenericFamily? { parentName.flatMap(Self.named) }

  /// The kind of font that goes with it.
  var likeness: FontCategory? { category ?? parent?.likeness }

  /// Whether the name is always generic. For the other names, a real family of that name comes first.
  var isKeyword: Bool { ["serif", "sans-serif", "monospace"].contains(name) }

  static func named(_ name: String) -> GenericFamily? {
    let folded = FoldedName(name)
    return all.first { folded.matches($0.name) }
  }

  static let serif: GenericFamily = GenericFamily(
    name: "serif",
    wellKnown: [
      "Times New Roman", "Times", "Noto Serif", "DejaVu Serif", "Liberation Serif", "Georgia",
    ],
    category: .serif)

  static let sansSerif: GenericFamily = GenericFamily(
    name: "sans-serif",
    wellKnown: [
      "Helvetica", "Helvetica Neue", "Arial", "Noto Sans", "DejaVu Sans", "Liberation Sans",
      "Roboto",
      "Open Sans",
    ], category: .sansSerif)

  static let monospace: GenericFamily = GenericFamily(
    name: "monospace",
    wellKnown: [
      "Menlo", "Consolas", "Noto Sans Mono", "DejaVu Sans Mono", "Liberation Mono", "Courier New",
      "Courier",
    ], category: .monospace)

  static let emoji: GenericFamily = GenericFamily(
    name: "emoji",
    wellKnown: [
      "Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", "Twemoji Mozilla",
      "Twitter Color Emoji",
    ])

  private static let all: [GenericFamily] = {
    func kind(
      _ name: String, _ wellKnown: [String] = [], category: FontCategory? = nil,
      word: String? = nil, language: String? = nil, orElse parent: String
    ) -> GenericFamily {
      GenericFamily(
        name: name, wellKnown: wellKnown, category: category, nameWord: word, language: language,
        parentName: parent)
    }
    return [
      serif, sansSerif, monospace, emoji,
      kind(
        "cursive", ["Apple Chancery", "Comic Sans MS", "Comic Neue", "Z003", "TeX Gyre Chorus"],
        category: .handwriting, orElse: "serif"),
      kind("fantasy", ["Papyrus", "Impact", "Luminari", "Copperplate"], orElse: "cursive"),
      kind(
        "system-ui", ["SF Pro", "SF Pro Text", "Segoe UI", "Adwaita Sans", "Cantarell", "Ubuntu"],
        orElse: "sans-serif"),
      kind("ui-serif", ["New York"], orElse: "serif"), kind("ui-sans-serif", orElse: "system-ui"),
      kind("ui-monospace", ["SF Mono", "Cascadia Mono", "Adwaita Mono"], orElse: "monospace"),
      kind(
        "ui-rounded", ["SF Pro Rounded", "Arial Rounded MT Bold", "Nunito", "Quicksand"],
        word: "round", orElse: "system-ui"),
      kind(
        "math", ["STIX Two Math", "Cambria Math", "Latin Modern Math", "Noto Sans Math"],
        word: "math",
        orElse: "serif"),
      kind(
        "fangsong", ["FangSong", "STFangsong", "FandolFang"], word: "fangsong", language: "zh",
        orElse: "serif"),
      kind("generic(fangsong)", orElse: "fangsong"),
      kind(
        "generic(kai)", ["KaiTi", "Kaiti SC", "STKaiti", "AR PL UKai CN"], word: "kai",
        language: "zh", orElse: "serif"),
      kind(
        "generic(khmer-mul)", ["Khmer OS Muol", "Moul", "MoolBoran"], word: "muol", language: "km",
        orElse: "serif"),
      kind(
        "generic(nastaliq)", ["Noto Nastaliq Urdu", "Urdu Typesetting"], word: "nastal",
        language: "ur", orElse: "serif"),
      kind("sans", orElse: "sans-serif"), kind("mono", orElse: "monospace"),
      kind("-apple-system", orElse: "system-ui"), kind("BlinkMacSystemFont", orElse: "system-ui"),
    ]
  }()
}
