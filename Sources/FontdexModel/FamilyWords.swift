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
    let words = Self.words(in: family)
    func has(_ spellings: String...) -> Bool { words.contains(where: spellings.contains) }
    if has("comic", "hand", "handwriting", "handwritten") {
      category = .handwriting
    } else if has("sans", "grotesk", "grotesque") {
      category = .sansSerif
    } else if has("serif", "slab", "mincho", "myeongjo") {
      category = .serif
    } else if has("script", "calligraphy", "chancery") {
      category = .handwriting
    } else if has("symbol", "symbols", "dingbats", "icons", "emoji", "ornaments") {
      category = .symbol
    }
    if has("gothic", "hei", "heiti", "dotum", "gulim", "kufi") {
      hint = .sansSerif
    } else if has("ming", "song", "songti", "sung", "batang", "naskh") {
      hint = .serif
    }
    saysMono = has("mono", "monospace", "code", "coding")
    saysBlackletter = has("blackletter", "fraktur", "textura", "gotisch", "schwabacher")
  }

  /// Words end at anything but a letter, and before a capital that starts one.
  private static func words(in name: String) -> [String] {
    name.withBytes { bytes in
      var words: [String] = []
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
        if end > start {
          words.append(String(decoding: bytes[start..<end].map(\.lowercased), as: UTF8.self))
        }
        start = max(end, start + 1)
      }
      return words
    }
  }
}
