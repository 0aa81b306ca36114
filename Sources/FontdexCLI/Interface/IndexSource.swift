import Fontdex
import FontdexSupport
import Foundation

/// Where a command's fonts come from: `--from`, `--index`, or the default index.
struct IndexSource {
  private let paths: [String]
  private let namedIndex: String?

  init(_ arguments: Arguments) throws {
    try arguments.checkExclusive(.index, .from)
    paths = arguments.values(.from)
    namedIndex = try arguments.indexPath()
  }

  /// The file that the fonts come from; `nil` if they are scanned now.
  var indexPath: String? { paths.isEmpty ? namedIndex ?? SystemLocations.defaultIndex : nil }

  /// Whether the index is one that the user manages, and so may hold stale fonts.
  var isSnapshot: Bool { namedIndex != nil }

  /// Answers a question. The default index is refreshed if anything has changed, and a named one
  /// warns of the stale fonts in the answer. A scan begins with the fonts that the question is `about`.
  func ask<Answer>(
    about sieve: @autoclosure () -> FontSieve = .all, _ question: (FontIndex) throws -> Answer
  ) throws -> (answer: Answer, index: FontIndex) {
    if !paths.isEmpty {
      let bar = ProgressBar()
      defer { bar.erase() }
      let index = try FontIndex(scanningPaths: paths, through: sieve(), progress: bar.reporter) {
        report in
        bar.erase()
        report.printProblems()
      }
      return (try question(index), index)
    }
    if let namedIndex {
      let index = try FontIndex(path: namedIndex)
      return (try warningOfStaleHits(in: index, question), index)
    }
    let bar = ProgressBar()
    defer { bar.erase() }
    return try Self.defaultLibrary(showing: bar).answer { (try question($0), $0) }
  }

  /// The same for a question that takes too long to be asked again after a refresh.
  func askOnce<Answer>(about sieve: FontSieve = .all, _ question: (FontIndex) throws -> Answer)
    throws -> Answer
  {
    guard !isSnapshot, paths.isEmpty else { return try ask(about: sieve, question).answer }
    let bar = ProgressBar()
    let index = try Self.defaultLibrary(showing: bar).index()
    bar.erase()
    return try warningOfStaleHits(in: index, question)
  }

  private func warningOfStaleHits<Answer>(
    in index: FontIndex, _ question: (FontIndex) throws -> Answer
  ) throws -> Answer {
    let (answer, stalePaths) = try index.findingStaleHits(of: question)
    warn(ofStale: stalePaths)
    return answer
  }

  /// Gives the index as it is at each call, for a command that runs for long.
  func following() throws -> () throws -> FontIndex {
    guard paths.isEmpty else {
      let index = try ask { _ in }.index
      return { index }
    }
    let bar = ProgressBar()
    var follower =
      try namedIndex.map { try FontFollower(indexAt: URL(fileURLWithPath: $0)) }
      ?? FontFollower(Self.defaultLibrary(showing: bar))
    _ = try follower.index()
    return { try follower.index() }
  }

  /// Gives a line to each path, and the advice once.
  func warn(ofStale paths: [String], consequence: String = "") {
    let advice = namedIndex.map { "; refresh with: fontdex index --index \($0.shellWord)" } ?? ""
    for (position, path) in paths.enumerated() {
      Terminal.warning(
        "\(path) has changed or is gone\(consequence)\(position == paths.count - 1 ? advice : "")")
    }
  }

  /// An index in which every font that a query accepts is as its file is now, if that is in reach.
  func checkedIndex(for query: FontQuery) throws -> FontIndex {
    guard paths.isEmpty else { return try ask(about: FontSieve(for: query)) { $0 }.index }
    let bar = ProgressBar()
    defer { bar.erase() }
    var index =
      try namedIndex.map(FontIndex.init(path:))
      ?? Self.defaultLibrary(showing: bar, reportsLosses: false).index()
    let stale = try index.stalePaths(matching: query)
    // A relative snapshot can't tell a font from another of the same size.
    guard !stale.isEmpty || isSnapshot && index.isRelative, let indexPath else { return index }
    index = try FontIndex(rereadingChangedFontsOf: indexPath)
    let unreached = try index.stalePaths(matching: query)
    warn(
      ofStale: Set(stale).subtracting(unreached).ordered(),
      consequence: ", so it was taken as it is now")
    warn(
      ofStale: unreached,
      consequence: ", and its folder is out of reach, so it is used as the index remembers it")
    return index
  }

  /// The same, with a warning for each damaged font. Nothing tells whether the query would accept it.
  func indexToWriteDown(for query: FontQuery) throws -> FontIndex {
    let index = try checkedIndex(for: query)
    if paths.isEmpty {
      IndexReport(skipped: try index.skippedFiles().filter { $0.kind != .unsupportedFormat })
        .printProblems()
    }
    return index
  }

  private static func defaultLibrary(showing bar: ProgressBar, reportsLosses: Bool = true)
    -> FontLibrary
  {
    let isFirstUse = FileStatus(path: SystemLocations.defaultIndex) == nil
    var library = FontLibrary(progress: bar.reporter)
    library.didScan = { report in
      bar.erase()
      // Files that were skipped before would be listed again and again; `index` lists them.
      let news = report.skipped.filter {
        $0.hadFonts && reportsLosses || $0.kind == .notDownloaded && isFirstUse
      }
      IndexReport(skipped: news, warnings: report.warnings).printProblems()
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
