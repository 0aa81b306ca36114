/// `1 font`, `2 fonts`
package func counted(_ count: Int, _ noun: String) -> String {
  "\(count) \(noun)\(count == 1 ? "" : "s")"
}

extension Character {
  /// `U+0065 U+0301`
  package var codePoints: String {
    unicodeScalars.map { scalar in
      let digits = String(scalar.value, radix: 16, uppercase: true)
      return "U+" + String(repeating: "0", count: max(4 - digits.count, 0)) + digits
    }
    .joined(separator: " ")
  }
}

extension [String] {
  /// `joined(separator:)` isn't specialized, and its first call costs a fifth of a whole lookup.
  package func joined(by separator: String) -> String {
    dropFirst().reduce(into: first ?? "") { $0 += separator + $1 }
  }
}

extension Collection {
  package var nonEmpty: Self? { isEmpty ? nil : self }
}

extension FontDescriptor {
  /// `wdth=75 wght=700`
  package static func text(ofCoordinates coordinates: [String: Double]) -> String {
    coordinates.isEmpty ? "" : coordinates.sorted { $0.key < $1.key }.map { "\($0.key)=\($0.value.plainText)" }
      .joined(by: " ")
  }
}
