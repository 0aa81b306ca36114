// Runs the part of the generated code that needs none of Apple's frameworks.

@main enum Choices {
  static func main() {
    func expect(_ font: CustomFont, is name: String, line: UInt = #line) {
      precondition(font.name == name, "\(font.name) is not \(name)", line: line)
    }
    expect(Fonts.HarborSans.face(weight: 600), is: "HarborSans-Bold")
    expect(Fonts.HarborSans.face(weight: .min), is: "HarborSans-Regular")
    expect(Fonts.HarborSans.face(weight: 700, italic: true), is: "HarborSans-Italic")
    expect(Fonts.HarborSans.regular.bolder, is: "HarborSans-Bold")
    expect(Fonts.HarborSans.italic.bolder, is: "HarborSans-Italic")
    precondition(Fonts.Tide.regular.varied(["wght": 650]).weight == 650)
    expect(Fonts.Tide.light.bolder, is: "Tide-Regular")
    expect(Fonts.Tide.condensedBold.face(weight: 400), is: "Tide-Regular_Condensed-Bold")
    precondition(Icons.LedgerMono.face(weight: 900) == Icons.LedgerMono.regular)
    precondition(
      Fonts.Tide.regular.varied(["wght": 450, "GRAD": 1]).bolder.variation == ["wght": 650])
    precondition(
      CustomFont(name: "Tide-Regular", file: "Tide[wdth,wght].ttf") == Fonts.Tide.regular)
  }
}
