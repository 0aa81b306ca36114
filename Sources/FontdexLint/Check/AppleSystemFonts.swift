import FontdexIndex
import FontdexSupport

/// The fonts that come with iOS or macOS. Not every one is on every system or version.
enum AppleSystemFonts {
  /// Family names, and the starts of PostScript names where those differ.
  private static let families: [FoldedName] = """
    Academy Engraved LET, Al Bayan, Al Nile, Al Tarikh, American Typewriter, \
    Andale Mono, Apple Braille, Apple Chancery, Apple Color Emoji, Apple SD Gothic Neo, Apple Symbols, \
    AppleGothic, AppleMyungjo, Arial, Arial Hebrew, Arial Rounded, Arial Unicode MS, Avenir, Avenir Next, \
    Ayuthaya, Baghdad, Bangla MN, Bangla Sangam MN, Baskerville, Beirut, Big Caslon, Bodoni 72, \
    Bodoni 72 Oldstyle, Bodoni 72 Smallcaps, Bodoni Ornaments, BodoniSvtyTwo, BodoniSvtyTwoOS, \
    BodoniSvtyTwoSC, Bradley Hand, Brush Script, Chalkboard, Chalkboard SE, Chalkduster, Charter, Cochin, \
    Comic Sans MS, Copperplate, Courier, Courier New, Damascus, Devanagari, Devanagari Sangam MN, Didot, \
    DIN Alternate, DIN Condensed, Diwan Mishafi, Euphemia UCAS, Farah, Futura, Galvji, Geeza Pro, Geneva, \
    Georgia, Gill Sans, Grantha Sangam MN, Gujarati, Gujarati Sangam MN, Gurmukhi MN, Heiti SC, Heiti TC, \
    Helvetica, Helvetica Neue, Herculanum, HiraKakuProN, HiraMaruProN, HiraMinProN, Hiragino Kaku Gothic ProN, \
    Hiragino Maru Gothic ProN, Hiragino Mincho ProN, Hiragino Sans, Hiragino Sans GB, Hoefler Text, Impact, Iowan Old Style, \
    Kailasa, Kannada Sangam MN, Kefa, Khmer Sangam MN, Kohinoor Bangla, Kohinoor Devanagari, \
    Kohinoor Gujarati, Kohinoor Telugu, Krungthep, Lao Sangam MN, Lucida Grande, Luminari, \
    Malayalam Sangam MN, Marion, Marker Felt, Menlo, Microsoft Sans Serif, Mishafi, Monaco, Mukta Mahee, \
    Myanmar Sangam MN, Noteworthy, Noto Nastaliq Urdu, Noto Sans Kannada, Noto Sans Myanmar, Noto Sans Oriya, \
    Optima, Oriya Sangam MN, Palatino, Papyrus, Party LET, Phosphate, PingFang HK, PingFang MO, PingFang SC, \
    PingFang TC, PT Mono, PT Sans, PT Serif, Rockwell, Savoye LET, Seravek, SignPainter, Silom, \
    Sinhala Sangam MN, Skia, Snell Roundhand, Songti SC, Songti TC, STHeitiSC, STHeitiTC, STIX Two Math, \
    STIX Two Text, STSongti-SC, STSongti-TC, Sukhumvit Set, Superclarendon, Symbol, Tahoma, Tamil Sangam MN, \
    Telugu Sangam MN, Thonburi, Times, Times New Roman, Trattatello, Trebuchet, Trebuchet MS, Verdana, \
    Webdings, Wingdings, Zapf Dingbats, Zapfino
    """.split(separator: ",").map { FoldedName(String($0)) }

  /// The exact styles of the most used families. They are listed because a plausible guess, such
  /// as `Avenir-Bold`, names no font, and the app silently gets the system font.
  private static let styles: [String: [String]] = [
    "Arial": ["BoldMT", "ItalicMT", "BoldItalicMT", "Black"],
    "Avenir": ["Roman", "Oblique"]
      + withSlanted(["Light", "Book", "Medium", "Heavy", "Black"], "Oblique"),
    "AvenirNext": ["Regular", "Italic"]
      + withSlanted(["UltraLight", "Medium", "DemiBold", "Bold", "Heavy"]),
    "Baskerville": withSlanted(["", "SemiBold", "Bold"]),
    "Courier": withSlanted(["", "Bold"], "Oblique"),
    "Georgia": withSlanted(["", "Bold"]),
    "GillSans": ["UltraBold"] + withSlanted(["", "Light", "SemiBold", "Bold"]),
    "Helvetica": withSlanted(["", "Light", "Bold"], "Oblique"),
    "HelveticaNeue": ["CondensedBold", "CondensedBlack"]
      + withSlanted(["", "UltraLight", "Thin", "Light", "Medium", "Bold"]),
    "Menlo": ["Regular", "Italic", "Bold", "BoldItalic"],
    "Palatino": ["Roman", "Italic", "Bold", "BoldItalic"],
    "Verdana": withSlanted(["", "Bold"]),
  ]

  private static func withSlanted(_ upright: [String], _ slant: String = "Italic") -> [String] {
    upright + upright.map { $0 + slant }
  }

  /// Whether a name is one that design tools give the system font, which no app can ask for.
  static func meansSystemFont(_ name: String) -> Bool {
    let folded = FoldedName(name).bytes
    return ["sfpro", "sfui", "sfcompact", "sfmono", "sanfrancisco", "system"].contains {
      folded.starts(with: $0.utf8)
    }
  }

  /// Whether a name is a system font's. A family in `styles` must have one of the styles listed
  /// there. Any other family may be followed by foundry marks, such as `MT`, and style words.
  static func contains(_ name: String) -> Bool {
    guard !name.hasPrefix(".") else { return false }
    let parts = name.split(separator: "-", maxSplits: 1).map(String.init)
    if parts.count == 2, let known = styles[parts[0]] {
      return known.contains(where: FoldedName(parts[1]).matches)
    }
    let folded = FoldedName(name).bytes
    return families.contains { family in
      guard folded.starts(with: family.bytes) else { return false }
      var rest = folded.dropFirst(family.bytes.count)
      for mark in ["itc", "tt", "ps", "mt"] where rest.starts(with: mark.utf8) {
        rest.removeFirst(mark.count)
      }
      if rest.suffix(2).elementsEqual("mt".utf8) { rest.removeLast(2) }
      let isNumberedWeight =
        rest.count == 2 && rest.first == UInt8(ascii: "w") && rest.last?.isDigit == true
      return isNumberedWeight
        || StyleWords(String(decoding: rest, as: UTF8.self)).otherWordCount == 0
    }
  }
}
