import Fontdex
import FontdexSupport
import Foundation

/// Writes typed constants for fonts, and the code that turns them into SwiftUI and UIKit fonts.
package enum SwiftGenerator {
  package static func source(for selection: inout FontSelection, includesPicker: Bool) -> String {
    selection.narrowForApple()
    var types = SwiftIdentifiers(kind: .type)
    var (lines, references): ([String], [String]) = ([], [])
    for family in FontFamily.grouping(selection.fonts) {
      let type = types.make(from: family.name, orElse: family.representative.postScriptName)
      var members = SwiftIdentifiers(kind: .member)
      lines += ["", "  enum \(type) {"]
      for font in family.faces {
        let member = members.make(from: font.style, orElse: font.postScriptName)
        if font.postScriptNameIsDerived {
          lines.append(
            "    /// The font doesn't spell this name out; Apple's rule for it is inferred.")
        }
        lines += [
          "    static let \(member): CustomFont = CustomFont(",
          "      name: \(font.postScriptName.swiftLiteral), file: \(font.fileName.swiftLiteral))",
        ]
        references.append("    Fonts.\(type).\(member),")
      }
      lines.append("  }")
    }
    let constants =
      ["enum Fonts {"] + lines.dropFirst() + ["}", "", "extension CustomFont {"]
      + ["  static let all: [CustomFont] = ["] + references + ["  ]", "}"]
    let parts = [
      Resource.swiftHeader, constants.joined(separator: "\n") + "\n", Resource.customFont,
    ]
    return (parts + (includesPicker ? [Resource.fontPicker] : [])).joined(separator: "\n")
  }
}

/// Makes valid, distinct identifiers of any names.
struct SwiftIdentifiers {
  enum Kind { case type, member }

  /// Backticks don't free all of these, so they get a suffix.
  private static let reserved: Set<String> = Set(
    """
    Any AnyObject CustomFont Fonts Protocol Self Swift Type as associatedtype await borrowing break case catch \
    class consuming continue default defer deinit do else enum extension fallthrough false fileprivate for func \
    guard if import in init inout internal is let nil nonisolated open operator precedencegroup private protocol \
    public repeat rethrows return self static struct subscript super switch throw throws true try typealias var \
    where while
    """.split(separator: " ").map(String.init))

  private let kind: Kind
  private var taken: Set<String> = []

  init(kind: Kind) { self.kind = kind }

  /// ASCII only, so that it can be typed; `fallback` serves a name in another script.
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
    var (identifier, number) = (base, 1)
    while !taken.insert(identifier).inserted {
      number += 1
      identifier = "\(base)_\(number)"
    }
    return identifier
  }

  private static func words(in name: String) -> [String] {
    name.decomposedStringWithCompatibilityMapping.unicodeScalars.filter {
      !(0x300...0x36F).contains($0.value)
    }
    .split { !$0.isASCII || !($0.properties.isAlphabetic || ("0"..."9").contains($0)) }
    .map { String(String.UnicodeScalarView($0)) }
  }
}
