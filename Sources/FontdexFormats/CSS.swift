import FontdexModel
import FontdexSupport
import Foundation

/// As much of CSS as it takes to read a list of families, or to tell an element's font.
package enum CSS {
  /// The value of the shorthand `font`, taken apart.
  package struct FontShorthand {
    /// The words before the size, in lower case, such as `italic` and `700`.
    package let modifiers: [String]
    /// In lower case, and without the line height.
    package let size: String
    package let families: String

    /// `nil` unless it has a size, with families after it.
    package init?(_ value: String) {
      // A minifier leaves no space before a quote.
      let quote = value.firstIndex(of: "\"") ?? value.endIndex
      let halves = split(value[..<quote] + " " + value[quote...], at: "/").map {
        split($0, at: " ")
      }
      guard let words = halves.first,
        let position = words.firstIndex(where: { isSize($0.lowercased()) })
      else { return nil }
      modifiers = words[..<position].map { $0.lowercased() }
      size = words[position].lowercased()
      let hasLineHeight = position == words.count - 1
      let rest = ([Array(words[(position + 1)...])] + halves.dropFirst()).map { $0.joined(by: " ") }
      families =
        hasLineHeight
        ? Array(halves.dropFirst().joined().dropFirst()).joined(by: " ") : rest.joined(by: "/")
      guard !families.isEmpty else { return nil }
    }
  }

  /// Splits at a character that stands outside quotes and brackets, and isn't escaped. An apostrophe
  /// within a word is text, and so is a quote or a bracket that nothing closes.
  package static func split(_ text: some StringProtocol, at separator: Unicode.Scalar) -> [String] {
    let bytes = Array(text.utf8)
    let pairs: [(opener: UInt8, closer: UInt8, lastCloser: Int)] = ["\"\"", "''", "()", "[]"].map {
      pair in
      pair.withBytes { ($0[0], $0[1], bytes.lastIndex(of: $0[1]) ?? 0) }
    }
    var parts: [String] = []
    var closers: [UInt8] = []
    var (start, index) = (0, 0)
    func finishPart() {
      if let part = String(decoding: bytes[start..<min(index, bytes.count)], as: UTF8.self).trimmed
      {
        parts.append(part)
      }
      start = index + 1
    }
    while index < bytes.count {
      let byte = bytes[index]
      let isQuoted = closers.last == UInt8(ascii: "\"") || closers.last == UInt8(ascii: "'")
      let isApostrophe =
        byte == UInt8(ascii: "'") && index > start && bytes[index - 1].isLetterOrNonASCII
      if byte == UInt8(ascii: "\\") {
        index += 1
      } else if byte == closers.last {
        closers.removeLast()
      } else if closers.isEmpty, byte == separator.value {
        finishPart()
      } else if !isQuoted, !isApostrophe,
        let pair = pairs.first(where: { $0.opener == byte && $0.lastCloser > index })
      {
        closers.append(pair.closer)
      }
      index += 1
    }
    finishPart()
    return parts
  }

  /// The entries of `font-family`, with their quotes.
  package static func families(in list: String) -> [String] {
    Array(split(list, at: ",").prefix(32))
  }

  /// The value of `font-weight`; `nil` if it is none.
  package static func weight(_ value: String, inheriting parent: FontWeight = .regular)
    -> FontWeight?
  {
    switch value {
    case "normal", "initial": .regular
    case "bold": .bold
    case "bolder": parent < 350 ? .regular : parent < 550 ? .bold : max(parent, .black)
    case "lighter": parent < 550 ? min(parent, .thin) : parent < 750 ? .regular : .bold
    default: Double(value).flatMap { (1...1000).contains($0) ? FontWeight(rawValue: Int($0)) : nil }
    }
  }

  /// The value of `font-stretch`; `nil` if it is none.
  package static func width(_ value: String) -> FontWidth? {
    value.hasSuffix("%")
      ? Double(value.dropLast()).map(FontWidth.init(rawValue:)) : FontWidth(name: value)
  }

  /// Gives what stands before each outermost pair of braces, and within it. A statement such as `@import` has no block.
  package static func forEachRule(
    in sheet: String, _ body: (_ prelude: String, _ block: String?) -> Void
  ) {
    let bytes = Array(sheet.utf8)
    func text(_ range: Range<Int>) -> String {
      String(decoding: bytes[range], as: UTF8.self).trimmed ?? ""
    }
    var (start, open, depth, brackets) = (0, 0, 0, 0)
    var (quote, isEscaped): (UInt8?, Bool) = (nil, false)
    for (index, byte) in bytes.enumerated() {
      defer { isEscaped = !isEscaped && byte == UInt8(ascii: "\\") }
      guard !isEscaped, quote == nil else {
        if !isEscaped, byte == quote || byte == 0x0A { quote = nil }
        continue
      }
      switch Unicode.Scalar(byte) {
      case "\"", "'": quote = byte
      case "(": brackets += 1
      case ")": brackets = max(brackets - 1, 0)
      case "{": (open, depth) = (depth == 0 ? index : open, depth + 1)
      case "}" where depth > 1: depth -= 1
      case "}", ";":
        guard byte == UInt8(ascii: "}") || depth + brackets == 0 else { break }
        body(text(start..<(depth == 1 ? open : index)), depth == 1 ? text(open + 1..<index) : nil)
        (start, depth, brackets) = (index + 1, 0, 0)
      default: break
      }
    }
    if depth > 0 { body(text(start..<open), text(open + 1..<bytes.count)) }
  }

  package static func withoutComments(_ text: String) -> String {
    let parts = text.components(separatedBy: "/*")
    return parts.dropFirst().reduce(into: parts[0]) { plain, part in
      plain += part.range(of: "*/").map { part[$0.upperBound...] } ?? ""
    }
  }

  /// The values by their properties, with the shorthand `font` taken apart. An important one has `!` before its name.
  package static func declarations(in block: String) -> [String: String] {
    var values: [String: String] = [:]
    for declaration in split(withoutComments(block), at: ";") {
      guard let colon = declaration.firstIndex(of: ":"),
        let name = String(declaration[..<colon]).trimmed?.lowercased(),
        case let parts = split(declaration[colon...].dropFirst(), at: "!"), let value = parts.first
      else { continue }
      let mark = parts.count > 1 ? "!" : ""
      values[mark + name] = value
      guard name == "font", let font = FontShorthand(value) else { continue }
      values[mark + "font-family"] = font.families
      values[mark + "font-weight"] =
        font.modifiers.first { $0 != "normal" && weight($0) != nil } ?? "normal"
      values[mark + "font-stretch"] =
        font.modifiers.first { $0 != "normal" && width($0) != nil } ?? "normal"
      values[mark + "font-style"] =
        font.modifiers.first { $0 == "italic" || $0 == "oblique" } ?? "normal"
    }
    return values
  }

  /// A list with the values of custom properties in place of `var(--name, fallback)`.
  package static func substituting(_ values: [String: String], in list: String) -> String {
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

  /// A bare number is a weight, and an angle belongs to `oblique`.
  private static func isSize(_ word: String) -> Bool {
    (word.first?.isNumber == true || word.first == ".") && Double(word) == nil
      && !word.hasSuffix("deg")
      || ["calc(", "clamp(", "min(", "max("].contains(where: word.hasPrefix)
      || word == "medium"
      || ["small", "smaller", "large", "larger"].contains(where: word.hasSuffix)
  }
}

extension String {
  package var unquoted: String {
    let isQuoted = utf8.count > 1 && utf8.first == utf8.last && [0x22, 0x27].contains(utf8.first)
    return isQuoted ? String(Substring(utf8.dropFirst().dropLast())) : self
  }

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
