import Fontdex
import FontdexFormats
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

  /// Something wrong with a key or a value, and the words by which its line is found.
  private struct Mistake: Error {
    let reason: String
    var word: String?
  }

  private init() {}

  /// Reads a file that was named, or else the folder's own if it has one.
  package init(named path: String?, orIn folder: String) throws {
    let usual = FilePath.join(folder, Self.fileName)
    self =
      try (path ?? FileStatus(path: usual).map { _ in usual }).map(Self.init(contentsOf:)) ?? Self()
  }

  package init(contentsOf path: String) throws {
    let file = try TextFile(path: path)
    func error(_ reason: String, at offset: Int) -> FontdexError {
      FontdexError(
        .invalidArgument, path: path, "line \(file.location(at: offset).line): \(reason)")
    }
    func offset(ofQuoted word: String, from start: Int) -> Int? {
      file.bytes.withUnsafeBufferPointer { $0.position(of: Array("\"\(word)\"".utf8), from: start) }
    }
    let values: [String: Value]
    do {
      values = try [String: Value](json: file.bytes)
    } catch DecodingError.dataCorrupted {
      let offset = Self.offsetOfSyntaxError(in: file.bytes)
      throw error(
        "not valid JSON: \(Self.cause(ofSyntaxErrorAt: file.bytes[offset...]))", at: offset)
    } catch _ {
      throw error("it must be a JSON object, with keys such as exclude, allow and rules", at: 0)
    }
    for (key, value) in values.ordered(by: { $0.key < $1.key }) where !key.hasPrefix("$") {
      do throws(Mistake) {
        try set(
          Key.allCases[try Self.choose("key", key, from: Key.allCases.map(\.rawValue))], to: value)
      } catch let mistake {
        let start = offset(ofQuoted: key, from: 0) ?? 0
        throw error(
          mistake.reason, at: mistake.word.flatMap { offset(ofQuoted: $0, from: start) } ?? start)
      }
    }
  }

  /// Only `JSONSerialization` says where it stopped, and only in words.
  private static func offsetOfSyntaxError(in bytes: [UInt8]) -> Int {
    let end = bytes.lastIndex { $0 > 0x20 }.map { $0 + 1 } ?? 0
    do {
      _ = try JSONSerialization.jsonObject(with: Data(bytes))
      return end
    } catch {
      let details = (error as NSError).userInfo
      let words = (details[NSDebugDescriptionErrorKey] as? String)?.split {
        !$0.isASCII || !$0.isNumber
      }
      let stated =
        details["NSJSONSerializationErrorIndex"] as? Int ?? words?.last.flatMap { Int($0) }
      return min(max(stated ?? end, 0), end)
    }
  }

  private static func cause(ofSyntaxErrorAt rest: ArraySlice<UInt8>) -> String {
    switch String(decoding: rest.prefix(4), as: UTF8.self).first {
    case "/", "#": #"it takes no comments; use a key such as "$comment""#
    case "“", "”", "‘", "’", "'": #"it takes only straight double quotes (")"#
    case "\"": "a comma or a colon is missing before this"
    case let next? where !next.isWhitespace: "'\(next)' doesn't belong here"
    default: "a quote or a bracket isn't closed"
    }
  }

  private mutating func set(_ key: Key, to value: Value) throws(Mistake) {
    switch (key, value) {
    case (.exclude, .list(let patterns)): check.exclude(patterns)
    case (.allow, .list(let names)): check.allow(names)
    case (.rules, .table(let rules)):
      for (code, level) in rules.ordered(by: { $0.key < $1.key }) {
        let levels = Severity.allCases
        let chosen = try Self.choose("severity", level, from: levels.map(\.rawValue) + ["off"])
        let known = Rule.all + AuditEntry.rules
        check.set(
          known[try Self.choose("rule", code, from: known.map(\.code))],
          to: chosen < levels.count ? levels[chosen] : nil)
      }
    case (.generate, .table(let options)):
      for (option, text) in options.ordered(by: { $0.key < $1.key }) {
        let isAccess = try Self.choose("key", option, from: ["access", "name"]) == 0
        do {
          try isAccess ? swift.setAccess(text) : swift.setName(text)
        } catch {
          throw Mistake(reason: error.localizedDescription, word: option)
        }
      }
    case (.rules, _):
      throw Mistake(reason: #"rules must be an object, such as {"unknownName": "error"}"#)
    case (.generate, _):
      throw Mistake(reason: #"generate must be an object, such as {"access": "public"}"#)
    case (.exclude, _), (.allow, _):
      throw Mistake(reason: "\(key.rawValue) must be an array of strings")
    }
  }

  private static func choose(_ what: String, _ typed: String, from choices: [String])
    throws(Mistake) -> Int
  {
    if let found = choices.firstIndex(where: FoldedName(typed).matches) { return found }
    let near = Spelling.nearest(to: typed, among: choices, limit: 1).first
    throw Mistake(
      reason: "unknown \(what) '\(typed)'; "
        + (near.map { "did you mean \($0)?" } ?? "choose from \(choices.joined(separator: ", "))"),
      word: typed)
  }
}
