/// The sizes that iOS gives a custom font under Dynamic Type.
///
/// A custom size scales by the ratio of its text style's leadings. Apple doesn't document that
/// rule: it is inferred from measurements, which docs/credits.md lists.
public enum DynamicType {
  /// A text style that a size scales with.
  public struct TextStyle: RawRepresentable, Hashable, Sendable, CaseIterable {
    /// UIKit's name for the style.
    public var rawValue: String { DynamicType.styles[row].name }
    fileprivate let row: Int

    fileprivate init(row: Int) { self.row = row }

    /// Takes UIKit's or SwiftUI's name, in any letter case.
    public init?(rawValue: String) {
      let name = FoldedName(rawValue)
      guard
        let style = Self.allCases.first(where: {
          name.matches($0.rawValue) || name.matches($0.swiftUIName)
        })
      else { return nil }
      self = style
    }

    /// From the largest to the smallest.
    public static var allCases: [TextStyle] { DynamicType.styles.indices.map(TextStyle.init(row:)) }

    /// 34 points at the default setting.
    public static var largeTitle: TextStyle { TextStyle(row: 0) }
    /// 28 points at the default setting.
    public static var title1: TextStyle { TextStyle(row: 1) }
    /// 22 points at the default setting.
    public static var title2: TextStyle { TextStyle(row: 2) }
    /// 20 points at the default setting.
    public static var title3: TextStyle { TextStyle(row: 3) }
    /// 17 points at the default setting.
    public static var headline: TextStyle { TextStyle(row: 4) }
    /// 17 points at the default setting.
    public static var body: TextStyle { TextStyle(row: 5) }
    /// 16 points at the default setting.
    public static var callout: TextStyle { TextStyle(row: 6) }
    /// 15 points at the default setting.
    public static var subheadline: TextStyle { TextStyle(row: 7) }
    /// 13 points at the default setting.
    public static var footnote: TextStyle { TextStyle(row: 8) }
    /// 12 points at the default setting.
    public static var caption1: TextStyle { TextStyle(row: 9) }
    /// 11 points at the default setting.
    public static var caption2: TextStyle { TextStyle(row: 10) }
    /// SwiftUI's name for `title1`.
    public static var title: TextStyle { title1 }
    /// SwiftUI's name for `caption1`.
    public static var caption: TextStyle { caption1 }

    package var swiftUIName: String {
      rawValue.hasSuffix("1") ? String(rawValue.dropLast()) : rawValue
    }
  }

  /// A step of the user's text size setting.
  public struct SizeCategory: RawRepresentable, Hashable, Sendable, CaseIterable {
    /// UIKit's name for the category.
    public var rawValue: String { DynamicType.categories[column][0] }
    fileprivate let column: Int

    fileprivate init(column: Int) { self.column = column }

    /// Takes UIKit's name, SwiftUI's (`xxLarge`, `accessibility1`) or the short one (`AX1`).
    public init?(rawValue: String) {
      let name = FoldedName(rawValue)
      guard
        let column = DynamicType.categories.firstIndex(where: { $0.contains(where: name.matches) })
      else { return nil }
      self.column = column
    }

    /// From the smallest to the largest.
    public static var allCases: [SizeCategory] {
      DynamicType.categories.indices.map(SizeCategory.init(column:))
    }

    /// XS
    public static var extraSmall: SizeCategory { SizeCategory(column: 0) }
    /// S
    public static var small: SizeCategory { SizeCategory(column: 1) }
    /// M
    public static var medium: SizeCategory { SizeCategory(column: 2) }
    /// L, the default
    public static var large: SizeCategory { SizeCategory(column: 3) }
    /// XL
    public static var extraLarge: SizeCategory { SizeCategory(column: 4) }
    /// XXL
    public static var extraExtraLarge: SizeCategory { SizeCategory(column: 5) }
    /// XXXL
    public static var extraExtraExtraLarge: SizeCategory { SizeCategory(column: 6) }
    /// AX1
    public static var accessibilityMedium: SizeCategory { SizeCategory(column: 7) }
    /// AX2
    public static var accessibilityLarge: SizeCategory { SizeCategory(column: 8) }
    /// AX3
    public static var accessibilityExtraLarge: SizeCategory { SizeCategory(column: 9) }
    /// AX4
    public static var accessibilityExtraExtraLarge: SizeCategory { SizeCategory(column: 10) }
    /// AX5
    public static var accessibilityExtraExtraExtraLarge: SizeCategory { SizeCategory(column: 11) }

    package var shortName: String { DynamicType.categories[column][2] }
  }

  /// The point size of a scaled font, in whole points, as `UIFontMetrics.scaledFont(for:)` gives.
  public static func fontSize(
    _ size: Double, relativeTo style: TextStyle = .body, in category: SizeCategory
  ) -> Double {
    scaled(size, style, category).rounded()
  }

  /// A scaled length in thirds of a point, as `UIFontMetrics.scaledValue(for:)` gives on a 3× screen.
  public static func scaledValue(
    _ value: Double, relativeTo style: TextStyle = .body, in category: SizeCategory
  ) -> Double {
    scaled(value * 3, style, category).rounded() / 3
  }

  package static func leadings(of style: TextStyle) -> [Double] { styles[style.row].leadings }

  /// Multiplies first, so that an exact half stays one.
  private static func scaled(_ size: Double, _ style: TextStyle, _ category: SizeCategory) -> Double
  {
    size * leadings(of: style)[category.column] / leadings(of: style)[SizeCategory.large.column]
  }

  private static let styles: [(name: String, leadings: [Double])] = [
    ("largeTitle", [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70]),
    ("title1", [31, 32, 33, 34, 36, 38, 41, 46, 51, 57, 61, 68]),
    ("title2", [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66]),
    ("title3", [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65]),
    ("headline", [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 51, 62]),
    ("body", [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62]),
    ("callout", [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60]),
    ("subheadline", [16, 18, 19, 20, 22, 24, 26, 31, 36, 43, 50, 58]),
    ("footnote", [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52]),
    ("caption1", [13, 13, 13, 16, 19, 21, 23, 27, 32, 39, 44, 51]),
    ("caption2", [13, 13, 13, 13, 18, 20, 22, 25, 29, 35, 41, 48]),
  ]

  private static let categories: [[String]] = [
    ["extraSmall", "xSmall", "XS"],
    ["small", "small", "S"],
    ["medium", "medium", "M"],
    ["large", "large", "L"],
    ["extraLarge", "xLarge", "XL"],
    ["extraExtraLarge", "xxLarge", "XXL"],
    ["extraExtraExtraLarge", "xxxLarge", "XXXL"],
    ["accessibilityMedium", "accessibility1", "AX1"],
    ["accessibilityLarge", "accessibility2", "AX2"],
    ["accessibilityExtraLarge", "accessibility3", "AX3"],
    ["accessibilityExtraExtraLarge", "accessibility4", "AX4"],
    ["accessibilityExtraExtraExtraLarge", "accessibility5", "AX5"],
  ]
}
