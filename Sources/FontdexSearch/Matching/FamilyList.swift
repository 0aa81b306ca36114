import FontdexModel

/// The faces that a list of families comes to, in the order in which they are tried.
struct FamilyList {
  private(set) var choices: [FontChoice] = []
  /// What would stand in for a missing family, if the request accepted that.
  private(set) var declined: [(name: String, choice: FontChoice)] = []
  /// The style for the fonts that stand in: the request's, unless the first name states its own.
  private(set) var style: StyleRequest
  /// By their positions, the choices that serve only one script.
  private(set) var scripts: [Int: String] = [:]
  private var generic: GenericFamily?
  private var missing: [ListedName] = []

  private let context: MatchContext
  private let allowed: MatchContext.Allowed

  /// - Parameters:
  ///   - request: The list.
  ///   - search: What to choose from, and in which style.
  ///   - needsAll: Whether to go on after the first face.
  /// - Throws: If the index can't be read.
  init(_ request: MatchRequest, in search: MatchSearch, needsAll: Bool) throws {
    context = search.context
    allowed = search.allowed
    style = search.style
    var acceptsSubstitutes = request.acceptsSubstitutes
    for entry in request.families.lazy.map(ListedName.init) where needsAll || choices.isEmpty {
      if entry.generic?.givesWayToNamesake != false,
        let found = try choice(named: entry.name, style: search.style)
          ?? (entry.plainName == entry.name
            ? nil : choice(named: entry.plainName, style: entry.style(given: search.style)))
      {
        if choices.isEmpty {
          style =
            found.namedStyle
            ?? (entry.plainName == entry.name ? search.style : entry.style(given: search.style))
        }
        choices.append(found)
      } else if let generic = entry.generic {
        acceptsSubstitutes = true
        choices += try takeSubstitutes().map(\.choice)
        if choices.isEmpty { self.generic = generic }
        if needsAll || choices.isEmpty {
          try add(generic, language: search.language, isHint: search.isLanguageAHint)
        }
      } else {
        if choices.isEmpty, missing.isEmpty { style = entry.style(given: search.style) }
        missing.append(entry)
      }
    }
    if acceptsSubstitutes, needsAll || choices.isEmpty {
      choices += try takeSubstitutes().map(\.choice)
    } else if choices.isEmpty {
      declined = try takeSubstitutes()
    }
  }

  /// What other fonts should go with: the first face, or the kind that was asked for.
  var companion: Companion {
    let font = (choices.first ?? declined.first?.choice)?.record.font
    let kind = FontKind(generic?.likeness ?? font?.likelyCategory)
    return Companion(
      family: font?.family ?? "", kind: kind == .unknown || kind == .symbol ? .sansSerif : kind)
  }

  private func choice(named name: String, style: StyleRequest) throws -> FontChoice? {
    try context.choice(for: .namedChoice(name, style, filter: allowed.number)) {
      style.choice(named: name, among: try context.records(named: name, among: allowed))
    }
  }

  private mutating func takeSubstitutes() throws -> [(name: String, choice: FontChoice)] {
    defer { missing = [] }
    return try missing.compactMap { entry in
      let narrow = style.width < .normal ? Substitutes(for: entry.plainName + " Narrow") : nil
      for substitutes in [narrow, Substitutes(for: entry.plainName)].compactMap({ $0 }) {
        for family in substitutes.families {
          guard
            let found = try choice(
              named: family, style: substitutes.style(given: entry.style(given: style)))
          else { continue }
          return (entry.name, found.withQuality(.substitute))
        }
      }
      return nil
    }
  }

  /// With a hint, the generic family is the language's font, and then the usual one for the rest.
  private mutating func add(_ generic: GenericFamily, language: FontLanguage?, isHint: Bool) throws
  {
    let chooser = GenericChoice(context: context, allowed: allowed, style: style)
    let found = try chooser.choice(for: generic, language: language)
    if let found { choices.append(found) }
    guard let language else { return }
    if isHint {
      guard let usual = try chooser.choice(for: generic, language: nil) else { return }
      choices.append(usual)
      // Digits and spaces go with the Latin letters, if the language's font has none of those.
      if let found, !found.record.font.scripts.isEmpty, !found.record.font.scripts.contains("Latn")
      {
        scripts[choices.count - 2] = language.script?.code
        choices.append(found)
      }
    } else if found == nil, let nearest = try chooser.nearest(to: generic, supporting: language) {
      choices.append(nearest)
    }
  }
}
