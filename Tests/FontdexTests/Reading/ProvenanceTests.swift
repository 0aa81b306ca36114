import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

/// Who made a font, for which scripts and sizes, and on what terms.
@Suite(.hardTimeLimit) struct ProvenanceTests {
  @Test(arguments: [
    ("Licensed under the SIL Open Font License, Version 1.1.", "OFL-1.1"),
    ("SIL OPEN FONT LICENCE v1.0", "OFL-1.0"), ("http://scripts.sil.org/OFL", "OFL-1.1"),
    ("Licensed under the Apache License, Version 2.0", "Apache-2.0"),
    ("GNU General Public License, version 3 or any later version", "GPL-3.0-or-later"),
    ("GPL version 3 or more", "GPL-3.0-or-later"),
    ("Under MIT/X11, and the OFL", "MIT AND OFL-1.1"),
    ("Granted to any person obtaining a copy of this software and associated files", "MIT"),
    ("GPLv2", "GPL-2.0-only"), ("GNU General Public License", "GPL-1.0-or-later"),
    ("Either the GPL version 2 or the Open Font License", "GPL-2.0-only OR OFL-1.1"),
    ("GPL - General Public License AND OFL - Open Font License", "GPL-1.0-or-later AND OFL-1.1"),
    ("Licensed under the Open Font License, version 1.1 or later.", "OFL-1.1"),
    (
      "Released under the GUST Font License, and the equivalent LPPL",
      "LicenseRef-GUST-Font-License"
    ),
    ("GNU Lesser General Public License 2.1; see the GNU General Public License", "LGPL-2.1-only"),
    ("Ask before you submit", nil),
  ])
  func licenseIsTheOneThatIsPlainlyNamed(text: String, expected: String?) throws {
    for nameID in [0, 13, 14] {
      #expect(try FontBuilder("A") { $0.setName(nameID, text) }.descriptor().license == expected)
    }
  }

  @Test func makersAreFoundByFilterAndAfterNamesByFreeWords() throws {
    let scratch = try Scratch()
    let index = try scratch.index([
      FontBuilder("Anchor") { $0.setName(9, "Marée Studio") }, FontBuilder("Maree"),
      FontBuilder("Buoy") { $0.setName(8, "Maree Type") },
    ])
    #expect(
      try index.fonts(matching: FontQuery(words: ["maree"])).map(\.family) == ["Maree", "Anchor"])
    func families(_ filter: String) throws -> [String] {
      try scratch.fontdex("query", "--index=index.json", "--format={family}", filter).lines
    }
    #expect(try families("--designer=maree") == ["Anchor", "Buoy"])
    #expect(try families("--vendor=fdex") == ["Anchor", "Buoy", "Maree"])
    #expect(try families("--license=OFL") == [])
  }

  @Test func scriptNeedsMoreThanAFewOfItsLetters() throws {
    let font = FontBuilder("A") { $0.addCharacters(of: "πμΩ") }
    #expect(try font.descriptor().scripts == ["Latn"])
    let wider = font.with { $0.characters += [0x391...0x3C9, 0x1C5A...0x1C77] }
    #expect(try wider.descriptor().scripts == ["Grek", "Latn", "Olck"])
    #expect(try FontScript("ol chiki") == FontScript("OLCK"))
    #expect(failure { try FontScript("Cyrilic") }?.description.contains("Cyrillic") == true)
  }

  @Test(arguments: [("12pt Italic", 12.0), ("08 Regular", 8), ("55 Roman", nil), ("No. 5", nil)])
  func opticalSizeInTheStyle(style: String, expected: Double?) throws {
    #expect(try FontBuilder("A", style).descriptor().opticalSize == expected)
  }

  @Test func opticalSizeFollowsTheAxis() throws {
    let fonts = try FontBuilder.variable(
      [FontBuilder.Axis("opsz", 8...72, default: 14)], [FontBuilder.Instance("Display", [48])]
    ).descriptors()
    #expect(fonts.map(\.opticalSize) == [14, 48])
  }

  @Test(arguments: [(0x40, 800), (0xC0, 750)])
  func typographicMetricsApplyOnlyWhereTheFontAsks(selection: Int, ascender: Int) throws {
    var font = FontBuilder("A") { $0.selection = selection }
    font.replacedTables["OS/2"] = font.tables[.os2]
    font.replacedTables["OS/2"]?[68...69] = words(750)[...]
    #expect(
      try font.descriptor().metrics
        == FontMetrics(
          unitsPerEm: 1000, ascender: ascender, descender: -200, capHeight: 700, xHeight: 500))
  }

  @Test func oldOS2HasNoHighEmbeddingBits() throws {
    var font = FontBuilder("A") { $0.embeddingFlags = 0x304 }
    font.replacedTables["OS/2"] = font.tables[.os2]
    font.replacedTables["OS/2"]?[1] = 1
    let read = try font.descriptor()
    #expect(read.embedding == .preview && !read.forbidsSubsetting && !read.embedsBitmapsOnly)
  }
}
