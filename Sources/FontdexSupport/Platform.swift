import Foundation

// The system calls that differ between Linux and Apple's systems are here and in
// Platform+Threads.swift.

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

  /// Asks for huge pages for the heap's next megabytes. Listing every font otherwise takes 27%
  /// longer, as it takes small pages one by one. It affects the whole process, so only the command
  /// calls it.
  package static func prepareHeapForManyRecords() {
    #if canImport(Glibc)
      // Once it has freed a large block, glibc serves smaller ones from its heap and keeps them.
      for size in [16 << 20, 12 << 20] {
        var block: UnsafeMutableRawPointer?
        guard posix_memalign(&block, 2 << 20, size) == 0 else { return }
        madvise(block, size, MADV_HUGEPAGE)
        free(block)
      }
    #endif
  }

  /// The width of the terminal behind a descriptor, if it is one.
  package static func terminalWidth(of descriptor: Int32) -> Int? {
    var size = winsize()
    guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0 else { return nil }
    return size.ws_col > 0 ? Int(size.ws_col) : 80
  }
}
