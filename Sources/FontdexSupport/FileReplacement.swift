import Foundation

/// The right to replace a file: a locked draft beside it, which is renamed over it when whole.
///
/// The draft's name is fixed, so a killed run leaves one file, which the next run uses again. The
/// lock is on the draft itself, so it needs no file of its own and ends with its process.
package final class FileReplacement {
  private let file: OpenFile
  private let target: String
  private let draft: String
  private var isCommitted: Bool = false

  package static func draftPath(of target: String) -> String {
    FilePath.join(FilePath.parent(of: target), ".\(FilePath.name(of: target)).fontdex-draft")
  }

  /// Waits while another run holds the draft, and gives `nil` once `givesUp` says to stop waiting.
  package init?(of target: String, givesUp: () -> Bool) throws(SystemError) {
    self.target = target
    draft = Self.draftPath(of: target)
    let folder = FilePath.parent(of: target)
    if FileStatus(path: folder) == nil {
      // If this fails, so does opening the draft, with the system's reason.
      try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    }
    while true {
      if let locked = try Self.lock(draft) {
        file = locked
        return
      }
      if givesUp() { return nil }
      usleep(4000)
    }
  }

  deinit {
    if !isCommitted { unlink(draft) }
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

  /// The draft, without what a killed run or a failed attempt left in it.
  package func emptyDraft() throws(SystemError) -> OpenFile {
    guard file.status.size == 0 || ftruncate(file.descriptor, 0) == 0 else { throw SystemError() }
    return file
  }

  package func commit() throws(SystemError) {
    if let old = FileStatus(path: target) { fchmod(file.descriptor, old.raw.st_mode & 0o777) }
    guard rename(draft, target) == 0 else { throw SystemError() }
    isCommitted = true
    // Whoever opened the draft just before now finds it renamed, and starts again.
    flock(file.descriptor, LOCK_UN)
  }
}
