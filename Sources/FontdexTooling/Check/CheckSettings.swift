import Fontdex
import FontdexSupport
import Foundation

/// What a team has told `check`, in `.fontdex.json` and on the command line.
package struct CheckSettings {
  package static let fileName: String = ".fontdex.json"

  private var exclusions: [Glob] = []
  private var allowances: [String] = []
  private var severities: [Rule: Severity?] = [:]

  package init() {}

  package init(contentsOf path: String) throws {
    func refuse(_ reason: String) -> FontdexError {
      FontdexError(.invalidArgument, path: path, reason)
    }
    func choose(_ what: String, _ typed: String, from choices: [String]) throws -> Int {
      if let found = choices.firstIndex(where: FoldedName(typed).matches) { return found }
      let near = Spelling.nearest(to: typed, among: choices, limit: 1).first
      throw refuse(
        "unknown \(what) '\(typed)'; "
          + (near.map { "did you mean \($0)?" } ?? "choose from \(choices.joined(separator: ", "))")
      )
    }
    let data = Data(try TextFile(path: path).bytes)
    let values: [String: Value]
    do {
      values = try JSONDecoder().decode([String: Value].self, from: data)
    } catch DecodingError.dataCorrupted(let context) {
      let cause =
        (context.underlyingError as NSError?)?.userInfo[NSDebugDescriptionErrorKey] as? String
      throw refuse("not valid JSON" + (cause.map { ": \($0)" } ?? ""))
    } catch {
      throw refuse("it must be a JSON object, with the keys exclude, allow and rules")
    }
    for (key, value) in values.sorted(by: { $0.key < $1.key }) where !key.hasPrefix("$") {
      switch (try choose("key", key, from: ["exclude", "allow", "rules"]), value) {
      case (0, .list(let patterns)): exclude(patterns)
      case (1, .list(let names)): allow(names)
      case (2, .table(let rules)):
        for (code, level) in rules.sorted(by: { $0.key < $1.key }) {
          let levels = Severity.allCases
          let chosen = try choose("severity", level, from: levels.map(\.rawValue) + ["off"])
          severities[Rule.all[try choose("rule", code, from: Rule.all.map(\.code))]] = .some(
            chosen < levels.count ? levels[chosen] : nil)
        }
      case (2, _): throw refuse(#"rules must be an object, such as {"unknownName": "error"}"#)
      default: throw refuse("\(key) must be an array of strings")
      }
    }
  }

  package mutating func exclude(_ patterns: [String]) { exclusions += patterns.map(Glob.init) }

  /// Accepts font names that come from elsewhere. `*` and `?` are wildcards.
  package mutating func allow(_ patterns: [String]) { allowances += patterns.map(Self.folded) }

  func excludes(_ relativePath: String) -> Bool { exclusions.contains { $0.matches(relativePath) } }

  func allows(_ name: String) -> Bool {
    allowances.contains { $0 == Self.folded(name) || fnmatch($0, Self.folded(name), 0) == 0 }
  }

  func severity(of rule: Rule) -> Severity? { severities[rule] ?? rule.severity }

  private static func folded(_ name: String) -> String {
    String(decoding: FoldedName(name).bytes, as: UTF8.self)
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
}
