import FontdexIndex
import FontdexSupport

/// The fonts that a generator writes, and what it has to say about those that it leaves out.
struct FontSelection {
  private(set) var fonts: [FontDescriptor]
  var notes: [Remark] = []
  var warnings: [Remark] = []

  init(_ fonts: [FontDescriptor]) { self.fonts = fonts }

  /// One font for each face, however many of its instances are chosen.
  var faces: [FontDescriptor] { fonts.distinct(by: \.faceID) }

  /// Leaves out the fonts for which there is a reason, with one note for each reason and file, or
  /// for each face if the file is still used.
  mutating func leaveOut(_ reason: (FontDescriptor) -> Remark?) {
    let kept = fonts.filter { reason($0) == nil }
    let usedPaths = Set(kept.map(\.path))
    var said: Set<Remark> = []
    for font in faces {
      guard let reason = reason(font) else { continue }
      let face = usedPaths.contains(font.path) ? "\(font.postScriptName) of " : ""
      let note = reason.following("left out \(face)\(font.path)")
      if said.insert(note).inserted { notes.append(note) }
    }
    fonts = kept
  }

  /// Keeps the fonts that Apple's systems can load, with one source for each style.
  mutating func narrowForApple() {
    leaveOut {
      $0.isWebFont
        ? "Apple doesn't support \($0.container.format.displayName) files; use a TTF or OTF"
        : nil
    }
    preferStaticFonts()
    let best = Dictionary(grouping: fonts, by: \.postScriptName).mapValues {
      BestCopy.ranked($0)[0]
    }
    for font in fonts {
      guard let kept = best[font.postScriptName], kept.id != font.id else { continue }
      notes.append(
        Remark(
          "left out \(font.style) of \(font.path): \(kept.style) of \(kept.fileName) has the same PostScript name, \(font.postScriptName)"
            + (BestCopy.advantage(of: kept, over: font).map { ", and \($0)" } ?? "")))
    }
    fonts.removeAll { best[$0.postScriptName]?.id != $0.id }
  }

  /// Leaves out the styles of variable fonts of which a static font is the better copy, since a
  /// download often holds both. Given coverages, several static subsets count as one font, and the
  /// note says whether they lack characters.
  mutating func preferStaticFonts(coverages: [FontDescriptor.ID: CharacterCoverage] = [:]) {
    var staticFonts: [FontDescriptor.Claim: [FontDescriptor]] = [:]
    for font in fonts where font.axes.isEmpty {
      for key in font.claims { staticFonts[key, default: []].append(font) }
    }
    let variableKeys = Set(fonts.filter { !$0.axes.isEmpty }.flatMap(\.claims))
    let united = staticFonts.filter { variableKeys.contains($0.key) }.mapValues { copies in
      let characters = CharacterCoverage(unionOf: Set(copies.compactMap { coverages[$0.id] }))
      var best = BestCopy.ranked(copies)[0]
      best.characterCount = max(best.characterCount, characters.count)
      return (font: best, characters: characters)
    }
    func twins(of font: FontDescriptor) -> [(font: FontDescriptor, characters: CharacterCoverage)] {
      font.claims.compactMap { united[$0] }.filter {
        font.relation(toNamesake: $0.font) == .staticOfVariable
      }
    }
    let replaced = fonts.filter { font in
      !font.axes.isEmpty
        && BestCopy.ranked([font] + twins(of: font).map(\.font), preferring: \.axes.isEmpty)[0].axes
          .isEmpty
    }
    let ids = Set(replaced.map(\.id))
    fonts.removeAll { ids.contains($0.id) }
    let usedPaths = Set(fonts.map(\.path))

    for (path, styles) in Dictionary(grouping: replaced, by: \.path).ordered(by: { $0.key < $1.key }
    ) {
      let rest = usedPaths.contains(path) ? "which still gives the others" : "which is left out"
      let losesCharacters = styles.contains { style in
        coverages[style.id]?.isCovered(
          by: CharacterCoverage(unionOf: twins(of: style).map(\.characters))) == false
      }
      notes.append(
        Remark(
          "took static fonts for \(counted(styles.count, "style")) of the variable font \(path), \(rest)"
            + (losesCharacters ? "; the static ones lack some of its characters" : "")))
    }
  }
}
