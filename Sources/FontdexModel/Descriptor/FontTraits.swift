/// What a face is like. In JSON, an array of names.
public struct FontTraits: OptionSet, Hashable, Sendable {
  /// fontdex's own bits. `FontDescriptor.symbolicTraits` has Apple's.
  public let rawValue: UInt32

  /// Creates a set from fontdex's own bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Weight 600 or more.
  public static var bold: FontTraits { FontTraits(rawValue: 1 << 0) }
  /// Italic or oblique.
  public static var italic: FontTraits { FontTraits(rawValue: 1 << 1) }
  /// Narrower than 100%.
  public static var condensed: FontTraits { FontTraits(rawValue: 1 << 2) }
  /// Wider than 100%.
  public static var expanded: FontTraits { FontTraits(rawValue: 1 << 3) }
  /// Its Latin letters have one advance. Without them, it is declared as fixed pitch.
  public static var monospace: FontTraits { FontTraits(rawValue: 1 << 4) }
  /// Has vertical metrics.
  public static var vertical: FontTraits { FontTraits(rawValue: 1 << 5) }
  /// Has colour glyphs: `COLR`, `CBDT`, `sbix` or `SVG`.
  public static var color: FontTraits { FontTraits(rawValue: 1 << 6) }
  /// Has variation axes.
  public static var variable: FontTraits { FontTraits(rawValue: 1 << 7) }
  /// Has a symbol encoding, or is classed as symbolic.
  public static var symbol: FontTraits { FontTraits(rawValue: 1 << 8) }

  /// In the order of their bits.
  package static let allNames: [String] = [
    "bold", "italic", "condensed", "expanded", "monospace", "vertical", "color", "variable",
    "symbol",
  ]

  /// The trait with this name, such as `"monospace"`.
  public init?(name: String) {
    guard let bit = Self.allNames.firstIndex(of: name) else { return nil }
    rawValue = 1 << bit
  }

  /// The traits' names, in a fixed order.
  public var names: [String] {
    var names: [String] = []
    var bits = rawValue & (1 << Self.allNames.count - 1)
    while bits != 0 {
      names.append(Self.allNames[bits.trailingZeroBitCount])
      bits &= bits - 1
    }
    return names
  }

  /// The bits that `UIFontDescriptor.SymbolicTraits` and Core Text use for the same traits.
  var appleBits: UInt32 {
    var bits: UInt32 = 0
    if contains(.italic) { bits |= 0x1 }
    if contains(.bold) { bits |= 0x2 }
    if contains(.expanded) { bits |= 0x20 }
    if contains(.condensed) { bits |= 0x40 }
    if contains(.monospace) { bits |= 0x400 }
    if contains(.vertical) { bits |= 0x800 }
    if contains(.color) { bits |= 0x2000 }
    return bits
  }
}

extension FontTraits: Codable {
  /// Reads an array of names, passing over any that a later release added.
  public init(from decoder: any Decoder) throws {
    self.init(try [String](from: decoder).compactMap(FontTraits.init(name:)))
  }

  /// Writes an array of names.
  public func encode(to encoder: any Encoder) throws { try names.encode(to: encoder) }
}
