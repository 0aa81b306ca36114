import FontdexFormats
import FontdexSupport

/// The two fonts of an Office theme: the major one for headings, and the minor one for the rest.
///
/// ECMA-376, part 1, sections 20.1.4.1.18 and 17.18.96.
struct Theme {
  private let scheme: MarkupElement?

  init(_ root: MarkupElement?) { scheme = root?.child("a:themeElements")?.child("a:fontScheme") }

  /// Where the theme names no East Asian or complex font, it has one for each script.
  func family(isMajor: Bool, slot: ScriptSlot, script: String?) -> String? {
    guard let fonts = scheme?.child(isMajor ? "a:majorFont" : "a:minorFont") else { return nil }
    let latin = fonts.child("a:latin")?["typeface"]?.nonEmpty
    guard slot == .eastAsian || slot == .complex else { return latin }
    return fonts.child(slot == .eastAsian ? "a:ea" : "a:cs")?["typeface"]?.nonEmpty
      ?? fonts.children.first { script != nil && $0["script"] == script }?["typeface"]?.nonEmpty
      ?? latin
  }

  /// A name as it stands, or the family that a reference such as `+mn-lt` means.
  func resolving(_ name: String?, script: String?) -> String? {
    guard let name, name.hasPrefix("+m") else { return name }
    return family(
      isMajor: name.hasPrefix("+mj"),
      slot: name.hasSuffix("-ea") ? .eastAsian : name.hasSuffix("-cs") ? .complex : .latin,
      script: script)
  }

  /// The theme's code for a language's script.
  static func script(ofLanguage tag: String?) -> String? {
    guard let tag = tag?.lowercased() else { return nil }
    if ["zh-tw", "zh-hk", "zh-mo", "zh-hant"].contains(where: tag.hasPrefix) { return "Hant" }
    let scripts: [Substring: String] = [
      "ja": "Jpan", "ko": "Hang", "zh": "Hans", "ar": "Arab", "fa": "Arab", "ur": "Arab",
      "he": "Hebr", "yi": "Hebr", "th": "Thai", "hi": "Deva",
      "mr": "Deva", "ne": "Deva", "bn": "Beng", "ta": "Taml", "te": "Telu", "gu": "Gujr",
      "kn": "Knda", "ml": "Mlym", "pa": "Guru", "km": "Khmr",
    ]
    return scripts[tag.prefix { $0 != "-" }]
  }
}
