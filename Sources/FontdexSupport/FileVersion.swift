/// Enough of a file's status to tell that its contents have changed.
package struct FileVersion: Hashable, Sendable {
  private let size: Int
  private let seconds: Int
  private let nanoseconds: Int
  private let inode: UInt64

  package init(size: Int, seconds: Int, nanoseconds: Int, inode: UInt64) {
    self.size = size
    self.seconds = seconds
    self.nanoseconds = nanoseconds
    self.inode = inode
  }

  package init(_ file: FileStatus) {
    self.init(
      size: file.size, seconds: file.raw.modified.tv_sec, nanoseconds: file.raw.modified.tv_nsec,
      inode: file.identity.inode)
  }

  /// Compares the size and the modification time. A copy, as in a container image, keeps only
  /// whole seconds.
  package func resembles(_ file: FileStatus?) -> Bool {
    size == file?.size && seconds == file?.raw.modified.tv_sec
      && (inode != file?.identity.inode || [0, nanoseconds].contains(file?.raw.modified.tv_nsec))
  }

  package func isExactly(_ file: FileStatus) -> Bool {
    resembles(file) && inode == file.identity.inode && nanoseconds == file.raw.modified.tv_nsec
  }
}
