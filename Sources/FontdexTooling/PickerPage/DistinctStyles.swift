import Fontdex
import FontdexSupport

extension FontFamily {
  private struct Style: Hashable {
    let name: FoldedName
    let width: FontWidth
    let isUpright: Bool
  }

  /// One font for each style, with the number of files that have it. A library often holds a style
  /// in several folders, formats and versions, and both as a static font and in a variable one.
  func distinctStyles(preferring isShown: (FontDescriptor) -> Bool) -> [(
    font: FontDescriptor, copyCount: Int
  )] {
    let groups = Dictionary(grouping: faces.indices) { position in
      let font = faces[position]
      return Style(
        name: FoldedName(font.style), width: font.width, isUpright: font.slant == .normal)
    }
    func merit(_ position: Int) -> (Int, FontVersion, Int, Int, Int) {
      let font = faces[position]
      return (
        isShown(font) ? 1 : 0, FontVersion(font.version), font.axes.count, font.characterCount,
        -position
      )
    }
    var chosen: [(position: Int, copyCount: Int)] = []
    for group in groups.values {
      let best = group.max { merit($0) < merit($1) } ?? group[0]
      // Static files of one release with different PostScript names are different faces that are misnamed.
      var names: Set<String> = [faces[best].postScriptName]
      let misnamed = group.filter { position in
        let (font, kept) = (faces[position], faces[best])
        return font.axes.isEmpty && kept.axes.isEmpty && font.version == kept.version
          && font.outlines == kept.outlines && names.insert(font.postScriptName).inserted
      }
      chosen += [(best, group.count - misnamed.count)] + misnamed.map { ($0, 1) }
    }
    return chosen.sorted { $0.position < $1.position }.map { (faces[$0.position], $0.copyCount) }
  }
}
