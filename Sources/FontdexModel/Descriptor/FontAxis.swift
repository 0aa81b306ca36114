/// One axis of a variable font.
public struct FontAxis: Hashable, Codable, Sendable {
  /// Four characters, such as `wght`.
  public let tag: String
  /// The name that the font gives the axis, else its tag.
  public let name: String
  /// The lowest value.
  public let minimum: Double
  /// The value that applies when none is set.
  public let defaultValue: Double
  /// The highest value.
  public let maximum: Double
  /// Whether the font asks that user interfaces not show the axis.
  public let isHidden: Bool

  /// Makes up an axis, for previews and tests.
  public init(
    tag: String, name: String, minimum: Double, defaultValue: Double, maximum: Double,
    isHidden: Bool = false
  ) {
    self.tag = tag
    self.name = name
    self.minimum = minimum
    self.defaultValue = defaultValue
    self.maximum = maximum
    self.isHidden = isHidden
  }

  private enum CodingKeys: String, CodingKey {
    case tag, name
    case minimum = "min"
    case defaultValue = "default"
    case maximum = "max"
    case isHidden = "hidden"
  }

  /// Whether this is an `ital` axis that runs from upright at 0 to italic at 1.
  package var isItalicSwitch: Bool { tag == "ital" && minimum >= 0 && maximum <= 1 }

  /// Whether this is a `slnt` axis in degrees, where negative values lean to the right.
  package var isSlantAngle: Bool {
    tag == "slnt" && minimum >= -90 && maximum <= 90 && minimum <= maximum
  }
}
