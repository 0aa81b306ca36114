import FontdexSupport

/// The plain names of the OpenType features that a user can choose. The rest are for shaping.
package enum FontFeature {
  private static let names: [String: String] = [
    "afrc": "Stacked fractions", "c2pc": "Petite caps from capitals",
    "c2sc": "Small caps from capitals", "calt": "Contextual alternates",
    "case": "Case-sensitive forms", "clig": "Contextual ligatures", "cpsp": "Capital spacing",
    "cswh": "Contextual swashes",
    "dlig": "Discretionary ligatures", "dnom": "Denominators", "frac": "Fractions",
    "fwid": "Full widths", "hist": "Historical forms",
    "hlig": "Historical ligatures", "hwid": "Half widths", "kern": "Kerning", "liga": "Ligatures",
    "lnum": "Lining figures",
    "nalt": "Annotation forms", "numr": "Numerators", "onum": "Oldstyle figures",
    "ordn": "Ordinals", "ornm": "Ornaments",
    "palt": "Proportional alternate widths", "pcap": "Petite caps", "pnum": "Proportional figures",
    "pwid": "Proportional widths",
    "ruby": "Ruby forms", "salt": "Stylistic alternates", "sinf": "Scientific inferiors",
    "smcp": "Small caps", "smpl": "Simplified forms",
    "subs": "Subscripts", "sups": "Superscripts", "swsh": "Swashes", "titl": "Titling forms",
    "tnum": "Tabular figures",
    "trad": "Traditional forms", "unic": "Unicase", "zero": "Slashed zero",
  ]

  package static func name(ofTag tag: String) -> String? {
    guard let number = Int(tag.dropFirst(2)), number > 0 else { return names[tag] }
    return tag.hasPrefix("ss")
      ? "Stylistic set \(number)" : tag.hasPrefix("cv") ? "Character variant \(number)" : nil
  }

  /// `smcp (small caps)`, or just the tag.
  package static func label(ofTag tag: String) -> String {
    tag + (name(ofTag: tag).map { " (\($0.lowercased()))" } ?? "")
  }

  package static var allNames: [String] { names.values.map { $0.lowercased() }.sorted() }

  /// The tag of a feature that is given by its plain name, such as "small caps".
  package static func tag(named name: String) -> String? {
    func key(_ text: String) -> String { text.lowercased().filter { $0.isLetter || $0.isNumber } }
    let numbered: [String] = (1...99).flatMap { (number: Int) -> [String] in
      let digits = number < 10 ? "0\(number)" : "\(number)"
      return ["ss\(digits)", "cv\(digits)"]
    }
    return (names.keys + numbered).first { self.name(ofTag: $0).map(key) == key(name) }
  }
}
