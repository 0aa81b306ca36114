/// What to look for. Every condition that is set must hold; an empty query finds all fonts.
///
/// Names compare without regard to case, Unicode normalization, spaces, hyphens and underscores.
public struct FontQuery: Hashable, Sendable {
  /// A name, or words that must each stand inside one of the font's names or be a word of its
  /// designer's, ignoring accents too. The fonts that bear the name come first, and those that need
  /// the designer last.
  public var words: [String]
  /// A family name in any language. If no family has it, any other name that a font goes by.
  public var family: String?
  /// More such names. The font must have one of them, or `family`.
  public var families: [String] = []
  /// A PostScript name, in Apple's or Adobe's form.
  public var postScriptName: String?
  /// The weights to accept. A variable font that reaches them, but has no instance there, gives its nearest instance.
  public var weights: ClosedRange<FontWeight>?
  /// More such ranges. The font must be in one of them, or in `weights`.
  public var weightRanges: [ClosedRange<FontWeight>] = []
  /// The widths to accept, which a variable font may reach in the same way.
  public var widths: ClosedRange<FontWidth>?
  /// More such ranges. The font must be in one of them, or in `widths`.
  public var widthRanges: [ClosedRange<FontWidth>] = []
  /// The slant. The `italic` trait finds italic and oblique together.
  public var slant: FontSlant?
  /// Traits that the font must all have.
  public var traits: FontTraits
  /// Axis tags that it must all have, such as `wght`.
  public var axes: [String]
  /// Feature tags that it must all have, such as `smcp`.
  public var features: [String]
  /// A text that it must be able to set. A flag or a joined emoji asks for a colour font too.
  public var text: String? {
    didSet { needsColor = Self.needsColor(for: text) }
  }
  private var needsColor: Bool
  /// Code points that it must all have.
  public var characters: CharacterCoverage?
  /// Languages whose letters it must all have.
  public var languages: [FontLanguage]
  /// The embedding permission.
  public var embedding: FontEmbedding?
  /// The kind of file.
  public var container: FontContainer?
  /// How the glyphs are stored.
  public var outlines: FontOutlines?
  /// A text that must stand in the file's path, in any letter case.
  public var path: String?
  /// Traits of which it must have none.
  public var excludedTraits: FontTraits
  /// Feature tags of which it must have none.
  public var excludedFeatures: [String]
  /// Categories of which it must have one; `unknown` stands for none.
  public var categories: [FontCategory]
  /// Categories of which it must have none.
  public var excludedCategories: [FontCategory]
  /// Whole words that must each stand in its designer, manufacturer or vendor, ignoring case and accents.
  public var designer: String?
  /// The foundry's four-letter code, in any letter case.
  public var vendor: String?
  /// SPDX identifiers, of which it must have one. One without its version, such as `OFL`, finds
  /// every version. `open` finds the fonts that have any, since all that are recognised are open, and `unknown` the rest.
  public var licenses: [String]
  /// Scripts whose letters it must all have.
  public var scripts: [FontScript]
  /// Whether its digits must have one width, either by default or through the `tnum` feature.
  public var needsTabularFigures: Bool

  /// Creates a query. For a range of weights or widths, set `weights` or `widths` afterwards.
  public init(
    words: [String] = [], family: String? = nil, postScriptName: String? = nil,
    weight: FontWeight? = nil, width: FontWidth? = nil, slant: FontSlant? = nil,
    traits: FontTraits = [], axes: [String] = [], features: [String] = [], text: String? = nil,
    languages: [FontLanguage] = [], embedding: FontEmbedding? = nil,
    container: FontContainer? = nil, outlines: FontOutlines? = nil, path: String? = nil,
    excludedTraits: FontTraits = [], excludedFeatures: [String] = [],
    categories: [FontCategory] = [], excludedCategories: [FontCategory] = [],
    designer: String? = nil, vendor: String? = nil, licenses: [String] = [],
    scripts: [FontScript] = [], needsTabularFigures: Bool = false
  ) {
    self.words = words
    self.family = family
    self.postScriptName = postScriptName
    weights = weight.map { $0...$0 }
    widths = width.map { $0...$0 }
    self.slant = slant
    self.traits = traits
    self.axes = axes
    self.features = features
    self.text = text
    needsColor = Self.needsColor(for: text)
    self.languages = languages
    self.embedding = embedding
    self.container = container
    self.outlines = outlines
    self.path = path
    self.excludedTraits = excludedTraits
    self.excludedFeatures = excludedFeatures
    self.categories = categories
    self.excludedCategories = excludedCategories
    self.designer = designer
    self.vendor = vendor
    self.licenses = licenses
    self.scripts = scripts
    self.needsTabularFigures = needsTabularFigures
  }

  package var allFamilies: [String] {
    get { family.map { [$0] + families } ?? families }
    set { (family, families) = (newValue.first, Array(newValue.dropFirst())) }
  }

  package var allWeights: [ClosedRange<FontWeight>] {
    get { weights.map { [$0] + weightRanges } ?? weightRanges }
    set { (weights, weightRanges) = (newValue.first, Array(newValue.dropFirst())) }
  }

  package var allWidths: [ClosedRange<FontWidth>] {
    get { widths.map { [$0] + widthRanges } ?? widthRanges }
    set { (widths, widthRanges) = (newValue.first, Array(newValue.dropFirst())) }
  }

  package var namesFamily: Bool { family != nil || !families.isEmpty }

  package var limitsWeightOrWidth: Bool {
    weights != nil || widths != nil || !weightRanges.isEmpty || !widthRanges.isEmpty
  }

  private static func needsColor(for text: String?) -> Bool {
    // Every such sequence has a joiner, a keycap or a character beyond the basic plane.
    guard let text,
      text.unicodeScalars.contains(where: {
        $0.value > 0xFFFF || $0 == "\u{200D}" || $0 == "\u{20E3}"
      })
    else { return false }
    return Set(text).contains {
      $0.unicodeScalars.count > 1 && ClusterRequirement($0).isEmojiSequence
    }
  }

  /// Whether any condition concerns a facet's fields.
  package func constrains(_ facet: Facet) -> Bool {
    switch facet {
    case .style:
      limitsWeightOrWidth || slant != nil || !traits.isEmpty || !excludedTraits.isEmpty
        || needsColor || !axes.isEmpty || !languages.isEmpty || !categories.isEmpty
        || !excludedCategories.isEmpty
    case .format: embedding != nil || container != nil || outlines != nil
    case .features: !features.isEmpty || !excludedFeatures.isEmpty || needsTabularFigures
    case .maker: designer != nil || vendor != nil || !licenses.isEmpty
    case .scripts: !scripts.isEmpty
    case .folder: false
    }
  }

  /// The conditions that concern one facet. They read no other fields of the descriptor.
  package func accepts(_ facet: Facet, of font: FontDescriptor) -> Bool {
    func hasFeature(_ tag: String) -> Bool {
      font.features.contains { Self.tag($0, isTypedAs: tag) }
    }
    return switch facet {
    case .style:
      Self.isWithin(font.weight, weights, weightRanges)
        && Self.isWithin(font.width, widths, widthRanges)
        && (slant == nil || slant == font.slant) && font.traits.isSuperset(of: traits)
        && font.traits.isDisjoint(with: excludedTraits)
        && (!needsColor || font.traits.contains(.color))
        && (categories.isEmpty || categories.contains(font.category ?? .unknown))
        && !excludedCategories.contains(font.category ?? .unknown)
        && (languages.isEmpty || !font.traits.contains(.symbol))
        && axes.allSatisfy { tag in font.axes.contains { Self.tag($0.tag, isTypedAs: tag) } }
    case .format:
      (embedding == nil || embedding == font.embedding)
        && (container == nil || container == font.container)
        && (outlines == nil || outlines == font.outlines)
    case .features:
      features.allSatisfy(hasFeature) && !excludedFeatures.contains(where: hasFeature)
        && (!needsTabularFigures || font.hasTabularDigits
          || hasFeature("tnum") && !font.hasUnevenTabularDigits)
    case .maker: acceptsMaker(of: font)
    case .scripts: scripts.allSatisfy { font.scripts.contains($0.code) }
    case .folder: true
    }
  }

  private static func isWithin<Value>(
    _ value: Value, _ range: ClosedRange<Value>?, _ more: [ClosedRange<Value>]
  ) -> Bool {
    (range?.contains(value) ?? more.isEmpty) || more.contains { $0.contains(value) }
  }

  private func acceptsMaker(of font: FontDescriptor) -> Bool {
    if let vendor {
      guard let own = font.vendor, Self.tag(own, isTypedAs: vendor) else { return false }
    }
    if let designer, !font.isMade(by: designer) { return false }
    return licenses.isEmpty
      || licenses.contains { Self.license(font.license ?? "unknown", isTypedAs: $0) }
  }

  /// Nobody types a tag's padding, and few mind its case.
  private static func tag(_ stored: String, isTypedAs typed: String) -> Bool {
    stored.utf8.starts(with: typed.utf8) { $0.lowercased == $1.lowercased }
      && stored.utf8.dropFirst(typed.utf8.count).allSatisfy { $0 == 0x20 }
  }

  /// Any licence of an expression will do, and the prefix of one that SPDX doesn't list needn't be typed.
  private static func license(_ stored: String, isTypedAs typed: String) -> Bool {
    if typed.lowercased() == "open" { return stored != "unknown" }
    let members = stored.utf8.split(separator: 0x20)
    let unlisted = members.filter { $0.starts(with: "LicenseRef-".utf8) }.map { $0.dropFirst(11) }
    return stored == typed
      || (members + unlisted).contains { member in
        member.starts(with: typed.utf8) { $0.lowercased == $1.lowercased }
          && "-.".utf8.contains(member.dropFirst(typed.utf8.count).first ?? UInt8(ascii: "-"))
      }
  }
}

extension FontDescriptor {
  fileprivate func isMade(by words: String) -> Bool {
    let makers = [designer, manufacturer, vendor].compactMap { $0 }
    return FoldedName.words(in: [words]).allSatisfy { makers.contains(where: $0.isWholeWords(in:)) }
  }
}
