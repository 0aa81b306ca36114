import FontdexFormats
import FontdexModel
import FontdexSupport
import Foundation

/// One entry of a list of families, and the ways to take it apart.
package struct ListedName {
  /// The name cut in two.
  struct Split {
    let family: String
    let rest: String

    /// What the rest says, if it has only words of style.
    var style: StyleWords? { ListedName.style(spelledAs: rest) }
  }

  /// No font's name is longer, and taking one apart costs more than its length.
  private static var lengthLimit: Int { 200 }
  /// What Word and Windows put in brackets after a font's name.
  private static let annotations: [String] = [
    "body", "headings", "bodycs", "headingscs", "bodyasian", "headingsasian", "truetype",
    "opentype",
  ]

  /// Without its quotes.
  package let name: String
  /// As an answer repeats it.
  private(set) var typed: String
  let generic: GenericFamily?
  let isQuoted: Bool
  /// Where a pattern has said which part is the family.
  private(set) var statedSplit: Split?

  private(set) var takesAnyFamily: Bool = false

  package var isGeneric: Bool { generic != nil }

  package init(_ entry: String) {
    name = entry.unquoted.nonEmpty ?? entry
    typed = name
    isQuoted = name.utf8.count != entry.utf8.count
    generic = isQuoted ? nil : GenericFamily.named(entry)
  }

  /// The name in a pattern. One that has none takes any family, and prefers a usual one.
  init(_ pattern: FontPattern, typed: String) {
    let family = pattern.family ?? (pattern.asksForMonospace ? "monospace" : "sans-serif")
    if let style = pattern.style, GenericFamily.named(family) == nil {
      self.init("\(family) \(style)")
      statedSplit = Split(family: family, rest: style)
    } else {
      self.init(family)
    }
    self.typed = typed
    takesAnyFamily = pattern.family == nil
  }

  /// `nil` unless a text has nothing but words of style, as what follows the comma in `Arial,BoldItalic` has.
  fileprivate static func style(spelledAs text: String) -> StyleWords? {
    let words = StyleWords(text.hasSuffix("MT") ? String(text.dropLast(2)) : text)
    return text.first?.isLetter == true && words.isAllStyle ? words : nil
  }

  /// Words end at a separator, where lower case turns to upper, and where digits begin.
  static func words(of text: String) -> [Substring] {
    let bytes = text.utf8
    guard bytes.count <= lengthLimit else { return [text[...]] }
    var words: [Substring] = []
    var start = bytes.startIndex
    var previous: UInt8 = 0
    for index in bytes.indices {
      let byte = bytes[index]
      let isSeparator = " -_,".utf8.contains(byte)
      let beginsWord =
        byte.isUppercase && (previous.isLowercase || previous.isDigit)
        || byte.isDigit && previous.lowercased.isLowercase
      if isSeparator || beginsWord {
        if start < index { words.append(Substring(bytes[start..<index])) }
        start = isSeparator ? bytes.index(after: index) : index
      }
      previous = byte
    }
    return start < bytes.endIndex ? words + [Substring(bytes[start...])] : words
  }

  /// Each way to cut the plain name between two words, the longest family first.
  var splits: [Split] {
    let plain = plainName
    let words = Self.words(of: plain)
    return words.indices.dropFirst().suffix(12).reversed().map {
      Split(
        family: String(Substring(plain.utf8[..<words[$0 - 1].endIndex])),
        rest: String(Substring(plain.utf8[words[$0].startIndex...])))
    }
  }

  /// The ways to read the name as a family that style words follow, the longest family first.
  var readings: [(family: String, style: StyleWords)] {
    let styled = splits.compactMap { split in split.style.map { (split.family, $0) } }
    return plainName == name ? styled : [(plainName, StyleWords(""))] + styled
  }

  /// The family and the width of a name such as `Open Sans Condensed`.
  var widthReading: (family: String, style: StyleWords)? {
    readings.last { $0.style.width != nil && $0.style.weight == nil && $0.style.slant == nil }
  }

  /// The name without a word that says only that the font is a variable one; `nil` if it has none.
  var withoutVariable: ListedName? {
    let words = Self.words(of: plainName)
    let kept =
      words.prefix(1)
      + words.dropFirst().filter { !["variable", "vf", "var"].contains($0.lowercased()) }
    return kept.count < words.count ? ListedName(kept.map(String.init).joined(by: " ")) : nil
  }

  /// The names that finding it is likely to take, or with `isComplete` may take.
  func lookedUpNames(isComplete: Bool) -> [String] {
    let others =
      isComplete
      ? splits.map(\.family) + (withoutVariable?.lookedUpNames(isComplete: true) ?? []) : []
    return [name] + readings.map(\.family) + others
  }

  private var bracketed: (before: String, inside: String)? {
    guard name.utf8.last == UInt8(ascii: ")"), let open = name.lastIndex(of: "("),
      let before = String(name[..<open]).trimmed
    else { return nil }
    return (before, String(name[open...].dropFirst().dropLast()))
  }

  /// Whether its plain name lacks words that may have meant something.
  var losesWords: Bool {
    guard let inside = bracketed?.inside else { return false }
    return Self.style(spelledAs: inside) == nil && !Self.annotations.contains(inside.foldedText)
  }

  /// The name without what documents add to it: a note in brackets, CSS's escapes, a PDF's subset tag, escapes and
  /// encoding, or the at sign with which Windows and subtitles ask for vertical text.
  package var plainName: String {
    let bare = bracketed.map { Self.style(spelledAs: $1) == nil ? $0 : "\($0) \($1)" } ?? name
    var plain = bare.withoutCSSEscapes[...]
    if plain.utf8.dropFirst(6).first == UInt8(ascii: "+"),
      plain.utf8.prefix(6).allSatisfy(\.isUppercase)
    {
      plain = Substring(plain.utf8.dropFirst(7))
    }
    if plain.utf8.first == UInt8(ascii: "@") { plain = Substring(plain.utf8.dropFirst()) }
    if plain.hasSuffix("-H") || plain.hasSuffix("-V") {
      let encodings = [
        "-Identity-", "-Uni", "-90", "-83pv-", "-GB", "-ETen", "-B5", "-KSC", "-EUC-",
      ]
      let starts = encodings.compactMap { plain.range(of: $0, options: .backwards)?.lowerBound }
      if let start = starts.min() { plain = plain[..<start] }
    }
    guard plain.utf8.contains(UInt8(ascii: "#")) else { return String(plain) }
    return plain.replacingOccurrences(of: "#", with: "%").removingPercentEncoding ?? String(plain)
  }
}

extension MatchRequest {
  /// Reads a list of families as CSS's `font-family` has it, such as `"Inter", Arial, sans-serif`.
  ///
  /// An entry keeps its quotes, which tell a family called `"serif"` from the generic one. A style
  /// after a comma, as in a PDF's `Arial,Bold`, stays with its family. In a fontconfig pattern, such as
  /// `Inter,Arial:bold`, the properties go with each family.
  public static func families(in list: String) -> [String] {
    if let properties = FontPattern.startOfProperties(in: list) {
      let families = CSS.split(list[..<properties], at: ",").nonEmpty ?? [""]
      return families.map { $0 + list[properties...] }
    }
    return CSS.split(list, at: ",").reduce(into: []) { families, item in
      if ListedName.style(spelledAs: item) != nil, let last = families.popLast() {
        families.append("\(last),\(item)")
      } else {
        families.append(item)
      }
    }
  }
}
