import Fontdex
import FontdexFontBuilder
import FontdexSupport
import Foundation

do {
  let options = try BenchmarkOptions(Array(CommandLine.arguments.dropFirst()))
  let scratch = FileManager.default.temporaryDirectory
    .appendingPathComponent("fontdex-benchmark-\(UUID().uuidString)")
  try FileManager.default.createDirectory(at: scratch, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: scratch) }

  let folder = options.folder ?? scratch.appendingPathComponent("fonts").path
  if let count = options.generatedCount {
    announce("Generating \(count) font files")
    try GeneratedCollection.write(fileCount: count, to: URL(fileURLWithPath: folder))
  }
  let report = try Benchmark(folder: folder, scratch: scratch.path, options: options).run()
  print(options.printsJSON ? try report.json() : report.table)
  if let chart = options.chart {
    try Data(Chart(report).svg.utf8).write(to: URL(fileURLWithPath: chart))
  }
} catch {
  announce("fontdex-benchmark: error: \(error.localizedDescription)")
  exit(2)
}

func announce(_ message: String) {
  FileHandle.standardError.write(Data((message.printable + "\n").utf8))
}
