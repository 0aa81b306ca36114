/// `1 font`, `2 fonts`
package func counted(_ count: Int, _ noun: String) -> String {
  "\(count) \(noun)\(count == 1 ? "" : "s")"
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
  /// `joined(separator:)` isn't specialized, and its first call adds 6% to a lookup by
  /// PostScript name.
  package func joined(by separator: String) -> String {
    dropFirst().reduce(into: first ?? "") { $0 += separator + $1 }
  }
}

extension Collection {
  package var nonEmpty: Self? { isEmpty ? nil : self }
}
