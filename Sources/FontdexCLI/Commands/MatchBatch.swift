import Fontdex
import FontdexSupport
import Foundation

/// `match --batch`: answers a request on each line of standard input with a line of output.
struct MatchBatch {
  /// A program may keep the command running for days, so the index is looked at again this often.
  private static var secondsBetweenChecks: Double { 2 }

  /// The command line gives what a line leaves out.
  private let defaults: MatchRequest
  private let source: FontSource

  init(_ arguments: Arguments) throws {
    for name in [OptionName.csv, .format, .textFile] { try arguments.checkExclusive(.batch, name) }
    defaults = try arguments.matchRequest()
    source = try FontSource(arguments)
  }

  func run() throws -> ExitStatus {
    var index = try source.ask { _ in }.index
    var checked = Date.distantPast
    var lines = InputLines(limit: 2 * Arguments.textFileLimit)
    var parser = RequestParser(defaults: defaults)
    while let line = try lines.next() {
      var output: [UInt8] = []
      do {
        let request = try parser.request(in: line)
        let runs: [FontRun]
        if source.isStored, -checked.timeIntervalSinceNow > Self.secondsBetweenChecks {
          (runs, index) = try source.ask { try $0.match(request) }
          checked = Date()
        } else {
          runs = try index.match(request)
        }
        output.append(text: "[")
        for (position, run) in runs.enumerated() {
          if position > 0 { output.append(text: ",") }
          output.append(run: run)
        }
        output.append(text: "]\n")
      } catch {
        let message =
          (error as? UsageError)?.message ?? (error as? FontdexError)?.worded
          ?? error.localizedDescription
        output = []
        try output.append(json: ["error": message])
        output.append(text: "\n")
      }
      guard try Terminal.printWhileRead(output) else { break }
    }
    return .done
  }
}

/// Reads the requests of a batch.
private struct RequestParser {
  /// A value of a request, where a number and its digits in quotes are the same.
  private enum Value: Decodable {
    case text(String)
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
      } else {
        self = (try? value.decode(Double.self)).map { .text($0.plainText) } ?? .other
      }
    }
  }

  private static let keys: [String] = [
    "families", "weight", "width", "slant", "size", "text", "language",
  ]

  let defaults: MatchRequest
  private let decoder: JSONDecoder = JSONDecoder()
  private var hints: [String: FontLanguage] = [:]

  init(defaults: MatchRequest) { self.defaults = defaults }

  mutating func request(in line: InputLines.Line) throws -> MatchRequest {
    guard case .bytes(let bytes) = line else {
      throw UsageError(
        "over the limit: the line is longer than \(2 * Arguments.textFileLimit >> 20) MB")
    }
    guard let values = try? decoder.decode([String: Value].self, from: Data(bytes)) else {
      throw UsageError(
        #"the line isn't a JSON object in UTF-8, such as {"families":["Inter","serif"]}"#)
    }
    if let unknown = values.keys.filter({ !Self.keys.contains($0) }).min() {
      throw UsageError(unknown: "key", unknown, choices: Self.keys)
    }
    func text(_ key: String) throws -> String? {
      switch values[key] {
      case nil, .null?: return nil
      case .text(let text)?: return text
      default:
        throw UsageError(
          "\(key) takes a string\(key == "families" ? ", or an array of strings" : " or a number")")
      }
    }
    var request = defaults
    if case .list(let families)? = values["families"] {
      request.families = families
    } else if let list = try text("families") {
      request.families = Arguments.families(in: list)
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
        try hints[tag] ?? (request.text == nil ? FontLanguage(tag) : FontLanguage.hint(tag))
      if hints.count < 1000, tag.utf8.count < 100 { hints[tag] = request.language }
    }
    guard !request.families.isEmpty || request.text != nil else {
      throw UsageError("a request needs families")
    }
    return request
  }
}

extension [UInt8] {
  /// The same object as `Codable` gives, written many times faster.
  mutating func append(run: FontRun) {
    append { writer in
      writer.write("{\"text\":")
      writer.write(string: run.text)
      writer.write(",\"quality\":")
      writer.write(string: run.quality.rawValue)
      writer.write(",\"coordinates\":{")
      for (position, (tag, value)) in run.coordinates.sorted(by: { $0.key < $1.key }).enumerated() {
        if position > 0 { writer.write(",") }
        writer.write(string: tag)
        writer.write(":")
        writer.write(number: value)
      }
      writer.write("},\"font\":")
    }
    if let font = run.font { append(descriptor: font) } else { append(text: "null") }
    append(text: "}")
  }
}
