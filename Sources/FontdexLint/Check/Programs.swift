import FontdexIndex
import FontdexSupport

/// An app or an extension, with the libraries that run in its process.
struct Program {
  let number: Int
  let target: Target
  let libraries: [Target]
  var registration: Registration = Registration()
  /// The files that its list means. They count even where an entry is faulty, so that one mistake
  /// gives one finding.
  var listed: Set<String> = []

  var hasMacKey: Bool { target.lists?.contains(where: \.hasMacKey) == true }

  func isOnMacPath(_ path: String) -> Bool {
    guard hasMacKey, target.isForMac || !target.statesPlatform else { return false }
    guard let place = target.fonts[path] else { return target.mayCopyOthers }
    return target.mayCopyOthers || target.lists?.contains { $0.hasOnMacPath(place) } == true
  }

  func compiles(_ path: String) -> Bool {
    target.sources.contains(path) || libraries.contains { $0.sources.contains(path) }
  }
}

/// Which fonts each of a project's programs has, and loads.
struct Programs {
  let project: Project
  var all: [Program] = []
  /// The files that the lists of no target mean.
  var listedElsewhere: Set<String> = []
  private var anyRegistration: Registration = Registration()
  private var selfRegistered: Set<String> = []
  private var hasGenerator: Bool = false
  /// The folders, just below a project's own, in which it compiles something.
  private var builtFolders: Set<String> = []

  var registersFiles: Bool { anyRegistration.isInCode || anyRegistration.coversAll }

  init(_ project: Project) {
    self.project = project
    let targets = project.targets
    for number in targets.indices where targets[number].kind == .program {
      var reached: Set<Int> = []
      var pending = targets[number].libraries
      while let next = pending.popLast() {
        if reached.insert(next).inserted { pending += targets[next].libraries }
      }
      all.append(
        Program(
          number: number, target: targets[number], libraries: reached.ordered().map { targets[$0] })
      )
    }
    for (path, registration) in project.code.registrations where !isOfTests(path) {
      anyRegistration.add(registration)
      // Code that no program is seen to compile, such as a package's, may be in any of them.
      let isShared = !all.contains { $0.compiles(path) }
      for index in all.indices where isShared || all[index].compiles(path) {
        all[index].registration.add(registration)
      }
    }
    for index in all.indices {
      let target = all[index].target
      let names = Set(
        project.code.interfaceFiles.filter { target.sources.contains($0.key) }.values.joined())
      all[index].listed.formUnion(target.fonts.filter { names.contains($0.value) }.keys)
    }
    let generated = Set(project.code.uses.filter { $0.origin == .generator }.map(\.name))
    selfRegistered = Set(
      project.fonts.all.filter { generated.contains($0.postScriptName) }.map(\.path))
    for target in targets {
      for folder in Set(target.sources.map(FilePath.parent(of:)))
      where folder != target.folder && FilePath.contains(target.folder, folder) {
        builtFolders.insert(
          FilePath.join(
            target.folder, String(FilePath.relative(folder, to: target.folder).prefix { $0 != "/" })
          ))
      }
    }
    hasGenerator =
      !(project.files.paths(named: "project.yml") + project.files.paths(endingIn: "podspec"))
      .isEmpty
  }

  func isOfTests(_ path: String) -> Bool {
    let owners = project.targets.filter { $0.sources.contains(path) }
    return owners.isEmpty ? project.files.isOfTests(path) : owners.allSatisfy { $0.kind == .test }
  }

  /// Whether a source file lies among the code of an Xcode project that leaves it out.
  func isLeftOut(_ path: String) -> Bool {
    !hasGenerator && !["h", "pch", "json", "xcconfig"].contains(FilePath.fileExtension(of: path))
      && (builtFolders.contains { FilePath.contains($0, path) }
        || project.targets.contains { $0.folder == FilePath.parent(of: path) })
      && package(holding: path) == nil
      && !project.targets.contains { $0.sources.contains(path) }
  }

  /// The targets that run a file's code; if none is seen to, those of the nearest project above it.
  func targets(around path: String) -> [Target] {
    if let owners = all.filter({ $0.compiles(path) }).nonEmpty {
      return owners.flatMap { [$0.target] + $0.libraries }
    }
    let above = project.targets.filter { $0.kind != .test && FilePath.contains($0.folder, path) }
    let nearest = above.map(\.folder.count).max()
    return above.filter { $0.folder.count == nearest }
  }

  /// Whether the dependencies of a file's own project aren't installed.
  func lacksDependencies(around path: String) -> Bool {
    let folders = targets(around: path).map(\.folder)
    return project.uninstalled.contains { missing in
      let folder = FilePath.parent(of: missing.manifest)
      return FilePath.contains(folder, path) || folders.contains(folder)
    }
  }

  /// Whether a font or a file of that name may come from such a dependency. A family that the app bundles itself doesn't.
  func mayComeFromDependency(_ name: String, around path: String) -> Bool {
    func family(_ name: String) -> FoldedName {
      FoldedName(String(FilePath.stem(of: name).prefix { $0 != "-" }))
    }
    guard lacksDependencies(around: path) else { return false }
    let wanted = family(name)
    return !project.fonts.all.contains {
      [family($0.postScriptName), family($0.path)].contains(wanted) && isShipped($0.path)
    }
  }

  /// The names of the fonts and font packages that a file's program has, but that can't be seen.
  func unseenFonts(around path: String) -> [String] {
    let targets = targets(around: path)
    let placeholders = project.fonts.placeholders.filter { font in
      targets.isEmpty || targets.contains { FilePath.contains($0.folder, font) }
    }
    let packages =
      (targets.flatMap(\.packages)
      + (package(holding: path).map { [$0] } ?? project.manifests).flatMap(\.packages)).filter {
        address in
        ["font", "typo", "design", "theme", "brand"].contains(
          where: FilePath.name(of: address).lowercased().contains)
      }
    return (LimitsRule.absentFonts(of: targets, among: project.fonts) + placeholders + packages)
      .map(FilePath.name(of:))
  }

  func package(holding path: String) -> PackageManifest? {
    project.manifests.filter { FilePath.contains($0.folder, path) }.max {
      $0.folder.count < $1.folder.count
    }
  }

  /// Whether a font comes with a package or a dependency, which any program may use.
  func comesWithLibrary(_ path: String) -> Bool {
    if project.fonts.pathsOfDependencies.contains(path)
      || package(holding: path)?.mayBundle(path) == true
    {
      return true
    }
    if path.contains(".xcassets/") { return true }
    // A framework of another project can't be traced to the programs that embed it.
    return project.targets.contains { library in
      library.kind == .library && library.fonts[path] != nil
        && !all.contains { $0.libraries.contains { $0.name == library.name } }
    }
  }

  func has(_ path: String, in program: Program) -> Bool {
    program.target.fonts[path] != nil || program.target.mayCopyOthers
      || program.libraries.contains { $0.fonts[path] != nil }
      || comesWithLibrary(path)
  }

  func loads(_ path: String, in program: Program) -> Bool {
    program.listed.contains(path) || selfRegistered.contains(path)
      || project.fonts.pathsOfDependencies.contains(path)
      || has(path, in: program) && (program.registration.covers(path) || program.isOnMacPath(path))
  }

  /// For code whose program isn't known.
  func anyLoads(_ path: String) -> Bool {
    listedElsewhere.contains(path) || selfRegistered.contains(path)
      || project.fonts.pathsOfDependencies.contains(path)
      || anyRegistration.covers(path) || project.otherLists.contains { $0.hasMacKey || !$0.isWhole }
      || all.contains { loads(path, in: $0) }
  }

  /// Whether code spells out a font's whole file name, perhaps for a library that registers it.
  func namesFile(at path: String) -> Bool {
    anyRegistration.namedFiles.contains(FilePath.name(of: path))
  }

  /// Whether a font of the project's own ends up in an app.
  func isShipped(_ path: String) -> Bool {
    guard !project.fonts.pathsOfDependencies.contains(path), !project.files.isOfTests(path) else {
      return false
    }
    return all.isEmpty
      ? anyLoads(path)
      : listedElsewhere.contains(path) && all.contains { $0.target.lists == nil }
        || all.contains {
          $0.target.fonts[path] != nil || $0.libraries.contains { $0.fonts[path] != nil }
        } || comesWithLibrary(path)
  }
}
