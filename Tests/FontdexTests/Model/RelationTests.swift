import Testing

@testable import FontdexModel

@Suite(.hardTimeLimit) struct RelationTests {
  private func relation(after change: (inout FontDescriptor) -> Void) -> FontRelation {
    var font = FontDescriptor(family: "Alder")
    (font.version, font.characterCount, font.scripts) = ("1.0", 400, ["Latn"])
    var other = font
    change(&other)
    #expect(font.relation(to: other) == other.relation(to: font))
    return font.relation(to: other)
  }

  @Test func eachRelationIsFound() {
    let axis = FontAxis(
      tag: "wght", name: "", minimum: 1, defaultValue: 400, maximum: 900, isHidden: false)
    #expect(relation { $0.path = "elsewhere.ttf" } == .sameFile)
    #expect(relation { $0.container = .woff2 } == .otherFormat)
    #expect(relation { ($0.container, $0.characterCount) = (.woff2, 100) } == .subset)
    #expect(
      relation { ($0.axes, $0.postScriptName, $0.style) = ([axis], "A_Roman", "Roman") }
        == .staticOfVariable)
    #expect(relation { ($0.version, $0.weight) = ("2.0", .medium) } == .otherVersion)
    #expect(relation { ($0.postScriptName, $0.style) = ("Alder-Roman", "Roman") } == .unrelated)
  }

  @Test func otherFacesUnderOneNameClash() {
    #expect(relation { ($0.version, $0.slant) = ("2.0", .italic) } == .clash)
    #expect(relation { ($0.outlines, $0.traits) = (.cff, .monospace) } == .clash)
    #expect(relation { $0.weight = .bold } == .clash)
    #expect(relation { $0.postScriptName = "Alder-Other" } == .clash)
  }
}
