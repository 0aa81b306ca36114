import FontdexRecovery
import FontdexStorage
import FontdexSupport

/// How the files on disk differ from what the old index remembers.
package struct IndexComparison {
  enum State {
    case new
    /// A font file that the index has, to be read again.
    case changed
    /// A file that is as this entry of the old index says.
    case unchanged(Int32)
    /// A file that is no font, in a folder where none of those has changed.
    case passedOver
  }

  /// How thoroughly the files are compared.
  package enum Depth {
    /// Files that are no fonts are trusted where their folder hasn't changed.
    case changedFolders
    case everyFile
    /// Only the font files that the old index has are looked at.
    case knownFonts
    /// Nothing of the old index is trusted.
    case rereadingAll
  }

  let previous: PreviousIndex
  /// For each batch, for each file.
  private(set) var states: [[State]] = []
  /// For each batch that starts a folder whose other files are passed over, their digest; else 0.
  private(set) var keptDigests: [UInt64] = []
  private let reusesRecords: Bool
  private let hasSameRoots: Bool
  private let ignoresNewFiles: Bool
  private var unchangedCount: Int = 0
  private var hasFilesToRead: Bool = false

  init(
    _ batches: [FileBatch], with snapshot: Snapshot, from opener: IndexOpener,
    relativeTo base: String?,
    roots: [String], depth: Depth, workers: Workers
  ) throws {
    let load: @Sendable () throws -> PreviousIndex = {
      try PreviousIndex(try opener.continuable(snapshot))
    }
    let early = depth == .changedFolders ? try load() : nil
    // Otherwise one thread checks and reads the old index while the others start on the files.
    let loaded: Locked<PreviousIndex?> = Locked(early)
    let prints: [[Fingerprint]] = try workers.map(batches.count + 1, jobsPerThread: 2) { job in
      guard job > 0 else {
        let previous = try early ?? load()
        loaded.withValue { $0 = previous }
        return []
      }
      let batch = batches[job - 1]
      let isFolderUnchanged = early?.folder(at: batch.folder.path)?.stamp == batch.folder.stamp
      var scanner = FileScanner(batch.folder, relativeTo: base)
      return batch.entries.map { entry in
        scanner.fingerprint(of: entry) { !isFolderUnchanged || early?.number(ofPath: $0) != nil }
      }
    }
    guard let previous = loaded.withValue({ $0 }) else { throw MalformedIndex() }
    self.previous = previous
    ignoresNewFiles = depth == .knownFonts
    reusesRecords = depth != .rereadingAll && base == nil && previous.snapshot.origin == .written
    // Whether a file that is no font gets reported depends on whether it is a root itself.
    hasSameRoots = try previous.snapshot.roots() == roots

    var first = 0
    while first < batches.count {
      let end = batches[(first + 1)...].firstIndex(where: \.startsFolder) ?? batches.count
      compare(batches[first].folder, prints[first + 1..<end + 1], trustsStamp: early != nil)
      first = end
    }
  }

  /// Adds the states of one folder's batches.
  private mutating func compare(
    _ listing: FolderListing, _ prints: ArraySlice<[Fingerprint]>, trustsStamp: Bool
  ) {
    var digest: UInt64 = 0
    for print in prints.joined() where previous.number(ofPath: print.path) == nil {
      digest &+= print.digest
    }
    let old = reusesRecords ? previous.folder(at: listing.path) : nil
    let passesOver =
      ignoresNewFiles
      || old.map { $0.otherFiles == digest || trustsStamp && $0.stamp == listing.stamp }
        == true
    for (position, batch) in prints.enumerated() {
      states.append(batch.map { state(of: $0, passesOver: passesOver) })
      keptDigests.append(position == 0 && passesOver ? old?.otherFiles ?? 0 : 0)
    }
  }

  private mutating func state(of print: Fingerprint, passesOver: Bool) -> State {
    guard let number = previous.number(ofPath: print.path) else {
      if !passesOver { hasFilesToRead = true }
      return passesOver ? .passedOver : .new
    }
    let gaveFonts = previous.gaveFonts(number)
    guard reusesRecords, previous.isUnchanged(number, at: print.state), hasSameRoots || gaveFonts
    else {
      hasFilesToRead = true
      return gaveFonts ? .changed : .new
    }
    unchangedCount += 1
    return .unchanged(Int32(truncatingIfNeeded: number))
  }

  /// The files of roots that are missing, unreadable or suddenly empty, as an unmounted disk is.
  func keptFiles(under unavailable: [ScanProblem], roots: [String], report: inout IndexReport)
    -> [Int]
  {
    guard !unavailable.isEmpty else { return [] }
    var counts: [String: Int] = Dictionary(unavailable.map { ($0.path, 0) }) { first, _ in first }
    let innermostFirst = roots.sorted { $0.utf8.count > $1.utf8.count }
    let kept = (0..<previous.files.count).filter { file in
      let path = previous.snapshot.absolute(previous.files.path(of: file))
      // To be written down, a font that is missing from a folder that is there counts as deleted.
      if ignoresNewFiles, FileStatus(path: FilePath.parent(of: path)) != nil { return false }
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
  func isCurrent(folders: [WatchedFolder], kept: [Int]) -> Bool {
    reusesRecords && hasSameRoots && !hasFilesToRead
      && previous.count == unchangedCount + kept.count
      && kept.allSatisfy { previous.notes[$0] == nil }
      && folders.count == previous.folderCount
      && folders.allSatisfy { previous.folder(at: $0.path)?.stamp == $0.stamp }
  }

  func describeUnchanged(in report: inout IndexReport) {
    report.files = previous.files.count
    report.unchanged = previous.files.count
    report.fonts = previous.snapshot.count
    for note in previous.notes.values {
      guard let reason = note.reason else { continue }
      report.skipped.append(ScanProblem(path: note.path, reason: reason))
    }
  }
}
