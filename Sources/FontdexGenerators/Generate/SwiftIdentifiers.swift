import FontdexFormats
import FontdexSupport
import Foundation

/// Makes valid, distinct identifiers of any names.
struct SwiftIdentifiers {
  enum Kind { case type, member }

  /// The words that can't be identifiers. They get a suffix, since backticks don't free them all.
  private static let reserved: Set<String> = Set(
    """
    Any AnyObject CustomFont Fonts Protocol Self Swift Type as associatedtype await borrowing break case catch \
    class consuming continue default defer deinit do else enum extension fallthrough false fileprivate for func \
    guard if import in init inout internal is let nil nonisolated open operator precedencegroup private protocol \
    public repeat rethrows return self static struct subscript super switch throw throws true try typealias var \
    where while
    """.split(separator: " ").map(String.init))

  private let kind: Kind
  private var counts: [String: Int] = [:]

  init(kind: Kind) { self.kind = kind }

  /// Whether a name is an identifier that hides nothing which the generated code spells out.
  static func mayNameAType(_ name: String) -> Bool {
    func isInWord(_ byte: UInt8) -> Bool {
      (byte | 32).isLowercase || byte.isDigit || byte == UInt8(ascii: "_")
    }
    let code = SwiftTokens(
      Array(([Resource.swiftHeader, Resource.fontPicker] + Resource.customFont).joined().utf8))
    return name.utf8.allSatisfy(isInWord) && name.first?.isLetter == true
      && !reserved.contains(name)
      && !code.contains { $0.kind == .word && code.text(of: $0) == name }
  }

  /// Makes a new identifier of ASCII characters only, so that anyone can type it. If `name` is
  /// wholly in another script, `fallback` is used in its place.
  mutating func make(from name: String, orElse fallback: String) -> String {
    let noun = kind == .type ? "Family" : "style"
    let words = Self.words(in: name).nonEmpty ?? Self.words(in: fallback).nonEmpty ?? [noun]
    var base = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    if kind == .member {
      let capitals = base.prefix(while: \.isUppercase).count
      let count =
        capitals > 1 && capitals < words[0].count
        ? capitals - 1 : min(max(capitals, 1), words[0].count)
      base = base.prefix(count).lowercased() + base.dropFirst(count)
    }
    if base.first?.isNumber == true { base = noun + base }
    if Self.reserved.contains(base) { base += kind == .type ? "Family" : "Style" }
    // A base has no underscore, so a numbered one can't be another.
    let number = counts[base, default: 0] + 1
    counts[base] = number
    return number == 1 ? base : "\(base)_\(number)"
  }

  private static func words(in name: String) -> [String] {
    name.decomposedStringWithCompatibilityMapping.unicodeScalars.filter {
      !(0x300...0x36F).contains($0.value)
    }
    .split { !$0.isASCII || !($0.properties.isAlphabetic || ("0"..."9").contains($0)) }
    .map { String(String.UnicodeScalarView($0)) }
  }
}
