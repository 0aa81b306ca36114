import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct InstanceTests {
  private let weight: FontBuilder.Axis = .init("wght", 100...900, default: 400)

  @Test func namesFollowTheFileElseApplesRule() throws {
    let fonts = try FontBuilder.variable(
      [weight],
      [
        .init("Semi Bold", [600]), .init("Regular", [400], postScriptName: "AV-Roman"),
        .init("Black", [900], postScriptName: "AV-Black"),
      ], family: "André Var!"
    ).with { $0.setName(6, "AV-Regular") }.descriptors()
    #expect(fonts.map(\.instanceIndex) == [nil, 0, 2])
    #expect(fonts.map(\.postScriptName) == ["AV-Regular", "AV-Regular_Semi-Bold", "AV-Black"])
    #expect(fonts.map(\.adobePostScriptName) == [nil, "AndrVar-SemiBold", nil])
    #expect(fonts.map(\.postScriptNameIsDerived) == [false, true, false])
    #expect(fonts.map(\.weight) == [400, 600, 900])
    #expect(fonts[0].faceAliases == ["AV-Roman"])
    #expect(fonts[1].fullName == "André Var! Semi Bold")
    #expect(fonts[1].coordinates == ["wght": 600])
  }

  @Test func adobeNameTakesThePrefixRecordAndStaysShort() throws {
    let fonts = try FontBuilder.variable(
      [weight], [.init("Bold", [700]), .init(String(repeating: "x", count: 200), [800])]
    )
    .with { $0.setName(25, "TideVF") }.descriptors()
    #expect(fonts[1].adobePostScriptName == "TideVF-Bold")
    let long = try #require(fonts[2].adobePostScriptName)
    #expect(long.hasPrefix("TideVF-"))
    #expect(long.hasSuffix("..."))
    #expect(long.count <= 127)
  }

  @Test func defaultNeedNotBeRegular() throws {
    let fonts = try FontBuilder.variable(
      [.init("wght", 100...900, default: 100)], [.init("Thin", [100]), .init("Regular", [400])]
    )
    .descriptors()
    #expect(fonts.map(\.style) == ["Thin", "Regular"])
    #expect(fonts.map(\.weight) == [100, 400])
  }

  @Test(arguments: [
    (94.0...128, [94.0, 95, 128]), (0...1000, [0, 368, 824]), (20...220, [20, 90, 220]),
  ])
  func wordsDecideOnAnAxisWithItsOwnScale(range: ClosedRange<Double>, values: [Double]) throws {
    let instances = zip(["Light", "Regular", "Bold"], values).map { FontBuilder.Instance($0, [$1]) }
    let fonts = try FontBuilder.variable([.init("wght", range, default: values[1])], instances)
      .descriptors()
    #expect(fonts.map(\.weight) == [400, 300, 700])
    #expect(fonts[0].weightRange == nil)
  }

  @Test func widthAndSlantComeFromCoordinates() throws {
    let axes: [FontBuilder.Axis] = [
      .init("wdth", 62.5...100, default: 100), .init("slnt", -10...0, default: 0),
      .init("ital", 0...1, default: 0, isHidden: true),
    ]
    let fonts = try FontBuilder.variable(
      axes, [.init("A", [62.5, 0, 0]), .init("B", [100, -9.4, 0]), .init("C", [100, 0, 1])]
    )
    .descriptors()
    #expect(fonts.map(\.slant) == [.normal, .normal, .oblique, .italic])
    #expect(
      fonts.map(\.traits) == [
        .variable, [.variable, .condensed], [.variable, .italic], [.variable, .italic],
      ])
    #expect(fonts[0].widthRange == 62.5...100)
    #expect(fonts[2].coordinates["slnt"] == -9.4)
    #expect(fonts[0].axes.map(\.isHidden) == [false, false, true])
  }

  @Test func instanceWithoutANameIsCalledByItsCoordinates() throws {
    #expect(
      try FontBuilder.variable([weight], [.init("", [650])]).descriptors()[1].style == "wght 650")
  }
}
