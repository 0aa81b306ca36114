import Foundation

/// Tells of changes in some folders and files, without asking for the status of each.
package final class ChangeWatch: Sendable {
  private let descriptor: Int32
  /// The system reports nothing when a folder above a root is swapped, or when a file is changed
  /// under another of its names. So the stamps of the roots and of such paths are compared instead.
  private let compared: [(path: String, stamp: Stamp)]

  /// A path that doesn't exist is watched through the nearest folder above it. The result is `nil`
  /// where the system can't watch them all.
  package init?(roots: [String], folders paths: [String], files: [String]) {
    #if canImport(Glibc)
      compared = (roots + (paths + files).filter(Self.hasOtherNames)).map {
        ($0, Stamp(FileStatus(path: $0)))
      }
      descriptor = inotify_init1(Int32(IN_CLOEXEC))
      guard descriptor >= 0 else { return nil }
      let events =
        IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_MOVE_SELF
      for var path in paths {
        while inotify_add_watch(descriptor, path, UInt32(events)) < 0 {
          guard SystemError().isAbsence || errno == EACCES, path != FilePath.parent(of: path) else {
            return nil
          }
          path = FilePath.parent(of: path)
        }
      }
    #else
      return nil
    #endif
  }

  deinit { close(descriptor) }

  private static func hasOtherNames(_ path: String) -> Bool {
    var status = stat()
    guard lstat(path, &status) == 0 else { return true }
    let format = status.st_mode & S_IFMT
    return format == S_IFLNK || format == S_IFREG && status.st_nlink > 1
  }

  /// Whether the system has reported a change since the watch began.
  package var hasEvents: Bool {
    var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    return poll(&request, 1, 0) != 0
  }

  /// Whether nothing has changed since the watch began.
  package var isQuiet: Bool {
    !hasEvents && compared.allSatisfy { $0.stamp.describes(FileStatus(path: $0.path)) }
  }
}
