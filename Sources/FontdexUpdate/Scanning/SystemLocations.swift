import FontdexSupport

/// Where the user's data and the default index go.
package enum SystemLocations {
  static var dataHome: String {
    Platform.folder(named: "XDG_DATA_HOME") ?? "\(Platform.home)/.local/share"
  }

  static var dataFolders: [String] {
    (Platform.environment("XDG_DATA_DIRS") ?? "/usr/local/share:/usr/share").split(separator: ":")
      .filter { $0.hasPrefix("/") }.map(String.init)
  }

  /// Holds what can be made again.
  package static var cacheFolder: String {
    #if canImport(Darwin)
      let caches = "\(Platform.home)/Library/Caches"
    #else
      let caches = "\(Platform.home)/.cache"
    #endif
    return "\(Platform.folder(named: "XDG_CACHE_HOME") ?? caches)/fontdex"
  }

  package static var defaultIndex: String { Platform.environment("FONTDEX_INDEX") ?? standardIndex }

  /// The index remembers the user's folders, so it doesn't belong in a cache.
  static var standardIndex: String {
    #if canImport(Darwin)
      let state = "\(Platform.home)/Library/Application Support"
    #else
      let state = "\(Platform.home)/.local/state"
    #endif
    return "\(Platform.folder(named: "XDG_STATE_HOME") ?? state)/fontdex/index.json"
  }
}
