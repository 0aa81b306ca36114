/// A CSS width: a percentage of the normal width.
public struct FontWidth: RawRepresentable, Hashable, Comparable, Codable, Sendable,
  ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral
{
  /// The percentage.
  public let rawValue: Double

  /// Clamps the percentage to 1...1000; NaN becomes 100.
  public init(rawValue: Double) {
    self.rawValue = rawValue.isNaN ? 100 : min(max(rawValue, 1), 1000)
  }

  /// Clamps the percentage to 1...1000.
  public init(integerLiteral value: Int) { self.init(rawValue: Double(value)) }

  /// Clamps the percentage to 1...1000.
  public init(floatLiteral value: Double) { self.init(rawValue: value) }

  /// The width with a name such as `condensed` or `semi-expanded`; `nil` for any other text.
  public init?(name: String) {
    let words = StyleWords(name)
    guard words.isAllStyle, words.weight == nil, words.slant == nil,
      let width = words.width ?? (words.saysRegular ? .normal : nil)
    else { return nil }
    self = width
  }

  /// Its `usWidthClass`.
  package var nearestClass: Int {
    let gaps = Self.classes.map { abs($0.rawValue - rawValue) }
    return (gaps.min().flatMap(gaps.firstIndex(of:)) ?? 4) + 1
  }

  /// The widths of `usWidthClass` 1 to 9, which are those that CSS has names for.
  package static let classes: [FontWidth] = [50, 62.5, 75, 87.5, 100, 112.5, 125, 150, 200]

  /// Narrower widths come first.
  public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }

  /// 50%
  public static var ultraCondensed: FontWidth { 50 }
  /// 62.5%
  public static var extraCondensed: FontWidth { 62.5 }
  /// 75%
  public static var condensed: FontWidth { 75 }
  /// 87.5%
  public static var semiCondensed: FontWidth { 87.5 }
  /// 100%
  public static var normal: FontWidth { 100 }
  /// 112.5%
  public static var semiExpanded: FontWidth { 112.5 }
  /// 125%
  public static var expanded: FontWidth { 125 }
  /// 150%
  public static var extraExpanded: FontWidth { 150 }
  /// 200%
  public static var ultraExpanded: FontWidth { 200 }
}
