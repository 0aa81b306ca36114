import Foundation

/// One run's turn at a file. Other runs wait until it is finished or dropped, so the file can be
/// read, changed and written without losing their changes.
package struct FileRewrite {
  private let path: RawPath
  /// `nil` where the folder takes no draft. The file itself is locked then.
  private var replacement: FileReplacement?
  private var lockedFile: OpenFile?

  /// - Parameters:
  ///   - path: The file, which need not exist.
  ///   - isPrivate: Whether only the user may read a new file.
  ///   - willWait: Called with what it is waiting for, if that takes a while.
  /// - Throws: If the file's turn doesn't come.
  package init(of path: RawPath, isPrivate: Bool = false, willWait: (String) -> Void)
    throws(WriteError)
  {
    self.path = path
    func givesUp(after milliseconds: Int) -> Bool {
      if milliseconds == 1000 { willWait("another run that is writing it") }
      return milliseconds > 10_000
    }
    let busy = WriteError("another run is still writing it")
    if path.status == nil || access(path.folder.cString, W_OK) == 0 {
      replacement = try FileReplacement(of: path, isPrivate: isPrivate, givesUp: givesUp)
      guard replacement != nil else { throw busy }
    } else if let file = try? OpenFile(path.cString) {
      lockedFile = file
      for milliseconds in stride(from: 0, to: .max, by: 4) {
        guard flock(file.descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK else { break }
        if givesUp(after: milliseconds) { throw busy }
        usleep(4000)
      }
    }
  }

  /// Takes away what others may do with a file that is there, before it gets something private.
  package func closeToOthers() throws(WriteError) {
    guard let status = path.status, !status.isPrivate else { return }
    guard chmod(path.cString, status.raw.st_mode & 0o700) == 0 else {
      throw WriteError("it would hold a private font, but can't be made private")
    }
  }

  /// A file that has these bytes already keeps its time.
  package func finish(with document: Data) throws(WriteError) {
    defer { withExtendedLifetime(self) {} }
    guard !path.holds(document) else { return }
    try FileReplacement.checkPermission(at: path)
    if let replacement {
      let draft = try replacement.emptyDraft()
      do {
        try writeAll(document, to: draft.descriptor)
      } catch {
        throw WriteError(error)
      }
      if try replacement.commitUnlessSomethingIsLost() { return }
    }
    try Interruption.postponing { () throws(WriteError) in try overwrite(with: document) }
  }

  /// Only the file itself can keep its owner, its other names or its mount. The draft, where one
  /// could be made, has shown that there is room.
  private func overwrite(with document: Data) throws(WriteError) {
    let oldSize = path.status?.size ?? 0
    let before = try? OpenFile(path.cString).read(at: 0, count: document.count)
    let file: OpenFile
    do {
      file = try OpenFile(path.cString, flags: O_WRONLY)
    } catch {
      throw WriteError(error)
    }
    do throws(SystemError) {
      try writeAll(document, to: file.descriptor)
      try Platform.flush(file)
      guard ftruncate(file.descriptor, off_t(document.count)) == 0 else { throw SystemError() }
      try? Platform.flush(file)
    } catch {
      let written = Int(lseek(file.descriptor, 0, SEEK_CUR))
      let isRestored =
        before.flatMap { try? file.write($0.prefix(max(written, 0)), at: 0) } != nil
        && ftruncate(file.descriptor, off_t(oldSize)) == 0
      throw WriteError(error.reason + (isRestored ? "" : ", and it is left half written"))
    }
  }
}

extension RawPath {
  package func holds(_ document: Data) -> Bool {
    guard status?.size == document.count, let file = try? OpenFile(cString) else { return false }
    return stride(from: 0, to: document.count, by: 1 << 20).allSatisfy { start in
      (try? file.read(at: start, count: 1 << 20)).map { Data($0) }
        == document.dropFirst(start).prefix(1 << 20)
    }
  }
}
