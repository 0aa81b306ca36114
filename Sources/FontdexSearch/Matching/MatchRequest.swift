import FontdexModel

/// What to choose fonts for.
///
/// ```swift
/// var request = MatchRequest(["Arial", "sans-serif"], text: "Hi 你好")
/// request.language = try FontLanguage("zh-HK")
/// let runs = try index.match(request)
/// ```
public struct MatchRequest: Sendable {
  /// Tried in order. A generic name such as `serif` stands for a suitable family, unless it is in
  /// quotes. Any other name of a font, such as its PostScript name, selects that very face. An entry that
  /// no font bears may be a whole list with commas, or a fontconfig pattern.
  public var families: [String]
  /// The weight to come nearest to.
  public var weight: FontWeight
  /// The width to come nearest to.
  public var width: FontWidth
  /// The slant to come nearest to.
  public var slant: FontSlant
  /// The size of the text in points. It chooses among optical sizes, and sets the `opsz` axis.
  public var size: Double?
  /// Split by grapheme cluster into runs, falling back through the list and then the whole index.
  public var text: String?
  /// With a text this is a hint, as CSS's `lang` is. Without one, the font must support it.
  public var language: FontLanguage?
  /// Whether a family with the same metrics may stand in for a missing one. In a list that has a
  /// generic name it always may.
  public var acceptsSubstitutes: Bool
  /// Your own substitutes. They come before the built-in ones, and are always accepted.
  public var aliases: FontAliases = [:]
  /// Limits the fonts to choose from, fallback included.
  public var candidates: FontQuery

  /// Creates a request.
  public init(
    _ families: [String], weight: FontWeight = .regular, width: FontWidth = .normal,
    slant: FontSlant = .normal, size: Double? = nil, text: String? = nil,
    language: FontLanguage? = nil, acceptsSubstitutes: Bool = false,
    candidates: FontQuery = FontQuery()
  ) {
    self.families = families
    self.weight = weight
    self.width = width
    self.slant = slant
    self.size = size
    self.text = text
    self.language = language
    self.acceptsSubstitutes = acceptsSubstitutes
    self.candidates = candidates
  }
}

extension FontSieve {
  /// The fonts that a query is likely to look at. If it needs others, it says so as it goes.
  package init(for query: FontQuery) {
    if query.namesFamily || query.postScriptName != nil {
      let names = query.allFamilies.flatMap { ListedName($0).lookedUpNames(isComplete: false) }
      self.init(names: names.nonEmpty ?? [query.postScriptName ?? ""])
    } else {
      let phrase = query.soleName.map(ListedName.init)
      self.init(names: phrase?.lookedUpNames(isComplete: true) ?? [], orWordsAndStyleOf: query)
    }
  }

  /// The fonts that a match is likely to look at. If it needs others, it says so as it goes.
  package init(for request: MatchRequest) {
    let entries = request.families.map { typed in
      (try? FontPattern(typed)).map { ListedName($0, typed: typed) } ?? ListedName(typed)
    }
    guard entries.first?.isGeneric == false,
      request.text == nil || !entries.contains(where: \.isGeneric)
    else {
      self = .all
      return
    }
    // The first name is mostly there, so its substitutes are sought only in a longer list.
    let hasStandIns = entries.count > 1 || request.acceptsSubstitutes
    self.init(
      names: entries.flatMap { entry in
        let typed =
          entry.typed == entry.name ? [] : ListedName(entry.typed).lookedUpNames(isComplete: true)
        let names = typed + entry.lookedUpNames(isComplete: hasStandIns)
        guard hasStandIns else { return names }
        let known = KnownFont(entry.plainName)
        return names + names.flatMap(request.aliases.substitutes(for:)) + known.substitutes
          + known.looseSubstitutes
      })
  }
}
