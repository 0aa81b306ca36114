import FontdexModel

/// A stretch of text, and the font to set it in.
public struct FontRun: Hashable, Sendable, Codable {
  /// How a run's font came to be chosen.
  public struct Quality: RawRepresentable, Hashable, Codable, Sendable {
    /// The spelling in JSON.
    public let rawValue: String

    /// Takes any spelling, since a later release may add values.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A listed family in the very style asked for, or a face that was named.
    public static var exact: Quality { Quality(rawValue: "exact") }
    /// A listed family in the nearest style that it has.
    public static var nearest: Quality { Quality(rawValue: "nearest") }
    /// A family with the metrics of a listed one that is missing.
    public static var substitute: Quality { Quality(rawValue: "substitute") }
    /// A font that wasn't listed.
    public static var fallback: Quality { Quality(rawValue: "fallback") }
    /// No font at all.
    public static var missing: Quality { Quality(rawValue: "missing") }
  }

  /// The text; empty if none was given.
  public internal(set) var text: String
  /// The font; `nil` if the quality is `missing`.
  public let font: FontDescriptor?
  /// The axis values to set, by tag; empty for a static font.
  public let coordinates: [String: Double]
  /// How the font came to be chosen.
  public let quality: Quality

  private enum CodingKeys: CodingKey { case text, font, coordinates, quality }

  /// Writes `font` as null where there is none.
  public func encode(to encoder: any Encoder) throws {
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(text, forKey: .text)
    try values.encode(font, forKey: .font)
    try values.encode(coordinates, forKey: .coordinates)
    try values.encode(quality, forKey: .quality)
  }
}
