import FontdexStorage
import FontdexSupport
import Foundation

/// Where this system keeps its fonts at present. docs/commands.md lists the places.
package struct SystemFolders {
  /// The folders that every such system has, or may come to have.
  static var standard: [String] {
    let home = Platform.home
    #if canImport(Darwin)
      let folders = ["/System/Library/Fonts", "/Library/Fonts", "\(home)/Library/Fonts"]
    #else
      let folders = [
        "/usr/share/fonts", "/usr/local/share/fonts", "\(SystemLocations.dataHome)/fonts",
        "\(home)/.fonts",
      ]
    #endif
    return folders.compactMap(FilePath.absolute)
  }

  /// Every folder that is named, whether or not it exists.
  package let named: [String]
  /// The standard folders, and the others that exist.
  package let present: [String]
  /// The paths in which a change may change these.
  let sources: [WatchedFolder]
  package let problems: [ScanProblem]
  let filter: PathFilter

  package init() {
    let configuration = FontconfigSettings()
    var sources = configuration.sources
    #if canImport(Darwin)
      // The number in these folders' names changes between releases.
      let assets = [
        "/System/Library/AssetsV2", "/System/Library/AssetsV2/PreinstalledAssetsV2/InstallWithOs",
      ]
      let adobe = "\(Platform.home)/Library/Application Support/Adobe"
      var others = [
        "/Library/Application Support/Apple/Fonts", "\(adobe)/CoreSync/plugins/livetype/.r",
        "\(adobe)/.User Owned Fonts",
      ]
      for folder in assets {
        sources.append(WatchedFolder(path: folder, stamp: Stamp(FileStatus(path: folder))))
        others += ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? [])
          .filter { $0.hasPrefix("com_apple_MobileAsset_Font") }.map { "\(folder)/\($0)" }
      }
    #else
      let others =
        SystemLocations.dataFolders.map { "\($0)/fonts" } + [
          "/run/host/fonts", "/run/host/local-fonts", "/run/host/user-fonts",
        ]
    #endif
    let standard = Self.standard
    let further = (others + configuration.folders).compactMap(FilePath.absolute)
      .sortedDistinctBytewise
      .filter { !standard.contains($0) }
    var present = standard
    for folder in further {
      let status = FileStatus(path: folder)
      if status?.isFolder == true {
        present.append(folder)
      } else {
        sources.append(WatchedFolder(path: folder, stamp: Stamp(status)))
      }
    }
    named = standard + further
    self.present = present
    self.sources = sources
    problems = configuration.problems
    filter = configuration.filter
  }
}
