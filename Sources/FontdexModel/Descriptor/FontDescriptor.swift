import FontdexSupport
import Foundation

/// One face of a font file, or one named instance of a variable face.
public struct FontDescriptor: Hashable, Sendable, Identifiable {
  /// The file's absolute path; for bytes in memory, the name that they were given.
  public var path: String = ""
  /// The position in a collection, otherwise 0.
  public var faceIndex: Int = 0
  /// The position in `fvar`; `nil` for the face itself.
  public var instanceIndex: Int?

  /// The typographic family, such as `Inter`.
  public var family: String = ""
  /// The style within the family, such as `Semi Bold Italic`.
  public var style: String = ""
  /// The name of this very face, for people.
  public var fullName: String = ""
  /// The name that `Font.custom` and `UIFont(name:size:)` take. It need not be unique.
  public var postScriptName: String = ""
  /// The name that Adobe's rule gives an instance for which the file has none.
  public var adobePostScriptName: String?
  /// Whether `postScriptName` was worked out because the file doesn't spell it out.
  public var postScriptNameIsDerived: Bool = false
  /// Legacy and translated family names.
  public var familyAliases: [String] = []
  /// Other full names and PostScript names that find this face.
  public var faceAliases: [String] = []

  /// The kind of file.
  public var container: FontContainer = .sfnt
  /// How the glyphs are stored; `nil` if the face has none.
  public var outlines: FontOutlines?
  /// The CSS weight, corrected where the style's name contradicts `declaredWeight`.
  public var weight: FontWeight = .regular
  /// `usWeightClass` as stored.
  public var declaredWeight: Int?
  /// The CSS width.
  public var width: FontWidth = .normal
  /// Upright, italic or oblique.
  public var slant: FontSlant = .normal
  /// What the face is like.
  public var traits: FontTraits = []
  /// The raw value for `UIFontDescriptor.SymbolicTraits`, with the family class in the top 4 bits.
  public var symbolicTraits: UInt32 = 0

  /// The variation axes; empty for a static font.
  public var axes: [FontAxis] = []
  /// Where on its axes this face or instance lies, by tag.
  public var coordinates: [String: Double] = [:]
  /// The weights that the `wght` axis reaches; `nil` without one, or if it has a scale of its own.
  public var weightRange: ClosedRange<FontWeight>?
  /// The widths that the `wdth` axis reaches; `nil` without one, or if it has a scale of its own.
  public var widthRange: ClosedRange<FontWidth>?

  /// The version string, else the header's revision.
  public var version: String?
  /// The foundry's four-letter code.
  public var vendor: String?
  /// What the font allows in documents and apps; `nil` if it doesn't say.
  public var embedding: FontEmbedding?
  /// Whether the font may only be embedded whole.
  public var forbidsSubsetting: Bool = false
  /// Whether only the font's bitmaps may be embedded.
  public var embedsBitmapsOnly: Bool = false
  /// Where the font says its licence is. This is the font's own text, not a checked URL.
  public var licenseURL: String?

  /// The number of glyphs.
  public var glyphCount: Int?
  /// The number of characters that the best `cmap` maps to a glyph.
  public var characterCount: Int = 0
  /// The sorted, distinct OpenType feature tags.
  public var features: [String] = []

  /// The broad kind of design, measured from the glyphs where the name doesn't tell.
  public var category: FontCategory?
  /// Who drew the font, in its own words.
  public var designer: String?
  /// Who made or publishes it, in its own words.
  public var manufacturer: String?
  /// The SPDX identifier of the licence that the font names, or an expression such as
  /// `MIT OR OFL-1.1`. It is a claim, not legal advice.
  public var license: String?
  /// The ISO 15924 codes of the scripts whose letters it has, in order.
  public var scripts: [String] = []
  /// How many letters lead to a glyph that draws nothing. They don't count as covered.
  public var blankLetterCount: Int = 0
  /// Whether the default digits all have one width.
  public var hasTabularDigits: Bool = false
  /// Whether it has the feature `tnum`, and its digits differ in width even with that.
  public var hasUnevenTabularDigits: Bool = false
  /// The size in points that the design is meant for.
  public var opticalSize: Double?
  /// What lays out its lines.
  public var metrics: FontMetrics?

  package var origin: FontOrigin = .unknown

  package var isInMemory: Bool { origin.memoryHash != nil }

  package init() {}

  /// Makes up a descriptor, for previews and tests. Set its other properties afterwards.
  ///
  /// The full name follows from the family and style, and so does the PostScript name unless one
  /// is given. The traits `bold`, `italic`, `condensed` and `expanded` follow from the weight,
  /// slant and width alone, whether or not `traits` has them.
  public init(
    family: String, style: String = "Regular", postScriptName: String? = nil,
    weight: FontWeight = .regular, width: FontWidth = .normal, slant: FontSlant = .normal,
    traits: FontTraits = [], path: String? = nil
  ) {
    self.family = family
    self.style = style
    self.weight = weight
    self.width = width
    self.slant = slant
    self.traits = traits
    fullName = derivedFullName
    self.postScriptName = postScriptName ?? derivedPostScriptName
    // The path is part of the identity, so a list of made-up fonts needs one for each.
    self.path = path ?? "\(self.postScriptName).ttf"
    deriveTraits(familyClass: 0)
  }

  /// What tells descriptors apart: path, face and instance, and for a font from memory its bytes.
  public struct ID: Hashable, Sendable {
    // Bytes, because `String` takes two differently normalized file names for one.
    package let path: [UInt8]
    package let faceIndex: Int
    package var instanceIndex: Int?
    let memoryHash: UInt64?
  }

  /// The path, face and instance.
  public var id: ID {
    ID(
      path: Array(path.utf8), faceIndex: faceIndex, instanceIndex: instanceIndex,
      memoryHash: origin.memoryHash)
  }

  /// The same for a face and all of its instances.
  package var faceID: ID {
    var id = id
    id.instanceIndex = nil
    return id
  }

  package func withPath(_ path: String) -> FontDescriptor {
    var font = self
    font.path = path
    return font
  }

  /// Apple's systems keep the fonts whose names begin with a dot for themselves. An app that asks
  /// for one by name gets Times.
  package var isPrivate: Bool {
    family.utf8.first == UInt8(ascii: ".") || postScriptName.utf8.first == UInt8(ascii: ".")
  }

  /// The font's file.
  public var url: URL { URL(fileURLWithPath: path, isDirectory: false) }

  /// Whether the font's file is of a kind that is made for browsers.
  package var isWebFont: Bool { container.format.isWebFont }

  /// What the licence bits do that forbids passing the whole font on; `nil` if nothing does.
  ///
  /// https://learn.microsoft.com/typography/opentype/spec/os2#fstype
  package var embeddingProhibition: String? {
    if embedding == .restricted { return "restricts embedding" }
    return embedsBitmapsOnly && outlines != .bitmap ? "allows embedding only bitmaps" : nil
  }

  package var fileName: String { FilePath.name(of: path) }

  /// What follows a path where the file has several faces.
  package static func faceNote(container: FontContainer, faceIndex: Int) -> String {
    container == .collection || faceIndex > 0 ? " (face \(faceIndex))" : ""
  }

  /// Sets the traits that follow from weight, width and slant, and Apple's bits for all of them.
  package mutating func deriveTraits(familyClass: UInt32) {
    traits.subtract([.bold, .italic, .condensed, .expanded])
    if weight >= .semibold { traits.insert(.bold) }
    if slant != .normal { traits.insert(.italic) }
    if width < .normal { traits.insert(.condensed) }
    if width > .normal { traits.insert(.expanded) }
    symbolicTraits = traits.appleBits | familyClass << 28
  }

  /// The full name of a face that states none.
  package var derivedFullName: String { style == "Regular" ? family : "\(family) \(style)" }

  /// A legacy style is Regular, Bold, Italic or Bold Italic, and any other words go to the family.
  ///
  /// An oblique face takes the italic's place, unless it stands `besideItalic`.
  package func legacyNames(besideItalic: Bool) -> (family: String, isBold: Bool, isItalic: Bool) {
    let stated = StyleWords(style)
    let isBold = stated.weight == .bold
    let isItalic =
      stated.slant == .italic || (stated.slant != nil || slant != .normal) && !besideItalic
    let others = style.split(separator: " ").map(String.init).filter { word in
      let own = StyleWords(word)
      let isLinked =
        own.isAllStyle && own.width == nil && !own.endsInDegree && (own.weight == nil || isBold)
        && (own.slant == nil || isItalic)
      return !isLinked
        && !family.split(separator: " ").contains { FoldedName(word).matches(String($0)) }
    }
    return (([family] + others).joined(by: " "), isBold, isItalic)
  }

  /// Family and style, without the characters that PostScript forbids.
  package var derivedPostScriptName: String {
    let name = style == "Regular" ? family : "\(family)-\(style)"
    let allowed = name.filter { !$0.isWhitespace && !"[](){}<>/%".contains($0) }
    return allowed.isEmpty ? name : allowed
  }
}
