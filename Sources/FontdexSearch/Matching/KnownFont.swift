import FontdexModel
import FontdexSupport

/// What the built-in table knows of a common font, for choosing a substitute when it is missing.
struct KnownFont: Sendable {
  private(set) var category: FontCategory?
  /// The tag of the language that it is made for.
  private(set) var language: String?
  /// The style that the name states after the family, as in `Arial-BoldMT`.
  private(set) var style: StyleWords = StyleWords("")
  private var names: [String] = []
  private var kin: [String] = []
  private var likenesses: [String] = []

  /// The name under which the table has it.
  var family: String? { names.first }

  /// Whether its clones have the widths of the style that it states. Clones have a regular and a bold of normal width.
  private var hasClonedStyle: Bool {
    // The four styles of ITC's families are called Light, Book, Medium and Demi.
    style.width == nil
      && ([nil, .regular, .bold].contains(style.weight) || family?.hasPrefix("ITC") == true)
  }

  /// The families that set a text at the same width, the nearest in design first.
  var substitutes: [String] { hasClonedStyle ? names + kin.flatMap(Self.clones(of:)) : [] }

  var looseSubstitutes: [String] {
    (hasClonedStyle ? [] : names) + (kin + likenesses).flatMap(Self.clones(of:))
  }

  init(_ name: String) {
    let folded = FoldedName(Self.spelledOut(name)).bytes
    for length in (1...max(min(folded.count, 64), 1)).reversed() {
      guard let line = Self.line(for: Array(folded.prefix(length))) else { continue }
      // Monotype's PostScript names have these letters around the style.
      var rest = folded.dropFirst(length)
      if rest.starts(with: "ps".utf8) { rest = rest.dropFirst(2) }
      if rest.suffix(2).elementsEqual("mt".utf8) { rest = rest.dropLast(2) }
      let isNumbered = rest.first == UInt8(ascii: "w") && rest.last?.isDigit == true
      let text = String(decoding: rest, as: UTF8.self)
      let words = StyleWords(isNumbered ? text.uppercased() : text)
      guard words.otherWordCount == 0 else { continue }
      let fields = line.split(separator: "|", omittingEmptySubsequences: false)
      (names, kin, likenesses) = (Self.list(fields[0]), Self.list(fields[3]), Self.list(fields[4]))
      let kind = fields[1].split(separator: " ").map(String.init)
      category = kind.first.flatMap(Self.category)
      language = String(fields[2]).nonEmpty
      style = kind.count > 1 ? StyleWords(kind[1] + (words.slant == nil ? "" : " Italic")) : words
      return
    }
    let words = FamilyWords(name)
    let part = KnownFontData.nameParts.first { name.lowercased().contains($0.part) }
    category =
      words.saysMono
      ? .monospace : words.category ?? part.flatMap { Self.category($0.category) } ?? words.hint
    let hasHangul = name.unicodeScalars.contains { (0xAC00...0xD7A3).contains($0.value) }
    let hasKana = name.unicodeScalars.contains { (0x3041...0x30FA).contains($0.value) }
    language =
      name.withBytes(HanRegion.init(ofFamily:))?.tag
      ?? (hasHangul ? "ko" : hasKana ? "ja" : part?.language.nonEmpty)
  }

  private static func category(_ word: String) -> FontCategory? {
    [
      "sans": .sansSerif, "serif": .serif, "mono": .monospace, "hand": .handwriting,
      "symbol": .symbol,
    ][word]
  }

  private static func list(_ field: Substring) -> [String] {
    field.split(separator: ",").map(String.init)
  }

  private static func clones(of name: String) -> [String] {
    line(for: FoldedName(name).bytes).map { list($0.prefix { $0 != "|" }) } ?? [name]
  }

  private static func line(for folded: [UInt8]) -> String? {
    let places = folded.allSatisfy { $0 < 0x80 } ? asciiNames : otherNames
    return places[ContentHash.of(folded[...])].map { range in
      KnownFontData.table.withUTF8Buffer { String(decoding: $0[range], as: UTF8.self) }
    }
  }

  // Folding other names than ASCII ones is slow, so it is put off until one is asked for.
  private static let asciiNames: [UInt64: Range<Int>] = lines(forASCIINames: true)
  private static let otherNames: [UInt64: Range<Int>] = lines(forASCIINames: false)

  /// Where each name's line lies, by the hash of the folded name.
  private static func lines(forASCIINames: Bool) -> [UInt64: Range<Int>] {
    KnownFontData.table.withUTF8Buffer { table in
      var lines: [UInt64: Range<Int>] = Dictionary(minimumCapacity: 400)
      var start = 0
      while start < table.count {
        let line = start..<(table.position(ofByte: 0x0A, from: start) ?? table.count)
        let end = table.position(ofByte: UInt8(ascii: "|"), from: start) ?? start
        while start < end {
          let name = table.part(
            start..<min(table.position(ofByte: UInt8(ascii: ","), from: start) ?? end, end))
          if name.hasControlOrNonASCII != forASCIINames {
            lines[ContentHash.of(FoldedName(String(decoding: name, as: UTF8.self)).bytes[...])] =
              line
          }
          start += name.count + 1
        }
        start = line.upperBound + 1
      }
      return lines
    }
  }

  private static func spelledOut(_ name: String) -> String {
    let parts = name.split(separator: "-")
    guard parts.count == 2,
      let family = KnownFontData.shortNames.first(where: { $0.short == parts[0] })?.family
    else { return name }
    let isBold =
      ["Bold", "Demi"].contains(where: parts[1].hasPrefix)
      || parts[1].hasPrefix("Medi") && family.hasPrefix("Nimbus")
    return family + (isBold ? " Bold" : "")
      + (["Ital", "Obli"].contains(where: parts[1].hasSuffix) ? " Italic" : "")
  }
}
