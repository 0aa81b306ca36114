import FontdexSupport

/// Where the user's data and the default index go.
package enum SystemLocations {
  static var dataHome: String {
    Platform.folder(named: "XDG_DATA_HOME") ?? "\(Platform.home)/.local/share"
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
