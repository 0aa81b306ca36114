import FontdexIndex
import FontdexSupport

/// Something wrong with one face, whatever the rest of its family is like.
struct FaceFault {
  /// Faults with the same cause make one finding.
  struct Cause: Hashable {
    let code: FontAudit.Code
    let effect: String
    var severity: FontAudit.Severity = .warning
  }

  let cause: Cause
  /// The wrong value and the right one, worded to follow the face's name in a sentence.
  let detail: String

  private init(
    _ code: FontAudit.Code, _ detail: String, so effect: String,
    severity: FontAudit.Severity = .warning
  ) {
    cause = Cause(code: code, effect: effect, severity: severity)
    self.detail = detail
  }

  static func all(of face: AuditedFace) -> [FaceFault] {
    [
      blankLetters(face), name(face), weight(face), width(face), styleBits(face), pitch(face),
      windowsDescent(face), lineHeight(face), twinInstances(face),
    ]
    .compactMap { $0 }
  }

  private static func blankLetters(_ face: AuditedFace) -> FaceFault? {
    guard face.font.blankLetterCount > 0 else { return nil }
    // An icon font leaves letters blank on purpose, because its icons are ligatures of them.
    return FaceFault(
      .blankLetters,
      "maps \(counted(face.font.blankLetterCount, "letter")) to empty glyphs, such as \(face.blankLetters.listedWithCodePoints)",
      so: "such letters vanish instead of falling back to another font; take them out of the cmap",
      severity: face.font.category == .symbol ? .warning : .error)
  }

  private static func name(_ face: AuditedFace) -> FaceFault? {
    let font = face.font
    var right: String { String(font.derivedPostScriptName.filter(\.isASCII).prefix(63)) }
    if face.declared.legacyFamily == nil {
      return FaceFault(
        .invalidName, "has no family name (name ID 1), which should be '\(font.family)'",
        so: "systems won't install or list it", severity: font.isWebFont ? .warning : .error)
    }
    if font.postScriptNameIsDerived, font.instanceIndex == nil {
      return FaceFault(
        .invalidName, "has no PostScript name, which should be '\(right)'",
        so: "Font.custom can't ask for it", severity: font.isWebFont ? .warning : .error)
    }
    let bytes = font.postScriptName.utf8
    let hasForbiddenByte = bytes.contains {
      !(33...126).contains($0) || "[](){}<>/%".utf8.contains($0)
    }
    guard font.instanceIndex == nil, bytes.count > 63 || hasForbiddenByte else { return nil }
    return FaceFault(
      .invalidName, "has the PostScript name '\(font.postScriptName)', which should be '\(right)'",
      so:
        "printing and PDF export may fail, since such a name has at most 63 ASCII characters, and no spaces or brackets"
    )
  }

  private static func weight(_ face: AuditedFace) -> FaceFault? {
    let font = face.font
    guard let declared = font.declaredWeight, font.instanceIndex == nil else { return nil }
    let words = StyleWords(font.style)
    let stated =
      font.weightRange != nil ? font.weight : words.weight ?? Self.weight(inFamilyOf: font)
    let right = (stated ?? font.weight).rawValue
    // Thin fonts often declare 250, since Windows emboldens anything lighter. Foundries also
    // differ on the numbers for Book, Heavy and Black.
    let isCustomary =
      right <= 200 && (100...275).contains(declared) || right >= 900 && declared >= 800
      || right == 400 && (300...500).contains(declared)
    let isInRange = (10...1000).contains(declared)
    if isInRange, abs(declared - right) <= 50 || isCustomary { return nil }
    return FaceFault(
      .weightMismatch, "declares \(declared) and should declare \(right)",
      so: "programs that go by usWeightClass will take it for another weight")
  }

  /// The weight of a file with only legacy names, such as `Lato Light`. The PostScript name must
  /// agree, since a word such as Black may just be part of the family's name.
  private static func weight(inFamilyOf font: FontDescriptor) -> FontWeight? {
    guard let suffix = font.postScriptName.split(separator: "-").dropFirst().last,
      let weight = StyleWords(String(suffix)).weight
    else { return nil }
    return StyleWords(font.family).weight == weight ? weight : nil
  }

  private static func width(_ face: AuditedFace) -> FaceFault? {
    guard face.font.instanceIndex == nil, let declared = face.declared.widthClass else {
      return nil
    }
    // Foundries differ on the degree, so only the direction counts.
    let right = (StyleWords(face.font.style).width ?? face.font.width).nearestClass
    guard (declared - 5).signum() != (right - 5).signum() || !(1...9).contains(declared) else {
      return nil
    }
    return FaceFault(
      .widthMismatch, "declares \(declared) and should declare \(right)",
      so: "programs that go by usWidthClass will take it for another width")
  }

  private static func styleBits(_ face: AuditedFace) -> FaceFault? {
    guard face.font.instanceIndex == nil, let link = StyleLink(of: face),
      let corrections = link.corrections.nonEmpty
    else { return nil }
    let style = link.name.lowercased().nonEmpty ?? "neither bold nor italic"
    return FaceFault(
      .styleBits, "is \(style), so \(corrections.listed())",
      so: "the Bold and Italic buttons will pick the wrong face, or fake one")
  }

  private static func pitch(_ face: AuditedFace) -> FaceFault? {
    let isMonospaced = face.font.traits.contains(.monospace)
    guard face.widths != nil, face.font.category != .symbol,
      face.declared.isFixedPitch == !isMonospaced
    else { return nil }
    return isMonospaced
      ? FaceFault(
        .monospaceFlag, "has letters of one width, so isFixedPitch should be 1",
        so: "terminals and editors may not offer it")
      : FaceFault(
        .monospaceFlag, "has letters of several widths, so isFixedPitch should be 0",
        so: "terminals will offer it, and its columns won't line up")
  }

  private static func twinInstances(_ face: AuditedFace) -> FaceFault? {
    let named = face.instances.filter { $0.instanceIndex != nil }
    let groups =
      named.groups { FoldedName($0.style) }.map { ($0, $0[0].style) }
      + face.instances.groups(by: \.postScriptName).map { ($0, $0[0].postScriptName) }
    guard
      let (twins, name) = groups.first(where: { twins, _ in
        twins.contains { $0.coordinates != twins[0].coordinates }
      })
    else { return nil }
    let places = twins.map { FieldValue.coordinates($0.coordinates).text }.listed(atMost: 3)
    return FaceFault(
      .styleClash, "has \(twins.count) different instances called '\(name)', at \(places)",
      so: "only one of them can be asked for; give each a name of its own", severity: .error)
  }

  private static func windowsDescent(_ face: AuditedFace) -> FaceFault? {
    let metrics = face.declared.lineMetrics
    guard let stored = metrics.windows, let meant = metrics.correctedWindows, stored != meant else {
      return nil
    }
    return FaceFault(
      .lineMetrics, "has a usWinDescent of \(meant.descender), which should be \(-meant.descender)",
      so: "the field has no sign, so Windows may read a huge depth, or clip the descenders")
  }

  private static func lineHeight(_ face: AuditedFace) -> FaceFault? {
    let metrics = face.declared.lineMetrics
    guard let hhea = metrics.hhea, let windows = metrics.correctedWindows,
      let typographic = metrics.typographic
    else { return nil }
    let other = metrics.usesTypographic ? typographic : windows
    // Without USE_TYPO_METRICS, Windows adds as much of hhea's line gap as its own metrics don't
    // already cover.
    let height =
      if metrics.usesTypographic {
        typographic.lineHeight
      } else if hhea.ascender - hhea.descender > windows.lineHeight {
        windows.lineHeight + hhea.lineGap
      } else {
        max(windows.lineHeight, hhea.lineHeight)
      }
    guard height <= 0 || 10 * abs(height - hhea.lineHeight) > max(height, hhea.lineHeight) else {
      return nil
    }
    let name = metrics.usesTypographic ? "typographic" : "Windows"
    return FaceFault(
      .lineMetrics,
      "has hhea metrics of \(hhea.text), which should agree with its \(name) ones, \(other.text)",
      so: "line height will differ by more than a tenth between Windows and other systems")
  }
}
