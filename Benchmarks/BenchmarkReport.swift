import Foundation

struct Comparison: Encodable {
  let name: String
  let fontdex: Double
  let fontconfig: Double?
  /// For a command, the processor time of each.
  var fontdexProcessor: Double?
  var fontconfigProcessor: Double?
}

/// In milliseconds.
struct CallTiming: Encodable {
  let name: String
  let median: Double
  let percentile99: Double
  let calls: Int
}

struct ThreadTiming: Encodable {
  let threads: Int
  let milliseconds: Double
}

struct BenchmarkReport: Encodable {
  var files: Int = 0
  var fonts: Int = 0
  var cores: Int = ProcessInfo.processInfo.activeProcessorCount
  /// Whole processes: medians, in milliseconds.
  var commands: [Comparison] = []
  /// In megabytes.
  var sizes: [Comparison] = []
  var calls: [CallTiming] = []
  var threads: [ThreadTiming] = []

  func json() throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
    return String(decoding: try encoder.encode(self), as: UTF8.self)
  }

  var table: String {
    func line(_ name: String, _ cells: [String]) -> String {
      name.padding(toLength: 32, withPad: " ", startingAt: 0)
        + cells.map { String(repeating: " ", count: max(12 - $0.count, 1)) + $0 }.joined()
    }
    func section(_ title: String, _ rows: [Comparison]) -> [String] {
      let isTimed = rows.contains { $0.fontdexProcessor != nil }
      let headings = ["fontdex", "fontconfig", "ratio"] + (isTimed ? ["our CPU", "its CPU"] : [])
      return ["", line(title, headings)]
        + rows.map { row in
          let figures = [
            row.fontdex, row.fontconfig, row.fontconfig.map { $0 / row.fontdex },
            row.fontdexProcessor,
            row.fontconfigProcessor,
          ]
          return line(row.name, figures.map { $0.map { String(format: "%.1f", $0) } ?? "" })
            .trimmingCharacters(in: .whitespaces)
        }
    }
    var lines = ["\(fonts) fonts in \(files) files, \(cores) cores"]
    lines += section("WHOLE PROCESS, ms", commands) + section("SIZE, MB", sizes)
    lines += ["", line("IN PROCESS, ms", ["median", "99th", "calls"])]
    lines += calls.map { call in
      line(
        call.name,
        [call.median, call.percentile99].map { String(format: "%.3f", $0) } + ["\(call.calls)"])
    }
    lines += ["", line("FULL INDEX BY THREADS", ["ms", "speed-up"])]
    lines += threads.map { row in
      let figures = [row.milliseconds, threads[0].milliseconds / row.milliseconds]
      return line("\(row.threads)", figures.map { String(format: "%.1f", $0) })
    }
    return lines.joined(separator: "\n")
  }
}
