import FontdexSupport

/// What the words of a style name, such as `SemiCondensed ExtraBold Italic`, say.
package struct StyleWords: Sendable {
  package private(set) var weight: FontWeight?
  package private(set) var width: FontWidth?
  package private(set) var slant: FontSlant?
  /// Whether it says Regular or the like, which is no weight word: it often stands by default.
  package private(set) var saysRegular: Bool = false
  /// Words that are about none of these, such as `Display` or `Caption`.
  package private(set) var otherWordCount: Int = 0
  /// Words about weight, width and slant.
  package private(set) var styleWordCount: Int = 0

  /// Whether a word of style is short for one, or isn't English, and so may stand there by chance.
  package private(set) var hasRareWord: Bool = false

  /// Whether it states two weights or two widths, of which only the last counts.
  package private(set) var contradictsItself: Bool = false

  /// The usual names of the weights from 100 to 900.
  package static let weightNames: [String] = [
    "Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black",
  ]
  /// The names of CSS's nine widths, from narrow to wide.
  package static let widthNames: [String] = [
    "UltraCondensed", "ExtraCondensed", "Condensed", "SemiCondensed", "Normal", "SemiExpanded",
    "Expanded", "ExtraExpanded", "UltraExpanded",
  ]
  package static func legacyStyle(isBold: Bool, isItalic: Bool) -> String {
    isBold ? (isItalic ? "Bold Italic" : "Bold") : (isItalic ? "Italic" : "Regular")
  }

  /// The English words that are written in full, in lower case.
  package static var fullWords: [String] { english.flatMap(\.spellings) }

  /// Whether it has words, and each is about weight, width or slant.
  package var isAllStyle: Bool { otherWordCount == 0 && (styleWordCount > 0 || saysRegular) }
  /// Whether it ends in a word such as `Extra`, which grades the next.
  package var endsInDegree: Bool { degree != .plain }

  private enum Degree: Int { case plain, semi, extra, ultra }

  private enum Word {
    case degree(Degree)
    case demi
    case weight(FontWeight)
    case condensed, compressed, expanded
    /// Also said of character sets and in family names, so it counts in a style only.
    case wide
    case slant(FontSlant)
    case regular
  }

  private var degree: Degree = .plain
  private var isFamily: Bool = false

  package init(_ style: String) { read(style, isFamily: false) }

  /// The width that a family name such as `Roboto Condensed` states after its first word.
  package static func width(inFamily family: String) -> FontWidth? {
    var words = StyleWords("")
    words.read(family, isFamily: true)
    return words.width
  }

  /// Words end at anything but a letter, and where lower case turns to upper.
  private mutating func read(_ name: String, isFamily: Bool) {
    self.isFamily = isFamily
    name.withBytes { bytes in
      var start = 0
      while start < bytes.count {
        var end = start
        while end < bytes.count, bytes[end].isLetterOrNonASCII,
          end == start || !(bytes[end].isUppercase && bytes[end - 1].isLowercase)
        {
          end += 1
        }
        if !isFamily, let (stated, length) = Self.numberedWeight(in: bytes, at: start..<end) {
          apply(.weight(stated))
          start += length
          continue
        }
        if end > start, !isFamily || start > 0, !readCompound(bytes[start..<end]) {
          otherWordCount += 1
          degree = .plain
        }
        if end == start, bytes[end].isDigit, end == 0 || !bytes[end - 1].isDigit {
          otherWordCount += 1
        }
        start = max(end, start + 1)
      }
    }
  }

  /// Japanese fonts number their weights from W0 to W9, and a few go on to W14.
  private static func numberedWeight(in bytes: UnsafeBufferPointer<UInt8>, at word: Range<Int>)
    -> (weight: FontWeight, length: Int)?
  {
    guard word.count == 1, bytes[word.lowerBound] == UInt8(ascii: "W") else { return nil }
    let digits = bytes[word.upperBound...].prefix(3).prefix(while: \.isDigit)
    let number = digits.reduce(0) { $0 * 10 + Int($1) - 48 }
    guard digits.count == (number < 10 ? 1 : 2), number <= 14 else { return nil }
    return (
      FontWeight(rawValue: number < 3 ? [100, 200, 250][number] : min(number, 9) * 100),
      1 + digits.count
    )
  }

  /// Takes `Semibold` or `BOLDITALIC` apart. `Highlight` and `Bookman` have a part left over, and
  /// say nothing.
  private mutating func readCompound(_ letters: some RandomAccessCollection<UInt8>) -> Bool {
    var result = self
    var rest = letters[...]
    while let initial = rest.first?.lowercased {
      guard
        let (spelling, word, isRare) = Self.vocabulary[Self.shelf(of: initial)].first(where: {
          spelling, _, _ in
          spelling.count <= rest.count && zip(spelling, rest).allSatisfy { $0 == $1.lowercased }
        })
      else { return false }
      result.apply(word)
      if isRare { result.hasRareWord = true }
      rest = rest.dropFirst(spelling.count)
    }
    self = result
    return true
  }

  private mutating func apply(_ word: Word) {
    let (degree, before) = (self.degree, (weight: weight, width: width))
    self.degree = .plain
    defer {
      // `Demi Light` is one weight.
      let changesWeight = before.weight != nil && before.weight != weight && degree != .semi
      if changesWeight || before.width != nil && before.width != width { contradictsItself = true }
    }
    if case .regular = word {} else { styleWordCount += 1 }
    switch word {
    case .degree(let next): self.degree = next
    case .demi:
      // On its own it means DemiBold.
      self.degree = .semi
      weight = weight ?? .semibold
    case .weight(let base): weight = Self.weight(base, degree)
    case .condensed:
      width = [.condensed, .semiCondensed, .extraCondensed, .ultraCondensed][degree.rawValue]
    case .compressed: width = degree == .plain ? .extraCondensed : .ultraCondensed
    case .wide where isFamily: break
    case .expanded, .wide:
      width = [.expanded, .semiExpanded, .extraExpanded, .ultraExpanded][degree.rawValue]
    case .slant(let stated): slant = stated
    case .regular: saysRegular = true
    }
  }

  private static func weight(_ base: FontWeight, _ degree: Degree) -> FontWeight {
    switch (base, degree) {
    case (.light, .semi): 350
    case (.light, .extra), (.light, .ultra): .extraLight
    case (.bold, .semi): .semibold
    case (.bold, .extra), (.bold, .ultra): .extraBold
    case (.black, .extra), (.black, .ultra): 950
    default: base
    }
  }

  private static func shelf(of initial: UInt8) -> Int {
    initial.isLowercase ? Int(initial) - 97 : 26
  }

  private static let english: [(word: Word, spellings: [String])] = [
    (.degree(.semi), ["semi"]), (.degree(.extra), ["extra"]), (.degree(.ultra), ["ultra"]),
    (.demi, ["demi"]), (.weight(.thin), ["thin", "hairline"]), (.weight(.light), ["light"]),
    (.weight(.regular), ["book"]), (.weight(.medium), ["medium"]), (.weight(.bold), ["bold"]),
    (.weight(.black), ["black", "heavy"]), (.condensed, ["condensed", "narrow"]),
    (.compressed, ["compressed"]), (.expanded, ["expanded"]), (.wide, ["extended", "wide"]),
    (.slant(.italic), ["italic"]), (.slant(.oblique), ["oblique"]),
    (.regular, ["regular", "normal", "roman"]),
  ]

  /// By first letter, longest spelling first.
  private static let vocabulary: [[(spelling: [UInt8], word: Word, isRare: Bool)]] = {
    let others: [(word: Word, spellings: [String])] = [
      (.weight(.light), ["lite", "lt"]), (.weight(.medium), ["med"]),
      (.weight(.bold), ["bol", "bd"]),
      (.weight(.black), ["blk"]), (.condensed, ["cond", "cnd", "cn"]), (.expanded, ["expd"]),
      (.slant(.italic), ["ital", "ita", "it", "kursiv"]),
      (.slant(.oblique), ["obl", "slanted", "slant", "inclined"]),
      (.regular, ["reg", "plain", "upright"]),
      // German, French, Spanish, Italian and Japanese, in that order. Only ASCII is lowercased.
      (.degree(.semi), ["halb"]), (.weight(.thin), ["dünn", "haarlinie"]),
      (
        .weight(.light),
        [
          "leicht", "mager", "léger", "leger", "maigre", "ligera", "fina", "chiaro", "leggero",
          "細字",
        ]
      ),
      (.weight(.regular), ["buch"]), (.weight(.medium), ["mittel", "moyen", "medio"]),
      (.weight(.bold), ["fett", "gras", "negrita", "grassetto", "neretto", "太字"]),
      (.weight(.black), ["schwarz", "noir", "negra", "nero"]),
      (
        .condensed,
        [
          "schmal", "condensé", "étroit", "Étroit", "etroit", "estrecha", "condensada", "stretto",
          "condensato",
        ]
      ),
      (.wide, ["breit", "étendu", "Étendu", "élargi", "Élargi", "ancha", "expandida", "espanso"]),
      (.slant(.italic), ["italique", "cursiva", "itálica", "italica", "corsivo", "イタリック", "斜体"]),
      (.slant(.oblique), ["schräg", "penché", "oblicua", "inclinada", "obliquo"]),
      (.regular, ["standard", "romain", "redonda", "normale", "tondo", "標準"]),
    ]
    var table: [[(spelling: [UInt8], word: Word, isRare: Bool)]] = Array(repeating: [], count: 27)
    for (position, (word, spellings)) in (english + others).enumerated() {
      for spelling in spellings.map({ Array($0.utf8) }) {
        table[shelf(of: spelling[0])].append((spelling, word, position >= english.count))
      }
    }
    return table.map { $0.ordered { $0.spelling.count > $1.spelling.count } }
  }()
}
