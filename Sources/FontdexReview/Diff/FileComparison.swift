import FontdexIndex
import FontdexSupport

/// Compares the fonts that one old file and one new file have in common.
struct FileComparison: Sendable {
  /// Each change with its old font's position.
  private(set) var changes: [(Int, FontDiff.Change)] = []
  /// The fonts whose advances or outlines couldn't be read.
  private(set) var unmeasured: [String] = []

  init(of pairs: [FontPairing.Pair], _ old: DiffSide, _ new: DiffSide) throws {
    let (first, second) = (old.fonts[pairs[0].old], new.fonts[pairs[0].new])
    var files: (old: FontFace, new: FontFace)?
    if !old.isIndex, !new.isIndex {
      // Most files of an update are as they were, and then their descriptors tell all.
      let isInPlace = pairs.allSatisfy {
        (old.fonts[$0.old].faceIndex, old.fonts[$0.old].instanceIndex)
          == (new.fonts[$0.new].faceIndex, new.fonts[$0.new].instanceIndex)
      }
      if try !isInPlace || !FontSource(of: first).hasSameBytes(as: try FontSource(of: second)) {
        files = (try first.open(), try second.open())
      }
    }
    let faces = pairs.groups { [old.fonts[$0.old].faceIndex, new.fonts[$0.new].faceIndex] }
    for group in faces {
      // What a face's instances share is said once, of the face itself.
      let ordered = group.ordered {
        old.fonts[$0.old].instanceIndex ?? -1 < old.fonts[$1.old].instanceIndex ?? -1
      }
      var reflowing: [(position: Int, comparison: FontComparison, advances: AdvanceChange)] = []
      for pair in ordered {
        var comparison = FontComparison(old.fonts[pair.old], new.fonts[pair.new])
        let open = try files.map {
          (old: try $0.old.opening(comparison.old), new: try $0.new.opening(comparison.new))
        }
        let isFirst = pair == ordered[0]
        comparison.compareNames(includingFamily: isFirst)
        comparison.compareClassification(includingFace: isFirst)
        if isFirst {
          let none = CharacterCoverage(ranges: [])
          comparison.compareCharacters(
            old.coverages[comparison.old.id] ?? none, new.coverages[comparison.new.id] ?? none)
          comparison.compareFeatures()
          comparison.compareAxes()
          try comparison.compareMetrics(open)
          if let open {
            try comparison.compareVariedMetrics(
              open.old, open.new, instances: ordered.map { old.fonts[$0.old].coordinates })
          }
          comparison.compareLicense()
        }
        changes += comparison.changes.map { (pair.old, $0) }
        guard let open else { continue }
        if isFirst {
          let drawing = DrawingComparison(old: open.old, new: open.new)
          changes += drawing.changes.map { (pair.old, $0) }
          if drawing.hasFailed { unmeasured.append(comparison.old.postScriptName) }
        }
        guard let before = open.old.advances(),
          let after = open.new.advances()
        else {
          unmeasured.append(comparison.old.postScriptName)
          continue
        }
        if let advances = AdvanceChange(before, in: comparison.old, after, in: comparison.new) {
          reflowing.append((pair.old, comparison, advances))
        }
      }
      if let first = reflowing.first {
        changes.append(
          (
            first.position,
            first.advances.change(to: first.comparison.old, otherStyleCount: reflowing.count - 1)
          ))
      }
    }
  }
}

/// How the widths of the characters that two fonts share differ, in thousandths of an em.
private struct AdvanceChange {
  private var sharedCount: Int = 0
  private var changedCount: Int = 0
  private var examples: [(character: Int, old: Double, new: Double)] = []
  private var asciiTotals: (old: Double, new: Double) = (0, 0)

  init?(
    _ old: FontFace.Advances, in oldFont: FontDescriptor, _ new: FontFace.Advances,
    in newFont: FontDescriptor
  ) {
    let oldUnit = 1000 / Double(max(oldFont.metrics?.unitsPerEm ?? 1000, 1))
    let newUnit = 1000 / Double(max(newFont.metrics?.unitsPerEm ?? 1000, 1))
    guard old != new || oldUnit != newUnit else { return nil }
    // Scaling to another em, or interpolating, rounds each advance.
    let isRounded = oldUnit != newUnit || oldFont.axes.isEmpty != newFont.axes.isEmpty
    let tolerance = max(oldUnit, newUnit) * (isRounded ? 1.01 : 0.5)
    var next = 0
    for (character, advance) in zip(old.characters, old.values) {
      while next < new.characters.count, new.characters[next] < character { next += 1 }
      // Control characters are never drawn.
      guard next < new.characters.count, new.characters[next] == character, character >= 0x20 else {
        continue
      }
      let before = Double(advance) * oldUnit
      let after = Double(new.values[next]) * newUnit
      sharedCount += 1
      if character < 0x7F { asciiTotals = (asciiTotals.old + before, asciiTotals.new + after) }
      guard abs(before - after) > tolerance else { continue }
      changedCount += 1
      if examples.count < 3 { examples.append((character, before, after)) }
    }
    if changedCount == 0 { return nil }
  }

  func change(to font: FontDescriptor, otherStyleCount: Int) -> FontDiff.Change {
    let characters = examples.compactMap { Unicode.Scalar($0.character).map(Character.init) }
    func widths(_ values: [Double]) -> String {
      zip(characters, values).map { "\($0) \((($1 * 10).rounded() / 10).plainText)" }.joined(
        by: ", ")
    }
    var message =
      "\(changedCount) of \(counted(sharedCount, "character")) changed width, such as \(characters.listedWithCodePoints)"
    let percent =
      asciiTotals.old > 0 ? (1000 * (asciiTotals.new / asciiTotals.old - 1)).rounded() / 10 : 0
    if percent != 0 {
      message += "; ASCII is \(abs(percent).plainText)% \(percent > 0 ? "wider" : "narrower")"
    }
    if otherStyleCount > 0 {
      message += "; \(counted(otherStyleCount, "other style")) of this variable font changed too"
    }
    return FontDiff.Change(
      kind: .advances, isBreaking: true, postScriptName: font.postScriptName,
      message: message + "; text will reflow",
      old: widths(examples.map(\.old)), new: widths(examples.map(\.new)))
  }
}
