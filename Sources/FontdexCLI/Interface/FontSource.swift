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

  /// Whether the fonts come from an index file, which may change.
  var isStored: Bool { paths.isEmpty }

  /// Answers a question. The default index is refreshed if the first hits turn out stale.
  func ask<Answer>(_ question: (FontIndex) throws -> Answer) throws
    -> (
      answer: Answer, index: FontIndex
    )
  {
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

  /// An index in which every font that a query accepts is as its file is now, for a command that
  /// writes them down.
  func checkedIndex(for query: FontQuery) throws -> FontIndex {
    guard paths.isEmpty else { return try ask { $0 }.index }
    let bar = ProgressBar()
    defer { bar.erase() }
    let library = Self.defaultLibrary(showing: bar)
    var index = try namedIndex.map(FontIndex.init(path:)) ?? library.index()
    let before = try index.checkFiles(matching: query)
    guard !before.areSame else { return index }
    var stale = before.stale
    if namedIndex == nil {
      index = try library.indexAfterRefresh()
      stale = try index.checkFiles(matching: query).stale
      if stale.isEmpty { return index }
    }
    index = try FontIndex(rereadingChangedFontsOf: namedIndex ?? SystemLocations.defaultIndex)

    let unreached = try index.checkFiles(matching: query).stale
    if let changed = Set(stale).subtracting(unreached).sorted().nonEmpty {
      let advice = namedIndex.map { "; refresh with: fontdex index --index \($0)" } ?? ""
      Terminal.warning(
        "\(Self.list(changed)) has changed or is gone, so the files were used as they are now\(advice)"
      )
    }
    if !unreached.isEmpty {
      Terminal.warning(
        "\(Self.list(unreached)) has changed or is gone, and its folder is out of reach, so it is "
          + "used as the index remembers it")
    }
    return index
  }

  private static func list(_ paths: [String]) -> String {
    guard paths.count > 1 else { return paths.joined() }
    let more = paths.count > 10 ? " and \(paths.count - 10) more" : ""
    return "each of \(paths.prefix(10).joined(separator: ", "))\(more)"
  }

  private static func defaultLibrary(showing bar: ProgressBar) -> FontLibrary {
    let isFirstUse = FileStatus(path: SystemLocations.defaultIndex) == nil
    var library = FontLibrary(progress: bar.reporter)
    library.didScan = { report in
      bar.erase()
      // Files that were skipped before would be listed again and again; `index` lists them.
      for warning in report.warnings { Terminal.warning(warning.worded) }
      if isFirstUse, report.added == report.files {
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
