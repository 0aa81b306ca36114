import FontdexSupport

/// Judges the faces of one family, each by itself and all together.
struct FamilyAudit {
  private(set) var findings: [FontAudit.Finding] = []
  private let family: String
  private let faces: [AuditedFace]

  /// - Parameters:
  ///   - family: The family's name.
  ///   - faces: Its faces.
  ///   - namesakes: For each PostScript name that several families have, the faces of all of them.
  init(family: String, faces: [AuditedFace], namesakes: [String: [AuditedFace]]) {
    self.family = family
    self.faces = faces
    if faces.count > 1 || !namesakes.isEmpty { findClashes(namesakes: namesakes) }
    findFaultsOfEachFace()
    // In most families there is nothing to compare.
    if faces.contains(where: {
      $0.declared.lineMetrics != faces[0].declared.lineMetrics
        || $0.declared.unitsPerEm != faces[0].declared.unitsPerEm
    }) {
      compareLineMetrics()
    }
    if faces.contains(where: { $0.font.version != faces[0].font.version }) { compareVersions() }
  }

  private mutating func add(
    _ code: FontAudit.Code, _ severity: FontAudit.Severity = .warning, in faces: [AuditedFace],
    _ message: String
  ) {
    findings.append(
      FontAudit.Finding(
        severity: severity, code: code, family: family,
        paths: faces.map(\.font.path).sortedDistinctBytewise, message: message))
  }

  /// Groups faces in the order of each group's first, and leaves out those that have no key.
  private static func groups<Key: Hashable>(of faces: [AuditedFace], by key: (AuditedFace) -> Key?)
    -> [[AuditedFace]]
  {
    faces.filter { key($0) != nil }.groups(by: key)
  }

  private mutating func findClashes(namesakes: [String: [AuditedFace]]) {
    var reported: Set<FontDescriptor.ID> = []
    func rivals(among group: [AuditedFace]) -> [AuditedFace]? {
      var designs: [AuditedFace] = []
      // A message names only a few, and comparing all with all would be slow.
      for face in group where designs.count < 32 && designs.allSatisfy(face.isAnotherDesign) {
        designs.append(face)
      }
      guard designs.count > 1, !designs.allSatisfy({ reported.contains($0.font.id) }) else {
        return nil
      }
      reported.formUnion(group.map(\.font.id))
      return designs
    }
    // The variable and the static fonts of one download stand in for each other.
    for group in Self.groups(
      of: faces, by: { [$0.font.style.foldedText, "\($0.font.axes.isEmpty)"] })
    {
      guard let rivals = rivals(among: group) else { continue }
      let advice =
        rivals.compactMap { face in face.likelyStyle.map { "\(face.label) should be '\($0)'" } }
        .nonEmpty?.listed() ?? "give each a style or a family of its own"
      add(
        .styleClash, .error, in: group,
        "\(rivals.count) different faces call themselves '\(group[0].font.style)' (\(rivals.map(\.label).listed(atMost: 4))), so a menu shows only one; \(advice)"
      )
    }
    for own in Self.groups(of: faces, by: \.font.postScriptName) {
      let group = namesakes[own[0].font.postScriptName] ?? own
      guard FoldedName(family).matches(group[0].font.family), let rivals = rivals(among: group)
      else { continue }
      let advice = rivals.filter { $0.font.derivedPostScriptName != $0.font.postScriptName }.map {
        "\($0.label) should be '\($0.font.derivedPostScriptName)'"
      }
      add(
        .styleClash, .error, in: group,
        "\(rivals.count) different faces have the PostScript name '\(own[0].font.postScriptName)', so only one can load; \(advice.listed())"
      )
    }
    let legacyGroups = Self.groups(of: faces) { face in
      face.declared.legacyFamily.map {
        [$0.foldedText, face.declared.legacyStyle?.foldedText ?? "", "\(face.font.axes.isEmpty)"]
      }
    }
    for group in legacyGroups {
      guard let rivals = rivals(among: group) else { continue }
      let names = [group[0].declared.legacyFamily, group[0].declared.legacyStyle].compactMap { $0 }
        .joined(by: "' and '")
      let advice = rivals.compactMap {
        $0.legacyAdvice(besideItalic: rivals.contains { $0.font.slant == .italic })
      }
      add(
        .styleClash, .error, in: group,
        "\(rivals.map(\.font.style).listed()) share the legacy names '\(names)', so Windows shows only one; \(advice.nonEmpty?.listed(atMost: 12) ?? "give each a legacy family of its own")"
      )
    }
  }

  private mutating func findFaultsOfEachFace() {
    let faults = faces.flatMap { face in FaceFault.all(of: face).map { (face: face, fault: $0) } }
    let groups = Dictionary(grouping: faults, by: \.fault.cause).sorted {
      ($0.key.severity.rawValue, $0.key.code.rawValue, $0.key.effect) < (
        $1.key.severity.rawValue, $1.key.code.rawValue, $1.key.effect
      )
    }
    for (cause, group) in groups {
      let alike = group.groups(by: \.fault.detail)
      let parts = alike.map { same in
        same[0].face.label
          + (same.count > 1 ? ", like \(counted(same.count - 1, "other face")), " : " ")
          + same[0].fault.detail
      }
      let rest = alike.dropFirst(2).joined().count
      add(
        cause.code, cause.severity, in: group.map(\.face),
        (parts.prefix(2) + (rest > 0 ? ["and so on for \(rest) more"] : []) + [cause.effect])
          .joined(separator: "; "))
    }
  }

  /// Faces of other versions or optical sizes are expected to differ.
  private mutating func compareLineMetrics() {
    for series in Self.groups(
      of: faces, by: { [FontVersion($0.font.version).number, "\($0.font.opticalSize ?? 0)"] })
    {
      guard
        let usual = FontFamily.grouping(series.map(\.font)).first.flatMap({ family in
          series.first { $0.font.id == family.representative.id }
        })
      else { continue }
      // Windows clips at its metrics, so those must be the tallest face's.
      func reach(_ face: AuditedFace) -> Int {
        (face.declared.lineMetrics.correctedWindows?.lineHeight ?? 0) * 1000
          / max(face.declared.unitsPerEm ?? 1, 1)
      }
      let tallest = ([usual] + series).max { reach($0) < reach($1) } ?? usual
      let odd = series.compactMap { face in
        face.differingLineMetrics(from: usual, tallest: tallest).map { (face: face, set: $0) }
      }
      guard let first = odd.first else { continue }
      let others =
        odd.count > 1
        ? ", and \(counted(odd.count - 1, "other face")) differ\(odd.count > 2 ? "" : "s") too" : ""
      add(
        .lineMetrics, in: odd.map(\.face),
        "\(first.face.label) has \(first.set.name) metrics of \(first.set.own), which should be \(first.set.usual) as in \(first.set.model)\(others); a line will jump where the style changes"
      )
    }
  }

  private mutating func compareVersions() {
    let versions = Self.groups(of: faces) { FontVersion($0.font.version).number.nonEmpty }.sorted {
      FontVersion($0[0].font.version) > FontVersion($1[0].font.version)
    }
    guard let newest = versions.first.map({ FontVersion($0[0].font.version) }),
      let older = versions.filter({ FontVersion($0[0].font.version) < newest }).nonEmpty
    else { return }
    let parts = older.map {
      "\($0.map(\.label).listed(atMost: 2)) \($0.count > 1 ? "are" : "is") \(FontVersion($0[0].font.version).number)"
    }
    add(
      .mixedVersions, in: Array(older.joined()),
      "\(parts.prefix(3).joined(separator: "; ")); the newest is \(newest.number), and a system may load any of them"
    )
  }
}

extension AuditedFace {
  /// Copies, other formats and other versions of a face are the same design, and any of them will do.
  fileprivate func isAnotherDesign(than other: AuditedFace) -> Bool {
    guard font.axes.isEmpty == other.font.axes.isEmpty else { return false }
    let isSameName = font.postScriptName == other.font.postScriptName
    if isDrawnOtherwise(than: other) { return true }
    if isSameName, FoldedName(font.style) == FoldedName(other.font.style),
      FontVersion(font.version) != FontVersion(other.font.version)
    {
      return false
    }
    if abs(font.weight.rawValue - other.font.weight.rawValue) > 50 || font.width != other.font.width
      || (font.slant == .normal) != (other.font.slant == .normal)
    {
      return true
    }
    if let widths, let others = other.widths,
      zip(widths, others).count(where: { abs($0 - $1) > 2 }) > 8
    {
      return true
    }
    return !isSameName && FontVersion(font.version) == FontVersion(other.font.version)
      && font.outlines == other.font.outlines && font.container == other.font.container
  }

  /// Whether most letters have the ink or the slant of another style. Redrawing a face, or removing its
  /// overlaps, changes less.
  private func isDrawnOtherwise(than other: AuditedFace) -> Bool {
    guard font.coordinates == other.font.coordinates,
      widths != nil || font.characterCount == other.font.characterCount
    else { return false }
    let scale =
      Double(max(other.declared.unitsPerEm ?? 1, 1)) / Double(max(declared.unitsPerEm ?? 1, 1))
    var compared = 0
    var differing = 0
    for case (let own?, let others?) in zip(inks, other.inks) {
      let areas = [own.area * scale * scale, others.area].sorted()
      compared += 1
      if areas[1] > 1.18 * areas[0] || abs(own.slant - others.slant) > 0.08 { differing += 1 }
    }
    return 2 * differing > compared
  }

  /// The style that its other names suggest, if that isn't the one that it states.
  fileprivate var likelyStyle: String? {
    let stem = FilePath.stem(of: font.path)
    if stem.hasPrefix(font.family + " "),
      case let rest = String(stem.dropFirst(font.family.count + 1)),
      StyleWords(rest).otherWordCount == 0, FoldedName(rest) != FoldedName(font.style)
    {
      return rest
    }
    let endings = [font.postScriptName, stem].compactMap {
      $0.split { $0 == "-" || $0 == "_" }.dropFirst().last.map(String.init)
    }
    let weights = [
      "Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black",
    ]
    let declared = font.declaredWeight.flatMap {
      (100...900).contains($0)
        && abs($0 - (StyleWords(font.style).weight ?? .regular).rawValue) >= 100
        ? weights[$0 / 100 - 1] : nil
    }
    let named = endings.filter {
      StyleWords($0).otherWordCount == 0 && FoldedName($0) != FoldedName(font.style)
    }
    return named.first
      ?? (endings.count == 2 && endings.allSatisfy(FoldedName(font.style).matches)
        ? nil : declared.map { $0 + (font.slant == .normal ? "" : " Italic") })
  }

  /// A legacy style is Regular, Bold, Italic or Bold Italic, and any other words go to the family.
  fileprivate func legacyAdvice(besideItalic: Bool) -> String? {
    // An oblique face takes the italic's place if that is free.
    let words = font.style.split(separator: " ").map {
      !besideItalic && StyleWords(String($0)).slant == .oblique && $0.count <= 8
        ? "Italic" : String($0)
    }
    let linked = ["Bold", "Italic"].filter { word in words.contains(where: FoldedName(word).matches)
    }
    let own = Set(
      (font.family.split(separator: " ").map(String.init) + linked + ["Regular"]).map(
        FoldedName.init(_:)))
    let family = ([font.family] + words.filter { !own.contains(FoldedName($0)) }).joined(by: " ")
    let style = linked.joined(by: " ").nonEmpty ?? "Regular"
    guard
      !FoldedName(family).matches(declared.legacyFamily ?? "")
        || !FoldedName(style).matches(declared.legacyStyle ?? "")
    else { return nil }
    return "those of \(label) should be '\(family)' and '\(style)'"
  }

  /// The first set in use that is more than a hundredth of an em from another face's.
  fileprivate func differingLineMetrics(from usual: AuditedFace, tallest: AuditedFace) -> (
    name: String, own: String, usual: String, model: String
  )? {
    let em = Double(max(declared.unitsPerEm ?? 1, 1))
    let unused = declared.lineMetrics.usesTypographic ? "Windows" : "typographic"
    for (position, set) in declared.lineMetrics.sets.enumerated() where set.name != unused {
      let model = set.name == "Windows" ? tallest : usual
      // A descent with the wrong sign is a fault of its own.
      func meant(_ metrics: LineMetrics) -> LineMetrics.Values? {
        set.name == "Windows" ? metrics.correctedWindows : metrics.sets[position].values
      }
      guard let own = meant(declared.lineMetrics), let values = meant(model.declared.lineMetrics)
      else { continue }
      let scale = em / Double(max(model.declared.unitsPerEm ?? 1, 1))
      let scaled = [values.ascender, values.descender, values.lineGap].map {
        Int((Double($0) * scale).rounded())
      }
      if zip([own.ascender, own.descender, own.lineGap], scaled).contains(where: {
        Double(abs($0 - $1)) > em / 100
      }) {
        return (set.name, own.text, scaled.map(String.init).joined(by: "/"), model.label)
      }
    }
    return nil
  }
}
