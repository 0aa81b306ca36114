import FontdexModel

/// The script and language that a font is wanted for.
package struct WritingSystem: Hashable {
  /// `nil` for symbols and punctuation.
  private(set) var script: ScriptExtent?
  private(set) var language: FontLanguage?
  /// Set for Chinese, Japanese and Korean.
  private(set) var region: HanRegion?

  /// Whether it is for the lines and blocks that terminals draw tables with.
  private(set) var isBoxDrawing: Bool = false

  static var symbols: WritingSystem { WritingSystem() }

  static var boxDrawing: WritingSystem {
    var writingSystem = WritingSystem()
    writingSystem.isBoxDrawing = true
    return writingSystem
  }

  private init() {}

  init(_ language: FontLanguage) {
    self.init(language.script, language: language)
  }

  init(_ region: HanRegion) { self.init(region.language) }

  init(_ script: ScriptExtent?, language: FontLanguage?) {
    self.script = script
    self.language = language
    region = language.flatMap(HanRegion.init(of:))
  }

  package static func == (left: WritingSystem, right: WritingSystem) -> Bool {
    left.script?.code == right.script?.code && left.language == right.language
      && left.region == right.region && left.isBoxDrawing == right.isBoxDrawing
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(language) }

  var wellKnownFamilies: WellKnownFamilies {
    region.map(WellKnownFamilies.of) ?? script.map { .of($0, language: language) } ?? .forSymbols
  }
}

/// Some clusters of a text that should have one font, if one can set them all.
package struct ClusterGroup {
  let writingSystem: WritingSystem
  var clusters: [ClusterRequirement] = []

  /// Gathers some of a text's clusters by script, in order. Punctuation and symbols come last.
  ///
  /// - Parameters:
  ///   - clusters: The clusters to gather.
  ///   - text: All of the text, which may tell the language.
  ///   - hint: The language, for those of the clusters that are in its script.
  ///   - language: Finds a language by its tag.
  /// - Returns: The groups.
  static func all(
    of clusters: [ClusterRequirement], in text: TextRequirement, hint: FontLanguage?,
    language: (String) -> FontLanguage?
  ) -> [ClusterGroup] {
    var knownRegion = hint.flatMap(HanRegion.init(of:))
    func region() -> HanRegion {
      let region =
        knownRegion
        ?? HanRegion(
          guessingFrom: text.clusters.flatMap {
            $0.composed.map(\.scalar) + $0.character.unicodeScalars.dropFirst()
          })
      knownRegion = region
      return region
    }
    var groups: [ClusterGroup] = []
    var positions: [String: Int] = [:]
    var shared = ClusterGroup(writingSystem: .symbols)
    var boxes = ClusterGroup(writingSystem: .boxDrawing)
    for cluster in clusters {
      let scalar = cluster.scalars[0].value
      let script = ScriptExtent.of(scalar)
      var key = isEastAsian(scalar, of: script) ? "Hani" : script?.code
      if (0x2500...0x259F).contains(scalar) {
        boxes.clusters.append(cluster)
        continue
      }
      if key == "Hang", region() == .korea { key = "Hani" }
      guard let key else {
        shared.clusters.append(cluster)
        continue
      }
      if positions[key] == nil {
        positions[key] = groups.count
        let writingSystem =
          key == "Hani"
          ? WritingSystem(region())
          : WritingSystem(
            script,
            language: hint?.script?.code == key ? hint : language(script?.mainLanguage ?? ""))
        groups.append(ClusterGroup(writingSystem: writingSystem))
      }
      groups[positions[key] ?? 0].clusters.append(cluster)
    }
    return groups + [shared, boxes].filter { !$0.clusters.isEmpty }
  }

  /// Whether a character goes with Chinese ones, as kana and full-width punctuation do.
  private static func isEastAsian(_ scalar: UInt32, of script: ScriptExtent?) -> Bool {
    switch scalar {
    case 0x2E80...0x9FFF, 0xF900...0xFAFF, 0xFE30...0xFE4F, 0xFF00...0xFFEF, 0x1B000...0x1B16F,
      0x20000...0x3FFFF:
      script?.code != "Hang"
    default: false
    }
  }
}
