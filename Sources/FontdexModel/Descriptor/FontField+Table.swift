// Each key is declared here. `RecordWriting` and `RecordReading` spell them out again for speed, and
// tests hold both to these declarations.
extension FontField {
  /// Every key of a descriptor, in the order of the CSV's columns. A new key goes at the end.
  public static let allCases: [FontField] = [
    family, style, postScriptName, weight, traits, path, faceIndex, instanceIndex, fullName,
    adobePostScriptName, postScriptNameIsDerived, familyAliases, faceAliases, container, outlines,
    declaredWeight, width, slant, symbolicTraits, axes, coordinates, weightRange, widthRange,
    version, vendor, embedding, forbidsSubsetting, embedsBitmapsOnly, licenseURL, glyphCount,
    characterCount, features, category, designer, manufacturer, license, scripts, blankLetterCount,
    hasTabularDigits, hasUnevenTabularDigits, opticalSize, metrics,
  ]

  /// The key `family`.
  public static var family: FontField {
    FontField(
      "family", heading: "FAMILY", isInHeadline: true, value: { .text($0.family) },
      decode: { $0.family = try $1.required() })
  }

  /// The key `style`.
  public static var style: FontField {
    FontField(
      "style", heading: "STYLE", isInHeadline: true, value: { .text($0.style) },
      decode: { $0.style = try $1.required() })
  }

  /// The key `postScriptName`.
  public static var postScriptName: FontField {
    FontField(
      "postScriptName", heading: "POSTSCRIPT NAME", isInHeadline: true,
      value: { .text($0.postScriptName) }, decode: { $0.postScriptName = try $1.required() })
  }

  /// The key `weight`.
  public static var weight: FontField {
    FontField(
      "weight", heading: "WEIGHT", facet: .style, isInHeadline: true,
      value: { .integer($0.weight.rawValue) }, decode: { $0.weight = try $1.required() })
  }

  /// The key `traits`.
  public static var traits: FontField {
    FontField(
      "traits", heading: "TRAITS", facet: .style, isInHeadline: true, value: { .traits($0.traits) },
      decode: { $0.traits = try $1.required() })
  }

  /// The key `path`.
  public static var path: FontField {
    FontField(
      "path", heading: "PATH", isInHeadline: true, value: { .text($0.path) },
      decode: { $0.path = try $1.required() })
  }

  /// The key `faceIndex`.
  public static var faceIndex: FontField {
    FontField(
      "faceIndex", isInHeadline: true, value: { .integer($0.faceIndex) },
      decode: { $0.faceIndex = try $1.required() })
  }

  /// The key `instanceIndex`.
  public static var instanceIndex: FontField {
    FontField(
      "instanceIndex", isInHeadline: true, value: { .integer($0.instanceIndex) },
      decode: { $0.instanceIndex = try $1.optional() })
  }

  /// The key `fullName`.
  public static var fullName: FontField {
    FontField(
      "fullName", isInHeadline: true, value: { .text($0.fullName) },
      decode: { $0.fullName = try $1.required() })
  }

  /// The key `adobePostScriptName`.
  public static var adobePostScriptName: FontField {
    FontField(
      "adobePostScriptName", isInHeadline: true, value: { .text($0.adobePostScriptName) },
      decode: { $0.adobePostScriptName = try $1.optional() })
  }

  /// The key `postScriptNameIsDerived`.
  public static var postScriptNameIsDerived: FontField {
    FontField(
      "postScriptNameIsDerived", isInHeadline: true, value: { .flag($0.postScriptNameIsDerived) },
      decode: { $0.postScriptNameIsDerived = try $1.optional() ?? false })
  }

  /// The key `familyAliases`.
  public static var familyAliases: FontField {
    FontField(
      "familyAliases", isInHeadline: true, value: { .names($0.familyAliases) },
      decode: { $0.familyAliases = try $1.optional() ?? [] })
  }

  /// The key `faceAliases`.
  public static var faceAliases: FontField {
    FontField(
      "faceAliases", isInHeadline: true, value: { .names($0.faceAliases) },
      decode: { $0.faceAliases = try $1.optional() ?? [] })
  }

  /// The key `container`.
  public static var container: FontField {
    FontField(
      "container", facet: .format, isInHeadline: true, value: { .text($0.container.rawValue) },
      decode: { $0.container = try $1.required() })
  }

  /// The key `outlines`.
  public static var outlines: FontField {
    FontField(
      "outlines", facet: .format, isInHeadline: true, value: { .text($0.outlines?.rawValue) },
      decode: { $0.outlines = try $1.optional() })
  }

  /// The key `declaredWeight`.
  public static var declaredWeight: FontField {
    FontField(
      "declaredWeight", isInHeadline: true, value: { .integer($0.declaredWeight) },
      decode: { $0.declaredWeight = try $1.optional() })
  }

  /// The key `width`.
  public static var width: FontField {
    FontField(
      "width", facet: .style, isInHeadline: true, value: { .number($0.width.rawValue) },
      decode: { $0.width = try $1.required() })
  }

  /// The key `slant`.
  public static var slant: FontField {
    FontField(
      "slant", facet: .style, isInHeadline: true, value: { .text($0.slant.rawValue) },
      decode: { $0.slant = try $1.required() })
  }

  /// The key `symbolicTraits`.
  public static var symbolicTraits: FontField {
    FontField(
      "symbolicTraits", facet: .style, value: { .integer(Int($0.symbolicTraits)) },
      decode: { $0.symbolicTraits = try $1.required() })
  }

  /// The key `axes`.
  public static var axes: FontField {
    FontField(
      "axes", facet: .style, value: { .axes($0.axes) },
      decode: { $0.axes = try $1.optional() ?? [] })
  }

  /// The key `coordinates`.
  public static var coordinates: FontField {
    FontField(
      "coordinates", value: { .coordinates($0.coordinates) },
      decode: { $0.coordinates = try $1.optional() ?? [:] })
  }

  /// The key `weightRange`.
  public static var weightRange: FontField {
    FontField(
      "weightRange", facet: .style, value: { .weights($0.weightRange) },
      decode: { $0.weightRange = try $1.optional() })
  }

  /// The key `widthRange`.
  public static var widthRange: FontField {
    FontField(
      "widthRange", facet: .style, value: { .widths($0.widthRange) },
      decode: { $0.widthRange = try $1.optional() })
  }

  /// The key `version`.
  public static var version: FontField {
    FontField(
      "version", label: "Version", value: { .version($0.version) },
      decode: { $0.version = try $1.optional() })
  }

  /// The key `vendor`.
  public static var vendor: FontField {
    FontField(
      "vendor", label: "Vendor", facet: .maker, value: { .text($0.vendor) },
      decode: { $0.vendor = try $1.optional() })
  }

  /// The key `embedding`.
  public static var embedding: FontField {
    FontField(
      "embedding", label: "Embedding", facet: .format, value: { .text($0.embedding?.rawValue) },
      decode: { $0.embedding = try $1.optional() })
  }

  /// The key `forbidsSubsetting`.
  public static var forbidsSubsetting: FontField {
    FontField(
      "forbidsSubsetting", value: { .flag($0.forbidsSubsetting) },
      decode: { $0.forbidsSubsetting = try $1.optional() ?? false })
  }

  /// The key `embedsBitmapsOnly`.
  public static var embedsBitmapsOnly: FontField {
    FontField(
      "embedsBitmapsOnly", value: { .flag($0.embedsBitmapsOnly) },
      decode: { $0.embedsBitmapsOnly = try $1.optional() ?? false })
  }

  /// The key `licenseURL`.
  public static var licenseURL: FontField {
    FontField(
      "licenseURL", label: "Licence", value: { .text($0.licenseURL) },
      decode: { $0.licenseURL = try $1.optional() })
  }

  /// The key `glyphCount`.
  public static var glyphCount: FontField {
    FontField(
      "glyphCount", label: "Glyphs", value: { .integer($0.glyphCount) },
      decode: { $0.glyphCount = try $1.optional() })
  }

  /// The key `characterCount`.
  public static var characterCount: FontField {
    FontField(
      "characterCount", label: "Characters", value: { .integer($0.characterCount) },
      decode: { $0.characterCount = try $1.required() })
  }

  /// The key `features`.
  public static var features: FontField {
    FontField(
      "features", facet: .features, value: { .tags($0.features) },
      decode: { $0.features = try $1.optional() ?? [] })
  }

  /// The key `category`.
  public static var category: FontField {
    FontField(
      "category", label: "Category", facet: .style, sinceFormat: 2,
      value: { .text($0.category?.rawValue) }, decode: { $0.category = try $1.optional() })
  }

  /// The key `designer`.
  public static var designer: FontField {
    FontField(
      "designer", label: "Designer", facet: .maker, sinceFormat: 2, value: { .text($0.designer) },
      decode: { $0.designer = try $1.optional() })
  }

  /// The key `manufacturer`.
  public static var manufacturer: FontField {
    FontField(
      "manufacturer", label: "Manufacturer", facet: .maker, sinceFormat: 2,
      value: { .text($0.manufacturer) }, decode: { $0.manufacturer = try $1.optional() })
  }

  /// The key `license`.
  public static var license: FontField {
    FontField(
      "license", label: "Licence ID", facet: .maker, sinceFormat: 2, value: { .text($0.license) },
      decode: { $0.license = try $1.optional() })
  }

  /// The key `scripts`.
  public static var scripts: FontField {
    FontField(
      "scripts", label: "Scripts", facet: .scripts, sinceFormat: 2, value: { .tags($0.scripts) },
      decode: { $0.scripts = try $1.optional() ?? [] })
  }

  /// The key `blankLetterCount`.
  public static var blankLetterCount: FontField {
    FontField(
      "blankLetterCount", label: "Blank letters", sinceFormat: 2,
      value: { .count($0.blankLetterCount) },
      decode: { $0.blankLetterCount = try $1.optional() ?? 0 })
  }

  /// The key `hasTabularDigits`.
  public static var hasTabularDigits: FontField {
    FontField(
      "hasTabularDigits", label: "Tabular digits", facet: .features, sinceFormat: 2,
      value: { .flag($0.hasTabularDigits) },
      decode: { $0.hasTabularDigits = try $1.optional() ?? false })
  }

  /// The key `hasUnevenTabularDigits`.
  public static var hasUnevenTabularDigits: FontField {
    FontField(
      "hasUnevenTabularDigits", label: "Uneven with tnum", facet: .features, sinceFormat: 2,
      value: { .flag($0.hasUnevenTabularDigits) },
      decode: { $0.hasUnevenTabularDigits = try $1.optional() ?? false })
  }

  /// The key `opticalSize`.
  public static var opticalSize: FontField {
    FontField(
      "opticalSize", label: "Optical size", facet: .style, sinceFormat: 2,
      value: { .number($0.opticalSize) }, decode: { $0.opticalSize = try $1.optional() })
  }

  /// The key `metrics`.
  public static var metrics: FontField {
    FontField(
      "metrics", sinceFormat: 2, value: { .metrics($0.metrics) },
      decode: { $0.metrics = try $1.optional() })
  }
}
