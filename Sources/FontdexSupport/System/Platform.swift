import Foundation

// The system calls that differ between Linux and Apple's systems are here, in the other
// Platform files and in ChangeWatch.swift.

extension stat {
  #if canImport(Darwin)
    package var modified: timespec { st_mtimespec }
    package var changed: timespec { st_ctimespec }
  #else
    package var modified: timespec { st_mtim }
    package var changed: timespec { st_ctim }
  #endif
}

package enum Platform {
  package static var home: String {
    // A static executable can't ask the C library for the user's entry.
    #if canImport(Darwin)
      environment("HOME") ?? NSHomeDirectory()
    #else
      environment("HOME") ?? "/nonexistent"
    #endif
  }

  /// An empty variable counts as unset.
  package static func environment(_ name: String) -> String? {
    guard let value = getenv(name), value.pointee != 0 else { return nil }
    return String(cString: value)
  }

  /// The XDG specification says to ignore relative paths.
  package static func folder(named variable: String) -> String? {
    environment(variable).flatMap { $0.hasPrefix("/") ? $0 : nil }
  }

  #if canImport(Darwin)
    package static var emptySpawnActions: posix_spawn_file_actions_t? { nil }
    /// The bytes in one unit of `ru_maxrss`.
    package static var residentSizeUnit: Int { 1 }
  #else
    package static var emptySpawnActions: posix_spawn_file_actions_t {
      posix_spawn_file_actions_t()
    }
    /// The bytes in one unit of `ru_maxrss`.
    package static var residentSizeUnit: Int { 1024 }
  #endif

  /// The width of the terminal behind a descriptor, if it is one.
  package static func terminalWidth(of descriptor: Int32) -> Int? {
    var size = winsize()
    guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0 else { return nil }
    return size.ws_col > 0 ? Int(size.ws_col) : 80
  }

  /// Has the disk start on a part of a file, without waiting for it.
  package static func startFlushing(_ range: Range<Int>, of file: OpenFile) {
    #if canImport(Glibc)
      sync_file_range(
        file.descriptor, off_t(range.lowerBound), off_t(range.count), UInt32(SYNC_FILE_RANGE_WRITE))
    #endif
  }

  /// Waits until a file, or a folder's list of names, is on the disk.
  static func flush(_ file: OpenFile) throws(SystemError) {
    #if canImport(Darwin)
      // There `fsync` leaves the bytes in the drive's own cache.
      if fcntl(file.descriptor, F_FULLFSYNC) == 0 { return }
    #endif
    guard fsync(file.descriptor) == 0 || errno == EINVAL || errno == ENOTSUP else {
      throw SystemError()
    }
  }

  /// Tells a file or folder that lives in the cloud, and would be downloaded if it were read. `nil`
  /// where the system has none. Apple's TN3150 describes them.
  package static var isDataless: (@Sendable (FileStatus) -> Bool)? {
    #if canImport(Darwin)
      { $0.raw.st_flags & UInt32(SF_DATALESS) != 0 }
    #else
      nil
    #endif
  }
}
