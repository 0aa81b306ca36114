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
      /// By plural form or device, and then by case.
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

  private let path: String
  private let language: String?
  private let strings: [String]

  init(stringsAt path: String) throws {
    self.init(
      path: path, language: nil,
      strings: try PropertyList(path: path).values.values.compactMap { $0 as? String })
  }

  private init(path: String, language: String?, strings: [String]) {
    self.path = path
    self.language = language
    self.strings = strings
  }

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
    return byLanguage.map { LocalizedText(path: path, language: $0, strings: $1) }
  }

  /// Emoji always come from the system's colour font, so they are no finding.
  func finding(given coverages: Set<CharacterCoverage>) -> Finding? {
    let distinct = Set(strings.joined()).filter {
      !$0.isWhitespace && !ClusterRequirement($0).isEmoji
    }
    let missing = distinct.map(ClusterRequirement.init).filter { cluster in
      !coverages.contains(where: cluster.isCovered)
    }
    .map(\.character).sorted()
    guard !missing.isEmpty else { return nil }
    let file = try? TextFile(path: path)
    let offset = missing.prefix(16).compactMap { file?.bytes.position(of: String($0)) }.min()
    return Finding(
      .missingCharacters,
      at: offset.flatMap { file?.location(at: $0) } ?? SourceLocation(file: path),
      "no bundled font has \(missing.listedWithCodePoints)\(language.map { " of the '\($0)' strings" } ?? ""); "
        + "a system font will stand in")
  }
}
