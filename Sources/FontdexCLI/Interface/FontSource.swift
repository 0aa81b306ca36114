import Fontdex
import FontdexSupport

/// Where a command's fonts come from: `--from`, `--index`, or the default index.
struct FontSource {
  private let paths: [String]
  private let namedIndex: String?

  init(_ arguments: Arguments) throws {
    try arguments.checkExclusive(.index, .from)
    paths = arguments.values(.from)
    namedIndex = try arguments.indexPath()
  }

  /// Answers a question. The default index is refreshed if the first hits turn out stale.
  func ask<Answer>(_ question: (FontIndex) throws -> Answer) throws -> (
    answer: Answer, index: FontIndex
  ) {
    if !paths.isEmpty {
      let index = try ProgressBar.showing { try FontIndex(scanningPaths: paths, progress: $0) }
      index.scanReport?.printProblems()
      return (try question(index), index)
    }
    if let namedIndex {
      let index = try FontIndex(path: namedIndex)
      let (answer, stalePath) = try index.checkingHits(of: question)
      if let stalePath {
        Terminal.warning(
          "\(stalePath) has changed or is gone; refresh with: fontdex index --index \(namedIndex)")
      }
      return (answer, index)
    }
    let bar = ProgressBar()
    defer { bar.erase() }
    return try Self.defaultLibrary(showing: bar).answer { (try question($0), $0) }
  }

  /// The fonts that a query accepts. If there are none, says why on standard error.
  func fonts(matching query: FontQuery) throws -> (fonts: [FontDescriptor], index: FontIndex) {
    let (fonts, index) = try ask { try $0.fonts(matching: query) }
    if fonts.isEmpty { try MissAdvice(index: index).explain(query) }
    return (fonts, index)
  }

  private static func defaultLibrary(showing bar: ProgressBar) -> FontLibrary {
    let isFirstUse = FileStatus(path: SystemLocations.defaultIndex) == nil
    var library = FontLibrary(progress: bar.reporter)
    library.didScan = { report in
      bar.erase()
      // Files that were skipped before would be listed again and again; `index` lists them.
      for warning in report.warnings { Terminal.warning(warning.worded) }
      if isFirstUse {
        let fonts = counted(report.fonts, "font")
        Terminal.note("Indexed the system's \(fonts). Add yours with: fontdex index FOLDER")
      }
    }
    return library
  }
}

extension Arguments {
  func indexPath() throws -> String? {
    guard self[.index] != "" else { throw UsageError("--index needs a file name") }
    return self[.index]
  }
}

extension IndexReport {
  func printProblems() {
    for problem in skipped { Terminal.warning("skipped \(problem.path): \(problem.reason)") }
    for problem in warnings { Terminal.warning(problem.worded) }
  }
}
