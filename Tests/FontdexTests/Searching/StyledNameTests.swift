import Fontdex
import FontdexFontBuilder
import Testing

@Suite(.hardTimeLimit) struct StyledNameTests {
  private let scratch: Scratch
  private let index: FontIndex

  init() throws {
    scratch = try Scratch()
    index = try scratch.index([
      FontBuilder("Vale"), FontBuilder("Vale", "Bold", weight: 700),
      FontBuilder("Vale", "Bold Oblique", weight: 700),
      FontBuilder("Vale", "Condensed Bold", weight: 700),
      FontBuilder("Crag", "Thin", weight: 100) {
        $0.axes = [.init("wght", 100...900, default: 100), .init("slnt", -12...0, default: 0)]
        $0.instances = [
          .init("Thin", [100, 0]), .init("Light", [300, 0]), .init("Italic", [400, -12]),
          .init("Thin Italic", [100, -12]), .init("Light Italic", [300, -12]),
        ]
      },
    ])
  }

  @Test(arguments: [
    ("Vale Bold Italic", "Bold Oblique"), ("Vale Bold Condensed", "Condensed Bold"),
    ("Vale Bold", "Bold"),
    ("Crag Thin Italic", "Thin Italic"), ("Crag-Thin_Italic", "Italic"),
  ])
  func everyWordOfANameCounts(name: String, style: String) throws {
    #expect(try index.match([name]).first?.font?.style == style)
  }

  @Test(arguments: [
    ("Crag Light", "Light Italic"), ("Vale Bold", "Bold Oblique"), ("Vale-Bold", "Bold"),
  ])
  func slantBesideANameCountsUnlessItIsAPostScriptName(name: String, style: String) throws {
    #expect(try index.match([name], slant: .italic).first?.font?.style == style)
  }
}
