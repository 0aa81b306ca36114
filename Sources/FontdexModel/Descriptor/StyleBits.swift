/// The flags by which a font tells old programs its style.
public struct StyleBits: Hashable, Codable, Sendable {
  /// The flags of `OS/2`; `nil` without that table.
  public let fsSelection: Int?
  /// The flags of `head`; `nil` without that table.
  public let macStyle: Int?

  package init(fsSelection: Int?, macStyle: Int?) {
    self.fsSelection = fsSelection
    self.macStyle = macStyle
  }

  /// The specification's names for the bits that are set in `fsSelection`.
  package var selectionNames: [String] {
    Self.names(
      in: fsSelection,
      [
        "ITALIC", "UNDERSCORE", "NEGATIVE", "OUTLINED", "STRIKEOUT", "BOLD", "REGULAR",
        "USE_TYPO_METRICS", "WWS", "OBLIQUE",
      ])
  }

  package var macStyleNames: [String] {
    Self.names(
      in: macStyle, ["Bold", "Italic", "Underline", "Outline", "Shadow", "Condensed", "Extended"])
  }

  private static func names(in bits: Int?, _ names: [String]) -> [String] {
    names.indices.filter { (bits ?? 0) >> $0 & 1 == 1 }.map { names[$0] }
  }
}
