import Foundation

/// The index and its draft, which a scan of their folder must not see: they change as it runs.
struct IndexOwnFiles {
  let folder: FileStatus.Identity?
  private let names: [[UInt8]]

  init(indexPath: String) {
    let target = Self.target(of: indexPath)
    folder = FileStatus(path: FilePath.parent(of: target))?.identity
    names = [target, Self.draft(of: target)].map { Array(FilePath.name(of: $0).utf8) }
  }

  /// If the path is a link, the file that it leads to is the one to replace.
  static func target(of indexPath: String) -> String {
    var path = FilePath.absolute(indexPath)
    for _ in 0..<32 where FilePath.isLink(path) {
      guard let next = try? FileManager.default.destinationOfSymbolicLink(atPath: path) else {
        break
      }
      path = FilePath.absolute(
        next.hasPrefix("/") ? next : FilePath.join(FilePath.parent(of: path), next))
    }
    return path
  }

  static func draft(of target: String) -> String {
    FilePath.join(FilePath.parent(of: target), ".\(FilePath.name(of: target)).fontdex-draft")
  }

  func contains(_ name: some Collection<UInt8>) -> Bool {
    names.contains { $0.elementsEqual(name) }
  }

  /// Writing the index changes its folder's times, so that folder is known by its other names.
  func stamp(ofFolder path: String) -> String {
    var sum: UInt64 = 0
    try? FolderStream(path: path).forEachEntry { name, _ in
      if !contains(name.dropLast()) { sum &+= ContentHash.of(ArraySlice(name)) }
    }
    return "names:\(String(sum, radix: 16))"
  }
}

/// The right to replace an index: a locked draft beside it, renamed over it when whole.
///
/// The draft's name is fixed, so a killed run leaves one file, which the next run uses again. The
/// lock is on the draft itself, so it needs no file of its own and ends with its process.
final class IndexReplacement {
  private let file: OpenFile
  private let target: String
  private let draft: String
  private var isCommitted: Bool = false

  /// Waits while another run holds the draft.
  init(indexPath: String, isCancelled: (@Sendable () -> Bool)?) throws {
    target = IndexOwnFiles.target(of: indexPath)
    draft = IndexOwnFiles.draft(of: target)
    let folder = FilePath.parent(of: target)
    if FileStatus(path: folder) == nil {
      // If this fails, so does opening the draft, with the system's reason.
      try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    }
    while true {
      do {
        if let locked = try Self.lock(draft) {
          file = locked
          return
        }
      } catch {
        throw FontdexError(writing: target, error)
      }
      if isCancelled?() == true { throw CancellationError() }
      usleep(4000)
    }
  }

  private static func lock(_ draft: String) throws(SystemError) -> OpenFile? {
    let file = try OpenFile(draft, flags: O_RDWR | O_CREAT | O_NOFOLLOW)
    guard flock(file.descriptor, LOCK_EX | LOCK_NB) == 0 else {
      if errno == EWOULDBLOCK || errno == EINTR { return nil }
      throw SystemError()
    }
    // The run before may have renamed or removed the draft between our opening and locking it.
    return file.status.identity == FileStatus(path: draft)?.identity ? file : nil
  }

  /// Without what a killed run, or an attempt that failed, left in it.
  func emptyDraft() throws -> OpenFile {
    guard file.status.size == 0 || ftruncate(file.descriptor, 0) == 0 else {
      throw FontdexError(writing: target, SystemError())
    }
    return file
  }

  deinit {
    if !isCommitted { unlink(draft) }
  }

  func commit() throws {
    if let old = FileStatus(path: target) { fchmod(file.descriptor, old.raw.st_mode & 0o777) }
    guard rename(draft, target) == 0 else { throw FontdexError(writing: target, SystemError()) }
    isCommitted = true
    // Whoever opened the draft just before now finds it renamed, and starts again.
    flock(file.descriptor, LOCK_UN)
  }
}
