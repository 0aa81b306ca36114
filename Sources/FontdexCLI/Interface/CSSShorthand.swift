import Fontdex
import FontdexSupport
import Foundation

/// A whole CSS declaration, or the value of `font`, typed where a list of families belongs.
struct CSSShorthand {
  private let list: String
  private var options: [String] = []

  /// Fails with the command to type instead, unless a font really has such a name.
  static func check(_ typed: String, in index: FontIndex) throws {
    guard let shorthand = CSSShorthand(typed), let first = Arguments.items(in: typed).first,
      try index.count(matching: FontQuery(family: first)) == 0
    else { return }
    let command =
      ["fontdex match"] + shorthand.options + (shorthand.list.hasPrefix("-") ? ["--"] : []) + [
        shorthand.list.shellWord
      ]
    throw UsageError(
      "match takes only the list of families, not the rest of a CSS rule; type: \(command.joined(by: " "))"
    )
  }

  private init?(_ typed: String) {
    guard
      typed.utf8.contains(where: {
        $0.isDigit || $0 == UInt8(ascii: ":") || $0 == UInt8(ascii: ";")
      })
    else {
      return nil
    }
    var value = typed.trimmingCharacters(in: .whitespacesAndNewlines)[...]
    let length = value.count
    if let property = ["font-family:", "font:"].first(where: value.lowercased().hasPrefix) {
      value = value.dropFirst(property.count)
    }
    if value.hasSuffix(";") { value = value.dropLast() }
    let words = value.replacingOccurrences(of: " / ", with: "/").split(
      whereSeparator: \.isWhitespace)
    var stated: [String] = []
    for (position, word) in words.dropLast().enumerated() {
      if let size = Self.sizeOptions(for: word) {
        list = words[(position + 1)...].joined(separator: " ")
        options = stated + size
        return
      }
      guard let option = Self.options(forKeyword: word.lowercased()) else { break }
      stated += option
    }
    guard value.count < length else { return nil }
    list = words.joined(separator: " ")
  }

  /// `nil` unless the word is a size. A size that depends on the page gives no option.
  private static func sizeOptions(for word: Substring) -> [String]? {
    let size = word.prefix { $0 != "/" }.lowercased()
    let digits = size.prefix { $0.isASCII && $0.isNumber || $0 == "." }
    guard let number = Double(digits) else { return nil }
    switch size.dropFirst(digits.count) {
    case "pt": return ["--size", number.plainText]
    case "px": return ["--size", (number * 0.75).plainText]
    case "em", "rem", "%", "ex", "ch", "vw", "vh", "mm", "cm", "in": return []
    default: return nil
    }
  }

  private static func options(forKeyword word: String) -> [String]? {
    if ["normal", "small-caps", "bolder", "lighter"].contains(word) { return [] }
    if word == "italic" || word == "oblique" { return ["--slant", word] }
    if word == "bold" || Int(word).map((1...1000).contains) == true { return ["--weight", word] }
    return word.hasSuffix("condensed") || word.hasSuffix("expanded")
      ? ["--width", word.shellWord] : nil
  }
}
