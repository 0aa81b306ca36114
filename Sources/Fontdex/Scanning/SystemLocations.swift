import FontdexSupport
import Foundation

/// Where this system keeps its fonts, and where the default index goes.
package enum SystemLocations {
  static var fontFolders: [String] {
    let home = Platform.home
    #if canImport(Darwin)
      let assets = "/System/Library/AssetsV2"
      let downloaded = ((try? FileManager.default.contentsOfDirectory(atPath: assets)) ?? [])
        .filter { $0.hasPrefix("com_apple_MobileAsset_Font") }.map { "\(assets)/\($0)" }
      return ["/System/Library/Fonts", "/Library/Fonts", "\(home)/Library/Fonts"] + downloaded
    #else
      let data = Platform.folder(named: "XDG_DATA_HOME") ?? "\(home)/.local/share"
      let shared = (Platform.environment("XDG_DATA_DIRS") ?? "").split(separator: ":")
        .filter { $0.hasPrefix("/") }.map { "\($0)/fonts" }
      let flatpak = ["/run/host/fonts", "/run/host/local-fonts", "/run/host/user-fonts"]
      return ["/usr/share/fonts", "/usr/local/share/fonts", "\(data)/fonts", "\(home)/.fonts"]
        + (shared + flatpak).filter { FileStatus(path: $0) != nil }
    #endif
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
