import FontdexModel
import FontdexOpenType

/// What a face declares, as stored and uncorrected. An index holds none of this.
package struct FaceDeclarations: Sendable {
  package let unitsPerEm: Int?
  package let lineMetrics: LineMetrics
  package let styleBits: StyleBits
  /// Name IDs 1 and 2, by which Windows groups a family's four styles.
  package let legacyFamily: String?
  package let legacyStyle: String?
  package let widthClass: Int?
  package let isFixedPitch: Bool?
  package let italicAngle: Double?

  package init(_ tables: FaceTables, budget: inout WorkBudget) throws(ParseError) {
    unitsPerEm = tables.head?.unitsPerEm
    lineMetrics = tables.lineMetrics
    styleBits = StyleBits(fsSelection: tables.os2?.selection, macStyle: tables.head?.macStyle)
    legacyFamily = try tables.names.best(FaceNames.ID.family, budget: &budget)
    legacyStyle = try tables.names.best(FaceNames.ID.style, budget: &budget)
    widthClass = tables.os2?.widthClass
    isFixedPitch = tables.post?.isFixedPitch
    italicAngle = tables.post?.italicAngle.decimal
  }
}
