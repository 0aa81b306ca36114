import FontdexModel
import FontdexReading
import FontdexRecovery
import FontdexStorage
import FontdexSupport

/// Brings folders and an old index together into a new one.
package struct IndexScan {
  package struct Result {
    package var report: IndexReport
    package var hasChanged: Bool = false
    /// The new index, if it was written to memory.
    package var bytes: [UInt8] = []
  }

  package var options: ScanOptions
  /// `nil` for a scan that is never stored.
  package let indexPath: String?
  package let progress: (@Sendable (ScanProgress) -> Void)?
  package var roots: [String] = [] {
    didSet { roots = roots.sortedDistinctBytewise }
  }
  package var old: (opener: IndexOpener, snapshot: Snapshot)?
  package var depth: IndexComparison.Depth = .everyFile
  package var warnings: [ScanProblem] = []
  /// For a scan that is never stored, the fonts to read.
  package var sieve: FontSieve?
  /// Paths besides the roots in which a change calls for a refresh.
  var alsoWatched: [WatchedFolder] = []
  /// Tells the paths that are not to be scanned.
  var leavesOut: (@Sendable (String) -> Bool)?
  /// Whether the old index is gone, and with it the records of any folder that is out of reach.
  var hasLostRecords: Bool = false

  package init(
    options: ScanOptions, indexPath: String?, progress: (@Sendable (ScanProgress) -> Void)?
  ) {
    self.options = options
    self.indexPath = indexPath
    self.progress = progress
  }

  /// Makes paths absolute, and fails on a new one that doesn't exist.
  package static func existing(_ paths: [String], orAmong remembered: [String] = []) throws
    -> [String]
  {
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

  package func run(to destination: () throws -> IndexDestination) throws -> Result {
    let workers = options.workers
    let base = options.isRelative ? indexPath.map(FilePath.realFolder(of:)) : nil
    let walk = try FolderWalk(
      roots: roots, excluding: indexPath.map(OwnFiles.init(of:)), options: options,
      opensArchives: indexPath == nil, leavesOut: leavesOut)
    let batches = FileBatch.all(in: walk.listings)
    let fileCount = batches.reduce(0) { $0 + $1.entries.count }

    var report = IndexReport(skipped: walk.problems, warnings: warnings)
    report.unopenedArchives = walk.unopenedArchives
    let comparison = try old.map {
      try IndexComparison(
        batches, with: $0.snapshot, from: $0.opener, relativeTo: base, roots: roots,
        depth: options.rebuilds ? .rereadingAll : depth,
        workers: workers)
    }
    let kept =
      comparison?.keptFiles(after: walk, roots: roots, report: &report) ?? []
    let previous = comparison?.previous
    if case .salvaged = previous?.snapshot.origin, let indexPath {
      report.warnings.append(
        ScanProblem(.index, path: indexPath, reason: "the index was damaged; rebuilt it"))
    }
    if hasLostRecords || previous?.snapshot.origin == .salvaged(isWhole: false) {
      report.warnings += Self.warnings(ofLossesUnder: walk.unavailableRoots)
    }
    let folders =
      options.isRelative || indexPath == nil ? [] : watched(besides: walk.watched, given: report)
    if let comparison, comparison.isCurrent(folders: folders, kept: kept) {
      comparison.describeUnchanged(in: &report)
      progress?(ScanProgress(completedFiles: fileCount, totalFiles: fileCount))
      return Result(report: report.sorted())
    }

    guard kept.isEmpty || previous?.snapshot.header.isRelative == (base != nil) else {
      throw FontdexError(
        .invalidArgument,
        "the index can't become relative while a folder is out of reach", remedy: .restoreOrForget)
    }
    var writer = try IndexWriter(
      to: try destination(),
      header: IndexHeader(reader: FaceValue.revision, isRelative: options.isRelative),
      roots: roots.map { root in base.map { FilePath.relative(root, to: $0) } ?? root },
      continuing: previous.map { ($0.snapshot, $0.files) },
      expecting: min(fileCount, sieve?.passesAll == false ? 64 : 1 << 17))
    if let previous, previous.snapshot.header.hasOlderRecords,
      kept.contains(where: { previous.files.states[$0] == 0 })
    {
      writer.noteOlderRecords()
    }
    let sets = writer.sets
    let output = OrderedOutput(
      writer: consume writer, report: report, totalFiles: fileCount, progress: progress)
    let (isDataless, sieve) = (options.isDataless, sieve)
    let idle: Locked<[ScanWorker]> = Locked([])
    // A batch that is only kept takes no time, so there are no more threads than batches to read.
    let readCount = comparison?.states.count { $0.contains(where: \.needsReading) } ?? batches.count
    try workers.forEach(batches.count, jobsPerThread: max(batches.count / max(readCount, 1), 1)) {
      index in
      let worker = idle.withValue { $0.popLast() } ?? ScanWorker()
      var scanner = FileScanner(batches[index].folder, relativeTo: base)
      scanner.isDataless = isDataless
      scanner.sieve = sieve
      let result = Self.scan(
        batches[index], at: index, given: comparison, by: &scanner, sets: sets, with: worker)
      idle.withValue { $0.append(worker) }
      try output.add(result, at: index)
    }
    let outOfReach = BatchResult(fileCount: 0, reading: 0, in: "", sets: sets)
    for file in kept { outOfReach.records.keep(file) }
    outOfReach.unchanged = kept.count
    if !kept.isEmpty { try output.add(outOfReach, at: batches.count) }

    (writer, report) = try output.finish(folders: folders, workers: workers)
    report.fonts = writer.header.fontCount
    report.files = report.added + report.changed + report.unchanged
    report.removed = (previous?.files.count ?? 0) - report.changed - report.unchanged
    let isSame = previous?.snapshot.origin == .written && previous?.snapshot.header == writer.header
    return Result(report: report.sorted(), hasChanged: !isSame, bytes: writer.bytes)
  }

  private func watched(besides found: [WatchedFolder], given report: IndexReport) -> [WatchedFolder]
  {
    // The folder that an unplugged disk has left must not pass for the disk's own at the next refresh.
    let unplugged = report.warnings.filter { $0.remedy == .restoreOrForget }.map(\.path)
    let walked = found.map { folder in
      guard unplugged.contains(folder.path), case .status(let status) = folder.stamp else {
        return folder
      }
      return WatchedFolder(path: folder.path, stamp: .retry(status))
    }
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
        .outOfReach, path: $0.path,
        reason: "\($0.reason); the damage may have cost it fonts until it returns")
    }
  }

  private static func scan(
    _ batch: FileBatch, at index: Int, given comparison: IndexComparison?,
    by scanner: inout FileScanner,
    sets: CoverageSets, with worker: ScanWorker
  ) -> BatchResult {
    let states = comparison?.states[index]
    let result = BatchResult(
      fileCount: batch.entries.count,
      reading: scanner.sieve?.passesAll == false
        ? 0 : states?.count(where: \.needsReading) ?? batch.entries.count,
      in: batch.folder.path, sets: sets)
    result.digest = comparison?.keptDigests[index] ?? 0
    for (position, entry) in batch.entries.enumerated() {
      switch states?[position] ?? .new {
      case .passedOver: continue
      case .new: if scanner.scan(entry, into: result, with: worker) { result.added += 1 }
      case .changed:
        let problemCount = result.skipped.count
        if scanner.scan(entry, into: result, with: worker) {
          result.changed += 1
        } else if result.skipped.count > problemCount {
          result.skipped[problemCount].hadFonts = true
        }
      case .unchanged(let file):
        result.records.keep(Int(file))
        result.unchanged += 1
      case .unchangedWithNote(let file):
        if comparison?.previous.gaveFonts(Int(file)) == true {
          result.records.keep(Int(file))
          result.unchanged += 1
        }
        if let note = comparison?.previous.notes[Int(file)] {
          result.records.otherFiles.append(note)
          if let problem = ScanProblem(note, path: note.path) { result.skipped.append(problem) }
        }
      }
    }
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
