import Fontdex
import FontdexSupport
import Foundation

/// The strings of one language in one file.
struct LocalizedText {
  private struct Catalog: Decodable {
    struct Entry: Decodable {
      let localizations: [String: Localization]?
    }

    struct Localization: Decodable {
      let stringUnit: [String: String]?
      /// The string's variants, by kind (`plural` or `device`) and then by case (such as `one`).
      let variations: [String: [String: Localization]]?
      let substitutions: [String: Localization]?

      var values: [String] {
        let nested = (variations ?? [:]).values.flatMap(\.values) + (substitutions ?? [:]).values
        return [stringUnit?["value"]].compactMap { $0 } + nested.flatMap(\.values)
      }
    }

    let sourceLanguage: String?
    let strings: [String: Entry]
  }

  let path: String
  /// The language's tag, if the file is a string catalog.
  let language: String?
  /// The distinct characters of the strings, which is all that is kept of them.
  let characters: Set<Character>
  /// Where the file first spells out each character. A binary `.strings` file has none.
  private let places: [Character: SourceLocation]

  /// Reads a `.strings` file.
  static func one(inStringsFileAt path: String) throws -> LocalizedText {
    let strings = try PropertyList(path: path).values.values.compactMap { $0 as? String }
    return LocalizedText(
      path: path, language: nil, characters: Set(strings.joined() as FlattenSequence),
      places: places(inFileAt: path))
  }

  /// Reads a string catalog, which holds several languages.
  static func all(inCatalogAt path: String) throws -> [LocalizedText] {
    let data = try TextFile.data(at: path, limit: TextFile.sizeLimit)
    guard let catalog = try? JSONDecoder().decode(Catalog.self, from: data) else {
      throw FontdexError(.invalidArgument, path: path, "not a valid string catalog")
    }
    let source = catalog.sourceLanguage ?? "en"
    var byLanguage: [String: [String]] = [:]
    for (key, entry) in catalog.strings {
      // Where the source language has no value, the key is shown.
      if entry.localizations?[source] == nil { byLanguage[source, default: []].append(key) }
      for (language, localization) in entry.localizations ?? [:] {
        byLanguage[language, default: []] += localization.values
      }
    }
    let places = places(inFileAt: path)
    return byLanguage.map {
      LocalizedText(
        path: path, language: $0, characters: Set($1.joined() as FlattenSequence), places: places)
    }
  }

  private static func places(inFileAt path: String) -> [Character: SourceLocation] {
    guard let file = try? TextFile(path: path) else { return [:] }
    var places: [Character: SourceLocation] = [:]
    var offset = 0
    for character in String(decoding: file.bytes, as: UTF8.self) {
      if places[character] == nil { places[character] = file.location(at: offset) }
      offset += character.utf8.count
    }
    return places
  }

  /// The first place at which the file spells out one of these characters, or else its start.
  func firstLocation(of characters: some Sequence<Character>) -> SourceLocation {
    characters.compactMap { places[$0] }.min { ($0.line, $0.column) < ($1.line, $1.column) }
      ?? SourceLocation(file: path)
  }
}
