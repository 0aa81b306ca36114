import FontdexModel
import FontdexOpenType

// How tables and style words become weight, width, slant and traits. docs/descriptors.md gives
// the reasons.
extension FaceTables {
  func weight(given words: StyleWords, family: String) -> FontWeight {
    let stored = os2?.weightClass ?? 0
    // A number far beyond the scale says nothing.
    let declared = stored < 10 ? stored * 100 : stored > 1500 ? 0 : stored
    // Some editors export the width of the stems, as 94 for a Regular.
    let isStemWidth = (10..<200).contains(declared) && declared % 25 != 0
    if let stated = words.weight {
      // 250 and 275 are what Windows forced on thin fonts; 400 is what editors leave in place.
      let isPlaceholder = declared == 0 || declared == 250 || declared == 275 || declared == 400
      if isPlaceholder || isStemWidth && stated > .thin || abs(declared - stated.rawValue) > 100 {
        return stated
      }
    } else if isStemWidth, words.isAllStyle, WeightFamily(family) == nil {
      return .regular
    }
    if declared > 0 { return FontWeight(rawValue: declared) }
    return os2?.isBold == true || head?.isBold == true ? .bold : .regular
  }

  func width(given words: StyleWords, family: FamilyWords) -> FontWidth {
    guard let stated = os2?.widthClass, (1...9).contains(stated), stated != 5 else {
      return words.width ?? family.width ?? .normal
    }
    return FontWidth.classes[stated - 1]
  }

  func slant(given words: StyleWords) -> FontSlant {
    // The oblique bit is a late addition, so most oblique faces have only the italic one.
    if os2?.isOblique == true || words.slant == .oblique { return .oblique }
    if os2?.isItalic == true || head?.isItalic == true { return .italic }
    return words.slant ?? .normal
  }

  /// The traits that a face shares with all of its instances.
  func fixedTraits(hasSymbolEncoding: Bool) -> FontTraits {
    var traits: FontTraits = []
    if face.has(.vhea) { traits.insert(.vertical) }
    if hasColorTables { traits.insert(.color) }
    if fvar != nil { traits.insert(.variable) }
    if hasSymbolEncoding || os2?.familyClass == 12 { traits.insert(.symbol) }
    return traits
  }

  var declaresFixedPitch: Bool {
    // In PANOSE's script, decorative and symbol kinds that digit means something else.
    post?.isFixedPitch == true || os2.map { $0.panoseKind <= 2 && $0.panoseProportion == 9 } == true
  }

  var lineMetrics: LineMetrics {
    LineMetrics(
      hhea: hhea.map { .init(ascender: $0.ascender, descender: $0.descender, lineGap: $0.lineGap) },
      typographic: os2?.typographicMetrics.map {
        .init(ascender: $0.ascender, descender: $0.descender, lineGap: $0.lineGap)
      },
      windows: os2?.windowsMetrics.map {
        .init(ascender: $0.ascent, descender: -$0.descent, lineGap: 0)
      },
      usesTypographic: os2?.prefersTypographicMetrics == true)
  }

  var metrics: FontMetrics? {
    guard let head, let lines = lineMetrics.inForce?.values else { return nil }
    return FontMetrics(
      unitsPerEm: head.unitsPerEm, ascender: lines.ascender, descender: lines.descender,
      lineGap: lines.lineGap, capHeight: os2?.capHeight.flatMap { $0 > 0 ? $0 : nil },
      xHeight: os2?.xHeight.flatMap { $0 > 0 ? $0 : nil })
  }

  /// The family class where Apple defines its number, else 0.
  var familyClass: UInt32 {
    switch os2?.familyClass ?? 0 {
    case let known where known <= 12 && known != 6 && known != 11: UInt32(known)
    default: 0
    }
  }

  var outlines: FontOutlines? {
    if face.has(.glyf) { return .trueType }
    if face.has(.cff) { return .cff }
    if face.has(.cff2) { return .cff2 }
    return [.ebdt, .cbdt, .bdat, .sbix].contains(where: face.has) ? .bitmap : nil
  }

  /// Of several permissions, the most permissive wins.
  var embedding: FontEmbedding? {
    guard let flags = os2?.embeddingFlags else { return nil }
    if flags & 0x8 != 0 { return .editable }
    if flags & 0x4 != 0 { return .preview }
    return flags & 0x2 != 0 ? .restricted : .installable
  }
}
