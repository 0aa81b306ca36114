import Foundation

// All that differs between Linux and Apple's systems is here and in Platform+Threads.swift.

extension stat {
  #if canImport(Darwin)
    var modified: timespec { st_mtimespec }
    var changed: timespec { st_ctimespec }
  #else
    var modified: timespec { st_mtim }
    var changed: timespec { st_ctim }
  #endif
}

package enum Platform {
  static var systemFontFolders: [String] {
    #if canImport(Darwin)
      let assets = "/System/Library/AssetsV2"
      let downloaded = ((try? FileManager.default.contentsOfDirectory(atPath: assets)) ?? [])
        .filter { $0.hasPrefix("com_apple_MobileAsset_Font") }.map { "\(assets)/\($0)" }
      return ["/System/Library/Fonts", "/Library/Fonts", "\(home)/Library/Fonts"] + downloaded
    #else
      let data = folder(named: "XDG_DATA_HOME") ?? "\(home)/.local/share"
      let shared = (environment("XDG_DATA_DIRS") ?? "").split(separator: ":")
        .filter { $0.hasPrefix("/") }.map { "\($0)/fonts" }
      let flatpak = ["/run/host/fonts", "/run/host/local-fonts", "/run/host/user-fonts"]
      return ["/usr/share/fonts", "/usr/local/share/fonts", "\(data)/fonts", "\(home)/.fonts"]
        + (shared + flatpak).filter { FileStatus(path: $0) != nil }
    #endif
  }

  /// Not a cache folder: the index remembers the user's folders.
  package static var defaultIndexPath: String {
    if let path = environment("FONTDEX_INDEX") { return path }
    #if canImport(Darwin)
      let state = "\(home)/Library/Application Support"
    #else
      let state = "\(home)/.local/state"
    #endif
    return "\(folder(named: "XDG_STATE_HOME") ?? state)/fontdex/index.json"
  }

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
  private static func folder(named variable: String) -> String? {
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

  /// Makes glibc keep freed memory, where it would give it back and take it again for each font.
  /// It and the next affect the whole process, so only the command calls them.
  package static func keepFreedMemory() { touchHeap(size: 16 << 20) }

  /// Asks for huge pages for the heap's next megabytes. A long listing otherwise spends a third of
  /// its time taking small pages one by one.
  package static func prepareHeapForManyRecords() {
    keepFreedMemory()
    touchHeap(size: 12 << 20)
  }

  /// Once it has freed a block, glibc serves smaller ones from its heap.
  private static func touchHeap(size: Int) {
    #if canImport(Glibc)
      var block: UnsafeMutableRawPointer?
      guard posix_memalign(&block, 2 << 20, size) == 0 else { return }
      madvise(block, size, MADV_HUGEPAGE)
      free(block)
    #endif
  }

  /// The width of the terminal behind a descriptor, if it is one.
  package static func terminalWidth(of descriptor: Int32) -> Int? {
    var size = winsize()
    guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0 else { return nil }
    return size.ws_col > 0 ? Int(size.ws_col) : 80
  }
}
