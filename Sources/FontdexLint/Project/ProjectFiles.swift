import FontdexFormats
import FontdexIndex
import FontdexSupport

/// The files of a project, and what their names tell of how it is built.
struct ProjectFiles {
  private static let dependencyFolders: Set<String> = [
    "pods", "carthage", "node_modules", "sourcepackages",
  ]
  private static let bundleExtensions: Set<String> = [
    "app", "appex", "xcarchive", "xcframework", "framework", "xcresult",
  ]
  /// Each manager's file, and the folder into which it installs.
  private static let managers: [(files: [String], folder: String)] = [
    (["Podfile.lock", "Podfile"], "Pods"), (["Cartfile.resolved", "Cartfile"], "Carthage"),
  ]

  let folder: String
  /// In bytewise order, without the files of dependencies.
  let paths: [String]
  let problems: [ScanProblem]
  private var byExtension: [String: [String]] = [:]

  init(folder: String) throws {
    self.folder = folder
    let found = try FolderWalk.files(in: folder) {
      Self.isNoSource($0) || Self.dependencyFolders.contains($0.lowercased())
    }
    paths = found.paths.filter { !FilePath.name(of: $0).utf8.starts(with: "._".utf8) }.ordered {
      $0.precedesBytewise($1)
    }
    problems = found.problems
    for path in paths { byExtension[FilePath.fileExtension(of: path), default: []].append(path) }
  }

  func paths(endingIn extensions: String...) -> [String] { paths(endingIn: extensions) }

  func paths(endingIn extensions: [String]) -> [String] {
    extensions.flatMap { byExtension[$0] ?? [] }
  }

  func paths(named name: String) -> [String] {
    paths(endingIn: FilePath.fileExtension(of: name)).filter {
      $0.utf8.reversed().starts(with: ("/" + name).utf8.reversed())
    }
  }

  /// The files below a folder, at any depth.
  func paths(in folder: String) -> ArraySlice<String> {
    let prefix = FilePath.join(folder, "")
    let start = partitionPoint(paths.count) { !paths[$0].precedesBytewise(prefix) }
    return paths[start...].prefix { $0.utf8.starts(with: prefix.utf8) }
  }

  /// The font files of installed dependencies, whose sources aren't read.
  func fontsOfDependencies(alsoAt others: [String]) throws -> [String] {
    let own = Set(paths(endingIn: ProjectFonts.extensions))
    let folders = Set(
      ([FilePath.join(folder, "")] + Self.managers.flatMap(\.files).flatMap(paths(named:))
        + paths(named: "package.json")).map(FilePath.parent(of:)))
    let installed = folders.flatMap { parent in
      ["Pods", "Carthage", "node_modules", "SourcePackages"].map { FilePath.join(parent, $0) }
    }
    return try (installed.filter { FileStatus(path: $0) != nil } + others).flatMap { path in
      FileStatus(path: path)?.isFolder == true
        ? try FolderWalk.files(in: path) { $0.hasPrefix(".") || $0 == "android" }.paths : [path]
    }
    .filter {
      ProjectFonts.extensions.contains(FilePath.fileExtension(of: $0)) && !own.contains($0)
    }.sortedDistinctBytewise
  }

  /// The manifests whose dependencies aren't there, each with the folder that is missing.
  var uninstalled: [(manifest: String, folder: String)] {
    var found = Self.managers.flatMap { manager in
      manager.files.flatMap(paths(named:)).map { ($0, manager.folder) }
    }
    found += reactNativeManifests.map { ($0, "node_modules") }
    return found.filter { FileStatus(path: FilePath.join(FilePath.parent(of: $0), $1)) == nil }
  }

  var reactNativeManifests: [String] {
    paths(named: "package.json").filter {
      (try? TextFile(path: $0))?.bytes.position(of: "\"react-native\"") != nil
    }
  }

  /// The names of the images and colours in asset catalogues.
  var assetNames: Set<String> {
    Set(paths(named: "Contents.json").map { FilePath.stem(of: FilePath.parent(of: $0)) })
  }

  /// Whether a file's path says that it belongs to tests.
  func isOfTests(_ path: String) -> Bool {
    path.utf8.dropFirst(folder.utf8.count).split(separator: UInt8(ascii: "/")).dropLast().contains {
      $0.reversed().starts(with: "Tests".utf8.reversed())
    }
  }

  /// Whether a folder's name says that it is hidden, a build's product, or for another platform.
  private static func isNoSource(_ folder: String) -> Bool {
    folder.hasPrefix(".") || ["build", "deriveddata", "android"].contains(folder.lowercased())
      || bundleExtensions.contains(FilePath.fileExtension(of: folder))
  }
}
