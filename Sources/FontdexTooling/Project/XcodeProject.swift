import Fontdex
import FontdexSupport
import Foundation

/// Reads the targets of a `project.pbxproj`.
struct XcodeProject {
  private typealias Object = [String: Any]

  private static let sourceExtensions: Set<String> = ["swift", "m", "mm", "storyboard", "xib"]

  /// Their libraries are positions in this array.
  private(set) var targets: [Target] = []
  /// The addresses of the packages that it fetches.
  private(set) var packages: [String] = []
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
      kind: type.contains("test") ? .test : isProgram ? .program : .library)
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
    guard let root = paths[id] else { return }
    let sets = members("exceptions", of: object(id))
    let phases = ids("buildPhases", of: object(targetID))
    func exceptions(where isWanted: (Object) -> Bool) -> Set<String> {
      Set(
        sets.filter(isWanted).flatMap { ids("membershipExceptions", of: $0) }.map {
          $0.hasPrefix("/Localized:")
            ? "/" + FilePath.name(of: $0) : FilePath.resolve($0, against: root)
        })
    }
    let flipped = exceptions { $0["target"] as? String == targetID }
    let added = exceptions { phases.contains($0["buildPhase"] as? String ?? "") }
    guard isOwn || !flipped.isEmpty || !added.isEmpty else { return }
    let wholeFolders = ids("explicitFolders", of: object(id)).map {
      FilePath.resolve($0, against: root)
    }
    for path in files.paths(in: root) {
      let suffix = FilePath.fileExtension(of: path)
      guard Self.sourceExtensions.contains(suffix) || ProjectFonts.extensions.contains(suffix)
      else { continue }
      let folders = sequence(first: path) {
        $0.utf8.count > root.utf8.count ? FilePath.parent(of: $0) : nil
      }
      let isFlipped =
        !flipped.isEmpty
        && (folders.contains(where: flipped.contains)
          || flipped.contains("/" + FilePath.name(of: path)))
      guard isOwn != isFlipped || added.contains(path) else { continue }
      if Self.sourceExtensions.contains(suffix) {
        target.sources.insert(path)
      } else {
        let whole = folders.first { wholeFolders.contains($0) || $0.hasSuffix(".bundle") } ?? path
        target.fonts[path] = FilePath.relative(path, to: FilePath.parent(of: whole))
      }
    }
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
      let files = settings["INFOPLIST_FILE"].map { $0.trimmingCharacters(in: ["\""]) }.filter {
        !$0.isEmpty
      }
      if files.isEmpty, settings["GENERATE_INFOPLIST_FILE"] != ["YES"] { isKnown = false }
      for file in files where seen.insert(file).inserted {
        let given = FilePath.resolve(file, against: file.hasPrefix("/") ? "/" : folder)
        if let found = list(spellings[given.lowercased()] ?? given) {
          lists.append(found)
        } else {
          isKnown = false
        }
      }
      let names = settings.words(of: "INFOPLIST_KEY_" + FontList.key).filter {
        seen.insert($0).inserted
      }
      let hasMacKey = !settings["INFOPLIST_KEY_" + FontList.macKey].isEmpty
      if !names.isEmpty || hasMacKey {
        let location = locationOfSetting()
        lists.append(
          FontList(
            location: location, entries: names.map { FontList.Entry(name: $0, location: location) },
            hasMacKey: hasMacKey))
      }
    }
    target.lists = isKnown || lists.contains { !$0.entries.isEmpty || $0.hasMacKey } ? lists : nil
    target.isForMac = platforms.contains { $0.hasPrefix("macosx") }
    target.isForDevices = platforms.isEmpty || platforms.contains { !$0.hasPrefix("macosx") }
  }

  private func locationOfSetting() -> SourceLocation {
    guard let file = try? TextFile(path: path),
      let offset = file.bytes.position(of: "INFOPLIST_KEY_" + FontList.key)
    else {
      return SourceLocation(file: path)
    }
    return file.location(at: offset)
  }
}
