import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// Reads the targets of a `project.pbxproj`.
struct XcodeProject {
  private typealias Object = [String: Any]

  private static let sourceExtensions: Set<String> = ["swift", "m", "mm", "storyboard", "xib"]

  /// Their libraries are positions in this array.
  private(set) var targets: [Target] = []
  /// The addresses of the packages that it fetches.
  private var packages: [String] = []
  /// The folder that its paths start from.
  let folder: String

  private let path: String
  private let files: ProjectFiles
  private let objects: [String: Any]
  private var paths: [String: String] = [:]
  private var synchronizedGroups: [String] = []
  /// Each path in lower case, since a Mac's disk doesn't mind a reference's letter case.
  private let spellings: [String: String]

  init(
    path: String, among files: ProjectFiles, spellings: [String: String],
    list: (String) -> FontList?
  ) throws {
    self.path = path
    self.files = files
    self.spellings = spellings
    let values = try PropertyList(path: path).values
    guard let objects = values["objects"] as? [String: Any],
      let project = objects[values["rootObject"] as? String ?? ""] as? Object
    else {
      throw FontdexError(
        .invalidArgument, path: path, "not an Xcode project: it has no root object")
    }
    self.objects = objects
    folder = FilePath.resolve(
      project["projectDirPath"] as? String ?? "",
      against: FilePath.parent(of: FilePath.parent(of: path)))
    locate(project["mainGroup"] as? String ?? "")
    packages = members("packageReferences", of: project).compactMap {
      $0["repositoryURL"] as? String
    }

    let natives = ids("targets", of: project).filter {
      object($0)["isa"] as? String == "PBXNativeTarget"
    }
    let products = natives.map { object($0)["productReference"] as? String }
    for id in natives {
      var target = read(id)
      readSettings(of: object(id), in: project, into: &target, list: list)
      let linked = Set(
        members("buildPhases", of: object(id)).flatMap { phase in
          phase["isa"] as? String == "PBXSourcesBuildPhase"
            ? [] : members("files", of: phase).compactMap { $0["fileRef"] as? String }
        })
      let needed = members("dependencies", of: object(id)).compactMap { $0["target"] as? String }
      target.libraries = natives.indices.filter {
        needed.contains(natives[$0]) || linked.contains(products[$0] ?? "")
      }
      targets.append(target)
    }
  }

  private func object(_ id: String) -> Object { objects[id] as? Object ?? [:] }

  private func ids(_ key: String, of object: Object) -> [String] { object[key] as? [String] ?? [] }

  private func members(_ key: String, of object: Object) -> [Object] {
    ids(key, of: object).map(self.object)
  }

  /// Works out the path of each group and file from those of the groups above it.
  private mutating func locate(_ mainGroup: String) {
    var pending = [(id: mainGroup, parent: folder)]
    while let (id, parent) = pending.popLast() {
      guard paths[id] == nil else { continue }
      let item = object(id)
      guard let path = place(of: item, in: parent) else { continue }
      paths[id] = path
      if item["isa"] as? String == "PBXFileSystemSynchronizedRootGroup" {
        synchronizedGroups.append(id)
      }
      pending += ids("children", of: item).map { ($0, path) }
    }
  }

  private func place(of item: Object, in parent: String) -> String? {
    let own = item["path"] as? String ?? ""
    switch item["sourceTree"] as? String {
    case _ where own.hasPrefix("/"): return own
    case "SOURCE_ROOT"?: return FilePath.resolve(own, against: folder)
    case "<group>"?, nil: return FilePath.resolve(own, against: parent)
    default: return nil
    }
  }

  private func read(_ id: String) -> Target {
    let native = object(id)
    let type = native["productType"] as? String ?? ""
    // The container of a watch app or of a sticker pack has no code of its own.
    let isShell = type.hasSuffix("-container") || type.hasSuffix("application.messages")
    let isProgram =
      !isShell
      && ["application", "extension", "xpc-service", ".tool"].contains(where: type.contains)
    var target = Target(
      name: native["name"] as? String ?? id,
      kind: type.contains("test") ? .test : isProgram ? .program : .library,
      isApp: isProgram && type.contains("application"), projectFile: path, folder: folder,
      packages: packages)
    for phase in members("buildPhases", of: native) {
      if let script = phase["shellScript"] as? String
        ?? (phase["shellScript"] as? [String])?.joined()
      {
        let text = script.lowercased()
        if ["ttf", "otf", "fonts"].contains(where: text.contains) { target.mayCopyOthers = true }
      }
      let subfolder = phase["dstPath"] as? String ?? ""
      for reference in members("files", of: phase).compactMap({ $0["fileRef"] as? String }) {
        // A variant group stands for one file in each language.
        for file in ids("children", of: object(reference)).nonEmpty ?? [reference] {
          guard let path = paths[file] ?? place(of: object(file), in: folder) else { continue }
          add(path, below: subfolder, to: &target)
        }
      }
    }
    let own = ids("fileSystemSynchronizedGroups", of: native)
    for group in synchronizedGroups {
      addSynchronized(group, isOwn: own.contains(group), toTarget: id, &target)
    }
    return target
  }

  /// Adds a file, or a folder that is copied whole.
  private func add(_ given: String, below subfolder: String, to target: inout Target) {
    let suffix = FilePath.fileExtension(of: given)
    let path = spellings[given.lowercased()] ?? given
    let prefix = subfolder.isEmpty || subfolder.contains("$") ? "" : FilePath.join(subfolder, "")
    if Self.sourceExtensions.contains(suffix) {
      target.sources.insert(path)
    } else if ProjectFonts.extensions.contains(suffix) {
      target.fonts[path] = prefix + FilePath.name(of: given)
    } else {
      for font in files.paths(in: path)
      where ProjectFonts.extensions.contains(FilePath.fileExtension(of: font)) {
        target.fonts[font] = prefix + FilePath.relative(font, to: FilePath.parent(of: path))
      }
    }
  }

  /// A target has all of its own synchronized folders but for their exceptions, and of others just those.
  private func addSynchronized(
    _ id: String, isOwn: Bool, toTarget targetID: String, _ target: inout Target
  ) {
    guard let given = paths[id] else { return }
    // A Mac's disk minds neither letter case nor Unicode normalization, and `String` ignores the second.
    let inside =
      files.paths(in: given).nonEmpty.map(Array.init)
      ?? files.paths.filter { $0.lowercased().hasPrefix(given.lowercased() + "/") }
    let root = given.lowercased()
    let sets = members("exceptions", of: object(id))
    let phases = ids("buildPhases", of: object(targetID))
    func exceptions(where isWanted: (Object) -> Bool) -> Set<String> {
      Set(
        sets.filter(isWanted).flatMap { ids("membershipExceptions", of: $0) }.map {
          // Such an entry stands for the file of that name in each language's folder.
          let isLocalized = $0.hasPrefix("/Localized:") || $0.hasPrefix("/Localized/")
          let path = isLocalized ? String($0.dropFirst(11).drop { $0 == " " || $0 == "/" }) : $0
          return Self.comparable(
            FilePath.resolve(path, against: root), ignoringLanguage: isLocalized)
        })
    }
    let flipped = exceptions { $0["target"] as? String == targetID }
    let added = exceptions { phases.contains($0["buildPhase"] as? String ?? "") }
    guard isOwn || !flipped.isEmpty || !added.isEmpty else { return }
    let wholeFolders = ids("explicitFolders", of: object(id)).map {
      FilePath.resolve($0, against: root).lowercased()
    }
    for path in inside {
      let suffix = FilePath.fileExtension(of: path)
      guard Self.sourceExtensions.contains(suffix) || ProjectFonts.extensions.contains(suffix)
      else { continue }
      let folders = sequence(first: path) { $0.count > root.count ? FilePath.parent(of: $0) : nil }
      let names =
        flipped.isEmpty && added.isEmpty
        ? [] : [Self.comparable(path, ignoringLanguage: true)] + folders.map { $0.lowercased() }
      guard
        isOwn != names.contains(where: flipped.contains) || names.contains(where: added.contains)
      else { continue }
      if Self.sourceExtensions.contains(suffix) {
        target.sources.insert(path)
      } else {
        let whole =
          folders.first { wholeFolders.contains($0.lowercased()) || $0.hasSuffix(".bundle") }
          ?? path
        target.fonts[path] = FilePath.relative(path, to: FilePath.parent(of: whole))
      }
    }
  }

  private static func comparable(_ path: String, ignoringLanguage: Bool) -> String {
    path.lowercased().split(separator: "/", omittingEmptySubsequences: false).filter {
      !ignoringLanguage || !$0.hasSuffix(".lproj")
    }.joined(separator: "/")
  }

  private func readSettings(
    of native: Object, in project: Object, into target: inout Target, list: (String) -> FontList?
  ) {
    func configurations(of owner: Object) -> [Object] {
      members("buildConfigurations", of: object(owner["buildConfigurationList"] as? String ?? ""))
    }
    var lists: [FontList] = []
    var seen: Set<String> = []
    var platforms: Set<String> = []
    var isKnown = true
    var excluded: Set<String>?
    for configuration in configurations(of: native) {
      var settings = BuildSettings([
        "SRCROOT": folder, "PROJECT_DIR": folder, "SOURCE_ROOT": folder, "TARGET_NAME": target.name,
        "PRODUCT_NAME": target.name, "PROJECT_NAME": FilePath.stem(of: FilePath.parent(of: path)),
      ])
      for layer in configurations(of: project).filter({
        $0["name"] as? String == configuration["name"] as? String
      }) + [configuration] {
        if let base = paths[layer["baseConfigurationReference"] as? String ?? ""] {
          settings.add(fileAt: base)
        }
        if let anchor = paths[layer["baseConfigurationReferenceAnchor"] as? String ?? ""] {
          settings.add(
            fileAt: FilePath.resolve(
              layer["baseConfigurationReferenceRelativePath"] as? String ?? "", against: anchor))
        }
        settings.add(layer["buildSettings"] as? Object ?? [:])
      }
      platforms.formUnion(settings.words(of: "SUPPORTED_PLATFORMS").nonEmpty ?? settings["SDKROOT"])
      // A file that any configuration builds is still the target's.
      excluded = settings.excludedFiles(among: excluded ?? target.sources.union(target.fonts.keys))
      let files = settings["INFOPLIST_FILE"].map { $0.trimmingCharacters(in: ["\""]) }.filter {
        !$0.isEmpty
      }
      if files.isEmpty, settings["GENERATE_INFOPLIST_FILE"] != ["YES"] { isKnown = false }
      for file in files where seen.insert(file).inserted {
        let given = FilePath.resolve(file, against: file.hasPrefix("/") ? "/" : folder)
        if var found = list(spellings[given.lowercased()] ?? given) {
          found.entries = found.entries.map {
            FontList.Entry(name: settings.expanding($0.name), location: $0.location)
          }
          found.macPath = found.macPath.map(settings.expanding)
          lists.append(found)
        } else {
          isKnown = false
        }
      }
      let names = settings.words(of: "INFOPLIST_KEY_" + AppFontKeys.list).filter {
        seen.insert($0).inserted
      }
      let macPath = settings["INFOPLIST_KEY_" + AppFontKeys.macFolder].first
      if !names.isEmpty || macPath != nil && seen.insert(AppFontKeys.macFolder).inserted {
        let location = target.location(
          ofText: "INFOPLIST_KEY_" + (names.isEmpty ? AppFontKeys.macFolder : AppFontKeys.list))
        lists.append(
          FontList(
            location: location, entries: names.map { FontList.Entry(name: $0, location: location) },
            macPath: macPath,
            isIgnoredSetting: true))
      }
    }
    target.sources.subtract(excluded ?? [])
    for path in excluded ?? [] { target.fonts[path] = nil }
    target.platforms = Set(platforms)
    target.lists = isKnown || lists.contains { !$0.entries.isEmpty || $0.hasMacKey } ? lists : nil
  }
}
