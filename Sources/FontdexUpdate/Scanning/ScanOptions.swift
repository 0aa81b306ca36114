import FontdexSupport

/// How to scan folders.
public struct ScanOptions: Sendable {
  /// Rereads every file, and replaces a damaged index. The remembered folders stay.
  public var rebuilds: Bool
  /// Stores paths relative to the index's folder, so that it can be shipped beside its fonts. An
  /// index that is relative stays so.
  public var isRelative: Bool
  /// The number of threads, at most 64. By default one for each core, and more on a slow disk.
  public var threadCount: Int?
  /// Asked often, from any thread. Once it says yes, the scan throws `CancellationError` and the
  /// index stays as it was. The `async` forms also honour their task's cancellation.
  public var isCancelled: (@Sendable () -> Bool)?
  /// Called once if an update has waited a while for another run on the same index, and waits on.
  public var willWait: (@Sendable () -> Void)?
  /// Makes an index follow the system's font folders from now on, beside its own.
  public var addsSystemFolders: Bool = false
  /// Patterns for the files and folders that an index leaves out from now on. They are read as in a
  /// `.gitignore` in each root, in any letter case. One that begins with a slash may also be a whole path.
  public var excluding: [String] = []
  /// Tells the files and folders that reading would download.
  package var isDataless: (@Sendable (FileStatus) -> Bool)? = Platform.isDataless

  /// Creates options; the defaults suit most uses.
  public init(
    rebuilds: Bool = false, isRelative: Bool = false, threadCount: Int? = nil,
    isCancelled: (@Sendable () -> Bool)? = nil, willWait: (@Sendable () -> Void)? = nil
  ) {
    self.rebuilds = rebuilds
    self.isRelative = isRelative
    self.threadCount = threadCount
    self.isCancelled = isCancelled
    self.willWait = willWait
  }

  var workers: Workers { Workers(threadCount: threadCount, isCancelled: isCancelled) }
}

/// How far a scan has come. Reports come from any thread, one at a time and in order.
public struct ScanProgress: Hashable, Sendable {
  /// The files that have been looked at, fonts or not.
  public let completedFiles: Int
  /// The files that were found.
  public let totalFiles: Int

  package init(completedFiles: Int, totalFiles: Int) {
    self.completedFiles = completedFiles
    self.totalFiles = totalFiles
  }
}
