import FontdexModel

/// The faces that a list of families resolves to, in the order in which they are tried.
struct FamilyList {
  private(set) var choices: [FontChoice] = []
  /// The substitutes for missing families that the request's options rule out.
  private(set) var declined: [(name: String, choice: FontChoice)] = []
  /// The style for the fonts that stand in: the request's, unless the first name states its own.
  private(set) var style: StyleRequest
  /// The request's language, or else the one that a missing font was made for.
  private(set) var language: FontLanguage?
  /// Maps the position of a choice to the only script that it may be used for.
  private(set) var scriptLimits: [Int: String] = [:]
  private var generic: GenericFamily?
  private var firstMissing: (name: String, category: FontCategory?)?
  /// A loose substitute comes after the named families, which the list's author chose.
  private var looseSubstitutes: [FontChoice] = []
  private let search: MatchSearch

  /// Whether any entry was found or substituted. A fallback for the text doesn't count.
  var hasAnswer: Bool { choices.contains { $0.requested != nil } }

  /// - Parameters:
  ///   - search: The list, what to choose from, and in which style.
  ///   - needsAll: Whether to go on after the first face.
  /// - Throws: If the index can't be read.
  init(in search: MatchSearch, needsAll: Bool) throws {
    self.search = search
    style = search.style
    language = search.language
    let entries = search.entries
    let acceptsSubstitutes =
      search.request.acceptsSubstitutes || entries.contains(where: \.isGeneric)
    for entry in entries where needsAll || choices.isEmpty {
      if let preferred = try search.names.first(
        of: search.request.aliases.preferred(to: entry), style: search.style)
      {
        choices.append(
          preferred.labelled(
            requested: entry.typed, quality: entry.isGeneric ? preferred.quality : .substitute))
        guard needsAll else { break }
      }
      if entry.generic?.isKeyword != true,
        let found = try search.names.meaning(of: entry, style: search.style)?.choices.nonEmpty
      {
        if choices.isEmpty { style = found[0].style }
        choices += found.map { $0.labelled(requested: entry.typed, quality: $0.quality) }
      } else if let generic = entry.generic {
        choices += looseSubstitutes
        looseSubstitutes = []
        if choices.isEmpty { self.generic = generic }
        if needsAll || choices.isEmpty { try add(generic, named: entry.typed) }
        if choices.isEmpty, entry.takesAnyFamily { try addAnyFamily(named: entry.typed) }
      } else {
        try standIn(for: entry, isAccepted: acceptsSubstitutes)
      }
    }
    choices += looseSubstitutes
    if choices.isEmpty, !search.text.clusters.isEmpty, let nearest = declined.first?.choice {
      choices = [nearest.labelled(requested: nil, quality: .fallback)]
    }
  }

  /// What fallback fonts should resemble: the first face, or else the category that was asked for.
  var primary: PrimaryFont {
    let font = (choices.first ?? declined.first?.choice)?.record.font
    let kind = FontKind(generic?.likeness ?? font?.likelyCategory ?? firstMissing?.category)
    return PrimaryFont(
      family: font?.family ?? firstMissing?.name ?? "",
      kind: kind == .unknown || kind == .symbol ? .sansSerif : kind)
  }

  private mutating func standIn(for entry: ListedName, isAccepted: Bool) throws {
    let name = entry.plainName
    let readings = entry.readings
    let known = KnownFont(name.filter { $0 != "," })
    let own = search.style.adopting(
      known.family == nil ? readings.last?.style ?? known.style : known.style)
    if choices.isEmpty, firstMissing == nil {
      (firstMissing, style) = ((name, known.category), own)
    }
    if language == nil { language = known.language.flatMap(search.context.language(tagged:)) }

    for (family, words) in [(name, StyleWords(""))] + readings {
      guard
        let found = try search.names.first(
          of: search.request.aliases.substitutes(for: family), style: search.style.adopting(words))
      else { continue }
      return choices.append(found.labelled(requested: entry.typed, quality: .substitute))
    }
    let narrow =
      own.width < .normal ? known.family.map { KnownFont($0 + " Narrow").substitutes } ?? [] : []
    let substitute = try search.names.first(of: narrow + known.substitutes, style: own)
    guard let standIn = try substitute ?? search.names.first(of: known.looseSubstitutes, style: own)
    else { return }
    // A family is no substitute for itself, however its style was spelled.
    let font = standIn.record.font
    if FoldedName(name).bytes.starts(with: FoldedName(font.family).bytes),
      known.family == KnownFont(font.family).family
    {
      return choices.append(standIn.labelled(requested: entry.typed, quality: .nearest))
    }
    let found = standIn.labelled(
      requested: entry.typed, quality: substitute == nil ? .similar : .substitute)
    if !isAccepted {
      declined.append((entry.typed, found))
    } else if substitute == nil {
      looseSubstitutes.append(found)
    } else {
      choices.append(found)
    }
  }

  private mutating func addAnyFamily(named name: String) throws {
    let rows = (0..<search.context.snapshot.count).lazy.filter(search.allowed.contains).prefix(1)
    let families = try search.context.records(at: Array(rows)).map(\.font.family)
    guard let found = try search.names.first(of: families, style: style) else { return }
    choices.append(found.labelled(requested: name, quality: found.quality))
  }

  /// Adds the generic family's font for the language. If the language is only a hint, the generic
  /// family's default font follows it, for text in other scripts.
  private mutating func add(_ generic: GenericFamily, named name: String) throws {
    let chooser = GenericChoice(context: search.context, allowed: search.allowed, style: style)
    func answer(_ choice: FontChoice?) -> FontChoice? {
      choice.map { $0.labelled(requested: name, quality: $0.quality) }
    }
    let found = answer(try chooser.choice(for: generic, language: language))
    if let found { choices.append(found) }
    guard let language else { return }
    if search.isLanguageAHint || search.language == nil {
      guard let usual = answer(try chooser.choice(for: generic, language: nil)) else { return }
      choices.append(usual)
      // Digits and spaces go with the Latin letters, if the language's font has none of those.
      if let found, !found.record.font.scripts.isEmpty, !found.record.font.scripts.contains("Latn")
      {
        scriptLimits[choices.count - 2] = language.script?.code
        choices.append(found)
      }
    } else if found == nil, let nearest = try chooser.nearest(to: generic, supporting: language) {
      choices.append(nearest.labelled(requested: name, quality: nearest.quality))
    }
  }
}
