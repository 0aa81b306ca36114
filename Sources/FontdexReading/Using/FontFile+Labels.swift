import FontdexOpenType

extension FontFile {
  /// A named place on a family's axes, from `STAT`.
  public struct AxisValue: Hashable, Codable, Sendable {
    /// The name, such as `Bold`.
    public let name: String
    /// The place, by axis tag. Most have one axis.
    public let coordinates: [String: Double]
    /// The lowest value that goes by this name, if it covers a range.
    public let minimum: Double?
    /// The highest such value.
    public let maximum: Double?
    /// The value that this one is linked to, as Regular is to Bold.
    public let linkedValue: Double?
    /// Whether the name is left out of a style's, as `Regular` is.
    public let isElidable: Bool
  }

  /// One of a colour font's palettes.
  public struct Palette: Hashable, Codable, Sendable {
    /// Its name, if it has one.
    public let name: String?
    /// Each colour as CSS writes it: `#RRGGBB`, or `#RRGGBBAA` if it isn't opaque.
    public let colors: [String]
  }
}

// What only `inspect` and the picker ask for, so that indexing never reads it.
extension FaceTables {
  func panose() throws(ParseError) -> [Int]? {
    guard let table = face.record(.os2), table.length >= 42 else { return nil }
    return try face.read(table, from: 32, maximum: 10).raw.map { Int($0) }
  }

  func axisValues(budget: inout WorkBudget) throws(ParseError) -> [FontFile.AxisValue] {
    let table: StatTable? = try face.parse(.stat, budget: &budget)
    var values: [FontFile.AxisValue] = []
    for value in table?.values ?? [] {
      try budget.spend(64 * value.coordinates.count)
      values.append(
        FontFile.AxisValue(
          name: try names.best(value.nameID, budget: &budget) ?? "",
          coordinates: Dictionary(value.coordinates.map { ($0.axis.text, $0.value) }) { $1 },
          minimum: value.range?.minimum, maximum: value.range?.maximum,
          linkedValue: value.linkedValue, isElidable: value.isElidable))
    }
    return values
  }

  func featureNames(budget: inout WorkBudget) throws(ParseError) -> [String: String] {
    var found: [String: String] = [:]
    for (tag, nameID) in try face.featureNameIDs(budget: &budget) {
      found[tag.text] = try names.best(nameID, budget: &budget)
    }
    return found
  }

  func palettes(budget: inout WorkBudget) throws(ParseError) -> [FontFile.Palette] {
    let table: CpalTable? = try face.parse(.cpal, budget: &budget)
    var palettes: [FontFile.Palette] = []
    for palette in table?.palettes ?? [] {
      try budget.spend(64 + 32 * palette.colors.count)
      let colors = palette.colors.map { color in
        "#"
          + String(1 << 32 + UInt64(color), radix: 16, uppercase: true).dropFirst().prefix(
            color & 0xFF == 0xFF ? 6 : 8)
      }
      var name: String?
      if let nameID = palette.nameID { name = try names.best(nameID, budget: &budget) }
      palettes.append(FontFile.Palette(name: name, colors: colors))
    }
    return palettes
  }
}
