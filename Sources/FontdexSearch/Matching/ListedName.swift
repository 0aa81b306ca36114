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

  /// The style that a PDF puts after a comma, as in `Arial,BoldItalic`.
  package static func isStyleOfPDF(_ text: String) -> Bool {
    ["Bold", "Italic", "BoldItalic"].contains(text)
  }

  /// The request in the style that the name states, as `Arial,Bold` and `Arial-BoldMT` do.
  package func style(given request: StyleRequest) -> StyleRequest {
    guard name.utf8.contains(where: { $0 == UInt8(ascii: "-") || $0 == UInt8(ascii: ",") }) else {
      return request
    }
    let ending = styleOfPDF ?? String(plainName.split(separator: "-").dropFirst().last ?? "")
    let words = StyleWords(ending.hasSuffix("MT") ? String(ending.dropLast(2)) : ending)
    guard words.otherWordCount == 0, words.styleWordCount > 0 else { return request }
    return StyleRequest(
      weight: words.weight ?? .regular, width: words.width ?? .normal,
      slant: words.slant ?? .normal, size: request.size)
  }

  private var styleOfPDF: String? {
    guard let comma = name.utf8.lastIndex(of: UInt8(ascii: ",")) else { return nil }
    let style = String(Substring(name.utf8[comma...].dropFirst()))
    return Self.isStyleOfPDF(style) ? style : nil
  }

  /// The name without what documents add to it: a PDF's subset tag, escapes, style and encoding, or the
  /// at sign with which Windows and subtitles ask for vertical text.
  package var plainName: String {
    var plain = name.dropLast(styleOfPDF.map { $0.count + 1 } ?? 0)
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
    // Programs add this to a family's name, whatever its regular face is called.
    if plain.hasSuffix("-Regular") { plain = plain.dropLast(8) }
    guard plain.utf8.contains(UInt8(ascii: "#")) else { return String(plain) }
    return plain.replacingOccurrences(of: "#", with: "%").removingPercentEncoding ?? String(plain)
  }
}
