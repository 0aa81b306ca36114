/// A writing system, such as Latin or Devanagari.
public struct FontScript: Hashable, Sendable, Identifiable {
  /// The ISO 15924 code, such as `Cyrl`, which `FontDescriptor.scripts` holds.
  public let code: String
  /// The name in English.
  public let name: String

  /// The code.
  public var id: String { code }

  /// Every known script, in order of their codes.
  public static var all: [FontScript] { table.scripts.map(\.script) }

  /// Reads a code or an English name, in any letter case.
  public init(_ text: String) throws {
    let typed = FoldedName(text)
    let all = Self.all
    guard let script = all.first(where: { typed.matches($0.code) || typed.matches($0.name) }) else {
      let near = Spelling.nearest(to: text, among: all.map(\.name), limit: 1).first
      let mixtures = ["chinese", "japanese", "korean", "hans", "hant", "jpan", "kore", "cjk"]
      let advice =
        mixtures.contains(text.lowercased())
        ? "use Han, Hiragana, Katakana or Hangul, or ask for a language"
        : near.map { "did you mean \($0)?" }
          ?? "use a code such as Cyrl, or a name such as Cyrillic"
      throw FontdexError(.invalidArgument, "unknown script '\(text)'; \(advice)")
    }
    self = script
  }

  private init(code: String, name: String) {
    self.code = code
    self.name = name
  }

  private struct Table {
    var scripts: [(script: FontScript, neededCount: Int)] = []
    /// The telling letters of all scripts, in order.
    var letters: [(first: UInt32, last: UInt32, script: Int)] = []
  }

  private static let table: Table = ScriptData.scripts.withUTF8Buffer { text in
    var table = Table()
    for fields in text.fields(inLinesOf: 4) {
      for range in CharacterCoverage(parsing: fields[3])?.ranges ?? [] {
        table.letters.append((range.lowerBound, range.upperBound, table.scripts.count))
      }
      let script = FontScript(
        code: String(decoding: fields[0], as: UTF8.self),
        name: String(decoding: fields[1], as: UTF8.self))
      table.scripts.append((script, fields[2].reduce(0) { $0 * 10 + Int($1) - 48 }))
    }
    table.letters.sort { $0.first < $1.first }
    return table
  }

  /// The codes of the scripts that have enough of their letters in a set. A Latin font's μ and π
  /// don't make it Greek.
  package static func codes(coveredBy coverage: CharacterCoverage) -> [String] {
    let table = table
    return withUnsafeTemporaryAllocation(of: UInt32.self, capacity: table.scripts.count) { counts in
      counts.initialize(repeating: 0)
      var next = 0
      for range in coverage.ranges {
        while next < table.letters.count, table.letters[next].last < range.lowerBound { next += 1 }
        var index = next
        while index < table.letters.count, table.letters[index].first <= range.upperBound {
          let (first, last, script) = table.letters[index]
          counts[script] += min(last, range.upperBound) - max(first, range.lowerBound) + 1
          index += 1
        }
      }
      var codes: [String] = []
      for index in counts.indices
      where counts[index] > 0 && counts[index] >= table.scripts[index].neededCount {
        codes.append(table.scripts[index].script.code)
      }
      return codes
    }
  }
}
