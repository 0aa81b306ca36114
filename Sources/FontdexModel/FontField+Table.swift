extension FontField {
  /// Every key of a descriptor, in the order of the CSV's columns. A new key goes at the end.
  public static let allCases: [FontField] = [
    FontField(
      "family", heading: "FAMILY", value: { .text($0.family) },
      decode: { $0.family = try $1.required() }),
    FontField(
      "style", heading: "STYLE", value: { .text($0.style) },
      decode: { $0.style = try $1.required() }),
    FontField(
      "postScriptName", heading: "POSTSCRIPT NAME", value: { .text($0.postScriptName) },
      decode: { $0.postScriptName = try $1.required() }),
    FontField(
      "weight", heading: "WEIGHT", facet: .style, value: { .integer($0.weight.rawValue) },
      decode: { $0.weight = try $1.required() }),
    FontField(
      "traits", heading: "TRAITS", facet: .style, value: { .traits($0.traits) },
      decode: { $0.traits = try $1.required() }),
    FontField(
      "path", heading: "PATH", value: { .text($0.path) },
      decode: { $0.path = try $1.required() }),
    FontField(
      "faceIndex", value: { .integer($0.faceIndex) },
      decode: { $0.faceIndex = try $1.required() }),
    FontField(
      "instanceIndex", value: { .integer($0.instanceIndex) },
      decode: { $0.instanceIndex = try $1.optional() }),
    FontField(
      "fullName", value: { .text($0.fullName) },
      decode: { $0.fullName = try $1.required() }),
    FontField(
      "adobePostScriptName", value: { .text($0.adobePostScriptName) },
      decode: { $0.adobePostScriptName = try $1.optional() }),
    FontField(
      "postScriptNameIsDerived", value: { .flag($0.postScriptNameIsDerived) },
      decode: { $0.postScriptNameIsDerived = try $1.optional() ?? false }),
    FontField(
      "familyAliases", value: { .names($0.familyAliases) },
      decode: { $0.familyAliases = try $1.optional() ?? [] }),
    FontField(
      "faceAliases", value: { .names($0.faceAliases) },
      decode: { $0.faceAliases = try $1.optional() ?? [] }),
    FontField(
      "container", facet: .format, value: { .text($0.container.rawValue) },
      decode: { $0.container = try $1.required() }),
    FontField(
      "outlines", facet: .format, value: { .text($0.outlines?.rawValue) },
      decode: { $0.outlines = try $1.optional() }),
    FontField(
      "declaredWeight", value: { .integer($0.declaredWeight) },
      decode: { $0.declaredWeight = try $1.optional() }),
    FontField(
      "width", facet: .style, value: { .number($0.width.rawValue) },
      decode: { $0.width = try $1.required() }),
    FontField(
      "slant", facet: .style, value: { .text($0.slant.rawValue) },
      decode: { $0.slant = try $1.required() }),
    FontField(
      "symbolicTraits", facet: .style, value: { .integer(Int($0.symbolicTraits)) },
      decode: { $0.symbolicTraits = try $1.required() }),
    FontField(
      "axes", facet: .style, value: { .axes($0.axes) },
      decode: { $0.axes = try $1.optional() ?? [] }),
    FontField(
      "coordinates", value: { .coordinates($0.coordinates) },
      decode: { $0.coordinates = try $1.optional() ?? [:] }),
    FontField(
      "weightRange", facet: .style, value: { .weights($0.weightRange) },
      decode: { $0.weightRange = try $1.optional() }),
    FontField(
      "widthRange", facet: .style, value: { .widths($0.widthRange) },
      decode: { $0.widthRange = try $1.optional() }),
    FontField(
      "version", label: "Version", value: { .version($0.version) },
      decode: { $0.version = try $1.optional() }),
    FontField(
      "vendor", label: "Vendor", facet: .maker, value: { .text($0.vendor) },
      decode: { $0.vendor = try $1.optional() }),
    FontField(
      "embedding", label: "Embedding", facet: .format, value: { .text($0.embedding?.rawValue) },
      decode: { $0.embedding = try $1.optional() }),
    FontField(
      "forbidsSubsetting", value: { .flag($0.forbidsSubsetting) },
      decode: { $0.forbidsSubsetting = try $1.optional() ?? false }),
    FontField(
      "embedsBitmapsOnly", value: { .flag($0.embedsBitmapsOnly) },
      decode: { $0.embedsBitmapsOnly = try $1.optional() ?? false }),
    FontField(
      "licenseURL", label: "Licence", value: { .text($0.licenseURL) },
      decode: { $0.licenseURL = try $1.optional() }),
    FontField(
      "glyphCount", label: "Glyphs", value: { .integer($0.glyphCount) },
      decode: { $0.glyphCount = try $1.optional() }),
    FontField(
      "characterCount", label: "Characters", value: { .integer($0.characterCount) },
      decode: { $0.characterCount = try $1.required() }),
    FontField(
      "features", facet: .features, value: { .tags($0.features) },
      decode: { $0.features = try $1.optional() ?? [] }),
    FontField(
      "category", label: "Category", facet: .style, value: { .text($0.category?.rawValue) },
      decode: { $0.category = try $1.optional() }),
    FontField(
      "designer", label: "Designer", facet: .maker, value: { .text($0.designer) },
      decode: { $0.designer = try $1.optional() }),
    FontField(
      "manufacturer", label: "Manufacturer", facet: .maker, value: { .text($0.manufacturer) },
      decode: { $0.manufacturer = try $1.optional() }),
    FontField(
      "license", label: "Licence ID", facet: .maker, value: { .text($0.license) },
      decode: { $0.license = try $1.optional() }),
    FontField(
      "scripts", label: "Scripts", facet: .scripts, value: { .tags($0.scripts) },
      decode: { $0.scripts = try $1.optional() ?? [] }),
    FontField(
      "blankLetterCount", label: "Blank letters", value: { .count($0.blankLetterCount) },
      decode: { $0.blankLetterCount = try $1.optional() ?? 0 }),
    FontField(
      "hasTabularDigits", label: "Tabular digits", facet: .features,
      value: { .flag($0.hasTabularDigits) },
      decode: { $0.hasTabularDigits = try $1.optional() ?? false }),
    FontField(
      "opticalSize", label: "Optical size", facet: .style, value: { .number($0.opticalSize) },
      decode: { $0.opticalSize = try $1.optional() }),
    FontField(
      "metrics", value: { .metrics($0.metrics) }, decode: { $0.metrics = try $1.optional() }),
  ]
}
