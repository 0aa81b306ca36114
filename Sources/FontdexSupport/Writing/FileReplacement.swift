import Foundation

/// The right to replace a file: a locked draft beside it, which is renamed over it when whole.
///
/// The draft's name is fixed, so a killed run leaves one file, which the next run uses again. The
/// lock is on the draft itself, so it needs no file of its own and ends with its process. Where the
/// file system has no locks, each run has a draft of its own, and only the first to finish succeeds.
package final class FileReplacement {
  private let file: OpenFile
  private let target: RawPath
  private let draft: RawPath
  /// What stood at the target when the turn began. Nothing else is ever replaced.
  private let found: Stamp
  private var isCommitted: Bool = false
  private var hasAllAttributes: Bool = true

  package static func draft(of target: RawPath) -> RawPath { target.companion("draft") }

  /// Waits while another run holds the draft.
  ///
  /// - Parameters:
  ///   - target: The file, which need not exist. Its folders are created.
  ///   - isPrivate: Whether only the user may read a new file, and enter its new folders.
  ///   - givesUp: Asked again and again with the milliseconds waited, a multiple of 4. Once it says
  ///     yes, the result is `nil`.
  /// - Throws: If no draft can be made.
  package init?(of target: RawPath, isPrivate: Bool = false, givesUp: (Int) -> Bool)
    throws(WriteError)
  {
    self.target = target
    try Self.checkName(of: target)
    try Self.create(folder: target.folder, isPrivate: isPrivate)
    let mode = target.status.map { $0.raw.st_mode & 0o666 | 0o600 } ?? (isPrivate ? 0o600 : 0o666)
    var waited = 0
    while true {
      if let taken = try Self.takeDraft(of: target, mode: mode) {
        (draft, file) = taken
        found = Stamp(target.status)
        return
      }
      if givesUp(waited) { return nil }
      usleep(4000)
      waited += 4
    }
  }

  deinit {
    guard !isCommitted else { return }
    Interruption.keep(draft)
    unlink(draft.cString)
  }

  /// Fails if the file is read-only. Renaming over it would work all the same.
  package static func checkPermission(at target: RawPath) throws(WriteError) {
    guard let status = target.status else { return }
    guard status.raw.st_mode & 0o222 != 0 else { throw WriteError("it is read-only") }
    guard access(target.cString, W_OK) == 0 else { throw WriteError() }
  }

  /// A name that wasn't UTF-8 reaches us with U+FFFD in it, and would then be another file's.
  private static func checkName(of path: RawPath) throws(WriteError) {
    let replacement = Array("\u{FFFD}".utf8)
    guard path.name.withUnsafeBufferPointer({ $0.position(of: replacement) }) != nil,
      path.status == nil
    else { return }
    throw WriteError("the name of \(path.text) isn't UTF-8")
  }

  static func create(folder: RawPath, isPrivate: Bool) throws(WriteError) {
    guard folder.status == nil, errno == ENOENT, folder.text != "." else { return }
    try checkName(of: folder)
    try create(folder: folder.folder, isPrivate: isPrivate)
    guard mkdir(folder.cString, isPrivate ? 0o700 : 0o777) != 0 else { return }
    let error = SystemError()
    guard folder.status == nil else { return }
    throw WriteError(
      "the folder \(folder.text) can't be created: "
        + (error.code == EEXIST
          ? "a broken link has that name"
          : error.code == ENOENT ? "its parent takes no new folders" : error.reason))
  }

  /// `nil` while another run holds the draft.
  private static func takeDraft(of target: RawPath, mode: mode_t) throws(WriteError) -> (
    RawPath, OpenFile
  )? {
    let shared = draft(of: target)
    do throws(SystemError) {
      var hasLocks = true
      let locked = try Interruption.removing(shared) { () throws(SystemError) in
        let file = try OpenFile(shared.cString, flags: O_RDWR | O_CREAT | O_NOFOLLOW, mode: mode)
        guard flock(file.descriptor, LOCK_EX | LOCK_NB) == 0 else {
          hasLocks = errno == EWOULDBLOCK || errno == EINTR
          return nil
        }
        // The run before may have renamed or removed the draft between our opening and locking it.
        return file.status.identity == shared.status?.identity ? file : nil
      }
      guard !hasLocks else { return locked.map { (shared, $0) } }
      unlink(shared.cString)
      let own = target.companion("draft-" + String(UInt64.random(in: 0 ... .max), radix: 16))
      return try Interruption.removing(own) { () throws(SystemError) in
        try OpenFile(own.cString, flags: O_RDWR | O_CREAT | O_EXCL, mode: mode)
      }.map { (own, $0) }
    } catch {
      throw error.code == ENOENT
        ? WriteError("its folder is gone, or takes no new files") : WriteError(error)
    }
  }

  /// The draft, without what a killed run or a failed attempt left in it. It gets the file's owner and
  /// attributes, where that is allowed, and its mode before it gets any content.
  package func emptyDraft() throws(WriteError) -> OpenFile {
    try Self.checkPermission(at: target)
    guard file.status.size == 0 || ftruncate(file.descriptor, 0) == 0 else { throw WriteError() }
    if let old = target.status?.raw {
      if fchown(file.descriptor, old.st_uid, old.st_gid) != 0 {
        _ = fchown(file.descriptor, .max, old.st_gid)
      }
      hasAllAttributes =
        (try? OpenFile(target.cString)).map { Platform.copyAttributes(from: $0, to: file) } == true
      fchmod(file.descriptor, old.st_mode & 0o7777)
    }
    return file
  }

  /// Renames the draft over the file, so that anyone who has the old one open can go on reading.
  package func commit() throws(WriteError) {
    guard try rename() else { throw WriteError() }
  }

  /// Returns false, and leaves the file alone, if a new file can't fully take its place.
  func commitUnlessSomethingIsLost() throws(WriteError) -> Bool {
    let new = file.status.raw
    if let old = target.status?.raw,
      old.st_nlink > 1 || old.st_uid != new.st_uid || old.st_gid != new.st_gid || !hasAllAttributes
    {
      return false
    }
    if try rename() { return true }
    // A file that is mounted by itself, as in a container, can't be renamed over.
    guard errno == EBUSY || errno == EXDEV else { throw WriteError() }
    return false
  }

  private func rename() throws(WriteError) -> Bool {
    // Where there is no old file, a power cut can cost nothing, and the disk isn't waited for.
    let flushing = target.status != nil
    do {
      if flushing { try Platform.flush(file) }
    } catch {
      throw WriteError(error)
    }
    // Without a lock, two runs could both find the name free, but only one can link to it.
    let isLinked =
      found == .missing && draft.name != Self.draft(of: target).name
      && link(draft.cString, target.cString) == 0
    if let present = target.status, !isLinked, found.likeness(to: present) == .different {
      throw WriteError("another program changed it meanwhile; try again")
    }
    Interruption.keep(draft)
    if isLinked {
      unlink(draft.cString)
    } else if Foundation.rename(draft.cString, target.cString) != 0 {
      return false
    }
    isCommitted = true
    // Whoever opened the draft just before now finds it renamed, and starts again.
    flock(file.descriptor, LOCK_UN)
    // A folder that can't be flushed has the old file or the new one, and either is whole.
    if flushing { try? Platform.flush(try OpenFile(target.folder.cString)) }
    return true
  }
}
