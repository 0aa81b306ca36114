import FontdexIndex
import FontdexSupport

extension FontFamily {
  private struct Style: Hashable {
    let name: FoldedName
    let width: FontWidth
    let isUpright: Bool
  }

  /// One font for each style, with all the fonts that have it. A folder of fonts often holds a style
  /// in several places, formats and versions, and both as a static font and in a variable one.
  func distinctStyles(preferring isShown: (FontDescriptor) -> Bool) -> [(
    font: FontDescriptor, copies: [FontDescriptor]
  )] {
    let groups = Dictionary(grouping: faces.indices) { position in
      let font = faces[position]
      return Style(
        name: FoldedName(style(of: font)), width: font.width, isUpright: font.slant == .normal)
    }
    var chosen: [(position: Int, copies: [Int])] = []
    for group in groups.values {
      let shown = group.filter { isShown(faces[$0]) }.nonEmpty ?? group
      // A variable font has more to show.
      let position = BestCopy.position(ofBestIn: shown.map { faces[$0] }) { !$0.axes.isEmpty }
      let best = shown[position ?? 0]
      var names: Set<String> = [faces[best].postScriptName]
      let misnamed = group.filter { position in
        position != best && faces[position].relation(toNamesake: faces[best]) == .clash
          && names.insert(faces[position].postScriptName).inserted
      }
      chosen += [(best, group.filter { !misnamed.contains($0) })] + misnamed.map { ($0, [$0]) }
    }
    return chosen.ordered { $0.position < $1.position }.map {
      (faces[$0.position], $0.copies.map { faces[$0] })
    }
  }
}
