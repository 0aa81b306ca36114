import Fontdex
import FontdexSupport

/// Finds bundled fonts that have the same PostScript name, and says which one to keep.
struct DuplicateRule {
  let project: Project
  /// The paths that are listed in `UIAppFonts` or registered in code.
  let loaded: Set<String>
  /// The folders that hold a `UIAppFonts` list.
  private let targets: Set<String>

  init(project: Project, loaded: Set<String>) {
    self.project = project
    self.loaded = loaded
    targets = Set(project.sources.listed.map { FilePath.parent(of: $0.location.file) })
  }

  /// Gives at most one finding for a file, however many of its names are taken.
  func findings() -> [Finding] {
    let byName = Dictionary(grouping: project.fonts.bundled, by: \.postScriptName)
    var findings: [Finding] = []
    var reported: Set<String> = []
    for (name, claimants) in byName.sorted(by: { $0.key < $1.key }) {
      let ranked = claimants.sorted(by: isBetterToKeep)
      let kept = ranked[0]
      for other in ranked.dropFirst() where clashes(other, with: kept) {
        guard reported.insert(other.path).inserted else { continue }
        findings.append(finding(for: name, keeping: kept, removing: other))
      }
    }
    return findings
  }

  /// Prefers the newer font and, of two with the same version, the one that the app loads.
  private func isBetterToKeep(_ font: FontDescriptor, than other: FontDescriptor) -> Bool {
    let isSameVersion = FontVersion(font.version) == FontVersion(other.version)
    let isLoaded = loaded.contains(font.path)
    if isSameVersion, isLoaded != loaded.contains(other.path) { return isLoaded }
    return Duplicates.isNewer(font, than: other)
  }

  private func clashes(_ font: FontDescriptor, with other: FontDescriptor) -> Bool {
    let isSameFile = project.fonts.identities[font.path] == project.fonts.identities[other.path]
    return !isSameFile && !areInSeparateTargets(font, other)
  }

  /// Whether two fonts lie beside different `UIAppFonts` lists. An app and its widget each have
  /// their own list, and may each have their own copy of a font.
  private func areInSeparateTargets(_ one: FontDescriptor, _ other: FontDescriptor) -> Bool {
    let owners = [one, other].compactMap { font in
      targets.filter { FilePath.contains($0, font.path) }.max()
    }
    return Set(owners).count == 2
  }

  private func finding(
    for name: String, keeping kept: FontDescriptor, removing other: FontDescriptor
  ) -> Finding {
    let newer = FontVersion(kept.version)
    let older = FontVersion(other.version)
    let why = newer > older ? ", which is newer (\(newer.number) against \(older.number))," : ""
    let keptPath = FilePath.relative(kept.path, to: project.folder)
    let otherPath = FilePath.relative(other.path, to: project.folder)
    let caution =
      other.style == kept.style ? "" : ", or rename it if you need its style, \(other.style)"
    return Finding(
      .duplicateName, at: SourceLocation(file: other.path),
      "two bundled fonts have the PostScript name '\(name)'; keep \(keptPath)\(why) and remove \(otherPath)\(caution)"
    )
  }
}
