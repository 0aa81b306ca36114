import FontdexModel
import FontdexStorage
import FontdexSupport

// What a name means in a listing, which has all the fonts that bear it.
extension NameLookup {
  /// In rising order.
  func rows(bearing entry: ListedName) throws -> [Int] {
    if entry.statedSplit == nil, let rows = try rows(ofFamilyOrFace: entry.name).nonEmpty {
      return rows
    }
    guard let meaning = try meaning(of: entry, style: StyleRequest()),
      let chosen = meaning.choices.first
    else { return [] }
    if let plain = meaning.plainName { return try rows(ofFamilyOrFace: plain) }
    let font = chosen.record.font
    func isCopy(_ other: FontDescriptor) -> Bool {
      other.style == font.style && other.coordinates == font.coordinates
    }
    guard let words = meaning.words else {
      return meaning.isBeyondAxes ? [] : try rows(inFamily: font.family, where: isCopy)
    }
    // A style that the family lacks finds nothing here, though a match takes the nearest.
    let reached = chosen.style.nearestStyle(of: font)
    guard
      chosen.quality == .exact
        || [nil, reached.weight].contains(words.weight)
          && [nil, reached.width].contains(words.width)
          && (words.slant == nil || reached.slant != .normal)
    else { return [] }
    let statesOnlyWidth = words.width != nil && words.weight == nil && words.slant == nil
    return try rows(inFamily: font.family) {
      statesOnlyWidth ? $0.width == font.width : isCopy($0)
    }
  }

  func rows(withPostScriptName name: String) throws -> [Int] {
    let (folded, (rows, fonts)) = (FoldedName(name), try headlines(named: name))
    return fonts.indices.filter { fonts[$0].hasPostScriptName(folded) }.map { rows[$0] }
  }

  private func rows(ofFamilyOrFace name: String) throws -> [Int] {
    var (rows, fonts) = try headlines(named: name)
    // Whether a family joins another depends on weight ranges, which only full records have.
    if fonts.contains(where: { $0.traits.contains(.variable) }),
      fonts.contains(where: { WeightFamily($0.family) != nil })
    {
      fonts = try context.snapshot.records(at: rows).map(\.font)
    }
    let folded = FoldedName(name)
    let own = fonts.indices.filter { fonts[$0].hasFamilyName(folded) }
    guard !own.isEmpty else {
      return fonts.indices.filter { fonts[$0].hasFaceName(folded) }.map { rows[$0] }
    }
    var found = (own + WeightFamily.positions(joining: folded, among: fonts)).map { rows[$0] }
    if StyleWords.width(inFamily: name) != nil,
      let filed = try self.fonts(filedBeside: own.map { fonts[$0] }, named: name).nonEmpty
    {
      found += try self.rows(inFamily: filed[0].font.family) { font in
        filed.contains { $0.font.style == font.style }
      }
    }
    return found.sortedDistinct
  }

  private func rows(inFamily family: String, where isWanted: (FontDescriptor) -> Bool) throws
    -> [Int]
  {
    try context.snapshot.require(FontSieve(names: [family]))
    let rows = try context.snapshot.rows(named: family)
    let fonts = try context.snapshot.records(at: rows).map(\.font)
    return fonts.indices.filter { fonts[$0].family == family && isWanted(fonts[$0]) }.map {
      rows[$0]
    }
  }

  /// The table of names holds only hashes, which may collide, so the records must confirm each hit.
  private func headlines(named name: String) throws -> (rows: RowList, fonts: [FontDescriptor]) {
    try context.snapshot.require(FontSieve(names: [name]))
    let rows = try context.snapshot.rows(named: name)
    var fonts: [FontDescriptor] = []
    try context.snapshot.forEachHeadline(at: rows) { fonts.append($0) }
    return (rows, fonts)
  }
}
