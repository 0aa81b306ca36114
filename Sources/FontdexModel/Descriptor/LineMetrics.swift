/// A font's three sets of line metrics, in font units. Systems differ in which they read.
public struct LineMetrics: Hashable, Codable, Sendable {
  /// One set.
  public struct Values: Hashable, Codable, Sendable {
    /// The height above the baseline.
    public let ascender: Int
    /// The depth below the baseline, usually negative. Windows stores it with the other sign.
    public let descender: Int
    /// The extra space between lines; 0 in the Windows set, which has none.
    public let lineGap: Int

    package init(ascender: Int, descender: Int, lineGap: Int) {
      self.ascender = ascender
      self.descender = descender
      self.lineGap = lineGap
    }

    /// The distance from one baseline to the next.
    public var lineHeight: Int { ascender - descender + lineGap }

    package var text: String { "\(ascender)/\(descender)/\(lineGap)" }
  }

  /// Those of `hhea`, which Apple's systems and Linux read.
  public let hhea: Values?
  /// The typographic ones of `OS/2`.
  public let typographic: Values?
  /// The Windows ones of `OS/2`, which are also where Windows clips glyphs.
  public let windows: Values?
  /// Whether `USE_TYPO_METRICS` is set, which asks every system for the typographic set.
  public let usesTypographic: Bool

  package init(hhea: Values?, typographic: Values?, windows: Values?, usesTypographic: Bool) {
    self.hhea = hhea
    self.typographic = typographic
    self.windows = windows
    self.usesTypographic = usesTypographic
  }

  /// The name and the values of the set that lays out lines outside Windows. As in FreeType, an empty
  /// set gives way to the next.
  package var inForce: (name: String, values: Values)? {
    func filled(_ values: Values?) -> Values? {
      values?.ascender == 0 && values?.descender == 0 ? nil : values
    }
    if usesTypographic, let values = filled(typographic) { return ("typographic", values) }
    if let values = filled(hhea) { return ("hhea", values) }
    if let values = filled(typographic) { return ("typographic", values) }
    if let values = filled(correctedWindows) { return ("Windows", values) }
    return hhea.map { ("hhea", $0) }
  }

  /// The Windows set as it was meant. Its descent has no sign, so a negative one reads as a huge depth.
  package var correctedWindows: Values? {
    windows.map {
      $0.descender > -0x8000
        ? $0 : Values(ascender: $0.ascender, descender: -0x10000 - $0.descender, lineGap: 0)
    }
  }

  package var sets: [(name: String, values: Values?)] {
    [("hhea", hhea), ("typographic", typographic), ("Windows", windows)]
  }
}
