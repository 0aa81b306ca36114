import FontdexSupport

/// A language whose letters fontdex knows, from Unicode CLDR's exemplar characters.
public struct FontLanguage: Hashable, Sendable, Identifiable {
  /// The BCP 47 tag, such as `vi` or `zh-Hant`.
  public let tag: String
  /// The name in English.
  public let name: String
  /// The name in the language itself; may be empty.
  package let ownName: String
  package let letters: CharacterCoverage
  /// Whether it was named for Hong Kong or Macao, which have their own forms of Chinese characters.
  package private(set) var usesHongKongForms: Bool = false

  /// The tag.
  public var id: String { tag }

  /// Every known language, in order of their tags.
  public static let all: [FontLanguage] = LanguageData.languages.withUTF8Buffer {
    $0.fields(inLinesOf: 4).compactMap(Self.init(fields:))
  }

  /// Reads a tag as people type it: `pt_BR`, `zh-hant`, `JA`, `en_US.UTF-8`, `sr_RS@latin`. It also takes a
  /// name, such as `Vietnamese`.
  public init(_ text: String) throws {
    let folded = FoldedName(ignoringAccentsOf: text)
    func isNamed(_ language: FontLanguage) -> Bool {
      [language.name, language.ownName].contains {
        !$0.isEmpty && FoldedName(ignoringAccentsOf: $0) == folded
      }
    }
    guard let language = Self.known(text) ?? Self.all.first(where: isNamed) else {
      let near = Spelling.nearest(to: text, among: Self.all.map(\.name), limit: 1).first
      let advice =
        near.map { "did you mean \($0)?" } ?? "use a tag such as vi, pt-BR or zh-Hant, or a name"
      throw FontdexError(.invalidArgument, "unknown language '\(text)'; \(advice)")
    }
    self = language
  }

  package static func known(_ text: String) -> FontLanguage? {
    let lowered = text.lowercased()
    var subtags = lowered.prefix { $0 != "." && $0 != "@" }
      .split { $0 == "-" || $0 == "_" || $0 == " " }.map(String.init)
    // A POSIX locale names its script after an at sign.
    let scripts = ["@latin": "latn", "@cyrillic": "cyrl", "@devanagari": "deva"]
    if let script = scripts[String(lowered.drop { $0 != "@" })], !subtags.isEmpty {
      subtags.insert(script, at: 1)
    }
    guard var language = language(for: subtags) else { return nil }
    language.usesHongKongForms =
      language.tag == "zh-Hant" && (subtags.contains("hk") || subtags.contains("mo"))
    return language
  }

  /// Languages with the same tag are equal, whatever region they were named with.
  public static func == (left: FontLanguage, right: FontLanguage) -> Bool { left.tag == right.tag }

  /// Hashes the tag.
  public func hash(into hasher: inout Hasher) { hasher.combine(tag) }

  private init?(fields: [UnsafeBufferPointer<UInt8>]) {
    guard let letters = CharacterCoverage(parsing: fields[3]) else { return nil }
    tag = String(decoding: fields[0], as: UTF8.self)
    name = String(decoding: fields[1], as: UTF8.self)
    ownName = String(decoding: fields[2], as: UTF8.self)
    self.letters = letters
  }

  /// A script that is stated must be known; a region counts only where CLDR tells it apart.
  private static func language(for subtags: [String]) -> FontLanguage? {
    guard let first = subtags.first, subtags.allSatisfy({ $0.count <= 8 }) else { return nil }
    let language = alias(of: first)?.lowercased() ?? first
    guard subtags.count > 1 else { return tagged(language) }
    let pair = "\(language.prefix { $0 != "-" })-\(subtags[1])"
    if let target = alias(of: pair) { return tagged(target) }
    let isScript = subtags[1].count == 4 && subtags[1].allSatisfy(\.isLetter)
    return tagged(pair) ?? (isScript ? nil : tagged(language))
  }

  private static func tagged(_ tag: String) -> FontLanguage? {
    withLine(of: LanguageData.languages, startingWith: tag.lowercased() + "|") {
      FontLanguage(fields: $0.fields(inLinesOf: 4)[0])
    }
  }

  private static func alias(of tag: String) -> String? {
    withLine(of: LanguageData.aliases, startingWith: tag + "=") {
      String(decoding: $0.dropFirst(tag.utf8.count + 1), as: UTF8.self)
    }
  }

  private static func withLine<Value>(
    of table: StaticString, startingWith text: String,
    _ read: (UnsafeBufferPointer<UInt8>) -> Value?
  ) -> Value? {
    let wanted = Array(text.utf8)
    return table.withUTF8Buffer { table in
      var start = 0
      while start < table.count {
        let line = table.part(start..<(table.position(ofByte: 0x0A, from: start) ?? table.count))
        if line.starts(with: wanted, by: { $0.lowercased == $1 }) { return read(line) }
        start += line.count + 1
      }
      return nil
    }
  }

  /// The script of its letters; Han for Chinese and Japanese, and Hangul for Korean.
  package var script: ScriptExtent? {
    letters.ranges[(letters.ranges.count / 2)...].lazy.compactMap { ScriptExtent.of($0.lowerBound) }
      .first
      ?? ScriptExtent.of(letters.ranges[0].lowerBound)
  }

  /// A symbol font's glyphs are no letters, whatever codes they have.
  package func isSupported(by font: FontDescriptor, with coverage: CharacterCoverage) -> Bool {
    !font.traits.contains(.symbol) && isCovered(by: coverage)
  }

  package func isCovered(by coverage: CharacterCoverage) -> Bool {
    letters.ranges.allSatisfy(coverage.contains)
  }

  package static func supported(by font: FontDescriptor, with coverage: CharacterCoverage)
    -> [FontLanguage]
  {
    all.filter { $0.isSupported(by: font, with: coverage) }
  }
}
