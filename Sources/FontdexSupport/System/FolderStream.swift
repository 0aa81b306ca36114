import Foundation

/// A folder that is open for listing.
package final class FolderStream {
  package enum EntryKind { case file, folder, link, other }

  private let descriptor: Int32
  private let nextEntry: () -> UnsafeMutablePointer<dirent>?
  private let close: () -> Void

  package init(path: String) throws(SystemError) {
    // The stream's type differs between systems, so only closures hold it.
    guard let stream = opendir(path) else { throw SystemError() }
    descriptor = dirfd(stream)
    nextEntry = { readdir(stream) }
    close = { closedir(stream) }
  }

  deinit { close() }

  package var status: FileStatus { FileStatus(descriptor: descriptor) }

  /// Gives each name with its closing NUL.
  package func forEachEntry(_ body: (UnsafeBufferPointer<UInt8>, EntryKind) -> Void)
    throws(SystemError)
  {
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    while true {
      errno = 0
      guard let entry = nextEntry() else { break }
      let name = (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)
      let bytes = UnsafeBufferPointer(
        start: UnsafeRawPointer(name).assumingMemoryBound(to: UInt8.self), count: strlen(name) + 1)
      if bytes.count <= 3 && bytes.dropLast().allSatisfy({ $0 == UInt8(ascii: ".") }) { continue }
      body(bytes, kind(of: name, type: Int(entry.pointee.d_type)))
    }
    if errno != 0 { throw SystemError() }
  }

  private func kind(of name: UnsafePointer<CChar>, type: Int) -> EntryKind {
    switch type {
    case Int(DT_REG): return .file
    case Int(DT_DIR): return .folder
    case Int(DT_LNK): return .link
    case Int(DT_UNKNOWN):
      var status = stat()
      guard fstatat(descriptor, name, &status, AT_SYMLINK_NOFOLLOW) == 0 else { return .other }
      let format = status.st_mode & S_IFMT
      return format == S_IFREG ? .file : format == S_IFDIR ? .folder : .link
    default: return .other
    }
  }
}
