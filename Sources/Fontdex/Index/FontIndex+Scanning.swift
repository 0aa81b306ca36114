import Foundation

extension FontIndex {
  /// Where the command keeps its index: `$FONTDEX_INDEX`, else `fontdex/index.json` under
  /// `$XDG_STATE_HOME`, or under Application Support on Apple's systems.
  public static var defaultLocation: URL { URL(fileURLWithPath: Platform.defaultIndexPath) }

  /// The folders in which this system keeps fonts. Some may not exist.
  public static var systemFontFolders: [URL] {
    Platform.systemFontFolders.map { URL(fileURLWithPath: $0, isDirectory: true) }
  }

  /// Creates an index or brings it up to date, rereading only the files that changed.
  ///
  /// The file is replaced atomically, and runs on the same file wait for each other. A new index
  /// with nothing to add takes the system's font folders.
  ///
  /// - Parameters:
  ///   - url: The index file.
  ///   - adding: Folders or font files to remember from now on.
  ///   - forgetting: Remembered ones to drop.
  ///   - options: How to scan.
  ///   - progress: Called as files are read.
  /// - Returns: What changed, and the files that could not be read.
  /// - Throws: `FontdexError` or `CancellationError`; the index is then as it was.
  @discardableResult
  public static func update(
    at url: URL, adding: [URL] = [], forgetting: [URL] = [], options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws -> IndexReport {
    var update = IndexUpdate(path: try FilePath.of(url))
    update.adding = try adding.map(FilePath.of)
    update.forgetting = try forgetting.map(FilePath.of)
    update.options = options
    update.progress = progress
    return try update.run()
  }

  /// Creates an index or brings it up to date, on threads of its own.
  @discardableResult
  public static func update(
    at url: URL, adding: [URL] = [], forgetting: [URL] = [], options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) async throws -> IndexReport {
    try await onOwnThread(options) { options in
      try update(
        at: url, adding: adding, forgetting: forgetting, options: options, progress: progress)
    }
  }

  /// Scans folders or font files now, and stores nothing.
  public init(
    scanning urls: [URL], options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws {
    try self.init(scanningPaths: try urls.map(FilePath.of), options: options, progress: progress)
  }

  /// Scans folders or font files now, on threads of its own, and stores nothing.
  public init(
    scanning urls: [URL], options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) async throws {
    self = try await Self.onOwnThread(options) { options in
      try FontIndex(scanning: urls, options: options, progress: progress)
    }
  }

  package init(
    scanningPaths paths: [String], options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws {
    var scan = IndexScan(options: options, indexPath: nil, progress: progress)
    scan.options.isRelative = false
    scan.roots = try IndexScan.existing(paths)
    let result = try scan.run { .memory }
    try self.init(bytes: result.bytes, base: "/", report: result.report)
  }

  /// Opens an index that looks after itself, as the command's default one does.
  ///
  /// It is built on first use, refreshed if one of its folders has changed, and rebuilt if it is
  /// damaged. Where it can't be written, the result is held in memory.
  public static func current(
    at url: URL = defaultLocation, options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws -> FontIndex {
    try current(path: try FilePath.of(url), options: options, progress: progress)
  }

  /// Opens an index that looks after itself, scanning on threads of its own if it must.
  public static func current(
    at url: URL = defaultLocation, options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) async throws -> FontIndex {
    try await onOwnThread(options) { try current(at: url, options: $0, progress: progress) }
  }

  package static func current(
    path: String, isKnownStale: Bool = false, options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws -> FontIndex {
    // Whatever keeps it from opening, the update repairs or reports.
    if !isKnownStale, !options.rebuilds, let index = try? FontIndex(path: path),
      (try? index.hasCurrentFolders(indexPath: path)) == true
    {
      return index
    }
    var update = IndexUpdate(path: path)
    update.options = options
    update.repairsDamage = true
    update.progress = progress
    var report: IndexReport
    do {
      report = try update.run()
    } catch let error as FontdexError where error.kind == .unwritable || error.kind == .newerIndex {
      let bytes: [UInt8]
      (report, bytes) = try update.runInMemory()
      report.warnings.append(
        ScanProblem(path: path, reason: "\(error.reason); answering from memory"))
      if !bytes.isEmpty {
        return try FontIndex(
          bytes: bytes, base: IndexRecovery.base(ofIndexAt: path), report: report)
      }
    }
    var index = try FontIndex(path: path)
    index.scanReport = report
    return index
  }

  /// A scan blocks on the disk, which the threads of Swift's own pool must never do.
  private static func onOwnThread<Value: Sendable>(
    _ options: ScanOptions, _ body: @escaping @Sendable (ScanOptions) throws -> Value
  ) async throws -> Value {
    try Task.checkCancellation()
    let isCancelled: Locked<Bool> = Locked(false)
    var watching = options
    watching.isCancelled = { isCancelled.withValue { $0 } || options.isCancelled?() == true }
    return try await withTaskCancellationHandler { [watching] in
      try await withCheckedThrowingContinuation { continuation in
        Thread.detachNewThread { continuation.resume(with: Result { try body(watching) }) }
      }
    } onCancel: {
      isCancelled.withValue { $0 = true }
    }
  }
}
