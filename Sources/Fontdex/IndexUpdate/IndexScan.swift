import FontdexSupport

/// Brings folders and an old index together into a new one.
struct IndexScan {
  struct Result {
    var report: IndexReport
    var hasChanged: Bool = false
    /// The new index, if it was written to memory.
    var bytes: [UInt8] = []
  }

  /// What a thread carries from one batch to the next.
  private struct ThreadMemory {
    var reading: ReadingMemory = ReadingMemory()
    var summarizer: Summarizer = Summarizer()
  }

  var options: ScanOptions
  /// `nil` for a scan that is never stored.
  let indexPath: String?
  let progress: (@Sendable (ScanProgress) -> Void)?
  var roots: [String] = [] {
    didSet { roots = roots.sortedDistinctBytewise }
  }
  var old: (opener: IndexOpener, file: IndexFile)?
  var depth: IndexComparison.Depth = .everyFile
  var warnings: [ScanProblem] = []
  /// Paths besides the roots in which a change calls for a refresh.
  var alsoWatched: [WatchedFolder] = []
  /// Whether the old index is gone, and with it the records of any folder that is out of reach.
  var hasLostRecords: Bool = false

  /// Makes paths absolute, and fails on a new one that doesn't exist.
  static func existing(_ paths: [String], orAmong remembered: [String] = []) throws -> [String] {
    try paths.map { given in
      let path = try given.absolutePath()
      guard !given.isEmpty, FileStatus(path: path) != nil || remembered.contains(path) else {
        throw given.isEmpty
          ? FontdexError(.invalidArgument, "a path is empty")
          : FontdexError(reading: path, SystemError())
      }
      return path
    }
  }

  func run(to destination: () throws -> IndexWriter.Destination) throws -> Result {
    let workers = options.workers
    let base = options.isRelative ? indexPath.map(FilePath.realFolder(of:)) : nil
    let walk = try FolderWalk(
      roots: roots, excluding: indexPath.map(OwnFiles.init(of:)), workers: workers)
    let batches = FileBatch.all(in: walk.listings)
    let fileCount = batches.reduce(0) { $0 + $1.entries.count }

    var report = IndexReport(skipped: walk.problems, warnings: warnings)
    report.unopenedArchives = walk.listings.reduce(0) { $0 + $1.archiveCount }
    let comparison = try old.map {
      try IndexComparison(
        batches, with: $0.file, from: $0.opener, relativeTo: base, roots: roots,
        depth: options.rebuilds ? .rereadingAll : depth,
        workers: workers)
    }
    let kept =
      try comparison?.keptFiles(under: walk.unavailableRoots, roots: roots, report: &report) ?? []
    if comparison?.previous.file.wasSalvaged == true, let indexPath {
      report.warnings.append(
        ScanProblem(path: indexPath, reason: "the index was damaged; rebuilt it"))
    }
    if hasLostRecords || comparison?.previous.file.isWhole == false {
      report.warnings += Self.warnings(ofLossesUnder: walk.unavailableRoots)
    }
    let folders = options.isRelative ? [] : watched(besides: walk.watched)
    if let comparison, comparison.isCurrent(folders: folders, kept: kept) {
      comparison.describeUnchanged(in: &report)
      progress?(ScanProgress(completedFiles: fileCount, totalFiles: fileCount))
      return Result(report: report.sorted())
    }

    let previous = comparison?.previous
    let output = OrderedOutput(
      writer: try IndexWriter(
        to: try destination(),
        header: IndexHeader(reader: FontReader.revision, isRelative: options.isRelative),
        roots: roots.map { root in base.map { FilePath.relative(root, to: $0) } ?? root },
        expecting: min(fileCount, 1 << 17)),
      report: report, totalFiles: fileCount, progress: progress)
    let sets = try CoverageSets(copyingFrom: previous?.file)
    let memories: Locked<[ThreadMemory]> = Locked([])
    try workers.forEach(batches.count) { index in
      var memory = memories.withValue { $0.popLast() } ?? ThreadMemory()
      var result = try Self.scan(
        batches[index], at: index, given: comparison, relativeTo: base, memory: &memory.reading)
      try result.records.finish(noting: sets, with: &memory.summarizer)
      memories.withValue { $0.append(memory) }
      try output.add(result, at: index)
    }
    if let previous, !kept.isEmpty {
      var result = try Self.keep(kept, from: previous, relativeTo: base)
      var summarizer = Summarizer()
      try result.records.finish(noting: sets, with: &summarizer)
      try output.add(result, at: batches.count)
    }

    let writer: IndexWriter
    (writer, report) = try output.finish(folders: folders, coverage: sets, workers: workers)
    report.fonts = writer.header.fontCount
    report.files = report.added + report.changed + report.unchanged
    report.removed = (previous?.fontFileCount ?? 0) - report.changed - report.unchanged
    let isSame = previous.map { !$0.file.wasEdited && $0.file.header == writer.header } ?? false
    return Result(report: report.sorted(), hasChanged: !isSame, bytes: writer.bytes)
  }

  private func watched(besides walked: [WatchedFolder]) -> [WatchedFolder] {
    guard !alsoWatched.isEmpty else { return walked }
    var paths = Set(walked.map(\.path))
    // Writing the index changes the stamp of its own folder.
    if let indexPath { paths.insert(FilePath.realFolder(of: indexPath)) }
    return walked + alsoWatched.filter { paths.insert($0.path).inserted }
  }

  /// A record that failed its check is gone for good only if its folder is out of reach.
  private static func warnings(ofLossesUnder unavailable: [ScanProblem]) -> [ScanProblem] {
    let system = SystemFolders.standard
    return unavailable.filter { !system.contains($0.path) }.map {
      ScanProblem(
        path: $0.path, reason: "\($0.reason); the damage may have cost it fonts until it returns")
    }
  }

  private static func scan(
    _ batch: FileBatch, at index: Int, given comparison: IndexComparison?, relativeTo base: String?,
    memory: inout ReadingMemory
  ) throws -> BatchResult {
    var result = BatchResult(fileCount: batch.entries.count, in: batch.folder.path)
    result.digest = comparison?.keptDigests[index] ?? 0
    var scanner = FileScanner(batch.folder, relativeTo: base)
    let states = comparison?.states[index]
    let previous = comparison?.previous
    // Neighbouring files' records are copied with one read.
    var run: Range<Int> = 0..<0
    func copyRun() throws {
      if let previous { try result.records.copy(run, from: previous.file) }
      run = 0..<0
    }
    for (position, entry) in batch.entries.enumerated() {
      let state = states?[position] ?? .new
      if case .passedOver = state { continue }
      guard case .unchanged(let number) = state, let old = previous?.entries[Int(number)] else {
        try copyRun()
        guard scanner.scan(entry, into: &result, memory: &memory) else { continue }
        if case .changed = state { result.changed += 1 } else { result.added += 1 }
        continue
      }
      if !old.fonts.isEmpty {
        if old.fonts.lowerBound != run.upperBound { try copyRun() }
        run = (run.isEmpty ? old.fonts.lowerBound : run.lowerBound)..<old.fonts.upperBound
        result.unchanged += 1
      }
      if let note = old.note {
        scanner.note(entry, stamp: note.stamp, problem: note.reason, in: &result)
      }
    }
    try copyRun()
    return result
  }

  /// The records of folders that are out of reach.
  private static func keep(
    _ files: [PreviousIndex.Entry], from previous: PreviousIndex, relativeTo base: String?
  ) throws -> BatchResult {
    guard previous.file.header.isRelative == (base != nil) else {
      throw FontdexError(
        .invalidArgument,
        "the index can't become relative while a folder is out of reach", remedy: .restoreOrForget)
    }
    var result = BatchResult(fileCount: 0, in: "")
    for file in files {
      if previous.file.hasReusableRecords {
        try result.records.copy(file.fonts, from: previous.file)
      } else {
        try result.records.migrate(file.fonts, from: previous.file)
      }
    }
    result.unchanged = files.count
    return result
  }
}

extension IndexReport {
  fileprivate func sorted() -> IndexReport {
    var report = self
    report.skipped.sort { $0.path.precedesBytewise($1.path) }
    return report
  }
}
