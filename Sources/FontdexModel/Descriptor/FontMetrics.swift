/// The measurements that lay out a font's lines, in font units.
///
/// The line metrics are the typographic ones of `OS/2` if the font asks for those, and otherwise
/// those of `hhea`. An empty set gives way to one of `OS/2`. A variable font's are those of its default position.
public struct FontMetrics: Hashable, Codable, Sendable {
  /// The size of the em square, which is the font's size when it is drawn.
  public var unitsPerEm: Int
  /// The height above the baseline.
  public var ascender: Int
  /// The depth below the baseline, usually negative.
  public var descender: Int
  /// The extra space between lines.
  public var lineGap: Int
  /// The height of capitals, if the font states it.
  public var capHeight: Int?
  /// The height of a lowercase x, if the font states it.
  public var xHeight: Int?

  /// Makes up metrics, for previews and tests.
  public init(
    unitsPerEm: Int, ascender: Int, descender: Int, lineGap: Int = 0, capHeight: Int? = nil,
    xHeight: Int? = nil
  ) {
    self.unitsPerEm = unitsPerEm
    self.ascender = ascender
    self.descender = descender
    self.lineGap = lineGap
    self.capHeight = capHeight
    self.xHeight = xHeight
  }

  /// Each value that is there, by its key.
  package var values: [(key: String, value: Int)] {
    let all: [(String, Int?)] = [
      ("unitsPerEm", unitsPerEm), ("ascender", ascender), ("descender", descender),
      ("lineGap", lineGap), ("capHeight", capHeight), ("xHeight", xHeight),
    ]
    return all.compactMap { key, value in value.map { (key, $0) } }
  }
}
