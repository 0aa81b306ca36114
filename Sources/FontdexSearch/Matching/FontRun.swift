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

  /// A long text has very many runs in a few fonts, so the runs share these.
  private final class Setting: Hashable, Sendable {
    let font: FontDescriptor?
    let coordinates: [String: Double]
    let quality: Quality

    init(font: FontDescriptor?, coordinates: [String: Double], quality: Quality) {
      self.font = font
      self.coordinates = coordinates
      self.quality = quality
    }

    static func == (left: Setting, right: Setting) -> Bool {
      left.font == right.font && left.coordinates == right.coordinates
        && left.quality == right.quality
    }

    func hash(into hasher: inout Hasher) { hasher.combine(font) }
  }

  /// The text; empty if none was given.
  public internal(set) var text: String
  private let setting: Setting

  /// The font; `nil` if the quality is `missing`.
  public var font: FontDescriptor? { setting.font }
  /// The axis values to set, by tag; empty for a static font.
  public var coordinates: [String: Double] { setting.coordinates }
  /// How the font came to be chosen.
  public var quality: Quality { setting.quality }

  init(text: String, font: FontDescriptor?, coordinates: [String: Double], quality: Quality) {
    self.text = text
    setting = Setting(font: font, coordinates: coordinates, quality: quality)
  }

  private enum CodingKeys: CodingKey { case text, font, coordinates, quality }

  /// Reads the keys of the command's JSON.
  public init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    self.init(
      text: try values.decode(String.self, forKey: .text),
      font: try values.decodeIfPresent(FontDescriptor.self, forKey: .font),
      coordinates: try values.decode([String: Double].self, forKey: .coordinates),
      quality: try values.decode(Quality.self, forKey: .quality))
  }

  /// Writes `font` as null where there is none.
  public func encode(to encoder: any Encoder) throws {
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(text, forKey: .text)
    try values.encode(font, forKey: .font)
    try values.encode(coordinates, forKey: .coordinates)
    try values.encode(quality, forKey: .quality)
  }
}
