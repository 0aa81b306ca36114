import FontdexOpenType

/// The font files under `Fixtures/`, by their paths there.
package enum Fixtures {
  package static let files: [(path: String, bytes: [UInt8])] = {
    fonts.map { ("Fonts/\($0)", $1) }
      + awkwardFonts.map { ("Awkward/\($0)", $1) }
      + brokenAppFonts.map { ("SampleApp/Broken/Fonts/\($0)", $1) }
      + correctedAppFonts.map { ("SampleApp/Corrected/Fonts/\($0)", $1) }
  }()

  private static func harbor(_ style: String, weight: Int = 400, version: String = "1.000")
    -> FontBuilder
  {
    FontBuilder("Harbor Sans", style, weight: weight) { font in
      font.setName(5, "Version \(version)")
      font.characters = [0x20...0x7E, 0xA0...0x17F, 0x1A0...0x1B0, 0x1EA0...0x1EF9]
      font.setName(8, "Harbor Type")
      font.setName(13, "Released under the MIT License.")
      font.familyClass = 8
      font.substitutions = style == "Regular" ? ["liga", "smcp"] : ["liga"]
      font.positionings = ["kern"]
    }
  }

  private static let tide: FontBuilder = FontBuilder("Tide") { font in
    font.letterWidth = 590
    font.axes = [
      FontBuilder.Axis("wght", 200...900, default: 400),
      FontBuilder.Axis("wdth", 75...100, default: 100),
    ]
    font.instances = [
      FontBuilder.Instance("Light", [300, 100]), FontBuilder.Instance("Regular", [400, 100]),
      FontBuilder.Instance("Bold", [700, 100]), FontBuilder.Instance("Condensed Bold", [700, 75]),
    ]
  }

  private static func ledger(embeddingFlags: Int) -> FontBuilder {
    FontBuilder("Ledger Mono") { font in
      font.outlineFormat = .cff
      font.isFixedPitch = true
      font.letterWidth = 380
      font.embeddingFlags = embeddingFlags
      font.characters += [0x400...0x45F]
    }
  }

  /// Only its glyphs show what it is like.
  private static let relic: FontBuilder = FontBuilder("Relic") { font in
    font.lettering = .serif
    font.letterWidth = 400
    font.hasTabularDigits = true
    font.blankCharacters = [0x51]
  }

  private static var fonts: [(String, [UInt8])] {
    let quill = [("Regular", 400), ("Bold", 700)].map { style, weight in
      FontBuilder("Quill Serif", style, weight: weight) { font in
        font.familyClass = 1
        font.lettering = .serif
        font.characters += [0x386...0x3CE]
      }
    }
    let sumi = FontBuilder("Sumi Gothic") { font in
      font.names.append(NameRecord(1, "墨ゴシック", language: 0x411))
      font.characters = [0x20...0x20, 0x3041...0x3096]
      font.addCharacters(of: "你好世界墨")
    }
    return [
      ("HarborSans-Regular.ttf", harbor("Regular").bytes),
      ("HarborSans-Bold.ttf", harbor("Bold", weight: 700).bytes),
      ("HarborSans-Italic.ttf", harbor("Italic").bytes),
      ("LedgerMono.otf", ledger(embeddingFlags: 2).bytes),
      ("Tide[wdth,wght].ttf", tide.bytes), ("QuillSerif.ttc", FontBuilder.collection(quill)),
      ("SumiGothic.ttf", sumi.bytes), ("Web/HarborSans-Regular.woff", harbor("Regular").woff()),
      ("Web/HarborSans-Regular.woff2", FontBuilder.woff2([harbor("Regular")])),
      ("Relic.dfont", FontBuilder.dfont([relic])),
    ]
  }

  /// Names that would break generated code if they weren't escaped.
  private static var awkwardFonts: [(String, [UInt8])] {
    let names = [
      ("Type", "self"), ("Type", "init"), ("Font", "default"), ("CustomFont", "9"),
      ("Fonts", "Regular"),
      ("墨", "細"), ("字", "細"), ("\"\\(1)\n*/", "\"\\"),
    ]
    return [
      (
        "Identifiers.ttc",
        FontBuilder.collection(names.map { FontBuilder($0, $1) { $0.characters = [0x41...0x41] } })
      ),
      ("Markup.ttf", FontBuilder("</script><img src=x onerror=alert(1)>", "<!--\"'").bytes),
    ]
  }

  private static var correctedAppFonts: [(String, [UInt8])] {
    [
      ("brand.ttf", harbor("Regular").bytes),
      ("HarborSans-Bold.ttf", harbor("Bold", weight: 700).bytes),
      ("HarborSans-Italic.ttf", harbor("Italic").bytes),
      ("LedgerMono.otf", ledger(embeddingFlags: 0).bytes),
      ("Tide.ttf", tide.bytes),
    ]
  }

  private static var brokenAppFonts: [(String, [UInt8])] {
    correctedAppFonts.filter { $0.0 != "LedgerMono.otf" } + [
      ("LedgerMono.otf", ledger(embeddingFlags: 2).bytes),
      ("HarborSans-Bold-old.ttf", harbor("Bold", weight: 700, version: "0.900").bytes),
      ("HarborSans-Light.woff2", FontBuilder.woff2([harbor("Light", weight: 300)])),
      ("Unfinished.ttf", Array(harbor("Medium", weight: 500).bytes.prefix(600))),
    ]
  }
}
