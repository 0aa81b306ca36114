import FontdexFormats
import FontdexStorage
import FontdexSupport

/// The font folders that fontconfig's configuration names, the files that it hides, and its aliases.
///
/// https://www.freedesktop.org/software/fontconfig/fontconfig-user.html
package struct FontconfigSettings {
  package struct Alias {
    package let name: String
    package let family: String
    /// Whether the family is used even where one of that name exists.
    package let isPreferred: Bool
  }

  private static var fileLimit: Int { 2000 }
  private static var sizeLimit: Int { 8 << 20 }

  private(set) var folders: [String] = []
  private(set) var filter: PathFilter = PathFilter()
  /// The files and folders that were read or looked for. A change in one may change the answer.
  private(set) var sources: [WatchedFolder] = []
  /// Only of a file that was named.
  package private(set) var aliases: [Alias]?
  package private(set) var problems: [ScanProblem] = []
  private var visited: Set<FileStatus.Identity> = []
  private let searchPath: [String]

  private static var configHome: String {
    Platform.folder(named: "XDG_CONFIG_HOME") ?? "\(Platform.home)/.config"
  }

  /// The settings of one file, and of those that it includes.
  package init(path: String) {
    searchPath = [FilePath.realFolder(of: path), "/etc/fonts"]
    aliases = []
    include(path, depth: 0)
  }

  /// The system's settings.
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

  private mutating func addAliases(of rule: [XMLTags.Tag], in tags: XMLTags) {
    // A rule with a test holds only for some requests, such as those in one language.
    guard !rule.contains(where: { $0.name == "test" }) else { return }
    var names: [String] = []
    var list: String?
    for tag in rule {
      if ["prefer", "accept", "default"].contains(tag.name) {
        list = tag.isClosing ? nil : tag.name
      }
      guard tag.name == "family", !tag.isClosing, let family = tags.text(after: tag).trimmed else {
        continue
      }
      guard let list else {
        names.append(family)
        continue
      }
      aliases? += names.prefix(100).map {
        Alias(name: $0, family: family, isPreferred: list == "prefer")
      }
    }
  }

  private mutating func read(_ bytes: [UInt8], from path: String, depth: Int) {
    guard !bytes.contains(0) else {
      return problems.append(
        ScanProblem(path: path, reason: "fontconfig's settings aren't UTF-8; save them as UTF-8"))
    }
    let tags = XMLTags(bytes)
    var isRejecting: Bool?
    var alias: [XMLTags.Tag] = []
    for tag in tags {
      if aliases != nil, tag.name == "alias" || !alias.isEmpty { alias.append(tag) }
      if tag.name == "alias", tag.isClosing || tag.isEmpty {
        addAliases(of: alias, in: tags)
        alias = []
      }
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
