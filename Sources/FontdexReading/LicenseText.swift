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

  /// In lower case, with one space around each word and each number.
  private var words: [UInt8] = []
  /// The hashes of its words' beginnings. Without them, each phrase would be sought in the whole text.
  private var beginnings: BitSet = BitSet(below: 0)

  init(_ text: String) {
    words = text.withBytes { bytes in
      [UInt8](unsafeUninitializedCapacity: 2 * bytes.count + 2) { words, count in
        var last: UInt8 = 0
        func write(_ byte: UInt8) {
          words[count] = byte
          count &+= 1
          last = byte
        }
        write(0x20)
        for index in bytes.indices {
          let byte = bytes[index].lowercased
          let next = index &+ 1 < bytes.count ? bytes[index &+ 1] : 0
          let isDot = byte == 0x2E && last != 0x20 && (next.isDigit || next.isLowercase)
          if byte.isDigit && last.isLowercase || byte.isLowercase && last.isDigit { write(0x20) }
          if byte.isLowercase || byte.isDigit || isDot {
            write(byte)
          } else if last != 0x20 {
            write(0x20)
          }
        }
        write(0x20)
      }
    }
    beginnings = words.withUnsafeBufferPointer { words in
      var found = BitSet(below: 4096)
      for index in stride(from: 1, to: words.count - 2, by: 1) where !words[index &- 1].isLowercase
      {
        found.insert(Self.beginning(of: words, at: index))
      }
      return found
    }
  }

  private static func beginning(of text: UnsafeBufferPointer<UInt8>, at index: Int) -> Int {
    (Int(text[index]) &* 961 &+ Int(text[index &+ 1]) &* 31 &+ Int(text[index &+ 2])) & 4095
  }

  private func position(ofPhrase phrase: String) -> Int? {
    let beginning = phrase.withBytes { Self.beginning(of: $0, at: $0[0] == 0x20 ? 1 : 0) }
    return beginnings.contains(beginning) ? position(of: phrase) : nil
  }

  /// `nil` if the text names no licence, and an empty string if it names several, or one without
  /// an identifier.
  var identifier: String? {
    let named = Self.licenses.compactMap { license in
      license.phrases.lazy.compactMap { position(ofPhrase: $0) }.min().map { (license, $0) }
    }
    guard let (license, start) = named.first else { return nil }
    guard named.count == 1 else { return "" }
    // The version is the one that stands nearest after the name, or else before it.
    let stated = license.identifiers.compactMap { version, identifier -> (Int, String)? in
      guard !version.isEmpty else { return (Int.max, identifier) }
      let places = [" \(version) ", " v.\(version) "].compactMap {
        position(of: $0, from: max(start - 40, 0))
      }
      return places.min().flatMap { $0 < start + 160 ? (abs($0 - start), identifier) : nil }
    }
    guard let identifier = stated.min(by: { $0.0 < $1.0 })?.1 else { return "" }
    guard identifier.contains("GPL") else { return identifier }
    let allowsLater = [" later version", " or later ", " and later ", " or more "].contains {
      position(of: $0, from: start) ?? .max < start + 240
    }
    return identifier + (allowsLater ? "-or-later" : "-only")
  }

  private func position(of phrase: String, from start: Int = 0) -> Int? {
    words.withUnsafeBufferPointer { words in
      phrase.withBytes { words.position(of: $0, from: start) }
    }
  }
}

extension FaceNames {
  /// The licence of the first of three names that speaks of any.
  func license(memory: inout ReadingMemory, budget: inout WorkBudget) throws(ParseError) -> String?
  {
    for step in 0..<3 {
      guard
        let record = bestRecord(step == 0 ? ID.license : step == 1 ? ID.licenseURL : ID.copyright)
      else { continue }
      try budget.spend(64 * record.length)
      let identifier = memory.licenses.value(for: hash(of: record)) {
        LicenseText(table.text(of: record) ?? "").identifier
      }
      if let identifier { return identifier.nonEmpty }
    }
    return nil
  }
}
