import FontdexSupport
import Foundation

/// An open index: a snapshot that threads can share.
///
/// Opening reads one line of the file, and a search decodes only the fonts that it gives. Replacing the
/// file doesn't affect an index that is already open. It never writes or rescans, with one
/// exception: an index that came from a ``FontLibrary`` has itself rebuilt if it finds damage.
public struct FontIndex: Sendable {
  /// How many hits of each search are compared with their files.
  static var checkedHitCount: Int { 3 }

  private let reader: Locked<IndexReader>
  /// What earlier matches have read. Each thread that matches takes one out for the time.
  private var matchMemories: Locked<[MatchMemory]> = Locked([])
  /// Rebuilds a damaged index; `nil` unless the index came from a library.
  var repair: (@Sendable () throws -> FontIndex)?
  /// The first hit that was found stale; `nil` unless hits are being checked.
  private var staleHit: Locked<String?>?

  /// What the scan found, if this index has just been made by one.
  public internal(set) var scanReport: IndexReport?

  /// Opens an index file.
  public init(contentsOf url: URL) throws { try self.init(path: try url.filePath()) }

  package init(path: String) throws { self.init(try IndexReader(path: path)) }

  init(_ reader: IndexReader) { self.reader = Locked(reader) }

  init(bytes: [UInt8], base: String, report: IndexReport) throws {
    self.init(try IndexReader(bytes: bytes, base: base))
    scanReport = report
  }

  /// The number of faces and named instances.
  public var count: Int { reader.withValue { $0 }.fontCount }

  /// The folders and files that the index was made from.
  public func folders() throws -> [URL] {
    try roots().map { URL(fileURLWithPath: $0) }
  }

  /// The files that should have been fonts, and couldn't be read.
  func skippedFiles() throws -> [ScanProblem] {
    try scanReport?.skipped
      ?? read { reader in
        try reader.readVerified { file in
          try file.skippedFiles().map {
            ScanProblem(path: file.absolute($0.path), reason: $0.reason ?? "")
          }
        }
      }
  }

  package func roots() throws -> [String] { try read { try $0.readVerified { try $0.roots() } } }

  /// Whether a font's file is gone, or differs from the indexed one in size or modification time.
  public func isStale(_ font: FontDescriptor) throws -> Bool {
    try record(of: font)?.isStale ?? true
  }

  /// Answers a question, and compares the first three hits of each of its searches and matches
  /// with their files.
  ///
  /// - Returns: The answer, and the path of the first such hit that has changed or is gone.
  /// - Throws: Whatever the question throws.
  public func checkingHits<Answer>(of question: (FontIndex) throws -> Answer) rethrows -> (
    answer: Answer, stalePath: String?
  ) {
    let staleHit: Locked<String?> = Locked(nil)
    var checking = self
    checking.staleHit = staleHit
    let answer = try question(checking)
    return (answer, staleHit.withValue { $0 })
  }

  func note(hits: some Collection<IndexRecord>) {
    staleHit?.withValue { path in
      path = path ?? hits.prefix(Self.checkedHitCount).first { $0.isStale }?.font.path
    }
  }

  func record(of font: FontDescriptor) throws -> IndexRecord? {
    try read { try $0.records(named: font.postScriptName) }.first {
      $0.font.path == font.path && $0.font.id == font.id
    }
  }

  /// Checks the first hits of a search that hasn't decoded them.
  func note(rows: RowList, in catalog: Catalog) throws {
    guard staleHit != nil else { return }
    note(hits: try catalog.records(at: rows.part(0..<min(rows.count, Self.checkedHitCount))))
  }

  /// Reads from the index, and once more after repairing it if that finds damage.
  func read<Result>(_ body: (IndexReader) throws -> Result) throws -> Result {
    do {
      return try body(reader.withValue { $0 })
    } catch let error as FontdexError where error.kind == .damagedIndex {
      guard let repaired = try repairedReader() else { throw error }
      return try body(repaired)
    }
  }

  func matching<Result>(_ body: (MatchMemory) throws -> Result) throws -> Result {
    try read { reader in
      let kept = matchMemories.withValue { $0.popLast() }
      let memory = kept.flatMap { $0.reader.isSame(as: reader) ? $0 : nil } ?? MatchMemory(reader)
      let result = try body(memory)
      if !memory.isFull { matchMemories.withValue { $0.append(memory) } }
      return result
    }
  }

  /// `nil` unless the index came from a library.
  func repairedReader() throws -> IndexReader? {
    guard let repaired = try repair?().reader.withValue({ $0 }) else { return nil }
    reader.withValue { $0 = repaired }
    return repaired
  }
}

/// The version of an index that some results came from, for decoding them later.
struct ResultSource: Sendable {
  let index: FontIndex
  let reader: IndexReader

  /// The results' rows mean nothing in a repaired index, so damage is an error even then.
  func read<Result>(_ body: (Catalog) throws -> Result) throws -> Result {
    do {
      return try reader.readCatalog(body)
    } catch let error as FontdexError where error.kind == .damagedIndex {
      _ = try index.repairedReader()
      throw error
    }
  }
}

extension IndexRecord {
  fileprivate var isStale: Bool { !stamp.resembles(FileStatus(path: font.path)) }
}
