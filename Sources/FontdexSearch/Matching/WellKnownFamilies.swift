import FontdexModel

/// The text families that Noto, Apple and Microsoft have for a script, the usual ones first.
struct WellKnownFamilies: Sendable {
  private(set) var sansSerif: [String]
  private(set) var serif: [String]
  /// The families in the style that the language's readers expect, whatever category was asked for.
  private(set) var required: [String] = []

  static let forSymbols: WellKnownFamilies = WellKnownFamilies(
    sansSerif: [
      "Noto Sans", "DejaVu Sans", "Noto Sans Symbols", "Noto Sans Symbols 2", "Noto Sans Math",
      "Noto Music", "Noto Emoji", "Apple Symbols", "Segoe UI Symbol", "Symbola",
    ], serif: ["Noto Serif", "DejaVu Serif", "STIX Two Math", "Cambria Math"])

  /// Noto names its families after their scripts, and so does Apple for South Asia.
  static func of(_ script: ScriptExtent, language: FontLanguage?) -> WellKnownFamilies {
    let others = table[script.code] ?? WellKnownFamilies(sansSerif: [], serif: [])
    var families = WellKnownFamilies(
      sansSerif: ["Noto Sans \(script.name)"] + others.sansSerif,
      serif: ["Noto Serif \(script.name)"] + others.serif)
    if southAsia.contains(script.code) {
      families.sansSerif += ["Kohinoor \(script.name)", "\(script.name) Sangam MN", "Nirmala UI"]
      families.serif.append("\(script.name) MN")
    }
    if let language, ["ur", "ks", "pa-Arab"].contains(language.tag) {
      families.required = [
        "Noto Nastaliq Urdu", "Awami Nastaliq", "Urdu Typesetting", "Jameel Noori Nastaleeq",
        "Nafees Nastaleeq", "Gulzar",
      ]
    }
    return families
  }

  static func of(_ region: HanRegion) -> WellKnownFamilies {
    let word = ["SC", "TC", "HK", "JP", "KR"][region.rawValue]
    let own: (sansSerif: [String], serif: [String]) =
      switch region {
      case .china:
        (
          [
            "Hiragino Sans GB", "Microsoft YaHei", "SimHei", "WenQuanYi Micro Hei",
            "WenQuanYi Zen Hei",
          ], ["Songti SC", "SimSun", "AR PL UMing CN"]
        )
      case .taiwan:
        (
          ["Microsoft JhengHei", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei"],
          ["Songti TC", "PMingLiU", "MingLiU", "AR PL UMing TW"]
        )
      case .hongKong: (["Source Han Sans HC"], ["MingLiU_HKSCS", "AR PL UMing HK"])
      case .japan:
        (
          [
            "Source Han Sans", "Hiragino Sans", "Hiragino Kaku Gothic ProN", "Yu Gothic", "Meiryo",
            "MS PGothic", "IPAexGothic", "IPAPGothic",
          ],
          [
            "Source Han Serif", "Hiragino Mincho ProN", "Yu Mincho", "MS PMincho", "IPAexMincho",
            "IPAPMincho",
          ]
        )
      case .korea:
        (
          ["Source Han Sans K", "Apple SD Gothic Neo", "Malgun Gothic", "NanumGothic"],
          ["Source Han Serif K", "AppleMyungjo", "Batang", "NanumMyeongjo"]
        )
      }
    func versions(_ kind: String) -> [String] {
      ["Noto \(kind) CJK \(word)", "Noto \(kind) \(word)", "Source Han \(kind) \(word)"]
    }
    return WellKnownFamilies(
      sansSerif: versions("Sans") + ["PingFang \(word)"] + own.sansSerif,
      serif: versions("Serif") + own.serif)
  }

  private static let southAsia: [String] = [
    "Beng", "Deva", "Gujr", "Guru", "Knda", "Mlym", "Orya", "Sinh", "Taml", "Telu",
  ]

  private static let table: [String: WellKnownFamilies] = [
    "Arab": (
      ["Geeza Pro", "Segoe UI", "Tahoma"],
      ["Noto Naskh Arabic", "Amiri", "Scheherazade New", "Traditional Arabic"]
    ),
    "Armn": (["Segoe UI"], ["Mshtakan", "Sylfaen"]),
    "Beng": (["Kohinoor Bangla", "Bangla Sangam MN"], ["Bangla MN"]),
    "Cans": (["Euphemia UCAS", "Gadugi"], []), "Cher": (["Gadugi"], ["Plantagenet Cherokee"]),
    "Ethi": (["Kefa", "Ebrima"], ["Abyssinica SIL", "Nyala"]), "Geor": (["Segoe UI"], ["Sylfaen"]),
    "Hebr": (["Arial Hebrew", "Segoe UI"], ["New Peninim MT", "David"]),
    "Khmr": (["Khmer Sangam MN", "Leelawadee UI"], ["Khmer MN"]),
    "Laoo": (["Lao Sangam MN", "Leelawadee UI"], ["Lao MN"]), "Mong": ([], ["Mongolian Baiti"]),
    "Mymr": (["Myanmar Sangam MN", "Myanmar Text", "Padauk"], ["Myanmar MN"]),
    "Nkoo": (["Ebrima"], []), "Syrc": (["Segoe UI Historic"], []), "Tfng": (["Ebrima"], []),
    "Thaa": (["MV Boli"], []), "Thai": (["Thonburi", "Leelawadee UI", "Tahoma"], ["Angsana New"]),
    "Tibt": ([], ["Kailasa", "Microsoft Himalaya"]), "Yiii": (["Microsoft Yi Baiti"], []),
  ].mapValues { WellKnownFamilies(sansSerif: $0.0, serif: $0.1) }
}
