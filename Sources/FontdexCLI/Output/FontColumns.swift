import Fontdex

extension Column<FontDescriptor> {
  /// One for each of the descriptor's keys.
  static var all: [Column] {
    func text(_ number: Int?) -> String { number.map { String($0) } ?? "" }
    return [
      Column("family", title: "FAMILY") { $0.family },
      Column("style", title: "STYLE") { $0.style },
      Column("postScriptName", title: "POSTSCRIPT NAME") { $0.postScriptName },
      Column("weight", title: "WEIGHT") { String($0.weight.rawValue) },
      Column("traits", title: "TRAITS") { $0.traits.names.joined(by: ",") },
      Column("path", title: "PATH") { $0.path },
      Column("faceIndex") { String($0.faceIndex) },
      Column("instanceIndex") { text($0.instanceIndex) },
      Column("fullName") { $0.fullName },
      Column("adobePostScriptName") { $0.adobePostScriptName ?? "" },
      Column("postScriptNameIsDerived") { String($0.postScriptNameIsDerived) },
      Column("familyAliases") { $0.familyAliases.joined(separator: ", ") },
      Column("faceAliases") { $0.faceAliases.joined(separator: ", ") },
      Column("container") { $0.container.rawValue },
      Column("outlines") { $0.outlines?.rawValue ?? "" },
      Column("declaredWeight") { text($0.declaredWeight) },
      Column("width") { $0.width.rawValue.plainText },
      Column("slant") { $0.slant.rawValue },
      Column("symbolicTraits") { String($0.symbolicTraits) },
      Column("axes") { $0.axes.map(\.tag).joined(separator: ",") },
      Column("coordinates") { FontDescriptor.text(ofCoordinates: $0.coordinates) },
      Column("weightRange") {
        $0.weightRange.map { "\($0.lowerBound.rawValue)-\($0.upperBound.rawValue)" } ?? ""
      },
      Column("widthRange") {
        $0.widthRange.map {
          "\($0.lowerBound.rawValue.plainText)-\($0.upperBound.rawValue.plainText)"
        } ?? ""
      },
      Column("version") { $0.version ?? "" },
      Column("vendor") { $0.vendor ?? "" },
      Column("embedding") { $0.embedding?.rawValue ?? "" },
      Column("forbidsSubsetting") { String($0.forbidsSubsetting) },
      Column("embedsBitmapsOnly") { String($0.embedsBitmapsOnly) },
      Column("licenseURL") { $0.licenseURL ?? "" },
      Column("glyphCount") { text($0.glyphCount) },
      Column("characterCount") { String($0.characterCount) },
      Column("features") { $0.features.joined(separator: ",") },
    ]
  }
}
