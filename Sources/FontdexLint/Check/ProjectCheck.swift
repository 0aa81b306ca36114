import FontdexFormats
import FontdexIndex
import FontdexSupport

/// Finds the font mistakes in an Apple app, by applying each rule to what was read from its files.
package struct ProjectCheck {
  private struct Cause: Hashable {
    let rule: Rule
    let message: String
  }

  /// The findings, in order of file, line and column. Their paths are absolute.
  package private(set) var findings: [Finding] = []
  /// The changes that are certain to put a finding right, and to change nothing else.
  package var corrections: [Correction] { safeCorrections.among(certainCorrections) }
  private var certainCorrections: [Correction] = []
  private let safeCorrections: SafeCorrections
  /// The number of bundled fonts that names were checked against.
  package let fontCount: Int
  /// Whether the folder holds any Swift or Objective-C, or an Xcode project.
  package let hasSources: Bool
  /// The number of font names that were checked.
  package let useCount: Int
  /// The number of calls for a font whose names couldn't be worked out.
  package let unresolvedCount: Int
  /// JavaScript or Dart, if the app is written in that.
  package let unreadLanguages: [String]

  package init(_ project: Project, settings: CheckSettings = CheckSettings()) {
    safeCorrections = SafeCorrections(code: project.code)
    hasSources = !project.code.sourcePaths.isEmpty || !project.targets.isEmpty
    let lists = FontListRule(Programs(project))
    let programs = lists.programs
    let names = NameRule(programs, settings: settings)
    let limits = LimitsRule(project: project)
    unreadLanguages = limits.unreadLanguages
    var exclusions: [String: Bool] = [:]
    func counts(_ location: SourceLocation) -> Bool {
      let isExcluded =
        exclusions[location.file]
        ?? settings.excludes(FilePath.relative(location.file, to: project.folder))
      exclusions[location.file] = isExcluded
      return !isExcluded
    }
    fontCount = project.fonts.all.count {
      !project.fonts.pathsOfDependencies.contains($0.path)
        && (!$0.isWebFont || programs.anyLoads($0.path))
    }
    useCount = names.checked.count(where: counts)
    unresolvedCount = project.code.unresolved.count { counts($0) && !programs.isOfTests($0.file) }

    let shipped = ShippedFontRule(
      programs: programs,
      usedPaths: !unreadLanguages.isEmpty || names.checked.isEmpty ? nil : names.usedPaths)
    let objections =
      lists.objections + names.objections + DuplicateRule(programs: programs).objections()
      + shipped.objections()
      + (names.checked.isEmpty ? [] : CoverageRule(project: project).objections())
      + limits.objections()
    let heard = objections.filter {
      counts($0.location) && !Self.isIgnored($0, by: project.comments[$0.location.file] ?? [])
    }
    for (cause, places) in Dictionary(
      grouping: Self.joining(heard), by: { Cause(rule: $0.rule, message: $0.message) })
    {
      guard let severity = settings.severity(of: cause.rule) else { continue }
      let ordered = places.ordered { ($1.ceiling, $0.location) < ($0.ceiling, $1.location) }
      let others = Set(ordered.map(\.location)).subtracting([ordered[0].location]).ordered()
      findings.append(
        Finding(ordered[0], severity: min(severity, ordered[0].ceiling), otherPlaces: others))
      certainCorrections += ordered.filter { $0.ceiling > .note }.compactMap(\.correction)
    }
    findings.sort { ($0.location, $0.message) < ($1.location, $1.message) }
  }

  /// Gives the objections of one cause one message. Doubts stay apart from what is sure.
  private static func joining(_ objections: [Objection]) -> [Objection] {
    objections.groups { [$0.joint?.before, $0.joint?.after, "\($0.ceiling == .note)"] }.flatMap {
      own -> [Objection] in
      let subjects = own.compactMap(\.joint?.subject).sortedDistinctBytewise
      guard subjects.count > 1, let joint = own[0].joint else { return own }
      return own.map {
        var objection = $0
        objection.message = joint.before + subjects.listed() + joint.after
        return objection
      }
    }
  }

  /// A comment that begins with no rule's code, nor a slip for one, covers every rule.
  private static func isIgnored(_ objection: Objection, by comments: [IgnoreComment]) -> Bool {
    let codes = Rule.all.map(\.code)
    return comments.contains { comment in
      guard comment.line == objection.location.line else { return false }
      let named = comment.words.prefix { !Spelling.nearest(to: $0, among: codes, limit: 1).isEmpty }
      return named.isEmpty || named.contains(where: FoldedName(objection.rule.code).matches)
    }
  }
}
