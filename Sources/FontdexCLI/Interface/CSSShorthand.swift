import Fontdex
import FontdexFormats
import FontdexSupport
import Foundation

/// A whole CSS declaration, or the value of `font`, typed where a list of families belongs.
struct CSSShorthand {
  private let list: String
  private var options: [String] = []

  /// Fails with the command to type instead, unless a font really has such a name.
  static func check(_ typed: String, in index: FontIndex) throws {
    guard let shorthand = CSSShorthand(typed),
      let first = CSS.split(typed, at: ",").first?.unquoted,
      (try? index.count(matching: FontQuery(family: first))) ?? 0 == 0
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
    let words = value.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    if let font = CSS.FontShorthand(words), let size = Self.options(forSize: font.size),
      case let stated = font.modifiers.compactMap(Self.options(forKeyword:)),
      stated.count == font.modifiers.count
    {
      (list, options) = (font.families, stated.joined() + size)
    } else {
      guard value.count < length else { return nil }
      list = words
    }
  }

  /// `nil` unless it is a number with a unit. A size that depends on the page gives no option.
  private static func options(forSize size: String) -> [String]? {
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
    return FontWidth(name: word) == nil ? nil : ["--width", word.shellWord]
  }
}
