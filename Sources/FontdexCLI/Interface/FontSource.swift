import Fontdex

/// Where a command's fonts come from: `--from`, `--index`, or the default index.
struct FontSource {
  private let paths: [String]
  private let namedIndex: String?

  init(_ arguments: Arguments) throws {
    try arguments.checkExclusive("--index", "--from")
    paths = arguments.values("--from")
    namedIndex = try arguments.indexPath()
  }

  /// Answers a question, and again from a refreshed default index if its hits turn out stale.
  func ask<Answer>(_ question: (FontIndex) throws -> Answer, hits: (Answer) -> HitSample)
    throws -> (answer: Answer, index: FontIndex)
  {
    if !paths.isEmpty {
      let index = try ProgressBar.showing { try FontIndex(scanningPaths: paths, progress: $0) }
      index.scanReport?.printProblems()
      return (try question(index), index)
    }
    if let namedIndex {
      let index = try FontIndex(path: namedIndex)
      let answer = try question(index)
      if let stale = hits(answer).firstStalePath {
        Terminal.warning(
          "\(stale) has changed or is gone; refresh with: fontdex index --index \(namedIndex)")
      }
      return (answer, index)
    }
    do {
      let index = try defaultIndex(isKnownStale: false)
      let answer = try question(index)
      if index.scanReport != nil || hits(answer).firstStalePath == nil {
        return (answer, index)
      }
    } catch let error as FontdexError where error.kind == .damagedIndex {}
    let index = try defaultIndex(isKnownStale: true)
    return (try question(index), index)
  }

  /// The fonts that a query accepts. If there are none, says why on standard error.
  func fonts(matching query: FontQuery) throws -> (fonts: [FontDescriptor], index: FontIndex) {
    let ((fonts, _), index) = try ask({ try $0.search(query) }, hits: { $0.sample })
    if fonts.isEmpty { try MissAdvice(index: index).explain(query) }
    return (fonts, index)
  }

  private func defaultIndex(isKnownStale: Bool) throws -> FontIndex {
    let path = Platform.defaultIndexPath
    let isFirstUse = FileStatus(path: path) == nil
    let index = try ProgressBar.showing {
      try FontIndex.current(path: path, isKnownStale: isKnownStale, progress: $0)
    }
    guard let report = index.scanReport else { return index }
    // Files that were skipped before would be listed again and again; `index` lists them.
    for warning in report.warnings { Terminal.warning("\(warning.path): \(warning.reason)") }
    if isFirstUse {
      Terminal.note(
        "Indexed the system's \(counted(report.fonts, "font")). Add yours with: fontdex index FOLDER"
      )
    }
    return index
  }
}

extension Arguments {
  func indexPath() throws -> String? {
    guard self["--index"] != "" else { throw UsageError("--index needs a file name") }
    return self["--index"]
  }
}

extension IndexReport {
  func printProblems() {
    for problem in skipped { Terminal.warning("skipped \(problem.path): \(problem.reason)") }
    for problem in warnings { Terminal.warning("\(problem.path): \(problem.reason)") }
  }
}
