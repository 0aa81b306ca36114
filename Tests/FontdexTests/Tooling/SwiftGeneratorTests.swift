import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@testable import FontdexGenerators
@testable import FontdexLint
@testable import FontdexTooling

@Suite(.hardTimeLimit) struct SwiftGeneratorTests {
  private func constants(_ builders: FontBuilder...) throws -> [String] {
    SwiftCatalog(try Scratch().index(builders).fonts()).families.flatMap { family in
      family.constants.map { "\(family.name).\($0.name)" }
    }
  }

  @Test func legacyFamiliesAreOne() throws {
    #expect(
      try constants(
        FontBuilder("Work Sans"),
        FontBuilder("Work Sans Medium", weight: 500, postScriptName: "WorkSans-Medium"),
        FontBuilder(
          "Work Sans Medium", "Italic", weight: 500, postScriptName: "WorkSans-MediumItalic")) == [
          "WorkSans.regular", "WorkSans.medium", "WorkSans.mediumItalic",
        ])
  }

  @Test func linkedBoldTakesItsOwnWeightsName() throws {
    #expect(
      try constants(FontBuilder("Tide Light", "Bold", weight: 600, postScriptName: "Tide-Semibold"))
        == [
          "Tide.semibold"
        ])
  }

  @Test func familyThatOnlyEndsInAStyleWordStaysApart() throws {
    #expect(try constants(FontBuilder("Archive Black")) == ["ArchiveBlack.regular"])
    #expect(
      try constants(FontBuilder("Archive", "Black", weight: 900), FontBuilder("Archive Black")) == [
        "Archive.black", "ArchiveBlack.regular",
      ])
    #expect(
      try constants(FontBuilder("Tide"), FontBuilder("Tide Condensed")) == [
        "Tide.regular", "TideCondensed.regular",
      ])
  }

  @Test func privateFontsGetNoConstant() throws {
    let file = SwiftGenerator.file(
      for: [FontDescriptor(family: ".Hidden"), FontDescriptor(family: "Tide")],
      options: SwiftOptions())
    #expect(file.fonts.map(\.family) == ["Tide"])
  }

  @Test func optionsComeFromTheSettingsAndTheCommandLineWins() throws {
    let scratch = try Scratch()
    try scratch.write("fonts/a.ttf", FontBuilder("ACCESS CustomFont").bytes)
    try scratch.write("team.json", text: #"{"generate": {"access": "Public", "name": "Old"}}"#)
    let output = try scratch.fontdex(
      "generate", "swift", "--from", "fonts", "--config", "team.json", "--name", "Brand"
    ).output
    #expect(output.contains("public enum Brand {"))
    #expect(output.contains("public struct BrandFace"))
    #expect(output.contains(#"name: "ACCESSCustomFont-Regular""#))
  }

  @Test(arguments: ["", "9Lives", "My Fonts", "Font", "View", "class", "A{}", "Café"])
  func nameThatWouldNotCompileIsRefused(name: String) {
    var options = SwiftOptions()
    #expect(failure { try options.setName(name) }?.kind == .invalidArgument)
  }

  @Test func unnamedInstanceIsLoadedByItsFacesNameInTheDefaultsSeries() throws {
    let font = FontBuilder(
      "Moor", "12pt ExtraLight", weight: 200, postScriptName: "Moor-12ptExtraLight"
    ) {
      $0.axes = [.init("wght", 200...700, default: 200)]
      $0.instances = [.init("Extra Bold", [700])]
    }
    let source = String(
      decoding: try FontTools.swiftSource(for: Scratch().index([font]).fonts()).data, as: UTF8.self)
    #expect(
      source.contains(#""Moor-12ptExtraLight": (0, 200, false, ["wght": 200], 200...700, nil)"#))
    #expect(
      source.contains(
        #"_Extra-Bold": (0, 700, false, ["wght": 700], 200...700, "Moor-12ptExtraLight")"#))
  }

  @Test(arguments: [
    ("enum Fonts {}", true), ("enum Theme { enum Fonts {} }; extension Fonts {}", false),
  ])
  func typeOfTheSameNameIsPointedOut(source: String, clashes: Bool) throws {
    let scratch = try Scratch()
    try scratch.write("Package.swift", text: "")
    try scratch.write("Sources/App/a.ttf", FontBuilder("Harbor").bytes)
    try scratch.write("Sources/App/Views/Theme.swift", text: source)
    for _ in 0..<2 {
      let run = try scratch.shell(
        #""$FONTDEX" generate swift --from Sources -o Sources/App/Fonts.swift 2>&1"#)
      #expect(run.output.contains("already has a type called Fonts") == clashes)
    }
  }
}
