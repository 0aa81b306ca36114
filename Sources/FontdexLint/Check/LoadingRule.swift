import FontdexFormats
import FontdexIndex
import FontdexSupport

/// Judges whether the program that asks for a font by its right name has that font, and loads it.
struct LoadingRule {
  let programs: Programs
  /// For each program's number and name, the sources that have the name.
  private let mentions: Locked<[String: [String]]> = Locked([:])

  init(programs: Programs) { self.programs = programs }

  func objections(to use: NameUse, naming named: [FontDescriptor]) -> [Objection] {
    guard !named.isEmpty, use.origin != .generator, use.origin != .declaration,
      !AppleSystemFonts.contains(use.name)
    else {
      return []
    }
    let owners = programs.all.filter { $0.compiles(use.site.location.file) }
    guard !owners.isEmpty, owners.allSatisfy({ $0.target.lists != nil }) else {
      return objectionsWithoutTargets(to: use, naming: named)
    }
    let failing = owners.filter { program in
      !named.contains { programs.loads($0.path, in: program) }
    }
    // Code that several programs share may never run in some of them.
    let isShared = failing.count < owners.count && use.isAlternative
    let concerned =
      failing.count == owners.count
      ? failing.filter { owners.count == 1 || reaches(use, $0) }.nonEmpty ?? [failing[0]]
      : failing.filter {
        reaches(use, $0) || isTwin($0, ofOneOf: owners, failing: failing, for: use)
      }
    return concerned.map { program in
      var found = objection(to: use, naming: named, in: program, isShared: isShared)
      if failing.count < owners.count, !reaches(use, program) {
        found.ceiling = min(found.ceiling, .warning)
      }
      return found
    }
  }

  /// Whether it is the same app for another system, and names the code that they share, which no `#if` keeps out.
  private func isTwin(
    _ program: Program, ofOneOf owners: [Program], failing: [Program], for use: NameUse
  ) -> Bool {
    let path = use.site.location.file
    guard program.target.isApp, program.target.statesPlatform,
      program.target.sources.contains(path),
      owners.contains(where: { other in
        other.target.isApp && other.target.statesPlatform
          && other.target.platforms.isDisjoint(with: program.target.platforms)
          && !failing.contains { $0.number == other.number }
      }),
      use.site.entrance.allSatisfy({ sources(of: program, mentioning: $0).contains { $0 != path } }
      ),
      let file = try? TextFile(path: path)
    else { return false }
    let lines = file.bytes[..<(file.offset(ofLine: use.site.location.line) ?? 0)].split(
      separator: 0x0A
    ).map { $0.drop { $0 <= 0x20 } }
    return lines.count { $0.starts(with: "#if".utf8) }
      <= lines.count { $0.starts(with: "#endif".utf8) }
  }

  private func objection(
    to use: NameUse, naming named: [FontDescriptor], in program: Program, isShared: Bool
  ) -> Objection {
    let loadsNone = !programs.project.fonts.paths.contains { programs.loads($0, in: program) }
    let name = program.target.name
    var use = use
    use.isAlternative = isShared
    guard let font = named.first(where: { programs.has($0.path, in: program) }) else {
      let message =
        "\(named[0].fileName) has '\(named[0].postScriptName)', which the target \(name) uses but doesn't copy"
      return objection(
        .notCopied, to: use, font: named[0], message,
        jointly: ("the target \(name) uses but doesn't copy ", ""), loadsNone: loadsNone)
    }
    let macPath =
      program.target.isForDevices ? nil : program.target.lists?.lazy.compactMap(\.macPath).first
    let omission =
      macPath.map { "copies into '\($0)', its \(AppFontKeys.macFolder)," }
      ?? (program.target.isForDevices
        ? "lists in \(AppFontKeys.list)" : "has on an \(AppFontKeys.macFolder)")
    let hint =
      program.hasMacKey && !program.target.isForMac
      ? "; only a Mac reads \(AppFontKeys.macFolder)" : ""
    let message =
      "'\(font.postScriptName)' is in \(font.fileName), which the target \(name) neither \(omission) nor registers in code\(hint)"
    return objection(
      .notRegistered, to: use, font: font, message,
      jointly: (
        "the target \(name) uses ", ", which it neither \(omission) nor registers in code\(hint)"
      ), loadsNone: loadsNone)
  }

  private func sources(of program: Program, mentioning name: String) -> [String] {
    let key = "\(program.number) \(name)"
    if let known = mentions.withValue({ $0[key] }) { return known }
    let paths = TextFile.map(Array(program.target.sources), holding: name) { $0.path }
    mentions.withValue { $0[key] = paths }
    return paths
  }

  private func reaches(_ use: NameUse, _ program: Program) -> Bool {
    !use.site.entrance.isEmpty
      && programs.project.entrances[program.number]?.isSuperset(of: use.site.entrance) == true
  }

  private func objectionsWithoutTargets(to use: NameUse, naming named: [FontDescriptor])
    -> [Objection]
  {
    let font = named[0]
    if named.allSatisfy({ isLeftOutOfItsPackage($0.path) }) {
      let message =
        "\(font.fileName) has '\(font.postScriptName)', but Package.swift doesn't have it among a target's resources"
      return [
        objection(
          .notCopied, to: use, font: font, message,
          jointly: (
            "", " are used, but Package.swift doesn't have them among a target's resources"
          ), loadsNone: true)
      ]
    }
    guard !named.contains(where: { programs.anyLoads($0.path) }) else { return [] }
    let listing =
      programs.project.code.usesOnlyAppKit
      ? "on an \(AppFontKeys.macFolder)" : "listed in \(AppFontKeys.list)"
    let message =
      "'\(font.postScriptName)' is in \(font.fileName), which is neither \(listing) nor registered in code"
    var objection = objection(
      .notRegistered, to: use, font: font, message,
      jointly: ("", " are used, but neither \(listing) nor registered in code"),
      loadsNone: !programs.project.fonts.paths.contains(where: programs.anyLoads))
    // A package alone can't show what the app that uses it registers.
    if programs.all.isEmpty, programs.project.otherLists.isEmpty,
      programs.package(holding: font.path) != nil
    {
      objection.ceiling = min(objection.ceiling, .warning)
    }
    // The list may be in a file that is generated, or can't be read.
    if programs.targets(around: use.site.location.file).contains(where: {
      $0.kind == .program && $0.lists == nil
    }), programs.project.otherLists.isEmpty {
      objection.ceiling = .note
    }
    return [objection]
  }

  private func isLeftOutOfItsPackage(_ path: String) -> Bool {
    guard let package = programs.package(holding: path),
      FilePath.contains(FilePath.join(package.folder, "Sources"), path)
    else { return false }
    return !package.mayBundle(path) && !programs.listedElsewhere.contains(path)
      && !programs.project.targets.contains { $0.fonts[path] != nil }
      && programs.project.files.paths(endingIn: "podspec").isEmpty
  }

  /// A single case of an enum may be unused, but not all of them. Interface Builder may register
  /// the fonts of a storyboard by itself.
  private func objection(
    _ rule: Rule, to use: NameUse, font: FontDescriptor, _ message: String,
    jointly: (before: String, after: String), loadsNone: Bool
  ) -> Objection {
    let isSure =
      use.certainty == .certain && !use.isAlternative || use.certainty >= .offered && loadsNone
    let libraryMayRegisterIt =
      programs.namesFile(at: font.path) && !programs.registersFiles
      && programs.project.otherLists.isEmpty
    var ceiling: Severity {
      if !isSure || libraryMayRegisterIt { return .note }
      return use.origin == .interface && rule == .notRegistered ? .warning : .error
    }
    let isSpelledNearby =
      use.certainty == .certain && use.parts.count == 1
      && use.location.file == use.site.location.file
    var objection = Objection(
      rule, at: isSpelledNearby ? use.location : use.site.location, message, atMost: ceiling)
    objection.joint = .init(subject: font.fileName, before: jointly.before, after: jointly.after)
    return objection
  }
}
