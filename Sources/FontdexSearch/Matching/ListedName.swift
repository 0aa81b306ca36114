import FontdexModel
import FontdexSupport
import Foundation

/// One entry of a list of families.
package struct ListedName {
  /// Without its quotes.
  package let name: String
  let generic: GenericFamily?

  package var isGeneric: Bool { generic != nil }

  package init(_ entry: String) {
    let bytes = entry.utf8
    let isQuoted =
      bytes.count > 2 && bytes.first == bytes.last && [0x22, 0x27].contains(bytes.first)
    name = isQuoted ? String(Substring(bytes.dropFirst().dropLast())) : entry
    generic = isQuoted ? nil : GenericFamily.named(entry)
  }

  /// Whether a text has nothing but words of style, as what follows the comma in `Arial,BoldItalic` has.
  package static func isStyle(_ text: some StringProtocol) -> Bool {
    let words = StyleWords(String(text.hasSuffix("MT") ? text.dropLast(2) : text[...]))
    return text.first?.isLetter == true && words.otherWordCount == 0
      && (words.styleWordCount > 0 || words.saysRegular)
  }

  /// The ways to read the name as a family that style words follow, the longest family first.
  var readings: [(family: String, style: StyleWords)] {
    let plain = plainName
    var readings = plain == name ? [] : [(plain, StyleWords(""))]
    var family = plain[...]
    while readings.count < 8,
      let end = family.lastIndex(where: { $0 == " " || $0 == "-" || $0 == "," }),
      case let word = family[end...].dropFirst(), word.isEmpty || Self.isStyle(word)
    {
      family = family[..<end]
      let style = plain[end...]
      guard family.last != ",", !word.isEmpty || plain[end] == "," else { continue }
      readings.append(
        (String(family), StyleWords(String(style.hasSuffix("MT") ? style.dropLast(2) : style))))
    }
    return readings
  }

  /// The name without what documents add to it: CSS's escapes, a PDF's subset tag, escapes and encoding, or the
  /// at sign with which Windows and subtitles ask for vertical text.
  package var plainName: String {
    var plain = name.withoutCSSEscapes[...]
    if plain.utf8.dropFirst(6).first == UInt8(ascii: "+"),
      plain.utf8.prefix(6).allSatisfy(\.isUppercase)
    {
      plain = Substring(plain.utf8.dropFirst(7))
    }
    if plain.utf8.first == UInt8(ascii: "@") { plain = Substring(plain.utf8.dropFirst()) }
    if plain.hasSuffix("-H") || plain.hasSuffix("-V") {
      let encodings = [
        "-Identity-", "-Uni", "-90", "-83pv-", "-GB", "-ETen", "-B5", "-KSC", "-EUC-",
      ]
      let starts = encodings.compactMap { plain.range(of: $0, options: .backwards)?.lowerBound }
      if let start = starts.min() { plain = plain[..<start] }
    }
    guard plain.utf8.contains(UInt8(ascii: "#")) else { return String(plain) }
    return plain.replacingOccurrences(of: "#", with: "%").removingPercentEncoding ?? String(plain)
  }
}

extension String {
  /// https://www.w3.org/TR/css-syntax-3/#consume-escaped-code-point
  package var withoutCSSEscapes: String {
    guard utf8.contains(UInt8(ascii: "\\")) else { return self }
    var plain = ""
    var rest = unicodeScalars[...]
    while let next = rest.popFirst() {
      let digits =
        next == "\\"
        ? rest.prefix(6).prefix { $0.isASCII && $0.properties.isASCIIHexDigit } : rest.prefix(0)
      guard let code = UInt32(String(digits), radix: 16) else {
        plain.unicodeScalars.append(next == "\\" ? rest.popFirst() ?? "\u{FFFD}" : next)
        continue
      }
      plain.unicodeScalars.append(code == 0 ? "\u{FFFD}" : Unicode.Scalar(code) ?? "\u{FFFD}")
      rest = rest.dropFirst(digits.count)
      if rest.first?.properties.isWhitespace == true { rest.removeFirst() }
    }
    return plain
  }
}
