import Foundation

/// One face of a font file, or one named instance of a variable face.
public struct FontDescriptor: Hashable, Sendable, Identifiable {
  /// The file's absolute path; for bytes in memory, the name that they were given.
  public internal(set) var path: String = ""
  /// The position in a collection, otherwise 0.
  public internal(set) var faceIndex: Int = 0
  /// The position in `fvar`; `nil` for the face itself.
  public internal(set) var instanceIndex: Int?

  /// The typographic family, such as `Inter`.
  public internal(set) var family: String = ""
  /// The style within the family, such as `Semi Bold Italic`.
  public internal(set) var style: String = ""
  /// The name of this very face, for people.
  public internal(set) var fullName: String = ""
  /// The name that `Font.custom` and `UIFont(name:size:)` take. It need not be unique.
  public internal(set) var postScriptName: String = ""
  /// The name that Adobe's rule gives an instance for which the file has none.
  public internal(set) var adobePostScriptName: String?
  /// Whether `postScriptName` was worked out because the file doesn't spell it out.
  public internal(set) var postScriptNameIsDerived: Bool = false
  /// Legacy and translated family names.
  public internal(set) var familyAliases: [String] = []
  /// Other full names and PostScript names that find this face.
  public internal(set) var faceAliases: [String] = []

  /// The kind of file.
  public internal(set) var container: FontContainer = .sfnt
  /// How the glyphs are stored; `nil` if the face has none.
  public internal(set) var outlines: FontOutlines?
  /// The CSS weight, corrected where the style's name contradicts `declaredWeight`.
  public internal(set) var weight: FontWeight = .regular
  /// `usWeightClass` as stored.
  public internal(set) var declaredWeight: Int?
  /// The CSS width.
  public internal(set) var width: FontWidth = .normal
  /// Upright, italic or oblique.
  public internal(set) var slant: FontSlant = .normal
  /// What the face is like.
  public internal(set) var traits: FontTraits = []
  /// The raw value for `UIFontDescriptor.SymbolicTraits`, with the family class in the top 4 bits.
  public internal(set) var symbolicTraits: UInt32 = 0

  /// The variation axes; empty for a static font.
  public internal(set) var axes: [FontAxis] = []
  /// Where on its axes this face or instance lies, by tag.
  public internal(set) var coordinates: [String: Double] = [:]
  /// The weights that the `wght` axis reaches; `nil` without one, or if it has a scale of its own.
  public internal(set) var weightRange: ClosedRange<FontWeight>?
  /// The widths that the `wdth` axis reaches; `nil` without one, or if it has a scale of its own.
  public internal(set) var widthRange: ClosedRange<FontWidth>?

  /// The version string, else the header's revision.
  public internal(set) var version: String?
  /// The foundry's four-letter code.
  public internal(set) var vendor: String?
  /// What the font allows in documents and apps; `nil` if it doesn't say.
  public internal(set) var embedding: FontEmbedding?
  /// Whether the font may only be embedded whole.
  public internal(set) var forbidsSubsetting: Bool = false
  /// Whether only the font's bitmaps may be embedded.
  public internal(set) var embedsBitmapsOnly: Bool = false
  /// Where the font says its licence is. This is the font's own text, not a checked URL.
  public internal(set) var licenseURL: String?

  /// The number of glyphs.
  public internal(set) var glyphCount: Int?
  /// The number of characters that the best `cmap` maps to a glyph.
  public internal(set) var characterCount: Int = 0
  /// The sorted, distinct OpenType feature tags.
  public internal(set) var features: [String] = []

  /// What tells descriptors apart: path, face and instance.
  public struct ID: Hashable, Sendable {
    // Bytes, because `String` takes two differently normalized file names for one.
    let path: [UInt8]
    let faceIndex: Int
    let instanceIndex: Int?
  }

  /// The path, face and instance.
  public var id: ID {
    ID(path: Array(path.utf8), faceIndex: faceIndex, instanceIndex: instanceIndex)
  }

  /// The same for a face and all of its instances.
  package var faceID: ID { ID(path: Array(path.utf8), faceIndex: faceIndex, instanceIndex: nil) }

  package func withPath(_ path: String) -> FontDescriptor {
    var font = self
    font.path = path
    return font
  }

  /// The font's file.
  public var url: URL { URL(fileURLWithPath: path, isDirectory: false) }

  /// Every face and named instance in a file.
  public static func all(in url: URL) throws -> [FontDescriptor] {
    try FontFile(contentsOf: url).fonts
  }

  /// Every face and named instance in a font file's bytes.
  ///
  /// - Parameters:
  ///   - data: The whole file.
  ///   - name: Stands for the path, and names a font that has no name of its own.
  /// - Returns: The descriptors, in the file's order.
  /// - Throws: `FontdexError` if the bytes are not a readable font.
  public static func all(in data: Data, name: String = "Untitled") throws -> [FontDescriptor] {
    try FontFile(data: data, name: name).fonts
  }
}
