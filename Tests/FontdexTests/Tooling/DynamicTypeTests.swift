import Fontdex
import Testing

/// The vectors were measured on iOS by others; docs/credits.md says by whom.
@Suite(.hardTimeLimit) struct DynamicTypeTests {
  @Test(
    arguments: [
      (DynamicType.TextStyle.body, 17, [15, 15, 16, 17, 19, 20, 22, 26, 31, 37, 43, 48]),
      (.headline, 24, [21, 22, 23, 24, 26, 28, 32, 37, 44, 52, 56, 68]),
      (.title1, 24, [22, 23, 23, 24, 25, 27, 29, 32, 36, 40, 43, 48]),
      (.caption2, 24, [24, 24, 24, 24, 33, 37, 41, 46, 54, 65, 76, 89]),
    ] as [(DynamicType.TextStyle, Double, [Double])])
  func fontSizesMatchMeasurements(style: DynamicType.TextStyle, size: Double, expected: [Double]) {
    #expect(
      DynamicType.SizeCategory.allCases.map {
        DynamicType.fontSize(size, relativeTo: style, in: $0)
      } == expected)
  }

  @Test func valuesMatchMeasurements() {
    let values = DynamicType.SizeCategory.allCases.map {
      (DynamicType.scaledValue(17, in: $0) * 100).rounded() / 100
    }
    #expect(values == [14.67, 15.33, 16.33, 17, 18.67, 20, 22.33, 26.33, 31, 37, 43.33, 48])
  }

  @Test func halvesRoundUp() {
    #expect(DynamicType.fontSize(8.25, in: .accessibilityLarge) == 15)
    #expect(DynamicType.fontSize(16.5, in: .large) == 17)
  }

  @Test func takesEitherFrameworksSpelling() {
    #expect(
      ["title", "Title1", "caption"].map(DynamicType.TextStyle.init(rawValue:)) == [
        .title1, .title1, .caption1,
      ])
    let categories = ["xxLarge", "accessibility1", "ax1", "huge"].map(
      DynamicType.SizeCategory.init(rawValue:))
    #expect(categories == [.extraExtraLarge, .accessibilityMedium, .accessibilityMedium, nil])
    #expect(DynamicType.TextStyle.allCases.count == 11)
    #expect(DynamicType.SizeCategory.allCases.count == 12)
  }
}
