import FontdexIndex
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
    let groups = Dictionary(grouping: faults, by: \.fault.cause).ordered {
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
    let versions = Self.groups(of: faces) { FontVersion($0.font.version).number.nonEmpty }.ordered {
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
