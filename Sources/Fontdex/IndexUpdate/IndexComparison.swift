import FontdexSupport

/// How the files on disk differ from what the old index remembers.
struct IndexComparison {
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
  enum Depth {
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
    _ batches: [FileBatch], with file: IndexFile, from opener: IndexOpener,
    relativeTo base: String?,
    roots: [String], depth: Depth, workers: Workers
  ) throws {
    let load: @Sendable () throws -> PreviousIndex = {
      try PreviousIndex(try opener.verified(file))
    }
    let early = depth == .changedFolders ? try load() : nil
    let trusted = early.flatMap { $0.file.hasReusableRecords ? $0 : nil }
    // Otherwise one thread checks and reads the old index while the others start on the files.
    let loaded: Locked<PreviousIndex?> = Locked(early)
    let prints: [[Fingerprint]] = try workers.map(batches.count + 1, jobsPerThread: 2) { job in
      guard job > 0 else {
        let previous = try early ?? load()
        loaded.withValue { $0 = previous }
        return []
      }
      let batch = batches[job - 1]
      let isFolderUnchanged =
        trusted?.folder(at: batch.folder.path)?.isUnchanged(at: batch.folder.stamp) == true
      var scanner = FileScanner(batch.folder, relativeTo: base)
      return batch.entries.map { entry in
        scanner.fingerprint(of: entry) { !isFolderUnchanged || trusted?.number(ofPath: $0) != nil }
      }
    }
    guard let previous = loaded.withValue({ $0 }) else { throw MalformedIndex() }
    self.previous = previous
    ignoresNewFiles = depth == .knownFonts
    reusesRecords = depth != .rereadingAll && base == nil && previous.file.hasReusableRecords
    // Whether a file that is no font gets reported depends on whether it is a root itself.
    hasSameRoots = try previous.file.roots() == roots

    var first = 0
    while first < batches.count {
      let end = batches[(first + 1)...].firstIndex(where: \.startsFolder) ?? batches.count
      compare(batches[first].folder, prints[first + 1..<end + 1], trustsStamp: trusted != nil)
      first = end
    }
  }

  /// Adds the states of one folder's batches.
  private mutating func compare(
    _ listing: FolderListing, _ prints: ArraySlice<[Fingerprint]>, trustsStamp: Bool
  ) {
    var digest: UInt64 = 0
    for print in prints.joined() where previous.number(ofPath: print.path) == nil {
      digest &+= print.state
    }
    let old = reusesRecords ? previous.folder(at: listing.path) : nil
    let passesOver =
      ignoresNewFiles
      || old.map { $0.otherFiles == digest || trustsStamp && $0.isUnchanged(at: listing.stamp) }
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
    let gaveFonts = !previous.entries[number].fonts.isEmpty
    guard reusesRecords, previous.entries[number].state == print.state, hasSameRoots || gaveFonts
    else {
      hasFilesToRead = true
      return gaveFonts ? .changed : .new
    }
    unchangedCount += 1
    return .unchanged(Int32(truncatingIfNeeded: number))
  }

  /// The files of roots that are missing, unreadable or suddenly empty, as an unmounted disk is.
  func keptFiles(under unavailable: [ScanProblem], roots: [String], report: inout IndexReport)
    throws -> [PreviousIndex.Entry]
  {
    guard !unavailable.isEmpty else { return [] }
    var counts: [String: Int] = Dictionary(unavailable.map { ($0.path, 0) }) { first, _ in first }
    let innermostFirst = roots.sorted { $0.utf8.count > $1.utf8.count }
    let kept = try previous.fontFiles { path in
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
  func isCurrent(folders: [WatchedFolder], kept: [PreviousIndex.Entry]) -> Bool {
    reusesRecords && hasSameRoots && !hasFilesToRead
      && previous.entries.count == unchangedCount + kept.count && kept.allSatisfy { $0.note == nil }
      && folders.count == previous.folderCount
      && folders.allSatisfy { previous.folder(at: $0.path)?.isUnchanged(at: $0.stamp) == true }
  }

  func describeUnchanged(in report: inout IndexReport) {
    report.files = previous.fontFileCount
    report.unchanged = previous.fontFileCount
    report.fonts = previous.file.header.fontCount
    for entry in previous.entries {
      guard let note = entry.note, let reason = note.reason else { continue }
      report.skipped.append(ScanProblem(path: note.path, reason: reason))
    }
  }
}
