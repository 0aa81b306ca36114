import FontdexRecovery
import FontdexStorage
import FontdexSupport

/// How the files on disk differ from what the old index remembers.
package struct IndexComparison {
  enum State {
    case new
    /// A font file that the index has, to be read again.
    case changed
    /// A font file that is as this entry of the old index says.
    case unchanged(Int32)
    /// The same, for a file that has a line among the other files.
    case unchangedWithNote(Int32)
    /// A file that isn't looked at, such as one that is no font in a folder that hasn't changed.
    case passedOver

    var needsReading: Bool {
      switch self {
      case .new, .changed: true
      case .unchanged, .unchangedWithNote, .passedOver: false
      }
    }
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
    let entry = Int32(truncatingIfNeeded: number)
    return previous.notes[number] == nil ? .unchanged(entry) : .unchangedWithNote(entry)
  }

  /// Whether an empty root is the very folder that held fonts. An unplugged disk leaves another one.
  private func wasEmptied(_ root: ScanProblem) -> Bool {
    guard root.reason == FolderWalk.emptiness else { return false }
    guard let old = previous.folder(at: root.path)?.stamp else {
      return previous.snapshot.header.isRelative
    }
    // Such a folder holds the index itself.
    if case .listing = old { return true }
    return old.hasSameInode(as: Stamp(FileStatus(path: root.path)))
  }

  /// The files that stay without being looked at: those of roots that are missing, unreadable or
  /// unplugged, and those behind links that lead nowhere.
  func keptFiles(after walk: FolderWalk, roots: [String], report: inout IndexReport) -> [Int] {
    let unavailable = walk.brokenLinks.union(
      walk.unavailableRoots.filter { !wasEmptied($0) }.map(\.path))
    guard !unavailable.isEmpty else { return [] }
    let places = walk.brokenLinks.union(roots)
    var counts: [String: Int] = [:]
    // A folder's files are neighbours, and share the way up.
    var last: (folder: String, place: String?) = ("", nil)
    let kept = (0..<previous.files.count).filter { file in
      let path = previous.absolutePath(of: file)
      let folder = FilePath.parent(of: path)
      // For generated files, a missing font counts as deleted unless its whole folder is missing too.
      if ignoresNewFiles, FileStatus(path: folder) != nil { return false }
      if folder != last.folder {
        let upward = sequence(first: folder) {
          $0 == "/" || $0 == "." ? nil : FilePath.parent(of: $0)
        }
        last = (folder, upward.first(where: places.contains))
      }
      let isRoot = places.contains(path) && !walk.brokenLinks.contains(path)
      guard let place = isRoot ? path : last.place, unavailable.contains(place) else {
        return false
      }
      counts[place, default: 0] += 1
      return true
    }
    for (place, count) in counts.ordered(by: { $0.key.precedesBytewise($1.key) }) {
      let files = count == 1 ? "its 1 font file stays" : "its \(count) font files stay"
      let root = walk.unavailableRoots.first { $0.path == place }
      report.warnings.append(
        root.map {
          ScanProblem(
            .outOfReach, path: place, reason: "\($0.reason); \(files) in the index",
            remedy: .restoreOrForget)
        }
          ?? ScanProblem(
            .outOfReach, path: place,
            reason: "the link leads nowhere; \(files) in the index until you remove it"
          ))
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
    report.skipped += previous.notes.values.compactMap { ScanProblem($0, path: $0.path) }
  }
}
