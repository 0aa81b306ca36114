import Fontdex
import FontdexSupport

/// Reads the requests of a batch.
struct RequestParser: Sendable {
  /// A value of a request, where a number and its digits in quotes are the same.
  private enum Value: Decodable {
    case text(String)
    case number(String)
    case list([String])
    case null
    case other

    init(from decoder: any Decoder) throws {
      let value = try decoder.singleValueContainer()
      if value.decodeNil() {
        self = .null
      } else if let text = try? value.decode(String.self) {
        self = .text(text)
      } else if let list = try? value.decode([String].self) {
        self = .list(list)
      } else if let whole = try? value.decode(Int.self) {
        self = .number(String(whole))
      } else {
        self = (try? value.decode(Double.self)).map { .number($0.plainText) } ?? .other
      }
    }
  }

  private static let keys: [String] = [
    "families", "weight", "width", "slant", "size", "text", "language", "id",
  ]

  let defaults: MatchRequest

  /// The `id` is given as JSON, even if the rest of the line is faulty.
  func request(in line: InputLines.Line, id: inout [UInt8]?) throws -> MatchRequest {
    guard case .bytes(let bytes) = line else {
      throw UsageError(
        "over the limit: the line is longer than \(2 * Arguments.textFileLimit >> 20) MB")
    }
    guard let values = try? [String: Value](json: bytes) else {
      throw UsageError(
        #"the line isn't a JSON object in UTF-8, such as {"families":["Inter","serif"]}"#)
    }
    switch values["id"] {
    case .text(let text)?: id = [UInt8](writing: { $0.write(string: text) })
    case .number(let digits)?: id = Array(digits.utf8)
    case nil, .null?: break
    default: throw UsageError("id takes a string or a number")
    }
    if let unknown = values.keys.filter({ !Self.keys.contains($0) }).min() {
      throw UsageError(unknown: "key", unknown, choices: Self.keys)
    }
    func text(_ key: String) throws -> String? {
      switch values[key] {
      case nil, .null?: return nil
      case .text(let text)?, .number(let text)?: return text
      default:
        throw UsageError(
          "\(key) takes a string\(key == "families" ? ", or an array of strings" : " or a number")")
      }
    }
    var request = defaults
    if case .list(let families)? = values["families"] {
      request.families = families
    } else if let list = try text("families") {
      request.families = MatchRequest.families(in: list)
    }
    if let weight = try text("weight") { request.weight = try StyleValue.weight(weight) }
    if let width = try text("width") { request.width = try StyleValue.width(width) }
    if let slant = try text("slant") {
      request.slant = FontSlant(
        rawValue: try Arguments.choose("slant", slant, from: FontSlant.allCases.map(\.rawValue)))
    }
    if let size = try text("size") { request.size = try StyleValue.size(size) }
    if let text = try text("text") {
      try Arguments.checkClusters(of: text, from: nil)
      request.text = text
    }
    if let tag = try text("language") {
      request.language =
        try request.text == nil && !tag.isEmpty ? FontLanguage(tag) : FontLanguage.hint(tag)
    }
    guard !request.families.isEmpty || request.text != nil else {
      throw UsageError("a request needs families")
    }
    return request
  }
}
