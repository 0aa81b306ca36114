import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// The strings of one language in one file.
struct LocalizedText: Sendable {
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
  let language: String
  /// The distinct letters of the strings, which is all that is kept of them.
  let letters: Set<Unicode.Scalar>

  /// Reads a `.strings` file, or a string catalog, which holds several languages.
  static func all(at path: String) throws -> [LocalizedText] {
    guard FilePath.fileExtension(of: path) == "xcstrings" else {
      let strings = try PropertyList(path: path).values.values.compactMap { $0 as? String }
      let folder = FilePath.parent(of: path)
      return [
        LocalizedText(
          path: path, language: folder.hasSuffix(".lproj") ? FilePath.stem(of: folder) : "Base",
          strings: strings)
      ]
    }
    let data = Data(try TextFile.bytes(at: path, limit: TextFile.sizeLimit))
    guard let catalog = try? Catalog(json: data) else {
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

  private init(path: String, language: String, strings: [String]) {
    self.path = path
    self.language = language
    var letters: Set<Unicode.Scalar> = []
    for string in strings {
      for scalar in string.unicodeScalars where !scalar.isASCII { letters.insert(scalar) }
    }
    self.letters = letters.filter { $0.properties.isAlphabetic && !$0.properties.isEmoji }
  }
}
