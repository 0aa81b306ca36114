import FontdexModel
import FontdexStorage
import FontdexSupport

/// Finds the face that a name stands for, as people and programs write names. Every search by name asks here.
/// docs/names.md lists the readings.
struct NameLookup {
  /// What a name was found to mean.
  struct Meaning {
    /// There are several where fonts that were added to the index have the name too.
    var choices: [FontChoice]
    /// The family or face that it is just another way to write.
    var plainName: String?
    /// The words of style that follow its family.
    var words: StyleWords?
    /// Whether it states a position that the font doesn't reach.
    var isBeyondAxes: Bool = false

    fileprivate var isExact: Bool { choices.first?.quality == .exact }

    fileprivate func lessened() -> Meaning {
      var meaning = self
      meaning.choices = choices.map { $0.labelled(requested: nil, quality: .nearest) }
      return meaning
    }
  }

  /// Windows cuts a family's name to this many UTF-16 units.
  private static var cutLength: Int { 31 }

  let context: MatchContext
  let allowed: MatchContext.Allowed

  /// The first reading that finds a font wins.
  func meaning(of entry: ListedName, style: StyleRequest) throws -> Meaning? {
    if let split = entry.statedSplit, let found = try declaredFace(of: split, style: style) {
      return Meaning(choices: [found])
    }
    if let found = try meaning(ofWhole: entry.name, style: style) { return found }
    let found = try meaning(ofPlain: entry, style: style)
    return entry.losesWords ? found?.lessened() : found
  }

  private func meaning(ofWhole name: String, style: StyleRequest) throws -> Meaning? {
    try faces(named: name, style: style).nonEmpty.map { Meaning(choices: $0, plainName: name) }
  }

  private func meaning(ofPlain entry: ListedName, style: StyleRequest) throws -> Meaning? {
    let plain = entry.plainName
    if plain != entry.name, let found = try meaning(ofWhole: plain, style: style) { return found }
    if let found = try face(atCoordinatesIn: plain, style: style) {
      return Meaning(choices: [found], isBeyondAxes: found.quality != .exact)
    }
    let splits = entry.splits
    for split in splits where split.style != nil {
      if let found = try declaredFace(of: split, style: style) { return Meaning(choices: [found]) }
    }
    // A scan has read only the families that words of style follow, so the others are asked about last.
    var (nearest, byDefaultsName): (Meaning?, Meaning?)
    for split in splits {
      if split.style == nil {
        guard nearest == nil else { break }
        if let found = try declaredFace(of: split, style: style) {
          return Meaning(choices: [found])
        }
      }
      guard let found = try meaning(of: split, in: plain, style: style) else { continue }
      if found.choices[0].record.font.namesDefaultPosition(FoldedName(split.family)) {
        byDefaultsName = byDefaultsName ?? found
      } else if found.isExact {
        return found
      } else {
        nearest = nearest ?? found
      }
    }
    if let found = nearest ?? byDefaultsName { return found }
    if let shorter = entry.withoutVariable, var found = try meaning(of: shorter, style: style),
      let chosen = found.choices.first
    {
      guard chosen.record.font.axes.isEmpty else { return found }
      let variable = try family(named: chosen.record.font.family).filter { !$0.font.axes.isEmpty }
      guard let choice = chosen.style.choice(inFamily: variable) else { return found.lessened() }
      found.choices = [choice]
      return found
    }
    return try wholeName(cutTo: plain).flatMap { try meaning(ofWhole: $0, style: style) }
  }

  /// A family, and then the names of positions or words of style.
  private func meaning(of split: ListedName.Split, in name: String, style: StyleRequest) throws
    -> Meaning?
  {
    let words = split.style
    let family = try family(named: split.family)
    // Arial Black and Arial Narrow are fonts of their own, and no styles of Arial.
    var isOtherFont: Bool {
      KnownFont(name).family.map { $0 != KnownFont(split.family).family } == true
    }
    guard !family.isEmpty || words != nil, !isOtherFont else { return nil }
    if let found = face(inFamily: family, atPositionsNamed: split.rest, style: style) {
      return Meaning(choices: [found], words: words, isBeyondAxes: found.quality != .exact)
    }
    guard let words,
      var found = try faces(named: split.family, style: style.adopting(words)).nonEmpty
    else { return nil }
    if family.isEmpty {
      // The words follow the name of one face, as in `TimesNewRomanPSMT,Bold`.
      let font = found[0].record.font
      guard StyleWords(font.style).isAllStyle else { return nil }
      found = try faces(named: font.family, style: found[0].style.adopting(words))
    }
    let meaning = Meaning(choices: found, words: words)
    return words.contradictsItself ? meaning.lessened() : meaning
  }

  /// The face whose own family and style these are.
  private func declaredFace(of split: ListedName.Split, style: StyleRequest) throws -> FontChoice? {
    let (name, rest) = (FoldedName(split.family), FoldedName(split.rest))
    let faces = try family(named: split.family).filter {
      rest.matches($0.font.style) && !$0.font.namesDefaultPosition(name)
    }
    guard
      let found = style.face(among: faces.filter { name.matches($0.font.family) }.nonEmpty ?? faces)
    else { return nil }
    return try restyled(found, by: style) ?? found
  }

  func family(named name: String) throws -> [IndexRecord] {
    let folded = FoldedName(name)
    return (try context.records(named: name, among: allowed) + context.added.records).filter {
      $0.font.hasFamilyName(folded)
    }
  }

  /// The fonts of a family such as `Open Sans Condensed` that call themselves Open Sans. A legacy family holds at most
  /// four styles, so the other weights of its width are often filed there.
  func fonts(filedBeside own: [FontDescriptor], named name: String) throws -> [IndexRecord] {
    guard StyleWords.width(inFamily: name) != nil, let (base, words) = ListedName(name).widthReading
    else { return [] }
    return try family(named: base).filter { record in
      let font = record.font
      return StyleWords(font.style).width == words.width
        && !own.contains { $0.weight == font.weight && $0.slant == font.slant }
    }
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
    func rank(_ font: FontDescriptor) -> StyleRequest.Rank {
      added.style.rank(of: added.style.nearestStyle(of: font))
    }
    // A document may embed one face as several subsets.
    let chosen = added.record.font
    let subsets = context.added.records.filter {
      $0.font.faceID != chosen.faceID && $0.font.instanceIndex == chosen.instanceIndex
        && $0.font.hasFamilyName(FoldedName(name)) && rank($0.font) == rank(chosen)
    }
    let own =
      [added] + subsets.map { FontChoice(record: $0, style: added.style, quality: added.quality) }
    guard let indexed else { return own }
    return rank(indexed.record.font) < rank(chosen) ? [indexed] + own : own + [indexed]
  }

  private func indexedFace(named name: String, style: StyleRequest) throws -> FontChoice? {
    let (folded, records) = (FoldedName(name), try context.records(named: name, among: allowed))
    guard let found = style.choice(named: name, among: records) else { return nil }
    let font = found.record.font
    if name.utf8.contains(0x20), !font.hasFamilyName(folded),
      folded.matches(font.family + font.style)
    {
      return try restyled(found, by: style) ?? found
    }
    guard found.quality == .nearest, StyleWords.width(inFamily: name) != nil,
      ListedName(name).widthReading != nil
    else { return found }
    let own = records.filter { $0.font.hasFamilyName(folded) }
    var narrowed = style
    if style.width == .normal { narrowed.width = font.width }
    return narrowed.choice(inFamily: own + (try fonts(filedBeside: own.map(\.font), named: name)))
      ?? found
  }

  /// The face that is meant where a name is a family and a style, as `Moor Light` is, and more of the
  /// style is given beside it. `nil` if the name says all.
  private func restyled(_ named: FontChoice, by given: StyleRequest) throws -> FontChoice? {
    guard given.weight != .regular || given.width != .normal || given.slant != .normal else {
      return nil
    }
    let font = named.record.font
    let stated = StyleWords(font.style)
    let meant = StyleRequest(
      weight: stated.weight != nil || given.weight == .regular ? font.weight : given.weight,
      width: stated.width != nil || given.width == .normal ? font.width : given.width,
      slant: stated.slant != nil || given.slant == .normal ? font.slant : given.slant,
      size: given.size ?? font.opticalSize)
    guard (meant.weight, meant.width, meant.slant) != (font.weight, font.width, font.slant) else {
      return nil
    }
    // The faces must share the words that aren't about style, such as Display.
    func otherWords(_ style: String) -> [String] {
      ListedName.words(of: style).map { $0.lowercased() }.filter { !StyleWords($0).isAllStyle }
    }
    let own = otherWords(font.style)
    return meant.choice(
      inFamily: try family(named: font.family).filter {
        $0.font.family == font.family && (stated.isAllStyle || otherWords($0.font.style) == own)
      })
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

extension FontDescriptor {
  /// Whether a name is a variable font's legacy family, such as `Moor Medium`. All its instances bear that name, but its
  /// last words are true only of the default one.
  func namesDefaultPosition(_ name: FoldedName) -> Bool {
    guard !axes.isEmpty else { return false }
    let own = FoldedName(family).bytes
    return name.bytes.count > own.count && name.bytes.starts(with: own)
  }
}
