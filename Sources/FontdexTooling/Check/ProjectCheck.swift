import Fontdex

/// Finds the font mistakes in an Apple app, by applying each rule to what was read from its files.
package struct ProjectCheck {
  /// The findings, in order of file, line and column. Their paths are absolute.
  package let findings: [Finding]
  /// The number of bundled fonts that names were checked against.
  package let fontCount: Int
  /// The number of font names that were checked.
  package let useCount: Int

  /// Judges a project. The `allowed` font names come from elsewhere, and give no finding.
  package init(_ project: Project, allowing allowed: [String]) {
    let sources = project.sources
    let fonts = project.fonts
    let entries = sources.listed.map(FontListRule(project: project).verdict(on:))
    let registered = sources.registration.registered(among: Set(fonts.bundled.map(\.path)))
    let loaded = registered.union(entries.flatMap(\.paths))
    let names = NameRule(
      fonts: fonts.all, loaded: loaded, allowed: Set(allowed.map(FoldedName.init(_:))))

    var found = entries.compactMap(\.finding)
    found += names.findings(for: sources.uses)
    found += DuplicateRule(project: project, loaded: loaded).findings()
    found += EmbeddingRule(fonts: fonts).findings()
    found += CoverageRule(project: project).findings()
    found += UnreadableFileRule(project: project, loaded: loaded).findings()
    findings = Set(found).sorted { $0.precedes($1) }
    fontCount = fonts.bundled.count
    useCount = sources.uses.count
  }
}
