import FontdexOpenType
import FontdexSupport

/// Tells which licence a font's own words name.
struct LicenseText {
  private struct License {
    /// Any of these names it.
    let phrases: [String]
    /// Each version with its SPDX identifier. The empty version serves where none is stated, and a
    /// licence with no identifier still keeps a text that names two from giving one.
    var identifiers: [(version: String, identifier: String)] = []
  }

  private static let licenses: [License] = [
    License(
      phrases: ["open font license", "open font licence", "openfontlicense", " ofl "],
      identifiers: [("1.1", "OFL-1.1"), ("1.0", "OFL-1.0"), ("", "OFL-1.1")]),
    License(
      phrases: ["apache license", "apache licence", "apache.org licenses", " apache 2"],
      identifiers: [("2.0", "Apache-2.0"), ("2", "Apache-2.0")]),
    License(
      phrases: ["lesser general public", " lgpl ", " lgplv "],
      identifiers: [("2.1", "LGPL-2.1"), ("3", "LGPL-3.0"), ("3.0", "LGPL-3.0")]),
    License(
      phrases: ["affero", " agpl ", " agplv "],
      identifiers: [("3", "AGPL-3.0"), ("3.0", "AGPL-3.0")]),
    License(
      phrases: ["gnu general public", "gnu public licen", " gpl ", " gplv "],
      identifiers: [("2", "GPL-2.0"), ("2.0", "GPL-2.0"), ("3", "GPL-3.0"), ("3.0", "GPL-3.0")]),
    License(
      phrases: [
        " mit license", " mit licence", "licenses mit ", " mit x 11",
        "obtaining a copy of this software and associated",
      ], identifiers: [("", "MIT")]),
    License(phrases: ["ubuntu font licen"], identifiers: [("", "Ubuntu-font-1.0")]),
    License(phrases: ["ipa font licen", "licenses ipa "], identifiers: [("", "IPA")]),
    License(phrases: ["arphic public licen"], identifiers: [("", "Arphic-1999")]),
    License(phrases: ["paratype free font licen"], identifiers: [("", "ParaType-Free-Font-1.3")]),
    License(phrases: [" cc 0 ", "publicdomain zero"], identifiers: [("", "CC0-1.0")]),
    License(phrases: ["words bitstream or the word vera"], identifiers: [("", "Bitstream-Vera")]),
    License(phrases: ["latex project public", " lppl "], identifiers: [("1.3 c", "LPPL-1.3c")]),
    License(
      phrases: [
        "licenses by sa ", " cc by sa ", "attribution sharealike", "attribution share alike",
      ],
      identifiers: [("3.0", "CC-BY-SA-3.0"), ("4.0", "CC-BY-SA-4.0")]),
    License(
      phrases: [
        "licenses by 3", "licenses by 4", " cc by 3", " cc by 4", "commons attribution 3",
        "commons attribution 4",
      ],
      identifiers: [("3.0", "CC-BY-3.0"), ("4.0", "CC-BY-4.0")]),
    License(phrases: ["gust font"]), License(phrases: [" bsd "]),
  ]

  private struct Phrase {
    let text: [UInt8]
    let license: Int
  }

  /// The phrases by the beginning of their first word, and a bit for each beginning that has some.
  private static let phrases: (byBeginning: [Int: [Phrase]], beginnings: BitSet) = {
    var byBeginning: [Int: [Phrase]] = [:]
    var beginnings = BitSet(below: 4096)
    for (number, license) in licenses.enumerated() {
      for phrase in license.phrases {
        let key = phrase.withBytes { beginning(of: $0, at: $0[0] == 0x20 ? 1 : 0) }
        byBeginning[key, default: []].append(Phrase(text: Array(phrase.utf8), license: number))
        beginnings.insert(key)
      }
    }
    return (byBeginning, beginnings)
  }()

  /// In lower case, with one space around each word and each number.
  private let words: UnsafeBufferPointer<UInt8>

  /// The SPDX identifier of the licence that a text names. It is `nil` if the text names none, and
  /// empty if it names several, or one without an identifier.
  static func identifier(in text: UnsafeBufferPointer<UInt8>) -> String? {
    let words = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 2 * text.count + 2)
    defer { words.deallocate() }
    words[0] = 0x20
    var count = 1
    var last: UInt8 = 0x20
    for index in 0..<text.count {
      var byte = text[index] | 0x20
      if byte.isLowercase, !last.isDigit {
        words[count] = byte
        count &+= 1
        last = byte
        continue
      }
      if byte.isLowercase || text[index].isDigit {
        // Digits lack the bit that letters have, and a space is no letter or digit.
        if last >= 0x30, (byte ^ last) & 0x40 != 0 {
          words[count] = 0x20
          count &+= 1
        }
      } else if last == 0x20 {
        continue
      } else {
        let next = index &+ 1 < text.count ? text[index &+ 1] : 0
        byte = text[index] == 0x2E && (next.isDigit || next.isLowercase) ? 0x2E : 0x20
      }
      words[count] = byte
      count &+= 1
      last = byte
    }
    words[count] = 0x20
    return LicenseText(words: UnsafeBufferPointer(rebasing: words[...count])).identifier
  }

  private static func beginning(of text: UnsafeBufferPointer<UInt8>, at index: Int) -> Int {
    (Int(text[index]) &* 961 &+ Int(text[index &+ 1]) &* 31 &+ Int(text[index &+ 2])) & 4095
  }

  /// Gives each phrase that starts where a word does, in the text's order, until told to stop.
  private func forEachMention(_ body: (_ license: Int, _ start: Int) -> Bool) {
    let (byBeginning, beginnings) = Self.phrases
    for index in 1..<max(words.count - 2, 1) where words[index &- 1] < 0x61 {
      let key = Self.beginning(of: words, at: index)
      guard beginnings.contains(key) else { continue }
      for phrase in byBeginning[key] ?? [] {
        let start = phrase.text[0] == 0x20 ? index - 1 : index
        if words[start...].starts(with: phrase.text), !body(phrase.license, start) { return }
      }
    }
  }

  private var identifier: String? {
    var first: (license: Int, start: Int)?
    var namesSeveral = false
    forEachMention { license, start in
      first = first ?? (license, start)
      namesSeveral = license != first?.license
      return !namesSeveral
    }
    guard let (license, start) = first else { return nil }
    guard !namesSeveral else { return "" }
    // The version is the one that stands nearest after the name, or else before it.
    let near = max(start - 40, 0)..<start + 160
    var stated: (distance: Int, identifier: String)?
    for (version, identifier) in Self.licenses[license].identifiers {
      let places = [" " + version + " ", " v." + version + " "].compactMap {
        position(of: $0, startingIn: near)
      }
      guard let distance = version.isEmpty ? .max : places.min().map({ abs($0 - start) }) else {
        continue
      }
      if stated.map({ distance < $0.distance }) ?? true { stated = (distance, identifier) }
    }
    guard let identifier = stated?.identifier else { return "" }
    guard identifier.utf8.suffix(7).starts(with: "GPL-".utf8) else { return identifier }
    let allowsLater = [" later version", " or later ", " and later ", " or more "].contains {
      position(of: $0, startingIn: start..<start + 240) != nil
    }
    return identifier + (allowsLater ? "-or-later" : "-only")
  }

  private func position(of phrase: String, startingIn range: Range<Int>) -> Int? {
    phrase.withBytes { phrase in
      words.part(0..<min(range.upperBound + phrase.count - 1, words.count))
        .position(of: phrase, from: range.lowerBound)
    }
  }
}

extension FaceNames {
  /// The licence of the first of three names that speaks of any.
  func license(memory: inout ReadingMemory, budget: inout WorkBudget) throws(ParseError) -> String?
  {
    for step in 0..<3 {
      guard
        let record = table.firstRecord(
          ofPredefined: step == 0 ? ID.license : step == 1 ? ID.licenseURL : ID.copyright)
      else { continue }
      try budget.spend(64 * record.length)
      let identifier = memory.licenses.value(for: record.textHash) {
        record.findInASCII(LicenseText.identifier(in:))
      }
      if let identifier { return identifier.nonEmpty }
    }
    return nil
  }
}
