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
  /// `joined(separator:)` isn't specialized, and its first call costs a fifth of a whole lookup.
  package func joined(by separator: String) -> String {
    dropFirst().reduce(into: first ?? "") { $0 += separator + $1 }
  }
}

extension Collection {
  package var nonEmpty: Self? { isEmpty ? nil : self }
}

extension FontDescriptor {
  /// What follows a path where the file has several faces.
  package static func faceNote(container: FontContainer, faceIndex: Int) -> String {
    container == .collection || faceIndex > 0 ? " (face \(faceIndex))" : ""
  }

  /// `wdth=75 wght=700`
  package static func text(ofCoordinates coordinates: [String: Double]) -> String {
    coordinates.isEmpty
      ? ""
      : coordinates.sorted { $0.key < $1.key }.map { "\($0.key)=\($0.value.plainText)" }
        .joined(by: " ")
  }
}
