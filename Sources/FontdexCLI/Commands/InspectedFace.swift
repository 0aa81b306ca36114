import Fontdex
import FontdexSupport
import FontdexTooling

struct InspectedFace: Encodable {
  private enum CodingKeys: CodingKey {
    case names, instances, metrics, languages, tables, usage
    case lineMetrics, styleBits, panose, axisValues, featureNames, palettes, scriptCoverage, glyphs,
      design
  }

  let face: FontFile.Face
  let glyphs: [InspectedGlyph]?

  func encode(to encoder: any Encoder) throws {
    // Here `metrics` also holds the italic angle.
    var descriptor = face.descriptor
    descriptor.metrics = nil
    try descriptor.encode(to: encoder)
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(face.names, forKey: .names)
    try values.encode(face.instances, forKey: .instances)
    try values.encode(face.metrics, forKey: .metrics)
    try values.encode(face.languages.map(\.tag), forKey: .languages)
    try values.encode(face.lineMetrics, forKey: .lineMetrics)
    try values.encode(face.styleBits, forKey: .styleBits)
    try values.encodeIfPresent(face.panose, forKey: .panose)
    try values.encode(face.axisValues, forKey: .axisValues)
    try values.encode(face.featureNames, forKey: .featureNames)
    try values.encode(face.palettes, forKey: .palettes)
    try values.encode(face.coverage.scriptShares, forKey: .scriptCoverage)
    try values.encodeIfPresent(glyphs, forKey: .glyphs)
    try values.encodeIfPresent((try? face.descriptor.open().design())?.words, forKey: .design)
    try values.encode(face.tables, forKey: .tables)
    try values.encode(FontUsage(face.descriptor), forKey: .usage)
  }
}
