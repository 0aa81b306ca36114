import Fontdex
import FontdexSupport
import Foundation

extension Arguments {
  static var textFileLimit: Int { 4 << 20 }
  /// Normalizing a letter takes time that grows with the square of the number of its marks.
  private static var clusterLimit: Int { 1024 }

  var hasText: Bool { has(.text) || has(.textFile) }

  /// The text of `--text` or `--text-file`.
  func text() throws -> String? {
    try checkExclusive(.text, .textFile)
    guard let path = self[.textFile] else {
      if let text = self[.text] { try Self.checkForCodePoints(in: text) }
      return self[.text]
    }
    guard !path.isEmpty else { throw UsageError("--text-file needs a file name, or -") }
    let name = path == "-" ? "standard input" : path
    let bytes: [UInt8]
    do {
      bytes = try readStream(at: path == "-" ? nil : path, upTo: Self.textFileLimit + 1)
    } catch {
      throw FontdexError(reading: name, error)
    }
    guard bytes.count <= Self.textFileLimit else {
      throw FontdexError(
        .overLimit, path: name, "over the limit: it is larger than \(Self.textFileLimit >> 20) MB")
    }
    // UTF-16 without a byte-order mark is valid UTF-8 too, but full of NULs.
    guard !bytes.contains(0), let text = String(data: Data(bytes), encoding: .utf8) else {
      throw FontdexError(.unreadable, path: name, "its text isn't UTF-8; save it as UTF-8")
    }
    try Self.checkClusters(of: text, from: name)
    if text.isEmpty { Terminal.warning("\(name) is empty, and any font can set an empty text") }
    return text
  }

  static func checkClusters(of text: String, from source: String?) throws {
    guard text.utf8.count > clusterLimit, text.contains(where: { $0.utf8.count > clusterLimit })
    else { return }
    throw FontdexError(
      .overLimit, path: source,
      "over the limit: a letter and its marks take more than \(clusterLimit) bytes")
  }

  /// Someone who types `U+20B9` means the character, and would get the fonts that have U, + and some digits.
  private static func checkForCodePoints(in text: String) throws {
    guard text.utf8.count < 200, text.utf8.contains(where: "+\\#x".utf8.contains) else { return }
    let words = text.lowercased().split { " ,;}".contains($0) }
    let ranges = words.compactMap { word in
      ["u+", #"\u{"#, #"\u"#, "&#x", "0x"].first(where: word.hasPrefix).flatMap {
        word.count < $0.count + 2
          ? nil : CharacterCoverage.range(spelledAs: word.dropFirst($0.count))
      }
    }
    guard !ranges.isEmpty, ranges.count == words.count else { return }
    let codes = CharacterCoverage(
      ranges: ranges.map { UInt32($0.lowerBound)...UInt32($0.upperBound) })
    let advice =
      "--text takes the text itself; for code points type: --unicode \(codes.unicodeRanges.shellWord)"
    // The other forms may well be a line of code that is to be set.
    guard !text.lowercased().hasPrefix("u+") else { throw UsageError(advice) }
    Terminal.warning(advice)
  }
}
