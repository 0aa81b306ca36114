/// `1 font`, `2 fonts`
package func counted(_ count: Int, _ noun: String) -> String {
  "\(count) \(noun)\(count == 1 ? "" : "s")"
}

/// `30 KB`, `2.7 MB`
package func sizeText(ofBytes count: Int) -> String {
  count < 1_000_000
    ? "\((count + 999) / 1000) KB" : "\((Double(count / 100_000) / 10).plainText) MB"
}

extension Character {
  /// `U+0065 U+0301`
  fileprivate var codePoints: String {
    unicodeScalars.map { scalar in
      let digits = String(scalar.value, radix: 16, uppercase: true)
      return "U+" + String(repeating: "0", count: max(4 - digits.count, 0)) + digits
    }
    .joined(separator: " ")
  }
}

extension [Character] {
  /// With code points, since the terminal may lack the characters too.
  package var listedWithCodePoints: String {
    let shown = prefix(8).map { "\($0) (\($0.codePoints))" }.joined(by: ", ")
    return count > 8 ? "\(shown) and \(count - 8) more" : shown
  }
}

extension [String] {
  /// `a, b and c`, or `a, b, c and 2 more`.
  package func listed(atMost limit: Int = 6) -> String {
    let shown = count > limit ? prefix(limit) + ["\(count - limit) more"] : self[...]
    return shown.count > 1
      ? shown.dropLast().joined(separator: ", ") + " and " + (shown.last ?? "") : shown.joined()
  }

  /// `joined(separator:)` isn't specialized, and its first call adds 6% to a lookup by
  /// PostScript name.
  package func joined(by separator: String) -> String {
    dropFirst().reduce(into: first ?? "") { $0 += separator + $1 }
  }
}

extension Collection {
  package var nonEmpty: Self? { isEmpty ? nil : self }
}

extension String {
  /// Its words in lines of at most a width. A longer word gets a line of its own.
  package func wrapped(to width: Int) -> [String] {
    var lines: [String] = []
    var length = 0
    for word in split(whereSeparator: { $0 == " " || $0 == "\n" }) {
      length += 1 + word.count
      if lines.isEmpty || length > width {
        lines.append(String(word))
        length = word.count
      } else {
        lines[lines.count - 1] += " " + word
      }
    }
    return lines
  }
}

extension Double {
  /// `700`, not `700.0`.
  package var plainText: String { Int(exactly: self).map { String($0) } ?? description }
}
