import FontdexIndex
import FontdexStorage
import FontdexSupport

/// One family as the page offers it. Families are made on all cores, and then join the catalogue in turn.
struct PickerFamily: Sendable {
  struct Face: Sendable {
    let font: FontDescriptor
    /// The number of files that have this style.
    let copyCount: Int
    let coverageKey: UInt64
    /// A web kit's other files of this font, which have its other characters.
    let subsets: [(font: FontDescriptor, coverageKey: UInt64)]
    /// The descriptor as two JSON objects: what it shares with its family, and with other families'
    /// faces of its style. Its own names are in neither.
    let sharedJSON: [UInt8]
    let styleJSON: [UInt8]
  }

  let name: String
  let initial: String
  let faces: [Face]
  /// The position of the face that stands for the family.
  let representative: Int
  let design: FontDesign?

  /// `nil` for one of Apple's private families.
  init?(_ records: [IndexRecord], name baseName: String?, canShow: (FontDescriptor) -> Bool) {
    guard let family = FontFamily(faces: records.map(\.font), name: baseName),
      !family.representative.isPrivate
    else {
      return nil
    }
    let keys = Dictionary(records.map { ($0.font.faceID, $0.coverageKey) }) { first, _ in first }
    name = family.name
    initial = family.initial
    faces = family.distinctStyles(preferring: canShow).map { font, copies in
      var face: (shared: [UInt8], style: [UInt8]) = ([], [])
      face.shared.append(descriptor: font.withoutStyleAndNames)
      var named = font
      named.style = family.style(of: font)
      face.style.append(styleOf: named)
      let siblings = copies.filter {
        $0.isWebFont && $0.container == font.container && $0.version == font.version && canShow($0)
      }
      let subsets =
        siblings.count < 2
        ? []
        : siblings.groups { keys[$0.faceID] }.map { ($0[0], keys[$0[0].faceID] ?? 0) }.filter {
          $1 != keys[font.faceID]
        }
      return Face(
        font: font, copyCount: copies.count - subsets.count, coverageKey: keys[font.faceID] ?? 0,
        subsets: subsets,
        sharedJSON: face.shared,
        styleJSON: face.style)
    }
    let fonts = faces.map(\.font)
    let shown = fonts.filter(canShow).nonEmpty ?? fonts
    let best =
      shown.count == family.faces.count
      ? family.representative : FontFamily(faces: shown)?.representative
    representative = fonts.firstIndex { $0 == best } ?? 0
    let parts = [faces[representative].font] + faces[representative].subsets.map(\.font)
    design =
      parts.lazy.filter { $0.scripts.contains("Latn") }.compactMap {
        try? $0.open().design()
      }.first
  }
}

extension FontDescriptor {
  fileprivate var withoutStyleAndNames: FontDescriptor {
    var font = self
    (font.path, font.fullName, font.postScriptName) = ("", "", "")
    (font.adobePostScriptName, font.faceAliases) = (nil, [])
    (font.style, font.instanceIndex, font.coordinates) = ("", nil, [:])
    (font.weight, font.declaredWeight, font.width, font.slant) = (.regular, nil, .normal, .normal)
    (font.traits, font.symbolicTraits, font.opticalSize) = ([], 0, nil)
    return font
  }
}
