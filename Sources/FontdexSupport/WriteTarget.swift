import Foundation

/// Why a file could not be written.
package struct WriteError: Error {
  package let reason: String

  package init(_ reason: String) { self.reason = reason }

  package init(_ error: SystemError = SystemError()) { reason = error.reason }
}

/// What lies at the end of a path that is to be written.
package enum WriteTarget: Sendable {
  /// A regular file, or the place for one.
  case file(RawPath)
  /// One of this process's own descriptors, as in `/dev/stdout`.
  case descriptor(Int32)
  /// A device, a pipe or another process's descriptor, which can be written to but not replaced.
  case stream(RawPath)

  /// Follows links as the system would, also a last one that leads nowhere yet.
  package init(_ given: String) throws(WriteError) {
    var path = RawPath(Array(given.utf8))
    for _ in 0..<40 {
      let name = String(decoding: path.name, as: UTF8.self)
      if let number = Int32(name),
        let folder = FilePath.resolved(path.folder.text), FilePath.name(of: folder) == "fd",
        folder == "/dev/fd" || folder.hasPrefix("/proc/")
      {
        self = folder == FilePath.resolved("/dev/fd") ? .descriptor(number) : .stream(path)
        return
      }
      guard let next = path.linkDestination else {
        let status = path.status
        guard status?.isFolder != true, !["", ".", ".."].contains(name) else {
          throw WriteError("it is a folder")
        }
        self = status?.isRegular == false ? .stream(path) : .file(path)
        return
      }
      path = next
    }
    throw WriteError(SystemError(ELOOP))
  }

  package var file: RawPath? { if case .file(let path) = self { path } else { nil } }

  /// Writes a whole document. A file is replaced whole or not at all, and keeps its time if nothing
  /// changed, which spares a build the work that depends on it.
  ///
  /// - Parameters:
  ///   - document: The bytes.
  ///   - willWait: Called with what the write is waiting for, if that may take a while.
  /// - Throws: If it can't be written.
  package func write(_ document: Data, willWait: (String) -> Void) throws(WriteError) {
    switch self {
    case .descriptor(let number): try Self.write(document, to: number)
    case .stream(let path):
      let flags = O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY
      var number = open(path.cString, flags | O_NONBLOCK)
      if number < 0, errno == ENXIO, path.status?.isPipe == true {
        willWait("a reader of the pipe")
        number = open(path.cString, flags)
      }
      guard number >= 0 else { throw WriteError() }
      defer { close(number) }
      try Self.write(document, to: number)
    case .file(let path):
      guard !Self.holds(document, at: path) else { return }
      try Self.replace(path, with: document, willWait: willWait)
    }
  }

  private static func holds(_ document: Data, at path: RawPath) -> Bool {
    guard path.status?.size == document.count, let file = try? OpenFile(path.cString) else {
      return false
    }
    return stride(from: 0, to: document.count, by: 1 << 20).allSatisfy { start in
      (try? file.read(at: start, count: 1 << 20)).map { Data($0) }
        == document.dropFirst(start).prefix(1 << 20)
    }
  }

  private static func replace(_ path: RawPath, with document: Data, willWait: (String) -> Void)
    throws(WriteError)
  {
    try FileReplacement.checkPermission(at: path)
    let old = path.status
    if old == nil || access(path.folder.cString, W_OK) == 0 {
      let replacement = try FileReplacement(of: path) { milliseconds in
        if milliseconds == 1000 { willWait("another run that is writing it") }
        return milliseconds > 10_000
      }
      guard let replacement else { throw WriteError("another run is still writing it") }
      try write(document, to: try replacement.emptyDraft().descriptor)
      if try replacement.commitUnlessSomethingIsLost() { return }
    }
    // Only the file itself can keep its owner, its other names or its mount. The draft, where one
    // could be made, has shown that there is room.
    let before = try? OpenFile(path.cString).read(at: 0, count: document.count)
    let file: OpenFile
    do {
      file = try OpenFile(path.cString, flags: O_WRONLY)
    } catch {
      throw WriteError(error)
    }
    do throws(SystemError) {
      try writeAll(document, to: file.descriptor)
      guard ftruncate(file.descriptor, off_t(document.count)) == 0 else { throw SystemError() }
    } catch {
      let written = Int(lseek(file.descriptor, 0, SEEK_CUR))
      let isRestored =
        before.flatMap { try? file.write($0.prefix(max(written, 0)), at: 0) } != nil
        && ftruncate(file.descriptor, off_t(old?.size ?? 0)) == 0
      throw WriteError(error.reason + (isRestored ? "" : ", and it is left half written"))
    }
  }

  /// A reader that has gone away is no error.
  private static func write(_ document: Data, to descriptor: Int32) throws(WriteError) {
    do {
      try writeAll(document, to: descriptor)
    } catch {
      if error.code != EPIPE { throw WriteError(error) }
    }
  }
}
