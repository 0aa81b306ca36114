import FontdexModel
import FontdexStorage
import FontdexSupport

/// Finds the face that a name stands for, as people and programs write names.
struct NameLookup {
  /// Windows cuts a family's name to this many UTF-16 units.
  private static var cutLength: Int { 31 }

  let context: MatchContext
  let allowed: MatchContext.Allowed

  /// The faces that an entry of a list means. There are two where both the index and the added fonts have one.
  func faces(for entry: ListedName, style: StyleRequest) throws -> [FontChoice] {
    if let found = try faces(named: entry.name, style: style).nonEmpty { return found }
    let plain = entry.plainName
    // Arial Black and Arial Narrow are fonts of their own, and no styles of Arial.
    let readings = entry.readings.filter {
      $0.family == plain || KnownFont(plain).family == KnownFont($0.family).family
        || KnownFont(plain).family == nil
    }
    for (family, words) in readings {
      if let found = try faces(named: family, style: style.adopting(words)).nonEmpty {
        return found
      }
    }
    guard let whole = try wholeName(cutTo: plain) else { return [] }
    return try faces(named: whole, style: style)
  }

  /// The face of the first of some families that exists.
  func first(of families: [String], style: StyleRequest) throws -> FontChoice? {
    for family in families {
      if let found = try faces(named: family, style: style).first { return found }
    }
    return nil
  }

  /// The face of a chosen one's family that has a character and comes nearest in style.
  func sibling(of choice: FontChoice, covering cluster: ClusterRequirement) throws -> FontChoice? {
    let family = FoldedName(choice.record.font.family)
    let covering = try context.records(named: choice.record.font.family, among: allowed).filter {
      try family.matches($0.font.family) && context.font($0, covers: cluster)
    }
    return choice.style.choice(inFamily: covering)?.labelled(
      requested: choice.requested, quality: .nearest)
  }

  private func faces(named name: String, style: StyleRequest) throws -> [FontChoice] {
    let indexed = try context.choice(for: .namedChoice(name, style, filter: allowed.cacheID)) {
      try indexedFace(named: name, style: style)
    }
    guard !context.added.records.isEmpty,
      let added = style.choice(named: name, among: context.added.records)
    else {
      return indexed.map { [$0] } ?? []
    }
    guard let indexed else { return [added] }
    func rank(_ choice: FontChoice) -> StyleRequest.Rank {
      added.style.rank(of: added.style.nearestStyle(of: choice.record.font))
    }
    return rank(indexed) < rank(added) ? [indexed, added] : [added, indexed]
  }

  private func indexedFace(named name: String, style: StyleRequest) throws -> FontChoice? {
    let found = style.choice(named: name, among: try context.records(named: name, among: allowed))
    if let font = found?.record.font, let restyled = Self.style(style, besideName: name, of: font) {
      let family = try context.records(named: font.family, among: allowed).filter {
        $0.font.family == font.family
      }
      return restyled.choice(inFamily: family) ?? found
    }
    // A legacy family such as `Open Sans Condensed` holds at most four styles. The other weights of
    // that width are found in the main family.
    guard let font = found?.record.font, found?.quality == .nearest,
      StyleWords.width(inFamily: name) != nil,
      WeightFamily(name) == nil, FoldedName(name).bytes.starts(with: FoldedName(font.family).bytes),
      !FoldedName(name).matches(font.family)
    else { return found }
    var narrowed = style
    if style.width == .normal { narrowed.width = font.width }
    return narrowed.choice(
      named: font.family, among: try context.records(named: font.family, among: allowed)) ?? found
  }

  /// The style that is meant where a name is a family and a style, as `Moor Light` is, and more of the
  /// style is given beside it. `nil` if the name says all, as a PostScript name does.
  private static func style(_ given: StyleRequest, besideName name: String, of font: FontDescriptor)
    -> StyleRequest?
  {
    guard given.weight != .regular || given.width != .normal || given.slant != .normal,
      name.utf8.contains(0x20), case let folded = FoldedName(name), !font.hasFamilyName(folded),
      folded.matches(font.family + font.style), case let stated = StyleWords(font.style),
      stated.isAllStyle
    else { return nil }
    let meant = StyleRequest(
      weight: stated.weight != nil || given.weight == .regular ? font.weight : given.weight,
      width: stated.width != nil || given.width == .normal ? font.width : given.width,
      slant: stated.slant != nil || given.slant == .normal ? font.slant : given.slant,
      size: given.size)
    return (meant.weight, meant.width, meant.slant) == (font.weight, font.width, font.slant)
      ? nil : meant
  }

  /// A space at the end of a cut name has usually been trimmed.
  private func wholeName(cutTo name: String) throws -> String? {
    guard (Self.cutLength - 1...Self.cutLength).contains(name.utf16.count) else { return nil }
    let start = (name.utf16.count < Self.cutLength ? name + " " : name).lowercased()
    try context.snapshot.require(.all)
    var rows: [Int] = []
    try context.snapshot.texts(.foldedNames).forEachText(
      containing: TextColumn.escaped(FoldedName(ignoringAccentsOf: name).bytes)
    ) { row, _ in
      if rows.count < 500, row < context.snapshot.count, allowed.contains(row) { rows.append(row) }
    }
    let fonts = (context.added.records + (try context.records(at: rows))).map(\.font)
    let names = [fonts.flatMap { [$0.family] + $0.familyAliases }, fonts.map(\.fullName)]
    return names.lazy.compactMap {
      $0.filter { $0.lowercased().hasPrefix(start) }.min { $0.count < $1.count }
    }.first
  }
}
