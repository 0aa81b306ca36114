import FontdexOpenType
import FontdexSupport

/// Tells which licence a font's own words name.
struct LicenseText {
  private struct License {
    /// Any of these names it.
    let phrases: [String]
    /// Each version with its SPDX identifier. The empty version serves where none is stated.
    var identifiers: [(version: String, identifier: String)] = []
    /// The licences of one group cite each other, so only the first that a text names counts.
    var group: Int?
  }

  private static let licenses: [License] = [
    License(
      phrases: [
        "open font license", "open font licence", "openfontlicense", "openfont licen", " ofl ",
      ],
      identifiers: [("1.1", "OFL-1.1"), ("1.0", "OFL-1.0"), ("", "OFL-1.1")]),
    License(
      phrases: ["apache license", "apache licence", "apache.org licenses", " apache 2"],
      identifiers: [("2.0", "Apache-2.0"), ("2", "Apache-2.0")]),
    License(
      phrases: ["lesser general public", " lgpl ", " lgplv "],
      identifiers: [("2.1", "LGPL-2.1"), ("3", "LGPL-3.0"), ("3.0", "LGPL-3.0")], group: 1),
    License(
      phrases: ["affero", " agpl ", " agplv "],
      identifiers: [("3", "AGPL-3.0"), ("3.0", "AGPL-3.0"), ("", "AGPL-3.0")], group: 1),
    License(
      phrases: ["gnu general public", "gnu public licen", " gpl ", " gplv "],
      identifiers: [
        ("2", "GPL-2.0"), ("2.0", "GPL-2.0"), ("3", "GPL-3.0"), ("3.0", "GPL-3.0"), ("", "GPL-1.0"),
      ], group: 1),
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
    License(
      phrases: ["latex project public", " lppl "],
      identifiers: [("1.3 c", "LPPL-1.3c"), ("1.3", "LPPL-1.3c")], group: 2),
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
    License(
      phrases: ["gust font licen"], identifiers: [("", "LicenseRef-GUST-Font-License")], group: 2),
    License(phrases: [" bsd "]),
  ]

  private struct Phrase {
    let text: [UInt8]
    let beginning: Int
    let license: Int
  }

  /// The phrases, and a bit for the beginning of each one's first word.
  private static let phrases: (all: [Phrase], beginnings: BitSet) = {
    var all: [Phrase] = []
    var beginnings = BitSet(below: 4096)
    for (number, license) in licenses.enumerated() {
      for phrase in license.phrases {
        let key = phrase.withBytes { beginning(of: $0, at: $0[0] == 0x20 ? 1 : 0) }
        all.append(Phrase(text: Array(phrase.utf8), beginning: key, license: number))
        beginnings.insert(key)
      }
    }
    return (all, beginnings)
  }()

  /// In lower case, with one space around each word and each number.
  private let words: UnsafeBufferPointer<UInt8>
  /// Where a phrase may begin: after each space and each point.
  private let starts: UnsafeBufferPointer<Int>

  /// A GPL whose version isn't stated may be taken in any, as the licence itself says.
  static var anyGPL: String { "GPL-1.0-or-later" }

  /// The SPDX expression for the licences that a text names. It is `nil` if the text names none, and
  /// empty if none that it names has an identifier.
  static func identifier(in text: UnsafeBufferPointer<UInt8>) -> String? {
    let words = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 2 * text.count + 2)
    let starts = UnsafeMutableBufferPointer<Int>.allocate(capacity: text.count + 1)
    defer {
      words.deallocate()
      starts.deallocate()
    }
    (words[0], starts[0]) = (0x20, 1)
    var (count, startCount) = (1, 1)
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
          starts[startCount] = count
          startCount &+= 1
        }
      } else if last == 0x20 {
        continue
      } else {
        let next = index &+ 1 < text.count ? text[index &+ 1] : 0
        byte = text[index] == 0x2E && (next.isDigit || next.isLowercase) ? 0x2E : 0x20
        starts[startCount] = count &+ 1
        startCount &+= 1
      }
      words[count] = byte
      count &+= 1
      last = byte
    }
    words[count] = 0x20
    return LicenseText(
      words: UnsafeBufferPointer(rebasing: words[...count]),
      starts: UnsafeBufferPointer(rebasing: starts[..<startCount])
    ).identifier
  }

  private static func beginning(of text: UnsafeBufferPointer<UInt8>, at index: Int) -> Int {
    (Int(text[index]) &* 961 &+ Int(text[index &+ 1]) &* 31 &+ Int(text[index &+ 2])) & 4095
  }

  /// Each licence that the text names, with the place where it first does.
  private var mentions: [(license: Int, start: Int)] {
    let (phrases, beginnings) = Self.phrases
    var found: [(license: Int, start: Int)] = []
    for index in starts where index &+ 2 < words.count {
      let key = Self.beginning(of: words, at: index)
      guard beginnings.contains(key) else { continue }
      for position in phrases.indices where phrases[position].beginning == key {
        let phrase = phrases[position]
        let start = phrase.text[0] == 0x20 ? index - 1 : index
        guard words[start...].starts(with: phrase.text),
          case let group = Self.licenses[phrase.license].group,
          !found.contains(where: {
            $0.license == phrase.license || group != nil && Self.licenses[$0.license].group == group
          })
        else { continue }
        found.append((phrase.license, start))
      }
    }
    return found
  }

  private var identifier: String? {
    let mentions = mentions
    guard let first = mentions.first, let last = mentions.last else { return nil }
    let identifiers = mentions.indices.compactMap { index in
      let start = mentions[index].start
      // A version belongs to the licence that it stands beside, and not to a neighbour.
      let end = min(start + 160, index + 1 < mentions.count ? mentions[index + 1].start : .max)
      let isCloseBehind = index > 0 && start - mentions[index - 1].start < 200
      return identifier(
        of: mentions[index].license, at: start,
        versionIn: (isCloseBehind ? start : max(start - 40, 0))..<end)
    }
    guard mentions.count > 1 else { return identifiers.first ?? "" }
    guard identifiers.count == mentions.count else { return "" }
    var isChoice = [" dual", " either the ", " either under ", " choose ", " choice "].contains {
      position(of: $0, startingIn: max(first.start - 120, 0)..<last.start + 120) != nil
    }
    if let word = position(
      of: " or ", startingIn: max(last.start - 30, first.start)..<last.start + 1)
    {
      isChoice = isChoice || position(of: " or later", startingIn: word..<word + 1) == nil
    }
    return identifiers.joined(by: isChoice ? " OR " : " AND ")
  }

  /// The version is the one that stands nearest to the name.
  private func identifier(of license: Int, at start: Int, versionIn near: Range<Int>) -> String? {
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
    guard let (distance, identifier) = stated else { return nil }
    guard identifier.utf8.suffix(7).starts(with: "GPL-".utf8) else { return identifier }
    let allowsLater =
      distance == .max
      || [" later version", " or later ", " and later ", " or more "].contains {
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
  /// The licence of the first of three names that speaks of any. A later name may give a GPL's version.
  func license(cache: inout ReadingCache, budget: inout WorkBudget) throws(ParseError) -> String? {
    var vague: String?
    for step in 0..<3 {
      guard
        let record = table.firstRecord(
          ofPredefined: step == 0 ? ID.license : step == 1 ? ID.licenseURL : ID.copyright)
      else { continue }
      try budget.spend(64 * record.length)
      let identifier = cache.licenses.value(for: record.textHash) {
        record.findInASCII(LicenseText.identifier(in:))
      }
      guard let identifier, vague == nil || identifier.hasPrefix("GPL-") else { continue }
      guard identifier == LicenseText.anyGPL else { return identifier.nonEmpty }
      vague = identifier
    }
    return vague
  }
}
