import Fontdex
import FontdexSupport
import Foundation

/// What a team has written in `.fontdex.json`.
package struct ProjectSettings {
  private enum Key: String, CaseIterable {
    case exclude, allow, rules, generate
  }

  private enum Value: Decodable {
    case list([String])
    case table([String: String])
    case other

    init(from decoder: any Decoder) {
      self =
        (try? [String](from: decoder)).map(Value.list) ?? (try? [String: String](from: decoder))
        .map(Value.table) ?? .other
    }
  }

  package static let fileName: String = ".fontdex.json"

  package private(set) var check: CheckSettings = CheckSettings()
  package private(set) var swift: SwiftOptions = SwiftOptions()

  package init(contentsOf path: String) throws {
    let data = Data(try TextFile(path: path).bytes)
    do {
      let values = try JSONDecoder().decode([String: Value].self, from: data)
      for (key, value) in values.sorted(by: { $0.key < $1.key }) where !key.hasPrefix("$") {
        try set(
          Key.allCases[try Self.choose("key", key, from: Key.allCases.map(\.rawValue))], to: value)
      }
    } catch let error as FontdexError {
      throw FontdexError(.invalidArgument, path: path, error.reason)
    } catch DecodingError.dataCorrupted(let context) {
      let cause =
        (context.underlyingError as NSError?)?.userInfo[NSDebugDescriptionErrorKey] as? String
      throw FontdexError(
        .invalidArgument, path: path, "not valid JSON" + (cause.map { ": \($0)" } ?? ""))
    } catch {
      throw FontdexError(
        .invalidArgument, path: path,
        "it must be a JSON object, with keys such as exclude, allow and rules")
    }
  }

  private mutating func set(_ key: Key, to value: Value) throws {
    switch (key, value) {
    case (.exclude, .list(let patterns)): check.exclude(patterns)
    case (.allow, .list(let names)): check.allow(names)
    case (.rules, .table(let rules)):
      for (code, level) in rules.sorted(by: { $0.key < $1.key }) {
        let levels = Severity.allCases
        let chosen = try Self.choose("severity", level, from: levels.map(\.rawValue) + ["off"])
        check.set(
          Rule.all[try Self.choose("rule", code, from: Rule.all.map(\.code))],
          to: chosen < levels.count ? levels[chosen] : nil)
      }
    case (.generate, .table(let options)):
      for (option, text) in options.sorted(by: { $0.key < $1.key }) {
        let isAccess = try Self.choose("key", option, from: ["access", "name"]) == 0
        try isAccess ? swift.setAccess(text) : swift.setName(text)
      }
    case (.rules, _):
      throw FontdexError(
        .invalidArgument, #"rules must be an object, such as {"unknownName": "error"}"#)
    case (.generate, _):
      throw FontdexError(
        .invalidArgument, #"generate must be an object, such as {"access": "public"}"#)
    case (.exclude, _), (.allow, _):
      throw FontdexError(.invalidArgument, "\(key.rawValue) must be an array of strings")
    }
  }

  private static func choose(_ what: String, _ typed: String, from choices: [String]) throws -> Int
  {
    if let found = choices.firstIndex(where: FoldedName(typed).matches) { return found }
    let near = Spelling.nearest(to: typed, among: choices, limit: 1).first
    throw FontdexError(
      .invalidArgument,
      "unknown \(what) '\(typed)'; "
        + (near.map { "did you mean \($0)?" } ?? "choose from \(choices.joined(separator: ", "))"))
  }
}
