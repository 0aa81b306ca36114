/// The broad kind of a design, by which font catalogues filter first.
public struct FontCategory: RawRepresentable, Hashable, Codable, Sendable, CaseIterable {
  /// The spelling in JSON and on the command line.
  public let rawValue: String

  /// Takes any spelling, since a later release may add values.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Its stems end in serifs or slabs.
  public static var serif: FontCategory { FontCategory(rawValue: "serif") }
  /// Its stems end plainly.
  public static var sansSerif: FontCategory { FontCategory(rawValue: "sans-serif") }
  /// Its letters all have one width.
  public static var monospace: FontCategory { FontCategory(rawValue: "monospace") }
  /// It looks written or drawn by hand, as scripts and calligraphy do.
  public static var handwriting: FontCategory { FontCategory(rawValue: "handwriting") }
  /// It holds pictures, icons or emoji.
  public static var symbol: FontCategory { FontCategory(rawValue: "symbol") }
  /// In a query, finds the fonts that have no category. No descriptor has this value.
  public static var unknown: FontCategory { FontCategory(rawValue: "unknown") }
  /// The values that this release knows.
  public static var allCases: [FontCategory] {
    [.serif, .sansSerif, .monospace, .handwriting, .symbol, .unknown]
  }
}
