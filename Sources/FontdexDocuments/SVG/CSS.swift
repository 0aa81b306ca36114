import FontdexSupport
import Foundation

/// As much of CSS as it takes to tell an element's font.
enum CSS {
  /// Splits at a character that stands outside quotes and brackets.
  static func split(_ text: some StringProtocol, at separator: Unicode.Scalar) -> [String] {
    var parts = [""]
    var quote: Unicode.Scalar?
    var depth = 0
    for scalar in text.unicodeScalars {
      if quote == nil, depth == 0, scalar == separator {
        parts.append("")
        continue
      }
      if scalar == quote {
        quote = nil
      } else if quote == nil {
        if scalar == "\"" || scalar == "'" { quote = scalar }
        depth = max(
          depth + (scalar == "(" || scalar == "[" ? 1 : scalar == ")" || scalar == "]" ? -1 : 0), 0)
      }
      parts[parts.count - 1].unicodeScalars.append(scalar)
    }
    return parts.compactMap(\.trimmed)
  }

  /// The entries of `font-family`, with their quotes.
  static func families(in list: String) -> [String] { Array(split(list, at: ",").prefix(32)) }

  static func isBold(_ weight: String) -> Bool {
    weight == "bold" || weight == "bolder" || Double(weight) ?? 0 >= 600
  }

  static func withoutComments(_ text: String) -> String {
    let parts = text.components(separatedBy: "/*")
    return parts.dropFirst().reduce(into: parts[0]) { plain, part in
      plain += part.range(of: "*/").map { part[$0.upperBound...] } ?? ""
    }
  }

  /// The values by their properties, with the shorthand `font` taken apart. An important one has `!` before its name.
  static func declarations(in block: String) -> [String: String] {
    var values: [String: String] = [:]
    for declaration in split(withoutComments(block), at: ";") {
      guard let colon = declaration.firstIndex(of: ":"),
        let name = String(declaration[..<colon]).trimmed?.lowercased(),
        case let parts = split(declaration[colon...].dropFirst(), at: "!"), let value = parts.first
      else { continue }
      let mark = parts.count > 1 ? "!" : ""
      values[mark + name] = value
      guard name == "font",
        case let words = split(value.replacingOccurrences(of: " / ", with: "/"), at: " "),
        let size = words.firstIndex(where: isSize)
      else { continue }
      values[mark + "font-family"] = words[(size + 1)...].joined(separator: " ")
      values[mark + "font-weight"] = words[..<size].first(where: isBold) ?? "normal"
      values[mark + "font-style"] =
        words[..<size].first { $0 == "italic" || $0 == "oblique" } ?? "normal"
    }
    return values
  }

  /// A list with the values of custom properties in place of `var(--name, fallback)`.
  static func substituting(_ values: [String: String], in list: String) -> String {
    var entries = families(in: list)
    // Properties can refer to each other in a circle.
    for _ in 0..<8 where entries.contains(where: { $0.hasPrefix("var(") }) {
      let replaced = entries.flatMap { entry -> [String] in
        guard entry.hasPrefix("var(") else { return [entry] }
        let arguments = families(in: String(entry.dropFirst(4).dropLast()))
        return arguments.first.flatMap { values[$0.lowercased()] }.map(families(in:))
          ?? Array(arguments.dropFirst())
      }
      entries = Array(replaced.prefix(32))
    }
    return entries.filter { !$0.hasPrefix("var(") }.joined(separator: ",")
  }

  /// A bare number is a weight.
  private static func isSize(_ word: String) -> Bool {
    (word.first?.isNumber == true || word.first == ".") && Double(word) == nil
      || word == "medium"
      || ["small", "smaller", "large", "larger"].contains(where: word.hasSuffix)
  }
}

extension String {
  var unquoted: String {
    count > 1 && (first == "\"" || first == "'") && last == first
      ? String(dropFirst().dropLast()) : self
  }
}
