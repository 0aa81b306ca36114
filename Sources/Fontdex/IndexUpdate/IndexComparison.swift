import FontdexSupport

/// How the files on disk differ from what the old index remembers.
struct IndexComparison {
  enum State {
    case new
    /// A font file that the index has, to be read again.
    case changed
    case unchanged(PreviousIndex.Entry)
  }

  let previous: PreviousIndex
  /// For each batch, for each file.
  let states: [[State]]
  private let reusesRecords: Bool
  private let hasSameRoots: Bool
  private let unchangedCount: Int
  private let fileCount: Int

  init(
    _ batches: [FileBatch], with file: IndexFile, from opener: IndexOpener,
    relativeTo base: String?, roots: [String], rereadsAll: Bool, workers: Workers
  ) throws {
    // One thread checks and reads the old index while the others start on the files.
    let loaded: Locked<PreviousIndex?> = Locked(nil)
    let prints: [[Fingerprint]] = try workers.map(batches.count + 1, jobsPerThread: 2) { job in
      guard job > 0 else {
        let previous = try PreviousIndex(try opener.verified(file))
        loaded.withValue { $0 = previous }
        return []
      }
      let batch = batches[job - 1]
      let scanner = FileScanner(batch.folder, relativeTo: base)
      return batch.entries.map(scanner.fingerprint(of:))
    }
    guard let previous = loaded.withValue({ $0 }) else { throw MalformedIndex() }
    self.previous = previous

    let header = previous.file.header
    let reusesRecords =
      !rereadsAll && base == nil && !previous.file.wasEdited
      && header.reader == FontReader.revision
    // Whether a file that is no font gets reported depends on whether it is a root itself.
    let hasSameRoots = try previous.file.roots() == roots
    var unchanged = 0
    var total = 0
    states = prints.dropFirst().map { prints in
      total += prints.count
      return prints.map { print in
        guard let entry = previous.entries[print.path] else { return .new }
        guard reusesRecords, entry.state == print.state, hasSameRoots || !entry.fonts.isEmpty else {
          return entry.fonts.isEmpty ? .new : .changed
        }
        unchanged += 1
        return .unchanged(entry)
      }
    }
    self.reusesRecords = reusesRecords
    self.hasSameRoots = hasSameRoots
    unchangedCount = unchanged
    fileCount = total
  }

  /// The files of roots that are missing, unreadable or suddenly empty, as an unmounted disk is.
  func keptFiles(under unavailable: [ScanProblem], roots: [String], report: inout IndexReport)
    throws -> [PreviousIndex.Entry]
  {
    guard !unavailable.isEmpty else { return [] }
    var counts: [String: Int] = Dictionary(unavailable.map { ($0.path, 0) }) { first, _ in first }
    let innermostFirst = roots.sorted { $0.utf8.count > $1.utf8.count }
    let kept = try previous.fontFiles { path in
      guard let root = innermostFirst.first(where: { FilePath.contains($0, path) }),
        let count = counts[root]
      else { return false }
      counts[root] = count + 1
      return true
    }
    for root in unavailable {
      guard let count = counts[root.path], count > 0 else { continue }
      let files = count == 1 ? "1 font file stays" : "\(count) font files stay"
      report.warnings.append(
        ScanProblem(
          path: root.path,
          reason: "\(root.reason); its \(files) in the index", remedy: .restoreOrForget))
    }
    return kept
  }

  /// Whether writing the index would give the bytes that it already has.
  func isCurrent(folders: [WatchedFolder], kept: [PreviousIndex.Entry]) throws -> Bool {
    try reusesRecords && unchangedCount == fileCount
      && previous.entries.count == fileCount + kept.count && kept.allSatisfy { $0.note == nil }
      && hasSameRoots && previous.file.watchedFolders() == folders
  }

  func describeUnchanged(in report: inout IndexReport) {
    report.files = previous.fontFileCount
    report.unchanged = previous.fontFileCount
    report.fonts = previous.file.header.fontCount
    for entry in previous.entries.values {
      guard let note = entry.note, let reason = note.reason else { continue }
      report.skipped.append(ScanProblem(path: note.path, reason: reason))
    }
  }
}
