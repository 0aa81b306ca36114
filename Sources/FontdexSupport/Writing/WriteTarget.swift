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
  package init(_ given: String) throws(WriteError) { try self.init(RawPath(Array(given.utf8))) }

  private init(_ given: RawPath) throws(WriteError) {
    var path = given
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

  /// Makes the folders that a file needs, and gives the place that its path then leads to. Until
  /// `build` exists, `build/../site.css` leads nowhere.
  package func withFolders(arePrivate: Bool = false) throws(WriteError) -> WriteTarget {
    guard let file, file.folder.status == nil else { return self }
    try FileReplacement.create(folder: file.folder, isPrivate: arePrivate)
    guard file.folder.status != nil else { return self }
    return try WriteTarget(file).withFolders(arePrivate: arePrivate)
  }

  /// Writes a whole document. A file is replaced whole or not at all, and keeps its time if nothing
  /// changed, which spares a build the work that depends on it.
  ///
  /// - Parameters:
  ///   - document: The bytes.
  ///   - isPrivate: Whether only the user may read a new file.
  ///   - willWait: Called with what the write is waiting for, if that may take a while.
  /// - Throws: If it can't be written.
  package func write(_ document: Data, isPrivate: Bool = false, willWait: (String) -> Void)
    throws(WriteError)
  {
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
      guard !path.holds(document) else { return }
      try FileRewrite(of: path, isPrivate: isPrivate, willWait: willWait).finish(with: document)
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
