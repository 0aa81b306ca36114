import FontdexFormats
import FontdexStorage
import FontdexSupport

/// The font folders that fontconfig's configuration names, and the files that it hides.
///
/// https://www.freedesktop.org/software/fontconfig/fontconfig-user.html
struct FontconfigFolders {
  private static var fileLimit: Int { 2000 }
  private static var sizeLimit: Int { 8 << 20 }

  private(set) var folders: [String] = []
  private(set) var filter: PathFilter = PathFilter()
  /// The files and folders that were read or looked for. A change in one may change the answer.
  private(set) var sources: [WatchedFolder] = []
  private(set) var problems: [ScanProblem] = []
  private var visited: Set<FileStatus.Identity> = []
  private let searchPath: [String]

  private static var configHome: String {
    Platform.folder(named: "XDG_CONFIG_HOME") ?? "\(Platform.home)/.config"
  }

  init() {
    searchPath =
      (Platform.environment("FONTCONFIG_PATH") ?? "").split(separator: ":").map(String.init) + [
        "/etc/fonts"
      ]
    let chosen = Platform.environment("FONTCONFIG_FILE")
    include(named: chosen ?? "fonts.conf", depth: 0)
    guard chosen == nil else { return }
    // The system's file includes these, but fontconfig itself may not be installed.
    include("\(Self.configHome)/fontconfig/conf.d", depth: 0)
    include("\(Self.configHome)/fontconfig/fonts.conf", depth: 0)
  }

  /// A relative name is looked for in each of fontconfig's own folders, until it is found.
  private mutating func include(named name: String, depth: Int) {
    for path in Self.fromRoot(name).map({ [$0] }) ?? searchPath.map({ FilePath.join($0, name) }) {
      include(path, depth: depth)
      if FileStatus(path: path) != nil { return }
    }
  }

  private static func fromRoot(_ name: String) -> String? {
    name.hasPrefix("/")
      ? name : name == "~" || name.hasPrefix("~/") ? Platform.home + name.dropFirst() : nil
  }

  private mutating func include(_ given: String, depth: Int) {
    guard let path = FilePath.absolute(given), sources.count < Self.fileLimit, depth < 32 else {
      return
    }
    let status = FileStatus(path: path)
    guard status.map({ visited.insert($0.identity).inserted }) != false else { return }
    sources.append(WatchedFolder(path: path, stamp: Stamp(status)))
    guard let status else { return }
    do throws(SystemError) {
      if status.isFolder {
        var names: [String] = []
        try FolderStream(path: path).forEachEntry { name, _ in
          if name[0].isDigit { names.append(String(decoding: name.dropLast(), as: UTF8.self)) }
        }
        for name in names.sortedDistinctBytewise where name.hasSuffix(".conf") {
          include(FilePath.join(path, name), depth: depth + 1)
        }
      } else if status.size > Self.sizeLimit {
        problems.append(
          ScanProblem(
            .overLimit, path: path,
            reason: "over the limit: it is larger than \(Self.sizeLimit >> 20) MB"))
      } else if status.isRegular {
        read(try OpenFile(path).read(at: 0, count: status.size), from: path, depth: depth)
      }
    } catch {
      problems.append(
        ScanProblem(path: path, reason: "fontconfig's settings can't be read: \(error.reason)"))
    }
  }

  private mutating func read(_ bytes: [UInt8], from path: String, depth: Int) {
    guard !bytes.contains(0) else {
      return problems.append(
        ScanProblem(path: path, reason: "fontconfig's settings aren't UTF-8; save them as UTF-8"))
    }
    let tags = XMLTags(bytes)
    var isRejecting: Bool?
    for tag in tags {
      if tag.name == "rejectfont" || tag.name == "acceptfont" {
        isRejecting = tag.isClosing || tag.isEmpty ? nil : tag.name == "rejectfont"
      }
      if tag.name == "reset-dirs" { folders = [] }
      guard ["dir", "remap-dir", "include", "glob"].contains(tag.name), !tag.isClosing,
        !tag.isEmpty,
        let name = tags.text(after: tag).trimmed
      else { continue }
      let prefix = tags.attribute("prefix", of: tag)?.text
      let near =
        prefix == "relative"
        ? Self.fromRoot(name) ?? FilePath.join(FilePath.realFolder(of: path), name) : nil
      switch tag.name {
      case "glob":
        // A bracket is an ordinary character in these.
        let glob = (Self.fromRoot(name) ?? name).escaping { $0 == "[" ? "[[]" : nil }
        if isRejecting == true { filter.rejected.append(glob) }
        if isRejecting == false { filter.accepted.append(glob) }
      case "include":
        include(
          named: prefix == "xdg" ? FilePath.join(Self.configHome, name) : near ?? name,
          depth: depth + 1)
      case _ where prefix == "xdg":
        folders += ([SystemLocations.dataHome] + SystemLocations.dataFolders).map {
          FilePath.join($0, name)
        }
      // A folder below the working one would be another for each run.
      default: if let folder = near ?? Self.fromRoot(name) { folders.append(folder) }
      }
    }
  }
}
