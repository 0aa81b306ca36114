import FontdexIndex
import FontdexOpenType
import FontdexSupport

/// Compares the outlines and the layout tables of an old face and a new one.
struct DrawingComparison {
  private(set) var changes: [FontDiff.Change] = []
  /// Whether the outlines differ in their bytes, but couldn't be drawn.
  private(set) var hasFailed: Bool = false
  private let old: FontFace
  private let new: FontFace

  init(old: FontFace, new: FontFace) {
    self.old = old
    self.new = new
    compareOutlines()
    let rules = [
      ("GSUB", "substitutions"), ("GPOS", "kerning or mark positions"), ("kern", "legacy kerning"),
    ]
    guard let changed = rules.filter({ differ(in: $0.0) }).nonEmpty else { return }
    // The rules name glyphs by number, so adding a glyph may change their bytes and nothing else.
    let cause =
      old.descriptor.glyphCount == new.descriptor.glyphCount
      ? "" : ", perhaps only because its glyphs were renumbered"
    add(
      .layout, "its \(changed.map { "\($1) (\($0))" }.listed()) changed\(cause)",
      detail: changed.map(\.0).joined(by: " "))
  }

  private func differ(in table: String) -> Bool {
    old.fingerprint(ofTable: table)
      != new.fingerprint(ofTable: table)
  }

  private mutating func add(_ kind: FontDiff.Kind, _ message: String, detail: String?) {
    changes.append(
      FontDiff.Change(
        kind: kind, isBreaking: false, postScriptName: old.descriptor.postScriptName,
        message: message,
        old: nil, new: detail))
  }

  private mutating func compareOutlines() {
    var redrawn: (characters: [Int], otherCount: Int) = ([], 0)
    if ["glyf", "CFF ", "CFF2", "cmap"].contains(where: differ) {
      guard let before = old.drawings(),
        let after = new.drawings()
      else {
        hasFailed = true
        return
      }
      redrawn = redrawnGlyphs(before, after)
    }
    let letters = redrawn.characters.compactMap { Unicode.Scalar($0).map(Character.init) }
    let parts = [
      letters.isEmpty
        ? nil : "\(counted(letters.count, "character")): \(letters.listedWithCodePoints)",
      redrawn.otherCount == 0
        ? nil : "\(counted(redrawn.otherCount, "glyph")) that only features reach",
    ]
    if let parts = parts.compactMap({ $0 }).nonEmpty {
      add(
        .outlines, "it redraws \(parts.joined(by: "; and "))",
        detail: CharacterCoverage(characters: redrawn.characters).unicodeRanges.nonEmpty)
    } else if !old.descriptor.axes.isEmpty, old.descriptor.axes == new.descriptor.axes,
      !differ(in: "cmap"),
      old.descriptor.glyphCount == new.descriptor.glyphCount,
      ["gvar", "avar"].contains(where: differ)
    {
      add(.outlines, "its outlines vary differently along its axes", detail: nil)
    }
  }

  private func redrawnGlyphs(_ before: FontFace.Drawings, _ after: FontFace.Drawings) -> (
    characters: [Int], otherCount: Int
  ) {
    let ems = (
      old: Double(max(old.descriptor.metrics?.unitsPerEm ?? 1000, 1)),
      new: Double(max(new.descriptor.metrics?.unitsPerEm ?? 1000, 1))
    )
    let isExact =
      ems.old == ems.new && old.descriptor.outlines == new.descriptor.outlines
      && old.descriptor.coordinates == new.descriptor.coordinates
    func differ(_ left: Ink?, _ right: Ink?) -> Bool {
      guard let left, let right, !isExact else { return left?.fingerprint != right?.fingerprint }
      // Converting curves, scaling or removing overlaps moves every point, so only the shape counts.
      let edges = zip(
        [left.left, left.bottom, left.right, left.top],
        [right.left, right.bottom, right.right, right.top])
      let areas = [left.area / (ems.old * ems.old), right.area / (ems.new * ems.new)].ordered()
      return edges.contains { abs($0 / ems.old - $1 / ems.new) > 0.012 }
        || areas[1] > 1.25 * areas[0]
    }
    let glyphs = Dictionary(after.mapping.map { ($0.character, $0.glyph) }) { first, _ in first }
    let characters = before.mapping.filter { character, glyph in
      character >= 0x20
        && glyphs[character].map { differ(before.inks[glyph], after.inks[$0]) } == true
    }
    // Glyphs without characters may have been renumbered, so a match at any number counts.
    let mapped = Set(before.mapping.map(\.glyph))
    let remaining = Set(after.inks.map { $0?.fingerprint })
    let others = before.inks.indices.dropFirst().filter {
      !mapped.contains($0) && !remaining.contains(before.inks[$0]?.fingerprint)
    }
    return (
      characters.map(\.character),
      isExact && after.inks.count >= before.inks.count ? others.count : 0
    )
  }
}
