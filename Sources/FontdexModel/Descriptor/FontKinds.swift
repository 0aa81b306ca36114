/// Whether a face is upright.
public struct FontSlant: RawRepresentable, Hashable, Codable, Sendable, CaseIterable {
  /// The spelling in JSON and on the command line.
  public let rawValue: String

  /// Takes any spelling, since a later release may add values.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Upright.
  public static var normal: FontSlant { FontSlant(rawValue: "normal") }
  /// Drawn as an italic.
  public static var italic: FontSlant { FontSlant(rawValue: "italic") }
  /// Slanted.
  public static var oblique: FontSlant { FontSlant(rawValue: "oblique") }
  /// The values that this release knows.
  public static var allCases: [FontSlant] { [.normal, .italic, .oblique] }
}

/// The kind of file that holds a face.
public struct FontContainer: RawRepresentable, Hashable, Codable, Sendable, CaseIterable {
  /// The spelling in JSON and on the command line.
  public let rawValue: String

  /// Takes any spelling, since a later release may add values.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// One TrueType or OpenType font: `.ttf`, `.otf`.
  public static var sfnt: FontContainer { FontContainer(rawValue: "sfnt") }
  /// Several fonts: `.ttc`, `.otc`.
  public static var collection: FontContainer { FontContainer(rawValue: "collection") }
  /// A WOFF web font.
  public static var woff: FontContainer { FontContainer(rawValue: "woff") }
  /// A WOFF2 web font or collection.
  public static var woff2: FontContainer { FontContainer(rawValue: "woff2") }
  /// A Mac data-fork suitcase.
  public static var dfont: FontContainer { FontContainer(rawValue: "dfont") }
  /// The values that this release knows.
  public static var allCases: [FontContainer] { ContainerFormat.all.map(\.container) }
}

/// How a face's glyphs are stored.
public struct FontOutlines: RawRepresentable, Hashable, Codable, Sendable, CaseIterable {
  /// The spelling in JSON and on the command line.
  public let rawValue: String

  /// Takes any spelling, since a later release may add values.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Quadratic outlines in `glyf`.
  public static var trueType: FontOutlines { FontOutlines(rawValue: "truetype") }
  /// PostScript outlines in `CFF`.
  public static var cff: FontOutlines { FontOutlines(rawValue: "cff") }
  /// Variable PostScript outlines in `CFF2`.
  public static var cff2: FontOutlines { FontOutlines(rawValue: "cff2") }
  /// Bitmaps only.
  public static var bitmap: FontOutlines { FontOutlines(rawValue: "bitmap") }
  /// The values that this release knows.
  public static var allCases: [FontOutlines] { [.trueType, .cff, .cff2, .bitmap] }
}

/// What a font's `fsType` allows in documents and apps.
public struct FontEmbedding: RawRepresentable, Hashable, Codable, Sendable, CaseIterable {
  /// The spelling in JSON and on the command line.
  public let rawValue: String

  /// Takes any spelling, since a later release may add values.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// It may be embedded and installed.
  public static var installable: FontEmbedding { FontEmbedding(rawValue: "installable") }
  /// It may be embedded in documents that can be edited.
  public static var editable: FontEmbedding { FontEmbedding(rawValue: "editable") }
  /// It may be embedded for viewing and printing only.
  public static var preview: FontEmbedding { FontEmbedding(rawValue: "preview") }
  /// It must not be embedded without the owner's permission.
  public static var restricted: FontEmbedding { FontEmbedding(rawValue: "restricted") }
  /// The values that this release knows.
  public static var allCases: [FontEmbedding] { [.installable, .editable, .preview, .restricted] }
}
