import FontdexFormats
import FontdexIndex
import FontdexSupport

/// Judges the font files that an app ships: their licences, and whether anything uses them.
struct ShippedFontRule {
  let programs: Programs
  /// `nil` where the names that are used can't be known.
  let usedPaths: Set<String>?

  func objections() -> [Objection] {
    let fonts = programs.project.fonts
    let shipped = fonts.paths.filter(programs.isShipped)
    let faces = shipped.compactMap { fonts.byPath[$0]?.first }.filter { !$0.isWebFont }
    let restricted = faces.compactMap { font in
      font.embeddingProhibition.map {
        Objection(
          .restrictedEmbedding, at: SourceLocation(file: font.path),
          "the licence of '\(font.family)' \($0); make sure that yours covers apps")
      }
    }
    let damaged = fonts.unreadable.filter {
      !programs.anyLoads($0.key) && !fonts.pathsOfDependencies.contains($0.key)
    }.map {
      Objection(
        .unreadableFile, at: SourceLocation(file: $0.key), "not checked: \($0.value)",
        atMost: shipped.contains($0.key) || programs.all.isEmpty ? .error : .note)
    }
    return restricted + damaged + unused(among: faces)
  }

  private func unused(among faces: [FontDescriptor]) -> [Objection] {
    guard let usedPaths else { return [] }
    // A web view's own fonts are named in its pages.
    let unused = faces.filter { !usedPaths.contains($0.path) && !$0.path.contains(".bundle/") }
    return Dictionary(grouping: unused) { $0.postScriptName.prefix { $0 != "-" } }.values.flatMap {
      fonts in
      let size = fonts.reduce(0) { $0 + (programs.project.fonts.statuses[$1.path]?.size ?? 0) }
      let names = fonts.map(\.fileName).sortedDistinctBytewise
      let message =
        "no name that could be checked uses \(names.listed()) (\(sizeText(ofBytes: size)))"
      return fonts.map { Objection(.unusedFont, at: SourceLocation(file: $0.path), message) }
    }
  }
}
