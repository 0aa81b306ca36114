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
    var input = InputLines(limit: 2 * Arguments.textFileLimit)
    let parser = RequestParser(defaults: defaults)
    while let lines = try input.waiting().nonEmpty {
      if source.isStored, -checked.timeIntervalSinceNow > Self.secondsBetweenChecks {
        index = try source.ask { try? $0.match(parser.request(in: lines[0])) }.index
        checked = Date()
      }
      let answers = try Workers().map(lines.count, jobsPerThread: 16) { [index] in
        try Self.answer(to: lines[$0], by: parser, from: index)
      }
      guard try Terminal.printWhileRead(answers.reduce(into: [], +=)) else { break }
    }
    return .done
  }

  private static func answer(
    to line: InputLines.Line, by parser: RequestParser, from index: FontIndex
  ) throws -> [UInt8] {
    var output: [UInt8] = []
    do {
      let runs = try index.match(parser.request(in: line))
      output.reserveCapacity(1500 * runs.count)
      for run in runs {
        output.append(text: output.isEmpty ? "[" : ",")
        output.append(run: run)
      }
      output.append(text: "]")
    } catch {
      let message = (error as? UsageError)?.message ?? (error as? FontdexError)?.worded
      try output.append(json: ["error": message ?? error.localizedDescription])
    }
    output.append(text: "\n")
    return output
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
      writer.write(",\"coordinates\":")
      writer.write(coordinates: run.coordinates)
      writer.write(",\"font\":")
    }
    if let font = run.font { append(descriptor: font) } else { append(text: "null") }
    append(text: "}")
  }
}
