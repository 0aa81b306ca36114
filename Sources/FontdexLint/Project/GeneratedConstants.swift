import FontdexIndex

/// Finds the font behind a constant that a generator wrote.
struct GeneratedConstants {
  private let generated: [String: String]
  private var names: [FoldedName: String] = [:]

  init(fonts: [FontDescriptor], generated: [String: String]) {
    self.generated = generated
    for font in fonts {
      for family in [font.family] + font.familyAliases {
        names[Self.key(family, font.style)] = font.postScriptName
      }
      names[Self.key("font", font.postScriptName)] = font.postScriptName
      // A family with only legacy names is put together again, as its PostScript names have it.
      let parts = font.postScriptName.split(separator: "-", maxSplits: 1).map(String.init)
      if parts.count == 2 { names[Self.key(parts[0], parts[1])] = font.postScriptName }
    }
  }

  private static func key(_ family: String, _ style: String) -> FoldedName {
    FoldedName(family + "." + style)
  }

  /// SwiftGen's and Tuist's constants register their own fonts, and R.swift's don't.
  func use(of accessor: CodeScan.Accessor, registersItself: Bool) -> NameUse? {
    if let name = generated["\(accessor.family).\(accessor.style)"] {
      return NameUse(
        name, at: accessor.site, .certain, origin: registersItself ? .generator : .code)
    }
    return names[Self.key(accessor.family, accessor.style)].map {
      NameUse(
        $0, at: accessor.site, .certain,
        origin: accessor.family == "font" || accessor.readsOnlyName ? .code : .generator)
    }
  }
}
