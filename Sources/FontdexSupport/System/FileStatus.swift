import Foundation

/// What `stat` says, with links followed.
package struct FileStatus: Sendable {
  /// The same for every path to one file.
  package struct Identity: Hashable, Sendable {
    package let device: UInt64
    package let inode: UInt64
  }

  package private(set) var raw: stat = stat()

  package init?(path: String) {
    guard stat(path, &raw) == 0 else { return nil }
  }

  /// The status of a file, or of the archive that holds it.
  package init?(holding path: String) {
    self.init(path: FilePath.archive(holding: path) ?? path)
  }

  package init?(name: UnsafePointer<CChar>, in folder: Int32) {
    guard fstatat(folder, name, &raw, 0) == 0 else { return nil }
  }

  package init(descriptor: Int32) { fstat(descriptor, &raw) }

  package var isFolder: Bool { raw.st_mode & S_IFMT == S_IFDIR }
  package var isRegular: Bool { raw.st_mode & S_IFMT == S_IFREG }
  package var isPipe: Bool { raw.st_mode & S_IFMT == S_IFIFO }
  package var isPrivate: Bool { raw.st_mode & 0o004 == 0 }
  package var size: Int { Int(clamping: raw.st_size) }
  package var identity: Identity {
    Identity(device: UInt64(truncatingIfNeeded: raw.st_dev), inode: UInt64(raw.st_ino))
  }
}
