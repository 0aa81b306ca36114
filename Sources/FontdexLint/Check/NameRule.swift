import FontdexFormats
import FontdexIndex
import FontdexSupport

/// Judges each font name that a project uses: its spelling, and then whether its program loads the font.
struct NameRule {
  private struct Question: Hashable {
    let name: String
    let certainty: NameUse.Certainty
  }

  private(set) var objections: [Objection] = []
  /// The files of the fonts that some name means.
  private(set) var usedPaths: Set<String> = []
  /// The places of the names that were judged.
  private(set) var checked: Set<SourceLocation> = []

  private let programs: Programs
  private let judge: NameJudge
  private var verdicts: [Question: NameVerdict?] = [:]

  init(_ programs: Programs, settings: CheckSettings) {
    let project = programs.project
    self.programs = programs
    judge = NameJudge(fonts: project.fonts.all, registersFiles: programs.registersFiles)
    let loading = LoadingRule(programs: programs)
    var blamed: Set<SourceLocation> = []
    for use in project.code.uses where !programs.isOfTests(use.site.location.file) {
      guard let verdict = verdict(on: use) else { continue }
      let isSpare = isSpareSpelling(use, meaning: verdict.fonts)
      usedPaths.formUnion(verdict.fonts.map(\.path))
      guard verdict.works || verdict.fault != nil else { continue }
      checked.insert(use.parts.last?.location ?? use.location)
      guard !settings.allows(use.name), !isSpare else { continue }
      var found =
        verdict.works
        ? loading.objections(to: use, naming: verdict.fonts) + notes(on: use, naming: verdict.fonts)
        : []
      // One misspelt style literal makes a wrong name with every family that it is joined to.
      if let objection = verdict.fault.flatMap({ objection(to: use, for: $0) }),
        !use.isCombination || blamed.insert(objection.location).inserted
      {
        found.append(objection)
      }
      add(found, of: use)
    }
    for prefix in project.code.prefixes where !programs.isOfTests(prefix.site.location.file) {
      guard let verdict = judge.verdict(onPrefix: prefix.name) else { continue }
      usedPaths.formUnion(verdict.fonts.map(\.path))
      guard !settings.allows(prefix.name),
        let objection = verdict.fault.flatMap({ objection(to: prefix, for: $0) })
      else { continue }
      add([objection], of: prefix)
    }
    for file in project.code.registeredFiles where !programs.isOfTests(file.site.location.file) {
      add(objections(toRegistered: file), of: file)
    }
    usedPaths.formUnion(project.fontsOfPages)
    usedPaths.formUnion(project.code.mentions.flatMap(judge.fonts(named:)).map(\.path))
  }

  private mutating func add(_ found: [Objection], of use: NameUse) {
    guard !found.isEmpty else { return }
    let isLeftOut = programs.isLeftOut(use.site.location.file)
    for var objection in found {
      if isLeftOut { objection.ceiling = .note }
      objections.append(objection)
    }
  }

  /// Whether a name that works is tried first. In a list, that must be the same font's.
  private func isSpareSpelling(_ use: NameUse, meaning fonts: [FontDescriptor]) -> Bool {
    use.triedBefore.flatMap(judge.fonts(named:)).contains { font in
      use.certainty >= .offered
        ? programs.anyLoads(font.path)
        : fonts.contains(font) && judge.fonts(named: use.name).isEmpty
    }
  }

  private mutating func verdict(on use: NameUse) -> NameVerdict? {
    // Interface Builder writes the system font's private names.
    if use.origin == .interface, use.name.hasPrefix(".") { return nil }
    let question = Question(name: use.name, certainty: use.certainty)
    if verdicts[question] == nil {
      verdicts[question] = .some(judge.verdict(on: use.name, certainty: use.certainty))
    }
    return verdicts[question] ?? nil
  }

  private func objection(to use: NameUse, for fault: NameFault) -> Objection? {
    let file = use.site.location.file
    let mayComeFromDependency = programs.mayComeFromDependency(use.name, around: file)
    // A dictionary's keys, such as `regular`, only look a name up, and aren't names themselves.
    let isKey =
      use.certainty < .certain && use.name.first?.isLowercase == true
      || StyleWords(use.name).otherWordCount == 0
    if fault.rule == .unknownName, mayComeFromDependency || isKey { return nil }
    if use.isCombination, fault.rule == .missingWeight || fault.rule == .unknownName { return nil }
    let advice = fault.suggestion.map {
      fault.mayBeAnotherFont
        ? "; bundle that font, or use '\($0)' if you meant it" : "; use '\($0)'"
    }
    var objection = Objection(
      fault.rule, at: fault.suggestion.flatMap { Self.wrongPart(of: use, for: $0) } ?? use.location,
      "'\(use.name)' \(fault.complaint)\(advice ?? "")", atMost: fault.ceiling)
    objection.suggestion = fault.suggestion
    if fault.isCertain, use.parts.count == 1, let name = fault.suggestion {
      objection.correction = Correction(
        location: use.location, old: use.name, new: name, isInCode: use.origin != .interface)
    }
    // The name may belong to a font that the checkout lacks, and only resemble a bundled one.
    if fault.rule == .unknownName || fault.isAbsentStyle {
      let family = use.name.lowercased().prefix(4)
      let unseen = programs.unseenFonts(around: file).filter {
        fault.rule == .unknownName || $0.lowercased().hasPrefix(family)
      }
      if mayComeFromDependency || !unseen.isEmpty { objection.ceiling = .note }
    }
    return objection
  }

  /// Code often tries a TTF and then an OTF, so any extension will do.
  private func objections(toRegistered file: NameUse) -> [Objection] {
    let names = programs.project.fonts.paths.map(FilePath.name(of:))
    let place = file.site.location.file
    guard !names.contains(where: { FilePath.stem(of: $0) == FilePath.stem(of: file.name) }),
      !programs.mayComeFromDependency(file.name, around: place),
      programs.unseenFonts(around: place).isEmpty
    else { return [] }
    let advice =
      Spelling.nearest(to: file.name, among: names, limit: 1).first.map {
        "; did you mean '\($0)'?"
      } ?? ""
    return [
      Objection(
        .missingFile, at: file.location,
        "'\(file.name)' is registered in code, but the project has no such file\(advice)")
    ]
  }

  /// The one literal that is wrong, where a name is made of several.
  private static func wrongPart(of use: NameUse, for name: String) -> SourceLocation? {
    let texts = use.parts.map(\.text)
    let fitting = texts.indices.filter { index in
      let before = texts[..<index].joined()
      return name.hasPrefix(before)
        && name.dropFirst(before.count).hasSuffix(texts[(index + 1)...].joined())
    }
    // A letter that is missing between two parts was lost from the end of the first.
    return fitting.first.map { use.parts[$0].location }
  }

  private func notes(on use: NameUse, naming named: [FontDescriptor]) -> [Objection] {
    guard let font = named.first else { return [] }
    var notes: [Objection] = []
    if named.allSatisfy({ $0.postScriptName == use.name && $0.postScriptNameIsDerived }) {
      notes.append(
        Objection(
          .derivedName, at: use.location,
          "\(font.fileName) doesn't spell out '\(use.name)'; Apple's rule for it is only inferred, so try it on a device"
        ))
    }
    if let weight = use.weight, use.certainty == .certain {
      let prefix = font.postScriptName.prefix { $0 != "-" } + "-"
      let family = programs.project.fonts.all.filter {
        ($0.family == font.family || $0.postScriptName.hasPrefix(prefix))
          && programs.anyLoads($0.path)
      }
      if !family.isEmpty,
        !family.contains(where: {
          $0.weightRange?.contains(weight) == true
            || abs($0.weight.rawValue - weight.rawValue) < 100
        })
      {
        notes.append(
          Objection(
            .missingWeight, at: use.site.location,
            "\(font.family) is asked for in weight \(weight.rawValue), which none of its loaded files has"
          ))
      }
    }
    return notes
  }
}
