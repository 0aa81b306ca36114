extension FontDescriptor: Codable {
  package enum CodingKeys: String, CodingKey, CaseIterable {
    case path, faceIndex, instanceIndex
    case family, style, fullName, postScriptName, adobePostScriptName, postScriptNameIsDerived
    case familyAliases, faceAliases
    case container, outlines, weight, declaredWeight, width, slant, traits, symbolicTraits
    case axes, coordinates, weightRange, widthRange
    case version, vendor, embedding, forbidsSubsetting, embedsBitmapsOnly, licenseURL
    case glyphCount, characterCount, features
  }

  /// Reads the keys that `fontdex query --json` and the index file use.
  public init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    path = try values.decode(String.self, forKey: .path)
    faceIndex = try values.decode(Int.self, forKey: .faceIndex)
    instanceIndex = try values.decodeIfPresent(Int.self, forKey: .instanceIndex)
    family = try values.decode(String.self, forKey: .family)
    style = try values.decode(String.self, forKey: .style)
    fullName = try values.decode(String.self, forKey: .fullName)
    postScriptName = try values.decode(String.self, forKey: .postScriptName)
    adobePostScriptName = try values.decodeIfPresent(String.self, forKey: .adobePostScriptName)
    postScriptNameIsDerived =
      try values.decodeIfPresent(Bool.self, forKey: .postScriptNameIsDerived) ?? false
    familyAliases = try values.decodeIfPresent([String].self, forKey: .familyAliases) ?? []
    faceAliases = try values.decodeIfPresent([String].self, forKey: .faceAliases) ?? []
    container = try values.decode(FontContainer.self, forKey: .container)
    outlines = try values.decodeIfPresent(FontOutlines.self, forKey: .outlines)
    weight = try values.decode(FontWeight.self, forKey: .weight)
    declaredWeight = try values.decodeIfPresent(Int.self, forKey: .declaredWeight)
    width = try values.decode(FontWidth.self, forKey: .width)
    slant = try values.decode(FontSlant.self, forKey: .slant)
    traits = try values.decode(FontTraits.self, forKey: .traits)
    symbolicTraits = try values.decode(UInt32.self, forKey: .symbolicTraits)
    axes = try values.decodeIfPresent([FontAxis].self, forKey: .axes) ?? []
    coordinates = try values.decodeIfPresent([String: Double].self, forKey: .coordinates) ?? [:]
    weightRange = try values.decodeIfPresent(ClosedRange<FontWeight>.self, forKey: .weightRange)
    widthRange = try values.decodeIfPresent(ClosedRange<FontWidth>.self, forKey: .widthRange)
    version = try values.decodeIfPresent(String.self, forKey: .version)
    vendor = try values.decodeIfPresent(String.self, forKey: .vendor)
    embedding = try values.decodeIfPresent(FontEmbedding.self, forKey: .embedding)
    forbidsSubsetting = try values.decodeIfPresent(Bool.self, forKey: .forbidsSubsetting) ?? false
    embedsBitmapsOnly = try values.decodeIfPresent(Bool.self, forKey: .embedsBitmapsOnly) ?? false
    licenseURL = try values.decodeIfPresent(String.self, forKey: .licenseURL)
    glyphCount = try values.decodeIfPresent(Int.self, forKey: .glyphCount)
    characterCount = try values.decode(Int.self, forKey: .characterCount)
    features = try values.decodeIfPresent([String].self, forKey: .features) ?? []
  }

  /// Leaves out what is absent, empty or false.
  public func encode(to encoder: any Encoder) throws {
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(path, forKey: .path)
    try values.encode(faceIndex, forKey: .faceIndex)
    try values.encodeIfPresent(instanceIndex, forKey: .instanceIndex)
    try values.encode(family, forKey: .family)
    try values.encode(style, forKey: .style)
    try values.encode(fullName, forKey: .fullName)
    try values.encode(postScriptName, forKey: .postScriptName)
    try values.encodeIfPresent(adobePostScriptName, forKey: .adobePostScriptName)
    if postScriptNameIsDerived {
      try values.encode(postScriptNameIsDerived, forKey: .postScriptNameIsDerived)
    }
    if !familyAliases.isEmpty { try values.encode(familyAliases, forKey: .familyAliases) }
    if !faceAliases.isEmpty { try values.encode(faceAliases, forKey: .faceAliases) }
    try values.encode(container, forKey: .container)
    try values.encodeIfPresent(outlines, forKey: .outlines)
    try values.encode(weight, forKey: .weight)
    try values.encodeIfPresent(declaredWeight, forKey: .declaredWeight)
    try values.encode(width, forKey: .width)
    try values.encode(slant, forKey: .slant)
    try values.encode(traits, forKey: .traits)
    try values.encode(symbolicTraits, forKey: .symbolicTraits)
    if !axes.isEmpty { try values.encode(axes, forKey: .axes) }
    if !coordinates.isEmpty { try values.encode(coordinates, forKey: .coordinates) }
    try values.encodeIfPresent(weightRange, forKey: .weightRange)
    try values.encodeIfPresent(widthRange, forKey: .widthRange)
    try values.encodeIfPresent(version, forKey: .version)
    try values.encodeIfPresent(vendor, forKey: .vendor)
    try values.encodeIfPresent(embedding, forKey: .embedding)
    if forbidsSubsetting { try values.encode(forbidsSubsetting, forKey: .forbidsSubsetting) }
    if embedsBitmapsOnly { try values.encode(embedsBitmapsOnly, forKey: .embedsBitmapsOnly) }
    try values.encodeIfPresent(licenseURL, forKey: .licenseURL)
    try values.encodeIfPresent(glyphCount, forKey: .glyphCount)
    try values.encode(characterCount, forKey: .characterCount)
    if !features.isEmpty { try values.encode(features, forKey: .features) }
  }
}
