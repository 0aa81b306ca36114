import FontdexCompression
import FontdexStorage
import FontdexSupport
import Foundation

extension FontIndex {
  /// Where the command keeps its index: `$FONTDEX_INDEX`, else `fontdex/index.json` under
  /// `$XDG_STATE_HOME`, or under Application Support on Apple's systems.
  public static var defaultLocation: URL { URL(fileURLWithPath: SystemLocations.defaultIndex) }

  /// The folders in which this system keeps fonts, with those that fontconfig's settings name.
  /// Some may not exist.
  public static var systemFontFolders: [URL] {
    SystemFolders().present.map { URL(fileURLWithPath: $0, isDirectory: true) }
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
    try update(
      path: try url.filePath(), adding: try adding.map { try $0.filePath() },
      forgetting: try forgetting.map { try $0.filePath() }, options: options, progress: progress)
  }

  package static func update(
    path: String, adding: [String], forgetting: [String], options: ScanOptions,
    progress: (@Sendable (ScanProgress) -> Void)?
  ) throws -> IndexReport {
    var update = IndexUpdate(path: path)
    update.adding = adding
    update.forgetting = forgetting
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
    try await options.onOwnThread { options in
      try update(
        at: url, adding: adding, forgetting: forgetting, options: options, progress: progress)
    }
  }

  /// Scans folders or font files now, and stores nothing.
  public init(
    scanning urls: [URL], options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws {
    try self.init(
      scanningPaths: try urls.map { try $0.filePath() }, options: options, progress: progress)
  }

  /// Scans folders or font files now, on threads of its own, and stores nothing.
  public init(
    scanning urls: [URL], options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) async throws {
    let paths = try urls.map { try $0.filePath() }
    self = try await options.onOwnThread { options in
      try FontIndex(scanningPaths: paths, options: options, progress: progress)
    }
  }

  package init(
    scanningPaths paths: [String], options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws {
    let (snapshot, report) = try Self.scan(
      paths, through: .all, options: options, progress: progress)
    self.init(snapshot)
    scanReport = report
  }

  /// Scans for the fonts that pass a sieve. A search that needs others has them read first, so every
  /// answer is that of a full scan. Only `count` tells the difference.
  ///
  /// - Parameters:
  ///   - paths: The folders and files.
  ///   - sieve: The fonts that the searches are expected to need.
  ///   - options: How to scan.
  ///   - progress: Called as files are read.
  ///   - didScan: Called after each scan, with the problems that no earlier one has met.
  /// - Throws: If a path doesn't exist.
  package init(
    scanningPaths paths: [String], through sieve: FontSieve, options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil,
    didScan: @escaping @Sendable (IndexReport) -> Void
  ) throws {
    let earlier: Locked<[IndexReport]> = Locked([])
    let scan: @Sendable (FontSieve) throws -> (Snapshot, IndexReport) = { wanted in
      let reports = earlier.withValue { $0 }
      // Three scans for names cost as much as one for everything.
      let sieve = reports.count < 2 ? wanted : .all
      let (snapshot, report) = try Self.scan(
        paths, through: sieve, options: options, progress: progress)
      guard !sieve.passesNone else { return (snapshot, report) }
      earlier.withValue { $0.append(report) }
      didScan(report.without(reports))
      return (snapshot, report)
    }
    let (snapshot, report) = try scan(sieve)
    self.init(snapshot)
    scanReport = report
    readOn = { try scan($0).0 }
  }

  private static func scan(
    _ paths: [String], through sieve: FontSieve, options: ScanOptions,
    progress: (@Sendable (ScanProgress) -> Void)?
  ) throws -> (Snapshot, IndexReport) {
    var scan = IndexScan(options: options, indexPath: nil, progress: progress)
    scan.options.isRelative = false
    scan.sieve = sieve.passesAll && !sieve.stopsAtIdentity ? nil : sieve
    let roots = try IndexScan.existing(paths)
    if !sieve.passesNone { scan.roots = roots }
    let result = try scan.run { .memory }
    var snapshot = try Snapshot(bytes: result.bytes, base: "/")
    snapshot.sieve = scan.sieve
    return (snapshot, result.report)
  }

  /// What an update would write, held in memory.
  init(resultOf update: IndexUpdate) throws {
    let result = try update.runInMemory()
    if result.bytes.isEmpty {
      try self.init(path: update.path)
      scanReport = result.report
    } else {
      try self.init(
        bytes: result.bytes, base: FilePath.realFolder(of: update.path), report: result.report)
    }
  }

  /// An index file's fonts as they are now. The file stays as it is, and no font is added.
  package init(rereadingChangedFontsOf path: String) throws {
    var update = IndexUpdate(path: path)
    update.depth = .knownFonts
    try self.init(resultOf: update)
  }

  /// Whether a path is that of a folder or a zip archive.
  package static func holdsFiles(at path: String) -> Bool {
    guard let file = try? OpenFile(font: path) else {
      return FileStatus(path: path)?.isFolder == true
    }
    return ZipArchive.begins((try? file.read(at: 0, count: 4)) ?? [])
  }

  /// Fails if a zip archive was scanned. No app or browser can load a font from one.
  package func refuseArchives() throws {
    guard
      let path = try roots().first(where: {
        FileStatus(path: $0)?.isFolder == false && Self.holdsFiles(at: $0)
      })
    else { return }
    throw FontdexError(
      .invalidArgument, path: path, "nothing can load a font from a zip archive; unpack it first")
  }

  /// Whether a file is an index of any release, whole or not, or the copy of its roots.
  package static func isIndex(at path: String) -> Bool {
    if let file = try? WriteTarget(path).file,
      RootList(beside: file).exists || FilePath.fileExtension(of: file.text) == "fontdex-folders"
    {
      return true
    }
    do {
      _ = try FontIndex(path: path)
      return true
    } catch {
      return [.damagedIndex, .newerIndex].contains((error as? FontdexError)?.kind)
    }
  }

  /// Opens an index that looks after itself, as the command's default one does.
  ///
  /// It is built on first use, refreshed if a folder or a font has changed, and rebuilt if it is
  /// damaged. Where it can't be written, the result is held in memory. This is
  /// the index of a ``FontLibrary``.
  public static func current(
    at url: URL = defaultLocation, options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws -> FontIndex {
    try FontLibrary(at: url, options: options, progress: progress).index()
  }

  /// Opens an index that looks after itself, scanning on threads of its own if it must.
  public static func current(
    at url: URL = defaultLocation, options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) async throws -> FontIndex {
    try await FontLibrary(at: url, options: options, progress: progress).index()
  }
}
