/// How two fonts stand to each other, as far as their descriptors tell. Each command decides for itself
/// how much that matters. docs/reviewing.md lists the tests.
package enum FontRelation: Sendable {
  /// Nothing tells them apart. Only their bytes can show whether they are copies of one file.
  case sameFile
  case otherFormat
  /// One has lost many of the other's characters.
  case subset
  case staticOfVariable
  case otherVersion
  /// They are different faces under one name.
  case clash
  case unrelated

  /// Whether a copy has lost much of what another has. A new version may drop a few characters.
  package static func isSubset(_ characterCount: Int, of otherCount: Int) -> Bool {
    characterCount < otherCount - otherCount / 4
  }
}

extension FontDescriptor {
  /// One of the ways in which two fonts can claim to be the same style.
  package enum Claim: Hashable {
    case postScriptName(FoldedName)
    case styleName(family: FoldedName, style: FoldedName)
    /// A variable font's style seldom has the names of the static font that was made from it.
    case position(family: FoldedName, FontWeight, FontWidth, isUpright: Bool)
  }

  /// Fonts that share none of these are unrelated.
  package var claims: [Claim] {
    let family = FoldedName(family)
    let names: [Claim] = [
      .postScriptName(FoldedName(postScriptName)),
      .styleName(family: family, style: FoldedName(style)),
    ]
    // A word such as "Display" tells styles apart in a way that their positions don't.
    guard StyleWords(style).otherWordCount == 0 else { return names }
    return names + [.position(family: family, weight, width, isUpright: slant == .normal)]
  }

  package func relation(to other: FontDescriptor) -> FontRelation {
    // A position ties only a static font to a variable one.
    let isRelated =
      postScriptName == other.postScriptName
      || claims.prefix(axes.isEmpty == other.axes.isEmpty ? 2 : 3).contains(
        where: other.claims.contains)
    return isRelated ? relation(toNamesake: other) : .unrelated
  }

  /// The same for a font that is known to share some name with this one, such as a legacy name.
  package func relation(toNamesake other: FontDescriptor) -> FontRelation {
    guard (slant == .normal) == (other.slant == .normal) else { return .clash }
    let hasSameStyle = style == other.style || FoldedName(style).matches(other.style)
    let weightGap = abs(weight.rawValue - other.weight.rawValue)
    if axes.isEmpty != other.axes.isEmpty {
      // Windows forced 250 on thin static fonts.
      let isNear =
        weightGap <= (max(weight, other.weight) < .light ? 150 : 50) && width == other.width
      return hasSameStyle || isNear ? .staticOfVariable : .clash
    }

    let hasSameName = postScriptName == other.postScriptName
    let hasSameVersion =
      version == other.version || FontVersion(version) == FontVersion(other.version)
    // A new version may correct the weight or the width that a face declares.
    if hasSameName, hasSameStyle, !hasSameVersion { return .otherVersion }
    if weightGap > 50 || width != other.width { return .clash }
    if !hasSameVersion { return .otherVersion }

    let hasSameFormat = container == other.container && outlines == other.outlines
    if hasSameFormat, !hasSameName { return .clash }
    // Pitch is measured on the Latin letters, which a subset may lack.
    let areMeasured = scripts.contains("Latn") && other.scripts.contains("Latn")
    if areMeasured, traits.contains(.monospace) != other.traits.contains(.monospace) {
      return .clash
    }
    let counts = (characterCount, other.characterCount)
    if FontRelation.isSubset(min(counts.0, counts.1), of: max(counts.0, counts.1)) {
      return .subset
    }
    if axes != other.axes { return .otherVersion }
    if !hasSameFormat { return .otherFormat }
    return counts.0 == counts.1 && glyphCount == other.glyphCount ? .sameFile : .otherVersion
  }
}
