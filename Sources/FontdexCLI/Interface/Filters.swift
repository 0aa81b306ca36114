import Fontdex

extension Arguments {
  /// The query that the filter options describe.
  func filters(readingLanguages: Bool = true) throws -> FontQuery {
    var query = FontQuery(
      postScriptName: self[.postscript], slant: try kind(.slant),
      axes: try tags(.axis), features: try list(.feature).map(Self.featureTag(for:)),
      text: try text(),
      languages: readingLanguages ? try list(.language).map(FontLanguage.init) : [],
      embedding: try kind(.embedding),
      container: try kind(.container))
    query.allFamilies = values(.family)
    if has(.unicode) {
      query.characters = try CharacterCoverage(unicode: values(.unicode).joined(by: ","))
    }
    for text in try list(.weight) {
      query.allWeights.append(try StyleValue.range(text, of: StyleValue.weight))
    }
    for text in try list(.width) {
      query.allWidths.append(try StyleValue.range(text, of: StyleValue.width))
    }
    for (flag, trait) in [
      (OptionName.bold, FontTraits.bold), (.italic, .italic), (.mono, .monospace),
    ] where has(flag) { query.traits.insert(trait) }
    for text in try list(.trait) {
      let name = try Self.choose("trait", text, from: FontTraits.allNames)
      query.traits.formUnion(FontTraits(name: name) ?? [])
    }
    query.outlines = try kind(.outlines)
    guard self[.path] != "" else { throw UsageError("--path needs a value") }
    query.path = self[.path]
    query.categories = try list(.category).map { text in
      let names = FontCategory.allCases.map(\.rawValue)
      return try Self.category(named: text)
        ?? FontCategory(rawValue: Self.choose("category", text, from: names))
    }
    query.scripts = try list(.script).map(FontScript.init)
    query.licenses = try list(.license)
    query.needsTabularFigures =
      try self[.figures].map { try Self.choose("figures", $0, from: ["tabular"]) } != nil
    guard self[.designer]?.allSatisfy(\.isWhitespace) != true else {
      throw UsageError("--designer needs a value")
    }
    query.designer = self[.designer]
    if let vendor = self[.vendor], !(1...4).contains(vendor.count) {
      throw UsageError(
        "--vendor takes a code of up to four letters, such as ADBO; for a name, use --designer")
    }
    query.vendor = self[.vendor]
    for text in try list(.without) { try exclude(text, from: &query) }
    return query
  }

  static var excludableNames: [String] {
    let categories = FontCategory.allCases.map(\.rawValue)
    return FontTraits.allNames + categories.filter { !FontTraits.allNames.contains($0) }
  }

  /// Also takes the short and the CSS names that people are used to.
  private static func category(named text: String) -> FontCategory? {
    let others: [String: FontCategory] = [
      "sans": .sansSerif, "mono": .monospace, "script": .handwriting, "cursive": .handwriting,
    ]
    return others[text.lowercased()]
      ?? FontCategory.allCases.first { FoldedName(text).matches($0.rawValue) }
  }

  /// A name wins over a feature's tag, as `bold` could be either. `monospace` and `symbol` are both
  /// traits and categories, and exclude both.
  private func exclude(_ text: String, from query: inout FontQuery) throws {
    let category = Self.category(named: text)
    let trait = FontTraits(name: category?.rawValue ?? text.lowercased())
    query.excludedTraits.formUnion(trait ?? [])
    if let category { query.excludedCategories.append(category) }
    guard category == nil, trait == nil else { return }
    let near = Spelling.nearest(to: text, among: Self.excludableNames, limit: 1).first
    guard text.count == 4, near == nil else {
      throw UsageError(
        "--without takes a trait, a category or a feature's tag of four letters, not '\(text)'; "
          + (near.map { "did you mean \($0)?" }
            ?? "choose from \(Self.excludableNames.joined(separator: ", "))"))
    }
    query.excludedFeatures.append(text)
  }

  func kind<Kind: RawRepresentable<String> & CaseIterable>(_ name: OptionName) throws
    -> Kind?
  {
    try self[name].flatMap { text in
      let choices = Kind.allCases.map(\.rawValue)
      return Kind(
        rawValue: try Self.choose(String(name.rawValue.dropFirst(2)), text, from: choices))
    }
  }

  private static func featureTag(for text: String) throws -> String {
    guard text.count > 4 else { return text }
    guard let tag = FontFeature.tag(named: text) else {
      let advice =
        Spelling.nearest(to: text, among: FontFeature.allNames, limit: 1).first.map {
          "; did you mean '\($0)'?"
        } ?? ""
      throw UsageError(
        "--feature takes a tag of four letters, such as smcp, or a feature's name, not '\(text)'\(advice)"
      )
    }
    return tag
  }

  private func tags(_ name: OptionName) throws -> [String] {
    let tags = try list(name)
    if let long = tags.first(where: { $0.count > 4 }) {
      throw UsageError("\(name) takes a tag of four letters, such as wght, not '\(long)'")
    }
    return tags
  }
}

/// Weights and widths as people type them.
enum StyleValue {
  static var weightNames: [String] { StyleWords.weightNames.map { $0.lowercased() } }
  static var widthNames: [String] { StyleWords.widthNames.map { $0.lowercased() } }

  static func weight(_ text: String) throws -> FontWeight {
    if let number = Double(text) {
      guard (1...1000).contains(number) else {
        throw UsageError("a weight is 1 to 1000, not \(text)")
      }
      return FontWeight(rawValue: Int(number.rounded()))
    }
    guard let weight = FontWeight(name: text)
    else { throw UsageError(unknown: "weight", text, choices: weightNames) }
    return weight
  }

  static func width(_ text: String) throws -> FontWidth {
    if let number = Double(text.hasSuffix("%") ? text.dropLast() : text[...]) {
      guard (1...1000).contains(number) else {
        throw UsageError("a width is a percentage from 1 to 1000, not \(text)")
      }
      return FontWidth(rawValue: number)
    }
    guard let width = FontWidth(name: text)
    else { throw UsageError(unknown: "width", text, choices: widthNames) }
    return width
  }

  /// One value, or two with a hyphen between them. Values such as `semi-bold` have hyphens too.
  static func range<Value: Comparable>(_ text: String, of parse: (String) throws -> Value) throws
    -> ClosedRange<Value>
  {
    for hyphen in text.indices.prefix(64) where text[hyphen] == "-" {
      guard let low = try? parse(String(text[..<hyphen])),
        let high = try? parse(String(text[hyphen...].dropFirst()))
      else { continue }
      guard low <= high else {
        throw UsageError("the range '\(text)' must have its lower end first")
      }
      return low...high
    }
    let value = try parse(text)
    return value...value
  }
}
