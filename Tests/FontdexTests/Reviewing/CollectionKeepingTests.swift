import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct CollectionKeepingTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func redundant(preferring folder: String) throws -> [Substring] {
    try scratch.fontdex("duplicates", "--from", "fonts", "--prefer", folder, "--redundant").output
      .split(separator: "\0")
      .map { $0.dropFirst(scratch.root.path.count + 1) }
  }

  @Test func preferredFolderKeepsItsCopy() throws {
    for path in ["fonts/Reed-Regular.ttf", "fonts/kept/a.ttf", "fonts/new\nline.ttf"] {
      try scratch.write(path, FontBuilder("Reed").bytes)
    }
    try scratch.write("fonts/other.ttf", FontBuilder("Reed") { $0.setName(5, "Version 2.0") }.bytes)
    #expect(
      try redundant(preferring: "fonts/kept") == ["fonts/Reed-Regular.ttf", "fonts/new\nline.ttf"])
    #expect(try scratch.fontdex("duplicates", "--from", "fonts", "--prefer", "absent").status == 2)
  }

  @Test func backupOrObjectOfGitIsNeitherKeptNorListed() throws {
    for path in [
      "fonts/App/brand.ttf", "fonts/b.ttf", "fonts/kept/Reed-Regular.bak", "fonts/kept/.git/a.ttf",
    ] {
      try scratch.write(path, FontBuilder("Reed").bytes)
    }
    #expect(try redundant(preferring: "fonts/kept") == ["fonts/App/brand.ttf"])
  }

  @Test func fileThatALinkLeadsToIsNeverRedundant() throws {
    for path in ["fonts/a.ttf", "fonts/b.ttf", "fonts/kept/c.ttf"] {
      try scratch.write(path, FontBuilder("Reed").bytes)
    }
    try scratch.link("fonts/kept/link.ttf", to: "../a.ttf")
    #expect(try redundant(preferring: "fonts/kept") == ["fonts/b.ttf"])
  }

  @Test(arguments: [
    ("regular,bold,italic", ["Reed", "Vale Condensed"]),
    ("Regular, bold", ["Reed", "Tide", "Vale Condensed"]), ("bold-italic", []),
  ])
  func familiesAreFoundByTheirStyles(styles: String, families: [String]) throws {
    _ = try scratch.index(
      ["Reed", "Vale Condensed"].flatMap {
        [FontBuilder($0), FontBuilder($0, "Bold", weight: 700)]
      } + [
        FontBuilder("Reed", "Italic"), FontBuilder("Vale Condensed", "Oblique"),
        FontBuilder("Lone"),
        .variable([.init("wght", 400...800, default: 400)], []),
      ])
    #expect(
      try scratch.fontdex(
        "families", "--from", "fonts", "--with-styles", styles, "--format", "{family}"
      ).lines == families)
  }
}
