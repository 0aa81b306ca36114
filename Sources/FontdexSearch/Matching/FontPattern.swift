import FontdexFormats
import FontdexModel
import FontdexSupport

/// A name in fontconfig's syntax, such as `DejaVu Sans-12:bold:lang=ja`.
///
/// https://www.freedesktop.org/software/fontconfig/fontconfig-user.html#AEN34
package struct FontPattern {
  /// These say how to draw a font, and not which.
  private static let drawingProperties: [String] = [
    "antialias", "autohint", "hinting", "hintstyle", "hintnone", "hintslight", "hintmedium",
    "hintfull",
    "rgba", "rgb", "bgr", "vrgb", "vbgr", "lcdfilter", "lcdnone", "lcddefault", "lcdlight",
    "lcdlegacy",
    "dpi", "scale", "aspect", "matrix", "embolden", "embeddedbitmap", "minspace", "globaladvance",
    "verticallayout", "fontfeatures",
  ]
  /// fontconfig's weights beside CSS's, from its `FcWeightToOpenType`.
  private static let weights: [(own: Double, css: Double)] = [
    (0, 100), (40, 200), (50, 300), (55, 350), (75, 380), (80, 400), (100, 500), (180, 600),
    (200, 700),
    (205, 800), (210, 900), (215, 1000),
  ]

  private(set) var family: String?
  private(set) var style: String?
  private var weight: FontWeight?
  private var width: FontWidth?
  private var slant: FontSlant?
  private var size: Double?
  private var filters: FontQuery = FontQuery()

  var asksForMonospace: Bool { filters.traits.contains(.monospace) }

  /// The colon before the first property, if a text has one that reads as such.
  static func startOfProperties(in text: String) -> String.Index? {
    let bytes = text.utf8
    guard
      let colon = bytes.indices.first(where: { bytes[$0] == 0x3A && bytes[..<$0].last != 0x5C }),
      !bytes[..<colon].contains(0x22), bytes.first != 0x27
    else { return nil }
    let first = bytes[colon...].dropFirst().prefix { $0 != 0x3A && $0 != 0x3D }
    return first.allSatisfy(\.lowercased.isLowercase) ? colon : nil
  }

  /// A larger number after a hyphen is more likely a weight, as in `Museo-700`.
  private static func splitSize(_ head: Substring) -> (family: Substring, size: Double)? {
    guard head.utf8.last?.isDigit == true, let hyphen = head.lastIndex(of: "-"),
      head[..<hyphen].last != "\\",
      let size = Double(head[hyphen...].dropFirst()), size > 0, size < 100
    else { return nil }
    return (head[..<hyphen], size)
  }

  /// A quick test. Whether a font has the text as its name is for the caller to find out.
  static func mayBe(_ text: String) -> Bool {
    text.utf8.contains(0x3A) ? startOfProperties(in: text) != nil : splitSize(text[...]) != nil
  }

  /// `nil` if the text is no pattern. A property that can't be honoured is an error.
  package init?(_ text: String) throws {
    guard Self.mayBe(text) else { return nil }
    let properties = Self.startOfProperties(in: text) ?? text.endIndex
    let sized = Self.splitSize(text[..<properties])
    size = sized?.size
    family = CSS.split(sized?.family ?? text[..<properties], at: ",").first?.withoutCSSEscapes
    for property in CSS.split(text[properties...], at: ":") {
      let parts = property.split(separator: "=", maxSplits: 1).compactMap { String($0).trimmed }
      guard let key = parts.first?.lowercased(), !Self.drawingProperties.contains(key) else {
        continue
      }
      // `fc-list` prints a style in each of its languages.
      let values = parts.dropFirst().flatMap { CSS.split($0, at: ",") }.map(\.withoutCSSEscapes)
      guard try values.first.map({ try set(key, to: $0, or: values) }) ?? set(constant: key) else {
        throw FontdexError(
          .invalidArgument, "the pattern '\(text)' has '\(property)', which fontdex can't honour")
      }
    }
  }

  private mutating func set(constant: String) -> Bool {
    let words = StyleWords(constant)
    if ["mono", "dual", "charcell"].contains(constant) {
      filters.traits.insert(.monospace)
    } else if constant == "proportional" {
      filters.excludedTraits.insert(.monospace)
    } else if constant == "roman" {
      slant = .normal
    } else {
      weight = words.weight ?? (words.saysRegular ? .regular : weight)
      (width, slant) = (words.width ?? width, words.slant ?? slant)
      return words.isAllStyle
    }
    return true
  }

  private mutating func set(_ key: String, to value: String, or values: [String]) throws -> Bool {
    let number = Double(value).flatMap { $0.isFinite ? $0 : nil }
    switch key {
    case "family", "fullname", "postscriptname": family = value
    case "style": style = value
    case "weight":
      weight = number.flatMap(Self.weight(at:)) ?? FontWeight(name: value)
      return weight != nil
    case "width":
      width = number.map(FontWidth.init(rawValue:)) ?? FontWidth(name: value)
      return width != nil
    case "slant":
      return set(constant: ["0": "roman", "100": "italic", "110": "oblique"][value] ?? value)
        && slant != nil
    case "spacing":
      return set(
        constant: ["0": "proportional", "90": "dual", "100": "mono", "110": "charcell"][value]
          ?? value)
    case "size", "pixelsize":
      guard let number, number > 0 else { return false }
      size = key == "size" ? number : number * 0.75
    case "lang":
      for tag in values.flatMap({ $0.split(separator: "|") }) {
        filters.languages.append(try FontLanguage(String(tag)))
      }
    case "charset": filters.characters = try CharacterCoverage(unicode: values.joined(by: ","))
    case "foundry": filters.vendor = value
    case "file": filters.path = value
    case "color", "variable", "symbol":
      guard let isWanted = Self.truth(of: value), let trait = FontTraits(name: key) else {
        return false
      }
      if isWanted { filters.traits.insert(trait) } else { filters.excludedTraits.insert(trait) }
    // Only the few fonts of bitmaps alone are otherwise.
    case "scalable", "outline": return Self.truth(of: value) == true
    default: return false
    }
    return true
  }

  private static func truth(of value: String) -> Bool? {
    [
      "true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false,
      "0": false,
    ][
      value.lowercased()]
  }

  private static func weight(at number: Double) -> FontWeight? {
    guard number >= 0,
      let (low, high) = zip(weights, weights.dropFirst()).first(where: { number <= $1.own })
    else { return nil }
    let share = (number - low.own) / (high.own - low.own)
    return FontWeight(rawValue: Int((low.css + share * (high.css - low.css)).rounded()))
  }

  private func addFilters(to query: inout FontQuery) {
    query.traits.formUnion(filters.traits)
    query.excludedTraits.formUnion(filters.excludedTraits)
    query.languages += filters.languages.filter { !query.languages.contains($0) }
    if let wanted = filters.characters {
      query.characters = CharacterCoverage(unionOf: [wanted, query.characters ?? wanted])
    }
    (query.vendor, query.path) = (filters.vendor ?? query.vendor, filters.path ?? query.path)
  }

  /// In a match its style is one to come nearest to, as with `fc-match`.
  func apply(to request: inout MatchRequest) {
    // Beside a real family, the style is part of the name.
    let named = StyleWords(
      family.flatMap(GenericFamily.named) != nil || family == nil ? style ?? "" : "")
    request.weight = weight ?? named.weight ?? request.weight
    request.width = width ?? named.width ?? request.width
    request.slant = slant ?? named.slant ?? request.slant
    request.size = size ?? request.size
    addFilters(to: &request.candidates)
  }

  /// In a listing its style is a filter, as with `fc-list`. The pattern's family takes the place of the query's names.
  package func narrowing(_ query: FontQuery) -> FontQuery {
    var query = query
    (query.words, query.allFamilies) = ([], family.map { [$0] } ?? [])
    let named = StyleWords(family == nil ? style ?? "" : "")
    if let weight = weight ?? named.weight ?? (named.isAllStyle ? .regular : nil) {
      query.allWeights = [weight...weight]
    }
    if let width = width ?? named.width { query.allWidths = [width...width] }
    switch slant ?? named.slant ?? (named.isAllStyle ? .normal : nil) {
    case .italic?: query.traits.insert(.italic)
    case let other?: query.slant = other
    case nil: if family == nil, let style, !named.isAllStyle { query.words = [style] }
    }
    addFilters(to: &query)
    return query
  }
}

extension FontQuery {
  /// The one name that it asks for, as words or as a family.
  package var soleName: String? {
    guard namesFamily else { return words.joined(by: " ").trimmed }
    return allFamilies.count == 1 && words.isEmpty ? allFamilies[0] : nil
  }
}
