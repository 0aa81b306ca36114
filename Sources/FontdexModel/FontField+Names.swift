// Each key by its name, so that the compiler checks it: `sortedBy: [.weight]`.
extension FontField {
  /// The key `family`.
  public static var family: FontField { named("family") }
  /// The key `style`.
  public static var style: FontField { named("style") }
  /// The key `postScriptName`.
  public static var postScriptName: FontField { named("postScriptName") }
  /// The key `weight`.
  public static var weight: FontField { named("weight") }
  /// The key `traits`.
  public static var traits: FontField { named("traits") }
  /// The key `path`.
  public static var path: FontField { named("path") }
  /// The key `faceIndex`.
  public static var faceIndex: FontField { named("faceIndex") }
  /// The key `instanceIndex`.
  public static var instanceIndex: FontField { named("instanceIndex") }
  /// The key `fullName`.
  public static var fullName: FontField { named("fullName") }
  /// The key `adobePostScriptName`.
  public static var adobePostScriptName: FontField { named("adobePostScriptName") }
  /// The key `postScriptNameIsDerived`.
  public static var postScriptNameIsDerived: FontField { named("postScriptNameIsDerived") }
  /// The key `familyAliases`.
  public static var familyAliases: FontField { named("familyAliases") }
  /// The key `faceAliases`.
  public static var faceAliases: FontField { named("faceAliases") }
  /// The key `container`.
  public static var container: FontField { named("container") }
  /// The key `outlines`.
  public static var outlines: FontField { named("outlines") }
  /// The key `declaredWeight`.
  public static var declaredWeight: FontField { named("declaredWeight") }
  /// The key `width`.
  public static var width: FontField { named("width") }
  /// The key `slant`.
  public static var slant: FontField { named("slant") }
  /// The key `symbolicTraits`.
  public static var symbolicTraits: FontField { named("symbolicTraits") }
  /// The key `axes`.
  public static var axes: FontField { named("axes") }
  /// The key `coordinates`.
  public static var coordinates: FontField { named("coordinates") }
  /// The key `weightRange`.
  public static var weightRange: FontField { named("weightRange") }
  /// The key `widthRange`.
  public static var widthRange: FontField { named("widthRange") }
  /// The key `version`.
  public static var version: FontField { named("version") }
  /// The key `vendor`.
  public static var vendor: FontField { named("vendor") }
  /// The key `embedding`.
  public static var embedding: FontField { named("embedding") }
  /// The key `forbidsSubsetting`.
  public static var forbidsSubsetting: FontField { named("forbidsSubsetting") }
  /// The key `embedsBitmapsOnly`.
  public static var embedsBitmapsOnly: FontField { named("embedsBitmapsOnly") }
  /// The key `licenseURL`.
  public static var licenseURL: FontField { named("licenseURL") }
  /// The key `glyphCount`.
  public static var glyphCount: FontField { named("glyphCount") }
  /// The key `characterCount`.
  public static var characterCount: FontField { named("characterCount") }
  /// The key `features`.
  public static var features: FontField { named("features") }
  /// The key `category`.
  public static var category: FontField { named("category") }
  /// The key `designer`.
  public static var designer: FontField { named("designer") }
  /// The key `manufacturer`.
  public static var manufacturer: FontField { named("manufacturer") }
  /// The key `license`.
  public static var license: FontField { named("license") }
  /// The key `scripts`.
  public static var scripts: FontField { named("scripts") }
  /// The key `blankLetterCount`.
  public static var blankLetterCount: FontField { named("blankLetterCount") }
  /// The key `hasTabularDigits`.
  public static var hasTabularDigits: FontField { named("hasTabularDigits") }
  /// The key `opticalSize`.
  public static var opticalSize: FontField { named("opticalSize") }
  /// The key `metrics`.
  public static var metrics: FontField { named("metrics") }

  private static func named(_ name: String) -> FontField { allCases.filter { $0.name == name }[0] }
}
