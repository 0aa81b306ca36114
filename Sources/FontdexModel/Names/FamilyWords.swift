import FontdexSupport

/// What the ordinary words of a family's name, such as Sans or Condensed, say of its design.
package struct FamilyWords {
  /// The width that a name such as `Roboto Condensed` states.
  package let width: FontWidth?
  /// The category that the name settles.
  package private(set) var category: FontCategory?
  /// The category that it suggests, for a font that can't be measured. In Latin type these words
  /// mean other things too: a Gothic may be a blackletter.
  package private(set) var hint: FontCategory?
  package private(set) var saysMono: Bool = false
  /// Blackletter is none of our categories, though it measures like handwriting.
  package private(set) var saysBlackletter: Bool = false

  package init(_ family: String) {
    width = StyleWords.width(inFamily: family)
    let said = Self.meanings(in: family)
    if said.contains(.hand) {
      category = .handwriting
    } else if said.contains(.sans) {
      category = .sansSerif
    } else if said.contains(.serif) {
      category = .serif
    } else if said.contains(.script) {
      category = .handwriting
    } else if said.contains(.symbol) {
      category = .symbol
    }
    hint = said.contains(.likeSans) ? .sansSerif : said.contains(.likeSerif) ? .serif : nil
    saysMono = said.contains(.mono)
    saysBlackletter = said.contains(.blackletter)
  }

  private enum Meaning {
    case hand, sans, serif, script, symbol, likeSans, likeSerif, mono, blackletter
  }

  private static let vocabulary: (hashes: HashNumbering, meanings: [Meaning]) = {
    let spellings: KeyValuePairs<Meaning, [String]> = [
      .hand: ["comic", "hand", "handwriting", "handwritten"],
      .sans: ["sans", "grotesk", "grotesque"], .serif: ["serif", "slab", "mincho", "myeongjo"],
      .script: ["script", "calligraphy", "chancery"],
      .symbol: ["symbol", "symbols", "dingbats", "icons", "emoji", "ornaments"],
      .likeSans: ["gothic", "hei", "heiti", "dotum", "gulim", "kufi"],
      .likeSerif: ["ming", "song", "songti", "sung", "batang", "naskh"],
      .mono: ["mono", "monospace", "code", "coding"],
      .blackletter: ["blackletter", "fraktur", "textura", "gotisch", "schwabacher"],
    ]
    var (hashes, meanings): (HashNumbering, [Meaning]) = (HashNumbering(), [])
    for (meaning, words) in spellings {
      for word in words where hashes.add(ContentHash.of(word)) == meanings.count {
        meanings.append(meaning)
      }
    }
    return (hashes, meanings)
  }()

  /// Words end at anything but a letter, and before a capital that starts one.
  private static func meanings(in name: String) -> [Meaning] {
    name.withBytes { bytes in
      var meanings: [Meaning] = []
      var start = 0
      while start < bytes.count {
        var end = start
        while end < bytes.count, bytes[end].isLetterOrNonASCII {
          let beginsWord =
            bytes[end].isUppercase && end > start
            && (bytes[end - 1].isLowercase || end + 1 < bytes.count && bytes[end + 1].isLowercase)
          if beginsWord { break }
          end += 1
        }
        if end - start >= 3 {
          let hash = FoldedName.withFolded(normalized: bytes.part(start..<end)) {
            ContentHash.of($0)
          }
          if let number = vocabulary.hashes.number(of: hash) {
            meanings.append(vocabulary.meanings[number])
          }
        }
        start = max(end, start + 1)
      }
      return meanings
    }
  }
}
