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
    /// A family that looks like a listed one that is missing, but may set a text at another width.
    public static var similar: Quality { Quality(rawValue: "similar") }
    /// A font that wasn't listed.
    public static var fallback: Quality { Quality(rawValue: "fallback") }
    /// No font at all.
    public static var missing: Quality { Quality(rawValue: "missing") }
  }

  /// What the caller should fake, because the font lacks the style that was asked for.
  public enum Synthesis: String, Hashable, Codable, Sendable {
    /// Thicken the outlines.
    case bold
    /// Slant the outlines; browsers use about 14 degrees.
    case oblique
  }

  /// A long text has very many runs in a few fonts, so the runs share these.
  private final class Setting: Hashable, Sendable {
    let font: FontDescriptor?
    let coordinates: [String: Double]
    let quality: Quality
    let requested: String?
    let synthesis: [Synthesis]

    init(
      font: FontDescriptor?, coordinates: [String: Double], quality: Quality, requested: String?,
      synthesis: [Synthesis]
    ) {
      self.font = font
      self.coordinates = coordinates
      self.quality = quality
      self.requested = requested
      self.synthesis = synthesis
    }

    static func == (left: Setting, right: Setting) -> Bool {
      left.font == right.font && left.coordinates == right.coordinates
        && left.quality == right.quality
        && left.requested == right.requested && left.synthesis == right.synthesis
    }

    func hash(into hasher: inout Hasher) { hasher.combine(font) }
  }

  /// The text to draw; empty if none was given. It differs from the request's only where a private code of
  /// Symbol or Wingdings has become the character that the font has.
  public internal(set) var text: String = ""
  /// Where the run starts in the request's text, in UTF-8 bytes.
  public internal(set) var start: Int = 0
  /// Where it ends.
  public internal(set) var end: Int = 0
  private let setting: Setting

  /// The font; `nil` if the quality is `missing`.
  public var font: FontDescriptor? { setting.font }
  /// The axis values to set, by tag; empty for a static font.
  public var coordinates: [String: Double] { setting.coordinates }
  /// How the font came to be chosen.
  public var quality: Quality { setting.quality }
  /// The entry of the list that the font answers, without its quotes; `nil` for a fallback.
  public var requested: String? { setting.requested }
  /// What to fake; empty if the font serves as it is.
  public var synthesis: [Synthesis] { setting.synthesis }

  /// Where the run lies in the request's text; `nil` if it doesn't fit the text that is given.
  public func range(in text: String) -> Range<String.Index>? {
    let bytes = text.utf8
    guard 0 <= start, start <= end, end <= bytes.count else { return nil }
    return bytes.index(
      bytes.startIndex, offsetBy: start)..<bytes.index(bytes.startIndex, offsetBy: end)
  }

  init(
    font: FontDescriptor? = nil, coordinates: [String: Double] = [:], quality: Quality = .missing,
    requested: String? = nil,
    synthesis: [Synthesis] = []
  ) {
    setting = Setting(
      font: font, coordinates: coordinates, quality: quality, requested: requested,
      synthesis: synthesis)
  }

  private enum CodingKeys: CodingKey {
    case text, font, coordinates, quality, requested, synthesis, start, end
  }

  /// Reads the keys of the command's JSON.
  public init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    self.init(
      font: try values.decodeIfPresent(FontDescriptor.self, forKey: .font),
      coordinates: try values.decode([String: Double].self, forKey: .coordinates),
      quality: try values.decode(Quality.self, forKey: .quality),
      requested: try values.decodeIfPresent(String.self, forKey: .requested),
      synthesis: try values.decodeIfPresent([Synthesis].self, forKey: .synthesis) ?? [])
    text = try values.decode(String.self, forKey: .text)
    start = try values.decodeIfPresent(Int.self, forKey: .start) ?? 0
    end = try values.decodeIfPresent(Int.self, forKey: .end) ?? 0
  }

  /// Writes `font` and `requested` as null where there is none.
  public func encode(to encoder: any Encoder) throws {
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(text, forKey: .text)
    try values.encode(font, forKey: .font)
    try values.encode(coordinates, forKey: .coordinates)
    try values.encode(quality, forKey: .quality)
    try values.encode(requested, forKey: .requested)
    try values.encode(synthesis, forKey: .synthesis)
    try values.encode(start, forKey: .start)
    try values.encode(end, forKey: .end)
  }
}
