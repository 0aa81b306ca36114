import FontdexModel
import FontdexOpenType
import FontdexSupport

extension FaceTables {
  /// Fills in what the face's own tables say: names, classification and rights. Returns what its
  /// family's name says.
  func describe(
    _ font: inout FontDescriptor, hasSymbolEncoding: Bool, cache: inout ReadingCache,
    budget: inout WorkBudget
  ) throws(ParseError) -> FamilyWords {
    try name(&font, cache: &cache, budget: &budget)
    let words = cache.words(ofStyle: font.style)
    let family = cache.families.value(for: ContentHash.of(font.family)) {
      FamilyWords(font.family)
    }
    font.weight = weight(given: words, family: font.family)
    font.declaredWeight = os2?.weightClass
    font.width = width(given: words, family: family)
    font.slant = slant(given: words)
    font.traits = fixedTraits(hasSymbolEncoding: hasSymbolEncoding)
    font.outlines = outlines
    font.glyphCount = maxp?.glyphCount

    font.version =
      try names.best(FaceNames.ID.version, cache: &cache, budget: &budget)
      ?? head?.revision.decimal.description
    font.vendor = os2?.vendor.flatMap { tag in
      cache.vendors.value(for: UInt64(tag.rawValue)) { tag.text.trimmed }
    }
    font.licenseURL = try names.best(FaceNames.ID.licenseURL, cache: &cache, budget: &budget)
    font.designer = try names.best(FaceNames.ID.designer, cache: &cache, budget: &budget)
    font.manufacturer = try names.best(FaceNames.ID.manufacturer, cache: &cache, budget: &budget)
    font.metrics = metrics
    font.embedding = embedding
    font.forbidsSubsetting = (os2?.embeddingFlags ?? 0) & 0x100 != 0
    font.embedsBitmapsOnly = (os2?.embeddingFlags ?? 0) & 0x200 != 0
    return family
  }

  private func name(
    _ font: inout FontDescriptor, cache: inout ReadingCache, budget: inout WorkBudget
  ) throws(ParseError) {
    typealias ID = FaceNames.ID
    let typographicFamily = try names.best(ID.typographicFamily, cache: &cache, budget: &budget)
    // A translation alone would part the face from its English siblings.
    let prefersLegacy =
      typographicFamily != nil && !names.table.hasEnglish(ID.typographicFamily)
      && names.table.hasEnglish(ID.family)
    let legacyFamily = try names.best(ID.family, cache: &cache, budget: &budget)
    let style =
      prefersLegacy ? nil : try names.best(ID.typographicStyle, cache: &cache, budget: &budget)
    let legacyStyle = try names.best(ID.style, cache: &cache, budget: &budget)
    let fullName = try names.best(ID.fullName, budget: &budget)
    let postScriptName = try names.best(ID.postScript, budget: &budget)

    font.family =
      (prefersLegacy ? legacyFamily : nil) ?? typographicFamily ?? legacyFamily ?? fullName
      ?? postScriptName
      ?? FilePath.stem(of: font.path)
    font.style = style ?? legacyStyle ?? styleFromFlags
    font.fullName = fullName ?? font.derivedFullName
    font.postScriptName = postScriptName ?? font.derivedPostScriptName
    font.postScriptNameIsDerived = postScriptName == nil

    if let other = prefersLegacy ? typographicFamily : legacyFamily, other != font.family {
      font.familyAliases = [other]
    }
    // The usual legacy styles are words that a search understands.
    if let style, let legacyFamily, let legacyStyle, !legacyStyle.isSameBytes(as: style),
      !cache.words(ofStyle: legacyStyle).isAllStyle
    {
      font.faceAliases = ["\(legacyFamily) \(legacyStyle)"].filter { $0 != font.fullName }
    }
    // A name with one record has just been read.
    for nameID in ID.familyNames where nameID == ID.wwsFamily || names.hasSeveralRecords(nameID) {
      try names.appendAliases(
        nameID, besides: font.family, to: &font.familyAliases, budget: &budget)
    }
    for nameID in ID.faceNames where names.hasSeveralRecords(nameID) {
      let shown = nameID == ID.fullName ? font.fullName : font.postScriptName
      try names.appendAliases(nameID, besides: shown, to: &font.faceAliases, budget: &budget)
    }
  }

  private var styleFromFlags: String {
    let isBold = os2?.isBold == true || head?.isBold == true
    let isItalic = slant(given: StyleWords("")) != .normal
    return StyleWords.legacyStyle(isBold: isBold, isItalic: isItalic)
  }
}
