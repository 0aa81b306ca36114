import FontdexFormats
import FontdexIndex
import FontdexSupport

/// Judges the entries of `UIAppFonts`: each must name a font file that its target copies and iOS loads.
struct FontListRule {
  private(set) var programs: Programs
  private(set) var objections: [Objection] = []

  private var project: Project { programs.project }

  /// Also notes in `programs` which files the lists mean.
  init(_ programs: Programs) {
    self.programs = programs
    for (index, program) in programs.all.enumerated() {
      for list in program.target.lists ?? [] {
        let isRead = program.target.isForDevices
        self.programs.all[index].listed.formUnion(judge(list, of: program, objects: isRead))
        if list.isIgnoredSetting {
          objectToSetting(
            list, besides: program.target.lists ?? [], registration: program.registration)
        }
        guard program.target.isForMac, !program.hasMacKey, !list.entries.isEmpty,
          !program.registration.isInCode
        else { continue }
        objectToKey(
          of: list, because: "\(program.target.name) is built for the Mac\(isRead ? " too" : "")",
          atMost: isRead ? .note : .error)
      }
    }
    let areTargetsKnown =
      !programs.all.isEmpty && programs.all.allSatisfy { $0.target.lists != nil }
    for list in project.otherLists {
      // A property list outside every target is unused, or a template for one that is checked.
      self.programs.listedElsewhere.formUnion(judge(list, of: nil, objects: !areTargetsKnown))
      if list.isIgnoredSetting, !areTargetsKnown {
        objectToSetting(list, besides: project.otherLists, registration: nil)
      }
      guard !areTargetsKnown, !list.entries.isEmpty,
        !project.otherLists.contains(where: \.hasMacKey), !programs.registersFiles,
        list.isPlainlyForMac || project.code.usesOnlyAppKit
      else { continue }
      objectToKey(
        of: list,
        because: list.isPlainlyForMac ? "this is a Mac app's list" : "the code uses NSFont",
        atMost: .error)
    }
  }

  /// The setting does no harm where the fonts are loaded in another way too.
  private mutating func objectToSetting(
    _ setting: FontList, besides lists: [FontList], registration: Registration?
  ) {
    let real = lists.filter { !$0.isIgnoredSetting }
    let listed = Set(real.flatMap(\.entries).map(\.name))
    let isHarmless =
      setting.entries.isEmpty
      ? real.contains(where: \.hasMacKey) || registration?.isInCode ?? programs.registersFiles
      : setting.entries.allSatisfy {
        listed.contains($0.name) || registration?.covers($0.name) ?? programs.registersFiles
      }
    let key = setting.entries.isEmpty ? AppFontKeys.macFolder : AppFontKeys.list
    objections.append(
      Objection(
        .ignoredSetting, at: setting.location,
        "Xcode makes no key from INFOPLIST_KEY_\(key), so it registers no font; put \(key) in an Info.plist file",
        atMost: isHarmless ? .note : .error))
  }

  private mutating func objectToKey(
    of list: FontList, because reason: String, atMost ceiling: Severity
  ) {
    objections.append(
      Objection(
        .wrongListKey, at: list.location,
        "\(reason), and macOS doesn't read UIAppFonts; add ATSApplicationFontsPath", atMost: ceiling
      ))
  }

  /// Returns the files that the list means.
  private mutating func judge(_ list: FontList, of program: Program?, objects: Bool) -> Set<String>
  {
    var meant: Set<String> = []
    var found: [Objection] = []
    var absent: [FontList.Entry] = []
    var uncopied: [FontList.Entry] = []
    for entry in list.entries where !entry.name.contains("$") {
      if let program, let (paths, objection) = match(entry, amongCopiesOf: program) {
        meant.formUnion(paths)
        found += objection
      } else if let (paths, objection) = match(entry, amongFilesByName: program != nil) {
        meant.formUnion(paths)
        if let program, !mayArriveOtherwise(entry, at: paths, in: program) {
          uncopied.append(entry)
        } else {
          found += objection
        }
      } else if let font = likelyFont(forFileName: FilePath.name(of: entry.name)) {
        meant.insert(font.path)
        found.append(
          objection(
            .missingFile, entry, "is listed in UIAppFonts, but the project has no such file",
            use: font.fileName))
      } else if !programs.mayComeFromDependency(entry.name, around: list.location.file),
        program?.target.mayCopyOthers != true,
        !isInAnotherBundle(entry)
      {
        absent.append(entry)
      }
    }
    func group(_ entries: [FontList.Entry], _ rule: Rule, one: String, many: String) {
      let names = entries.map { "'\($0.name)'" }.listed()
      found += entries.map {
        Objection(rule, at: $0.location, "\(names) \(entries.count == 1 ? one : many)")
      }
    }
    group(
      absent, .missingFile, one: "is listed in UIAppFonts, but the project has no such file",
      many: "are listed in UIAppFonts, but the project has no such files")
    let name = program?.target.name ?? ""
    group(
      uncopied, .notCopied,
      one:
        "is listed in UIAppFonts, but the target \(name) doesn't copy it; add it to the target's resources",
      many:
        "are listed in UIAppFonts, but the target \(name) doesn't copy them; add them to the target's resources"
    )
    if objects { objections += found }
    return meant
  }

  private func match(_ entry: FontList.Entry, amongCopiesOf program: Program) -> (
    [String], [Objection]
  )? {
    let copies = program.target.fonts.ordered { $0.key < $1.key }
    if let paths = copies.filter({ $0.value == entry.name }).map(\.key).nonEmpty {
      return (paths, loadingFaults(of: entry, at: paths[0]))
    }
    let name = FilePath.name(of: entry.name)
    if let (path, place) = copies.first(where: { FilePath.name(of: $0.value) == name }) {
      var doubt = objection(
        .missingFile, entry, "lies at another path in the bundle, where iOS may not look",
        use: place)
      doubt.ceiling = .note
      doubt.correction = nil
      return ([path], [doubt])
    }
    return copies.first { $0.value.lowercased() == entry.name.lowercased() }.map { path, place in
      (
        [path],
        [
          objection(
            .fileCase, entry, "differs in case from the file, which matters on a device", use: place
          )
        ]
      )
    }
  }

  /// Xcode flattens groups, so a bare file name matches in any folder.
  private func match(_ entry: FontList.Entry, amongFilesByName ignoresFolders: Bool) -> (
    [String], [Objection]
  )? {
    let name =
      ignoresFolders || isInAnotherBundle(entry) ? FilePath.name(of: entry.name) : entry.name
    let files = project.fonts.paths
    if let paths = files.filter({ $0.hasSuffix("/" + name) }).nonEmpty {
      return (paths, loadingFaults(of: entry, at: paths[0]))
    }
    return files.first { $0.lowercased().hasSuffix("/" + name.lowercased()) }.map { path in
      let right = entry.name.dropLast(name.count) + path.suffix(name.count)
      return (
        [path],
        [
          objection(
            .fileCase, entry, "differs in case from the file, which matters on a device",
            use: String(right))
        ]
      )
    }
  }

  private func isInAnotherBundle(_ entry: FontList.Entry) -> Bool {
    entry.name.contains(".bundle/") || entry.name.contains(".framework/")
  }

  /// An entry that loads nothing does no harm where a library registers the same font.
  private func mayArriveOtherwise(_ entry: FontList.Entry, at paths: [String], in program: Program)
    -> Bool
  {
    program.target.mayCopyOthers || isInAnotherBundle(entry)
      || paths.contains {
        project.fonts.pathsOfDependencies.contains($0) || programs.loads($0, in: program)
      }
  }

  /// Says why iOS may not load the file that an entry names.
  private func loadingFaults(of entry: FontList.Entry, at path: String) -> [Objection] {
    guard let font = project.fonts.byPath[path]?.first else {
      return project.fonts.unreadable[path].map {
        [objection(.unreadableFont, entry, "can't be loaded: \($0)")]
      } ?? []
    }
    let format = font.container.format
    guard format.isRefused(by: .iOSApp) else { return [] }
    return [
      format.isWebFont
        ? objection(
          .webFont, entry,
          "is a \(format.displayName) file, which iOS is seen to load but Apple doesn't support; bundle a TTF or OTF"
        )
        : objection(
          .unsupportedFormat, entry,
          "is a \(format.displayName) file, which iOS doesn't load; bundle a TTF or OTF")
    ]
  }

  /// The font that was probably meant by the name of a file that doesn't exist. One that is listed
  /// already is another file.
  private func likelyFont(forFileName name: String) -> FontDescriptor? {
    let lists = project.otherLists + project.targets.flatMap { $0.lists ?? [] }
    let siblings = Set(
      lists.filter { $0.entries.contains { FilePath.name(of: $0.name) == name } }.flatMap(\.entries)
        .map(\.name))
    let fonts = project.fonts.all.filter { !$0.isWebFont && !siblings.contains($0.fileName) }
    let stem = FilePath.stem(of: name)
    let near = Spelling.nearest(to: name, among: fonts.map(\.fileName), limit: 1).first
    return fonts.first { FoldedName(FilePath.stem(of: $0.path)) == FoldedName(stem) } ?? fonts.first
    { $0.postScriptName == stem }
      ?? fonts.first { $0.fileName == near }
  }

  private func objection(
    _ rule: Rule, _ entry: FontList.Entry, _ fault: String, use name: String? = nil
  ) -> Objection {
    var objection = Objection(
      rule, at: entry.location, "'\(entry.name)' \(fault)\(name.map { "; use '\($0)'" } ?? "")")
    objection.suggestion = name
    // A TTF and an OTF of one name are one font.
    if let name,
      rule == .fileCase || FilePath.stem(of: name) == entry.name
        || TypingSlip.explains(FilePath.stem(of: entry.name), for: FilePath.stem(of: name))
          && Spelling.distance(Array(name.utf8), Array(entry.name.utf8), atMost: 1) != nil
    {
      objection.correction = Correction(location: entry.location, old: entry.name, new: name)
    }
    return objection
  }
}
