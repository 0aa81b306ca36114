import Foundation

/// An open index: an immutable snapshot that threads can share.
///
/// It never writes, rescans or prints. Opening reads one line of the file, and a lookup by name
/// decodes only its hits. Replacing the file doesn't affect an index that is already open.
public struct FontIndex: Sendable {
  private let file: IndexFile
  /// `nil` for an index that was made in memory.
  private let recovery: IndexRecovery?
  private var verified: Locked<IndexFile?> = Locked(nil)

  /// What the scan found, if this index has just been made by one.
  public internal(set) var scanReport: IndexReport?

  /// Opens an index file.
  public init(contentsOf url: URL) throws { try self.init(path: try FilePath.of(url)) }

  package init(path: String) throws {
    let recovery = try IndexRecovery(path: path)
    file = try recovery.open()
    self.recovery = recovery
  }

  init(bytes: [UInt8], base: String, report: IndexReport) throws {
    file = try IndexFile(bytes: bytes, base: base)
    recovery = nil
    scanReport = report
  }

  /// The number of faces and named instances.
  public var count: Int { (verified.withValue { $0 } ?? file).header.fontCount }

  /// The folders and files that the index was made from.
  public func folders() throws -> [URL] {
    try roots().map { URL(fileURLWithPath: $0) }
  }

  package func roots() throws -> [String] { try read { try $0.roots() } }

  /// Whether a font's file is gone, or differs from the indexed one in size or modification time.
  public func isStale(_ font: FontDescriptor) throws -> Bool {
    try record(of: font).map { HitSample([$0]).firstStalePath != nil } ?? true
  }

  /// Whether no folder or skipped file has changed, and this release's reader made the records.
  func hasCurrentFolders(indexPath: String) throws -> Bool {
    guard !file.isRecovered, file.header.reader >= FontReader.revision else { return false }
    return try skim(isMiss: (!)) { file in
      // A font that was still being copied when it was skipped changes no folder as it grows.
      try file.skippedFiles().allSatisfy { $0.isUnchanged || $0.path.contains("\u{FFFD}") }
        && file.watchedFolders().allSatisfy { folder in
          folder.stamp.hasPrefix("names:")
            ? IndexOwnFiles(indexPath: indexPath).stamp(ofFolder: folder.path) == folder.stamp
            : FileStatus(path: folder.path)?.stamp ?? "" == folder.stamp
        }
    }
  }

  func record(of font: FontDescriptor) throws -> IndexRecord? {
    try skim(isMiss: \.isEmpty) { file in
      try file.records(named: font.postScriptName).filter {
        $0.font.path == font.path && $0.font.id == font.id
      }
    }
    .first
  }

  /// Reads from a file whose checksum has been checked, which is done once.
  func read<Result>(_ body: (IndexFile) throws -> Result) throws -> Result {
    guard let recovery else { return try body(file) }
    let trusted = try verified.withValue { verified in
      let trusted = try verified ?? recovery.verified(file)
      verified = trusted
      return trusted
    }
    do {
      return try body(trusted)
    } catch is MalformedIndex {
      throw recovery.damage("its sections disagree")
    }
  }

  /// Reads a few parts without checking the whole file, unless they are malformed or give a miss.
  func skim<Result>(isMiss: (Result) -> Bool, _ body: (IndexFile) throws -> Result) throws -> Result
  {
    if recovery != nil, verified.withValue({ $0 == nil }) {
      do {
        let result = try body(file)
        if !isMiss(result) { return result }
      } catch is MalformedIndex {}
    }
    return try read(body)
  }
}
