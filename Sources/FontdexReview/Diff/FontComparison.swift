import FontdexIndex
import FontdexSupport

/// Describes the differences between two versions of one font.
struct FontComparison {
  let old: FontDescriptor
  let new: FontDescriptor
  private(set) var changes: [FontDiff.Change] = []

  /// An index from before fonts were measured has no metrics, category or licence.
  private var areBothMeasured: Bool { old.metrics != nil && new.metrics != nil }

  init(_ old: FontDescriptor, _ new: FontDescriptor) {
    self.old = old
    self.new = new
  }

  private mutating func add(
    _ kind: FontDiff.Kind, breaks: Bool, _ message: String, old before: String?, new after: String?
  ) {
    changes.append(
      FontDiff.Change(
        kind: kind, isBreaking: breaks, postScriptName: old.postScriptName, message: message,
        old: before, new: after))
  }

  mutating func compareNames(includingFamily: Bool) {
    let isRenamed = old.postScriptName != new.postScriptName
    if isRenamed {
      add(
        .renamed, breaks: true,
        "its PostScript name is now \(new.postScriptName); Font.custom and UIFont(name:) will get the system font for the old one",
        old: old.postScriptName, new: new.postScriptName)
    }
    let families = Set(([new.family] + new.familyAliases).map(FoldedName.init(_:)))
    if includingFamily, old.family != new.family {
      let isLost =
        !families.contains(FoldedName(old.family))
        || FoldedName(old.family) == FoldedName(new.family)
      add(
        .renamed, breaks: isLost,
        "its family is now '\(new.family)', not '\(old.family)'"
          + (isLost ? "; documents and CSS that name the old one will get another font" : ""),
        old: old.family, new: new.family)
    } else if !isRenamed {
      let faces = Set(([new.fullName] + new.faceAliases).map(FoldedName.init(_:))).union(families)
      let isFamilyRenamed = old.family != new.family
      let lost =
        ((isFamilyRenamed ? [] : [old.fullName] + old.faceAliases)
        + (includingFamily ? old.familyAliases : [])).filter { !faces.contains(FoldedName($0)) }
      if !lost.isEmpty {
        add(
          .renamed, breaks: true,
          "it no longer goes by \(lost.map { "'\($0)'" }.listed()); documents and CSS's local() that use that name will get another font",
          old: lost.joined(by: ", "), new: new.fullName)
      } else if old.style != new.style {
        add(
          .renamed, breaks: FoldedName(old.style) != FoldedName(new.style),
          "its style is now '\(new.style)', not '\(old.style)'; documents that name the style may get another",
          old: old.style, new: new.style)
      }
    }
  }

  mutating func compareCharacters(_ before: CharacterCoverage, _ after: CharacterCoverage) {
    guard before != after else { return }
    // Control characters and the soft hyphen are never drawn, and tools add and drop them freely.
    let controls = CharacterCoverage(ranges: [0...0x1F, 0x7F...0x9F, 0xAD...0xAD])
    let oldLanguages = FontLanguage.supported(by: old, with: before)
    let newLanguages = FontLanguage.supported(by: new, with: after)
    func summary(
      of characters: CharacterCoverage, languages: [FontLanguage], besides others: [FontLanguage]
    ) -> String {
      let shares = characters.scriptShares.map { share in
        "\(share.count) \(share.name) (\(share.blocks.map { share.blocks.count > 1 ? "\($0.name) \($0.count)" : $0.name }.listed(atMost: 3)))"
      }
      let few =
        characters.count > 8
        ? [] : characters.ranges.joined().compactMap { Unicode.Scalar($0).map(Character.init) }
      let names = languages.filter { !others.contains($0) }.map(\.name)
      return "\(counted(characters.count, "character")): \(shares.listed(atMost: 5))"
        + (few.isEmpty ? "" : ", namely \(few.listedWithCodePoints)")
        + (names.isEmpty ? "" : "; and with them \(names.listed())")
    }
    if case let lost = before.subtracting(after).subtracting(controls), lost.count > 0 {
      let message =
        "it lost \(summary(of: lost, languages: oldLanguages, besides: newLanguages)); those will be drawn in another font, or not at all"
      add(.characters, breaks: true, message, old: lost.unicodeRanges, new: nil)
    }
    if case let gained = after.subtracting(before).subtracting(controls), gained.count > 0 {
      add(
        .characters, breaks: false,
        "it gained \(summary(of: gained, languages: newLanguages, besides: oldLanguages))",
        old: nil, new: gained.unicodeRanges)
    }
  }

  mutating func compareFeatures() {
    guard old.features != new.features else { return }
    if let lost = Set(old.features).subtracting(new.features).ordered().nonEmpty {
      let effect =
        lost.contains("kern")
        ? "text will reflow"
        : lost.allSatisfy { FontFeature.name(ofTag: $0) != nil }
          ? "text that asks for those forms will get the plain ones"
          : "text may be shaped differently"
      add(
        .features, breaks: true,
        "it lost \(lost.map(FontFeature.label).listed(atMost: 10)); \(effect)",
        old: lost.joined(by: " "), new: nil)
    }
    if let gained = Set(new.features).subtracting(old.features).ordered().nonEmpty {
      add(
        .features, breaks: false, "it gained \(gained.map(FontFeature.label).listed(atMost: 10))",
        old: nil, new: gained.joined(by: " "))
    }
  }

  mutating func compareAxes() {
    func span(_ axis: FontAxis) -> String {
      "\(axis.tag) \(axis.minimum.plainText) to \(axis.maximum.plainText)"
    }
    for before in old.axes {
      guard let after = new.axes.first(where: { $0.tag == before.tag }) else {
        add(
          .axes, breaks: true, "it lost the axis \(span(before)); values for it will be ignored",
          old: span(before), new: nil)
        continue
      }
      let isNarrower = after.minimum > before.minimum || after.maximum < before.maximum
      if span(before) != span(after) {
        let message =
          "the axis \(span(before)) is now \(span(after))"
          + (isNarrower ? "; values outside that will be drawn at its ends" : "")
        add(.axes, breaks: isNarrower, message, old: span(before), new: span(after))
      }
      if before.defaultValue != after.defaultValue {
        add(
          .axes, breaks: false,
          "the default of \(before.tag) is now \(after.defaultValue.plainText), not \(before.defaultValue.plainText)",
          old: before.defaultValue.plainText, new: after.defaultValue.plainText)
      }
    }
    if let gained = new.axes.filter({ axis in !old.axes.contains { $0.tag == axis.tag } }).map(span)
      .nonEmpty
    {
      add(
        .axes, breaks: false, "it now varies in \(gained.listed())", old: nil,
        new: gained.joined(by: ", "))
    }
  }

  /// Without the files' faces, it compares the one set that is in force.
  mutating func compareMetrics(_ faces: (old: FontFace, new: FontFace)?) throws {
    guard let stored = old.metrics, let storedNow = new.metrics else { return }
    let (before, after) = (faces?.old.lineMetrics ?? stored, faces?.new.lineMetrics ?? storedNow)
    let declared = try faces.map {
      (old: try $0.old.allLineMetrics(), new: try $0.new.allLineMetrics())
    }
    let ems = (old: Double(max(before.unitsPerEm, 1)), new: Double(max(after.unitsPerEm, 1)))
    func differ(_ left: Int, _ right: Int) -> Bool {
      ems.old == ems.new
        ? left != right
        : abs(Double(left) / ems.old - Double(right) / ems.new) > 1 / min(ems.old, ems.new)
    }
    func differ(_ left: LineMetrics.Values?, _ right: LineMetrics.Values?) -> Bool {
      guard let left, let right else { return left != right }
      return differ(left.ascender, right.ascender) || differ(left.descender, right.descender)
        || differ(left.lineGap, right.lineGap)
    }
    func inForce(_ metrics: FontMetrics) -> LineMetrics.Values {
      .init(ascender: metrics.ascender, descender: metrics.descender, lineGap: metrics.lineGap)
    }
    let sets =
      declared.map {
        zip($0.old.sets, $0.new.sets).map {
          ($0.name, $0.values, $1.values)
        }
      } ?? [("in force", inForce(before), inForce(after))]
    var parts = sets.filter { differ($1, $2) }.map {
      (name: $0, old: $1?.text ?? "none", new: $2?.text ?? "none")
    }
    if let (was, now) = declared.map({
      ($0.old.usesTypographic, $0.new.usesTypographic)
    }), was != now {
      let flag = ("USE_TYPO_METRICS", was ? "on" : "off", now ? "on" : "off")
      // Where the three sets agree, it makes no difference which is read.
      if parts.isEmpty, Set(sets.map(\.2)).count == 1 {
        addHarmless(.metrics, [(flag.0, flag.1, flag.2)])
      } else {
        parts.append(flag)
      }
    }
    if !parts.isEmpty {
      if ems.old != ems.new {
        parts.append(("units per em", "\(before.unitsPerEm)", "\(after.unitsPerEm)"))
      }
      let ratio =
        Double(inForce(after).lineHeight) / ems.new
        / max(Double(inForce(before).lineHeight) / ems.old, 0.001)
      let percent = (1000 * (ratio - 1)).rounded() / 10
      let effect =
        percent != 0
        ? "lines will be \(abs(percent).plainText)% \(percent > 0 ? "taller" : "shorter"), and text will reflow"
        : differ(inForce(before), inForce(after))
          ? "text will move up or down in its line"
          : "text will move or reflow in programs that read those"
      add(
        .metrics, breaks: true,
        "its line metrics changed: \(parts.map { "\($0.name) from \($0.old) to \($0.new)" }.listed()); \(effect)",
        old: parts.map { "\($0.name) \($0.old)" }.joined(by: ", "),
        new: parts.map { "\($0.name) \($0.new)" }.joined(by: ", "))
    }
    // The heights vary along the axes, and only those of the default position are known.
    guard old.instanceIndex == nil, new.instanceIndex == nil else { return }
    let heights = [
      ("cap height", before.capHeight, after.capHeight),
      ("x-height", before.xHeight, after.xHeight),
    ]
    addHarmless(
      .metrics,
      heights.filter { differ($1 ?? 0, $2 ?? 0) }.map { ($0, $1?.description, $2?.description) })
  }

  /// Looks at the instances and at the ends of the axes, and reports where the line metrics changed most.
  mutating func compareVariedMetrics(
    _ before: FontFace, _ after: FontFace, instances: [[String: Double]]
  ) throws {
    guard (before.tableTags + after.tableTags).contains("MVAR"),
      !changes.contains(where: { $0.kind == .metrics && $0.isBreaking })
    else { return }
    func reaches(_ font: FontDescriptor, _ position: [String: Double]) -> Bool {
      position.allSatisfy { tag, value in
        font.axes.contains { $0.tag == tag && $0.minimum <= value && value <= $0.maximum }
      }
    }
    let ends = old.axes.flatMap { [[$0.tag: $0.minimum], [$0.tag: $0.maximum]] }
    var worst: (gap: Int, position: [String: Double], change: FontDiff.Change)?
    for position in instances.prefix(256) + ends
    where reaches(old, position) && reaches(new, position) {
      let faces = (
        old: try before.opening(old, at: position), new: try after.opening(new, at: position)
      )
      var varied = FontComparison(old, new)
      try varied.compareMetrics(faces)
      guard let change = varied.changes.first(where: \.isBreaking) else { continue }
      let gap = zip(try faces.old.allLineMetrics().sets, try faces.new.allLineMetrics().sets)
        .reduce(0) {
          $0 + abs(($1.0.values?.lineHeight ?? 0) - ($1.1.values?.lineHeight ?? 0))
        }
      if gap > worst?.gap ?? -1 { worst = (gap, position, change) }
    }
    guard let (_, position, change) = worst else { return }
    add(
      .metrics, breaks: true, "at \(FieldValue.coordinates(position).text) \(change.message)",
      old: change.old, new: change.new)
  }

  mutating func compareClassification(includingFace: Bool) {
    var facts: [(String, String?, String?)] = [
      ("weight", "\(old.weight.rawValue)", "\(new.weight.rawValue)"),
      ("width", old.width.rawValue.plainText, new.width.rawValue.plainText),
      ("slant", old.slant.rawValue, new.slant.rawValue),
    ]
    if includingFace {
      func kinds(_ font: FontDescriptor) -> String? {
        font.traits.intersection([.monospace, .color, .symbol, .vertical]).names.joined(by: " ")
          .nonEmpty
      }
      if old.weight == new.weight, old.axes.isEmpty, new.axes.isEmpty {
        facts.append(
          ("declared weight", old.declaredWeight?.description, new.declaredWeight?.description))
      }
      if areBothMeasured {
        facts += [
          ("traits", kinds(old), kinds(new)),
          ("category", old.category?.rawValue, new.category?.rawValue),
        ]
      }
    }
    addHarmless(.classification, facts, effect: "; a search or CSS may choose it differently")
  }

  mutating func compareLicense() {
    let named = areBothMeasured ? [("licence", old.license, new.license)] : []
    let address =
      old.license == nil && new.license == nil
      ? [("licence URL", old.licenseURL, new.licenseURL)] : []
    addHarmless(
      .license, named + address + [("embedding", old.embedding?.rawValue, new.embedding?.rawValue)],
      effect: "; make sure that you may still ship it")
  }

  private mutating func addHarmless(
    _ kind: FontDiff.Kind, _ facts: [(name: String, old: String?, new: String?)],
    effect: String = ""
  ) {
    let changed = facts.filter { $0.old != $0.new }.map {
      (name: $0.name, old: $0.old ?? "none", new: $0.new ?? "none")
    }
    guard !changed.isEmpty else { return }
    add(
      kind, breaks: false,
      "its " + changed.map { "\($0.name) went from \($0.old) to \($0.new)" }.listed() + effect,
      old: changed.map { "\($0.name) \($0.old)" }.joined(by: ", "),
      new: changed.map { "\($0.name) \($0.new)" }.joined(by: ", "))
  }
}
