/// A language whose letters fontdex knows, from Unicode CLDR's exemplar characters.
public struct FontLanguage: Hashable, Sendable, Identifiable {
  /// The BCP 47 tag, such as `vi` or `zh-Hant`.
  public let tag: String
  /// The name in English.
  public let name: String
  /// The name in the language itself; may be empty.
  package let ownName: String
  let letters: CharacterCoverage

  /// The tag.
  public var id: String { tag }

  /// Every known language, in order of their tags.
  public static let all: [FontLanguage] = lines(of: LanguageData.languages).compactMap(
    Self.init(line:))

  /// Reads a tag as people type it: `pt_BR`, `zh-hant`, `JA`, `en_US.UTF-8`.
  public init(_ text: String) throws {
    let subtags = text.lowercased().prefix { $0 != "." && $0 != "@" }
      .split { $0 == "-" || $0 == "_" || $0 == " " }.map(String.init)
    guard let line = Self.line(for: subtags), let language = FontLanguage(line: line) else {
      let named = Self.all.first { FoldedName($0.name) == FoldedName(text) }
      let advice =
        named.map { "did you mean \($0.tag)?" } ?? "use a tag such as vi, pt-BR or zh-Hant"
      throw FontdexError(.invalidArgument, "unknown language '\(text)'; \(advice)")
    }
    self = language
  }

  private init?(line: ArraySlice<UInt8>) {
    let fields = line.split(
      separator: UInt8(ascii: "|"), maxSplits: 3, omittingEmptySubsequences: false)
    guard let letters = fields[3].withUnsafeBufferPointer({ CharacterCoverage(parsing: $0) })
    else { return nil }
    tag = String(decoding: fields[0], as: UTF8.self)
    name = String(decoding: fields[1], as: UTF8.self)
    ownName = String(decoding: fields[2], as: UTF8.self)
    self.letters = letters
  }

  /// A script that is stated must be known; a region counts only where CLDR tells it apart.
  private static func line(for subtags: [String]) -> ArraySlice<UInt8>? {
    let languages = lines(of: LanguageData.languages)
    let aliases = lines(of: LanguageData.aliases)
    func row(_ tag: String) -> ArraySlice<UInt8>? {
      let start = Array((tag.lowercased() + "|").utf8)
      return languages.first { $0.starts(with: start) { $0.lowercased == $1 } }
    }
    func alias(_ tag: String) -> String? {
      let start = Array((tag + "=").utf8)
      return aliases.first { $0.starts(with: start) }
        .map { String(decoding: $0.dropFirst(start.count), as: UTF8.self) }
    }
    guard let first = subtags.first, subtags.allSatisfy({ $0.count <= 8 }) else { return nil }
    let language = alias(first)?.lowercased() ?? first
    guard subtags.count > 1 else { return row(language) }
    let pair = "\(language.prefix { $0 != "-" })-\(subtags[1])"
    if let target = alias(pair) { return row(target) }
    let isScript = subtags[1].count == 4 && subtags[1].allSatisfy(\.isLetter)
    return row(pair) ?? (isScript ? nil : row(language))
  }

  private static func lines(of table: StaticString) -> [ArraySlice<UInt8>] {
    table.withUTF8Buffer { Array($0) }.split(separator: UInt8(ascii: "\n"))
  }

  /// A symbol font's glyphs are no letters, whatever codes they have.
  func isSupported(by font: FontDescriptor, with coverage: CharacterCoverage) -> Bool {
    !font.traits.contains(.symbol) && isCovered(by: coverage)
  }

  func isCovered(by coverage: CharacterCoverage) -> Bool {
    letters.ranges.allSatisfy(coverage.contains)
  }

  package static func supported(by font: FontDescriptor, with coverage: CharacterCoverage)
    -> [FontLanguage]
  {
    all.filter { $0.isSupported(by: font, with: coverage) }
  }
}
