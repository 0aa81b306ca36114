import FontdexFormats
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
    name = entry.unquoted.nonEmpty ?? entry
    generic = name.utf8.count == entry.utf8.count ? GenericFamily.named(entry) : nil
  }

  /// Whether a text has nothing but words of style, as what follows the comma in `Arial,BoldItalic` has.
  fileprivate static func isStyle(_ text: some StringProtocol) -> Bool {
    let words = StyleWords(String(text.hasSuffix("MT") ? text.dropLast(2) : text[...]))
    return text.first?.isLetter == true && words.isAllStyle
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

extension MatchRequest {
  /// Reads a list of families as CSS's `font-family` has it, such as `"Inter", Arial, sans-serif`.
  ///
  /// An entry keeps its quotes, which tell a family called `"serif"` from the generic one. A style
  /// after a comma, as in a PDF's `Arial,Bold`, stays with its family.
  public static func families(in list: String) -> [String] {
    CSS.split(list, at: ",").reduce(into: []) { families, item in
      if ListedName.isStyle(item), let last = families.popLast() {
        families.append("\(last),\(item)")
      } else {
        families.append(item)
      }
    }
  }
}
