import FontdexIndex
import FontdexSupport

/// What a font's licence bits allow, for every command that embeds, serves or copies it.
package struct LicenseRule {
  /// Whether the user has the owners' permission, whatever the bits say.
  private let isLicensed: Bool

  package init(isLicensed: Bool = false) { self.isLicensed = isLicensed }

  /// Why the font is left out.
  package func obstacle(to font: FontDescriptor) -> Remark? {
    isLicensed
      ? nil : font.embeddingProhibition.map { Remark("its licence \($0)", remedy: .getPermission) }
  }

  func obstacleToSubset(of font: FontDescriptor) -> Remark? {
    guard !isLicensed, font.forbidsSubsetting else { return obstacle(to: font) }
    return Remark("its licence forbids subsetting", remedy: .getPermission)
  }

  /// Notes on the fonts that may be passed on only for some uses.
  package func notes(on fonts: [FontDescriptor], areInstalled: Bool = false) -> [Remark] {
    var limits: [(FontEmbedding, String)] = [(.preview, "for viewing and printing")]
    if areInstalled { limits.append((.editable, "in documents, and not installing")) }
    return limits.compactMap { embedding, use in
      guard !isLicensed,
        let families = fonts.filter({ $0.embedding == embedding }).map(\.family).nonEmpty
      else { return nil }
      return
        "the licence of \(families.sortedDistinctBytewise.listed()) allows embedding only \(use)"
    }
  }
}
