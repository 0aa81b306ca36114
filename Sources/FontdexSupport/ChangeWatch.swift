import Foundation

/// Has the system tell of changes in some folders and files.
package final class ChangeWatch {
  private let descriptor: Int32

  /// A path that doesn't exist is watched through the nearest folder above it. The result is `nil`
  /// where the system can't watch them all.
  package init?(paths: [String]) {
    #if canImport(Glibc)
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

  /// Whether nothing has changed since the watch began.
  package var isQuiet: Bool {
    var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    return poll(&request, 1, 0) == 0
  }
}
