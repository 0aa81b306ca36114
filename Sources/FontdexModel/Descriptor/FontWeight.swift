/// A CSS weight, from 1 to 1000.
public struct FontWeight: RawRepresentable, Hashable, Comparable, Codable, Sendable,
  ExpressibleByIntegerLiteral
{
  /// The CSS number.
  public let rawValue: Int

  /// Clamps the number to 1...1000.
  public init(rawValue: Int) { self.rawValue = min(max(rawValue, 1), 1000) }

  /// Clamps the number to 1...1000.
  public init(integerLiteral value: Int) { self.init(rawValue: value) }

  /// The weight with a name such as `bold`, `Semi-Bold` or `heavy`; `nil` for any other text.
  public init?(name: String) {
    let words = StyleWords(name)
    guard words.isAllStyle, words.width == nil, words.slant == nil,
      let weight = words.weight ?? (words.saysRegular ? .regular : nil)
    else { return nil }
    self = weight
  }

  /// Lighter weights come first.
  public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }

  /// 100
  public static var thin: FontWeight { 100 }
  /// 200
  public static var extraLight: FontWeight { 200 }
  /// 300
  public static var light: FontWeight { 300 }
  /// 400
  public static var regular: FontWeight { 400 }
  /// 500
  public static var medium: FontWeight { 500 }
  /// 600
  public static var semibold: FontWeight { 600 }
  /// 700
  public static var bold: FontWeight { 700 }
  /// 800
  public static var extraBold: FontWeight { 800 }
  /// 900
  public static var black: FontWeight { 900 }
}
