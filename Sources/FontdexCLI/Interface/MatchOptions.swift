import Fontdex
import FontdexSupport
import FontdexTooling

extension Arguments {
  /// The request that `match`'s list and options describe.
  func matchRequest() throws -> MatchRequest {
    let takesHint = hasText || has(.batch)
    var candidates = try filters(readingLanguages: !takesHint)
    guard candidates.allWeights.count < 2, candidates.allWidths.count < 2,
      candidates.weights?.lowerBound == candidates.weights?.upperBound,
      candidates.widths?.lowerBound == candidates.widths?.upperBound
    else { throw UsageError("match takes one weight and one width, not a range") }
    var request = MatchRequest(
      MatchRequest.families(in: operands.joined(by: " ")),
      weight: candidates.weights?.lowerBound ?? (has(.bold) ? .bold : .regular),
      width: candidates.widths?.lowerBound ?? .normal,
      slant: candidates.slant ?? (has(.italic) ? .italic : .normal),
      size: try self[.size].map(StyleValue.size),
      text: candidates.text)
    if takesHint {
      let tags = try list(.language)
      guard tags.count <= 1 else { throw UsageError("a text has one --language") }
      request.language = try tags.first.flatMap(FontLanguage.hint)
      if let tag = tags.first, request.language == nil {
        Terminal.warning("unknown language '\(tag)'; choosing without it")
      }
    }
    candidates.weights = nil
    candidates.widths = nil
    candidates.slant = nil
    if has(.bold) { candidates.traits.remove(.bold) }
    if has(.italic) { candidates.traits.remove(.italic) }
    candidates.text = nil
    request.candidates = candidates
    request.acceptsSubstitutes = has(.substitute)
    request.aliases = try aliases()
    return request
  }

  func aliases() throws -> FontAliases { try self[.aliases].map(FontAliases.init(path:)) ?? [:] }
}

extension StyleValue {
  static func size(_ text: String) throws -> Double {
    guard let size = Double(text.lowercased().hasSuffix("pt") ? text.dropLast(2) : text[...]),
      size > 0, size.isFinite
    else { throw UsageError("a size is a number of points above 0, not '\(text)'") }
    return size
  }
}

extension FontLanguage {
  /// Documents are tagged with more languages than we know the letters of. Such a tag is no hint,
  /// but no error either.
  static func hint(_ tag: String) throws -> FontLanguage? {
    let language = tag.utf8.prefix { ($0 | 32).isLowercase }
    return (2...3).contains(language.count) || tag.isEmpty
      ? FontLanguage.known(tag) : try FontLanguage(tag)
  }
}
