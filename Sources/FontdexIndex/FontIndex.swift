import FontdexRecovery
import FontdexStorage
import FontdexSupport
import Foundation

/// An open index, which threads can share.
///
/// Opening reads one line of the file, and a search decodes only the fonts that it gives. Replacing the
/// file doesn't affect an index that is already open. Its answers change in one case only: if it came from a
/// ``FontLibrary`` and a search finds damage, the library rebuilds the file, and this index and its copies go on with the new one.
public struct FontIndex: Sendable {
  private let context: Locked<MatchContext>
  /// Rebuilds a damaged index; `nil` unless the index came from a library.
  var repair: (@Sendable () throws -> FontIndex)?
  /// Scans again with a wider sieve; `nil` unless the index came from a scan that left fonts out.
  var readOn: (@Sendable (FontSieve) throws -> Snapshot)?
  /// The paths of the hits that were found stale; `nil` unless hits are being checked.
  var staleHits: Locked<[String]>?

  /// What the scan found, if this index has just been made by one.
  public internal(set) var scanReport: IndexReport?

  /// Opens an index file.
  public init(contentsOf url: URL) throws { try self.init(path: try url.filePath()) }

  package init(path: String) throws { self.init(try IndexOpener(path: path).open()) }

  init(_ snapshot: Snapshot) { context = Locked(Self.context(of: snapshot)) }

  init(bytes: [UInt8], base: String, report: IndexReport) throws {
    self.init(try Snapshot(bytes: bytes, base: base))
    scanReport = report
  }

  private static func context(of snapshot: Snapshot) -> MatchContext {
    var snapshot = snapshot
    snapshot.readPositionNames = { $0.positionNames() }
    return MatchContext(snapshot)
  }

  /// The number of faces and named instances.
  public var count: Int { context.withValue { $0.snapshot.count } }

  /// About how many bytes the index may keep of what its matches have read, for all threads
  /// together. It is 64 MB at first. Copies of an index share one cache, and so this limit.
  public var cacheLimit: Int {
    get { context.withValue { $0.cache.limit } }
    nonmutating set { context.withValue { $0.cache.limit = newValue } }
  }

  /// About how many bytes the cache holds now.
  public var cacheSize: Int { context.withValue { $0.cache.size } }

  /// Frees what matches have kept, as on a memory warning. No answer changes.
  public func emptyCache() { context.withValue { $0.cache.removeAll() } }

  /// The folders and files that the index was made from.
  public func folders() throws -> [URL] {
    try roots().map { URL(fileURLWithPath: $0) }
  }

  /// The files that should have been fonts, and couldn't be read.
  public func skippedFiles() throws -> [ScanProblem] {
    try scanReport?.skipped
      ?? read { snapshot in
        try snapshot.otherFiles().compactMap { ScanProblem($0, path: snapshot.absolute($0.path)) }
      }
  }

  package func roots() throws -> [String] { try read { try $0.roots() } }

  /// The same index, whose matches pass over the fonts of a disk that is unplugged.
  func withinReach() throws -> FontIndex {
    var index = try read { snapshot in
      let index = FontIndex(snapshot)
      let rows = try snapshot.rowsOutOfReach()
      index.context.withValue { $0.outOfReach = rows }
      return index
    }
    index.scanReport = scanReport
    return index
  }

  /// Whether its records know their files only by their sizes.
  package var isRelative: Bool { context.withValue { $0.snapshot.header.isRelative } }

  package func hasSameBytes(as other: FontIndex) -> Bool {
    context.withValue { $0.snapshot.header } == other.context.withValue { $0.snapshot.header }
  }

  func record(of font: FontDescriptor) throws -> IndexRecord? {
    try read { try $0.records(at: try $0.rows(named: font.postScriptName)) }.first {
      $0.font.path == font.path && $0.font.id == font.id
    }
  }

  /// Reads from the index, and once more after repairing it if that finds damage.
  package func read<Result>(_ body: (Snapshot) throws -> Result) throws -> Result {
    try matching { try body($0.snapshot) }
  }

  func matching<Result>(_ body: (MatchContext) throws -> Result) throws -> Result {
    func attempt() throws -> Result {
      let current = context.withValue { $0 }
      return try current.snapshot.reportingDamage { try body(current) }
    }
    while true {
      do {
        return try attempt()
      } catch let error as FontdexError where error.kind == .damagedIndex {
        guard try replaceDamagedSnapshot() else { throw error }
        return try attempt()
      } catch let unread as UnreadFonts {
        guard let wider = try readOn?(unread.sieve) else { throw unread }
        context.withValue { $0 = Self.context(of: wider) }
      }
    }
  }

  /// Returns false unless the index came from a library.
  func replaceDamagedSnapshot() throws -> Bool {
    guard let repaired = try repair?().context.withValue({ $0 }) else { return false }
    repaired.cache.limit = cacheLimit
    context.withValue { $0 = repaired }
    return true
  }
}

/// The snapshot that some results came from, for decoding them later.
struct ResultSource: Sendable {
  let snapshot: Snapshot
  let index: FontIndex

  /// The results' rows mean nothing in a repaired index, so damage is an error even then.
  func read<Result>(_ body: (Snapshot) throws -> Result) throws -> Result {
    do {
      return try snapshot.reportingDamage { try body(snapshot) }
    } catch let error as FontdexError where error.kind == .damagedIndex {
      _ = try index.replaceDamagedSnapshot()
      throw error
    }
  }
}
