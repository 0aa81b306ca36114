import Fontdex
import FontdexSupport
import Foundation

/// `match --batch`: answers a request on each line of standard input with a line of output.
struct MatchBatch {
  /// Most answers are written out by the thread that found them. A long text's would take too much memory.
  private enum Answer {
    case line([UInt8])
    case runs([FontRun], id: [UInt8]?)
  }

  /// The command line gives what a line leaves out.
  private let defaults: MatchRequest
  private let source: IndexSource

  init(_ arguments: Arguments) throws {
    for name in [OptionName.csv, .format, .textFile] { try arguments.checkExclusive(.batch, name) }
    defaults = try arguments.matchRequest()
    source = try IndexSource(arguments)
  }

  func run() throws -> ExitStatus {
    let currentIndex = try source.following()
    var reportedPaths: Set<String> = []
    var input = InputLines(limit: 2 * Arguments.textFileLimit)
    let parser = RequestParser(defaults: defaults)
    while let lines = try input.waiting().nonEmpty {
      func answerAll(from index: FontIndex) throws -> [Answer] {
        try Workers().map(lines.count, jobsPerThread: 16) {
          try Self.answer(to: lines[$0], by: parser, from: index)
        }
      }
      let (answers, stalePaths) =
        source.isSnapshot
        ? try currentIndex().findingStaleHits(of: answerAll)
        : (try answerAll(from: try currentIndex()), [])
      source.warn(ofStale: stalePaths.filter { reportedPaths.insert($0).inserted })
      guard try Self.print(answers) else { break }
    }
    return .done
  }

  private static func answer(
    to line: InputLines.Line, by parser: RequestParser, from index: FontIndex
  ) throws -> Answer {
    var output: [UInt8] = []
    var id: [UInt8]?
    do {
      let runs = try index.match(parser.request(in: line, id: &id))
      guard runs.count <= 100 else { return .runs(runs, id: id) }
      output.reserveCapacity(1500 * runs.count)
      append(runs.indices, of: runs, id: id, to: &output)
    } catch {
      let message = (error as? UsageError)?.message ?? (error as? FontdexError)?.worded
      try output.append(json: ["error": message ?? error.localizedDescription])
      output.append(id: id)
      output.append(text: "\n")
    }
    return .line(output)
  }

  /// Returns whether anyone is still reading.
  private static func print(_ answers: [Answer]) throws -> Bool {
    var output: [UInt8] = []
    for answer in answers {
      switch answer {
      case .line(let line): output += line
      case .runs(let runs, let id):
        for start in stride(from: 0, to: runs.count, by: 100) {
          append((start..<runs.count).prefix(100), of: runs, id: id, to: &output)
          guard try Terminal.printWhileRead(output) else { return false }
          output.removeAll(keepingCapacity: true)
        }
      }
    }
    return try Terminal.printWhileRead(output)
  }

  /// Appends a part of a line that is an array of runs.
  private static func append(
    _ part: Range<Int>, of runs: [FontRun], id: [UInt8]?, to output: inout [UInt8]
  ) {
    for position in part {
      output.append(text: position == 0 ? "[" : ",")
      output.append(run: runs[position])
      output.append(id: id)
    }
    if part.upperBound == runs.count { output.append(text: "]\n") }
  }
}

extension [UInt8] {
  /// Adds a request's `id` to the object that these bytes end in.
  fileprivate mutating func append(id json: [UInt8]?) {
    guard let json else { return }
    removeLast()
    self += ",\"id\":".utf8 + json + "}".utf8
  }

  /// The same object as `Codable` gives, written many times faster.
  mutating func append(run: FontRun) {
    append { writer in
      writer.write("{\"text\":")
      writer.write(string: run.text)
      writer.write(",\"quality\":")
      writer.write(string: run.quality.rawValue)
      writer.write(",\"coordinates\":")
      writer.write(coordinates: run.coordinates)
      writer.write(",\"requested\":")
      if let name = run.requested { writer.write(string: name) } else { writer.write("null") }
      writer.write(",\"synthesis\":")
      writer.write(strings: run.synthesis.map(\.rawValue))
      writer.write(",\"start\":")
      writer.write(number: run.start)
      writer.write(",\"end\":")
      writer.write(number: run.end)
      writer.write(",\"font\":")
    }
    if let font = run.font { append(descriptor: font) } else { append(text: "null") }
    append(text: "}")
  }
}
