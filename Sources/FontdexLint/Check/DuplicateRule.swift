import FontdexFormats
import FontdexIndex
import FontdexSupport

/// Finds fonts of one bundle that have the same PostScript name, and says which one to keep.
struct DuplicateRule {
  let programs: Programs

  private var project: Project { programs.project }

  /// Gives at most one objection for a file, however many of its names are taken.
  func objections() -> [Objection] {
    var objections: [Objection] = []
    var reported: Set<String> = []
    for (paths, isLoaded) in bundles() {
      let fonts = paths.ordered().flatMap { project.fonts.byPath[$0] ?? [] }.filter {
        !$0.isWebFont
      }
      for (name, claimants) in Dictionary(grouping: fonts, by: \.postScriptName).ordered(by: {
        $0.key < $1.key
      }) {
        let ranked = BestCopy.ranked(claimants) { isLoaded($0.path) }
        let statuses = project.fonts.statuses
        for other in ranked.dropFirst()
        where statuses[other.path]?.identity != statuses[ranked[0].path]?.identity
          && !isOnlyForPages(other.path, isLoaded) && !isOnlyForPages(ranked[0].path, isLoaded)
          && reported.insert(other.path).inserted
        {
          // A copy that nothing loads can't clash. It may be there for a web view.
          let isSpare =
            (!isLoaded(other.path) || !isLoaded(ranked[0].path))
            && (FontVersion(other.version) == FontVersion(ranked[0].version)
              && !programs.all.isEmpty || isInSubfolder(other.path)
              || isInSubfolder(ranked[0].path) && !isLoaded(ranked[0].path))
          var objection = objection(to: other, keeping: ranked[0], name: name)
          if isSpare { objection.ceiling = .note }
          objections.append(objection)
        }
      }
    }
    return objections
  }

  private func isOnlyForPages(_ path: String, _ isLoaded: (String) -> Bool) -> Bool {
    project.fontsOfPages.contains(path) && !isLoaded(path)
  }

  private func isInSubfolder(_ path: String) -> Bool {
    programs.all.contains { $0.target.fonts[path]?.contains("/") == true }
  }

  /// Without targets, only the fonts of one folder, of which some are loaded, are sure to share a bundle.
  private func bundles() -> [(paths: [String], isLoaded: (String) -> Bool)] {
    guard programs.all.isEmpty else {
      return programs.all.map { program in
        (
          program.target.fonts.filter { !$0.value.contains(".bundle/") }.map(\.key),
          { programs.loads($0, in: program) }
        )
      }
    }
    let own = project.fonts.paths.filter {
      !project.fonts.pathsOfDependencies.contains($0) && !project.files.isOfTests($0)
    }
    return Dictionary(grouping: own, by: FilePath.parent(of:)).ordered { $0.key < $1.key }
      .filter { $0.value.contains(where: programs.anyLoads) }.map { ($0.value, programs.anyLoads) }
  }

  private func objection(to other: FontDescriptor, keeping kept: FontDescriptor, name: String)
    -> Objection
  {
    let why = BestCopy.advantage(of: kept, over: other).map { ", which \($0)," } ?? ""
    let keptPath = FilePath.relative(kept.path, to: project.folder)
    let otherPath = FilePath.relative(other.path, to: project.folder)
    let caution =
      other.style == kept.style ? "" : ", or rename it if you need its style, \(other.style)"
    // A download's variable and static fonts, or its TTF and OTF, are the same design, and either will do.
    let isSameDesign = [.otherFormat, .staticOfVariable].contains(other.relation(to: kept))
    return Objection(
      .duplicateName, at: SourceLocation(file: other.path),
      "two fonts of one bundle have the PostScript name '\(name)'; keep \(keptPath)\(why) and take \(otherPath) out of the bundle\(caution)",
      atMost: isSameDesign ? .note : .error)
  }
}
