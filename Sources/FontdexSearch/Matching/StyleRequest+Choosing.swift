import FontdexModel
import FontdexStorage
import FontdexSupport

// Choosing among the faces of one family.
extension StyleRequest {
  /// What a name means among the records that it leads to: a family, or else one face.
  func choice(named name: String, among found: [IndexRecord]) -> FontChoice? {
    let folded = FoldedName(name)
    let family = found.filter { $0.font.hasFamilyName(folded) }
    guard !family.isEmpty else {
      // One instance's full name may differ from another's PostScript name only in its separators.
      // A name with spaces isn't the inferred `Moor-Medium_Regular`, which is no medium face.
      let namesakes = found.filter { record in
        let font = record.font
        return font.postScriptNameIsDerived && name.utf8.contains(0x20)
          ? folded.matches(font.fullName) || folded.matches(font.family + font.style)
          : font.hasFaceName(folded)
      }
      let spelled = namesakes.filter {
        [$0.font.fullName, $0.font.postScriptName, $0.font.adobePostScriptName ?? ""].contains(
          where: name.isSpelledLike)
      }
      return face(among: spelled.nonEmpty ?? namesakes)
    }
    if family.contains(where: { folded.matches($0.font.family) }) {
      return face(withPostScriptName: name, among: found)
        ?? choice(
          inFamily: family,
          joinedBy: WeightFamily.positions(joining: folded, among: found).map { found[$0] })
    }
    if let face = face(withPostScriptName: name, among: found) { return face }
    return within(legacyFamily: family, named: folded).choice(inFamily: family)
  }

  /// The face that CSS would choose, unless one is named for just this style.
  func choice(inFamily faces: [IndexRecord], joinedBy weights: [IndexRecord] = []) -> FontChoice? {
    guard var chosen = best(of: weights.isEmpty ? faces : faces + weights) else { return nil }
    var isExact = isMet(by: nearestStyle(of: chosen.font))
    // A variable font that reaches the request is as good as a named face, and so is a design for this size.
    if !isExact || !hasRequestedStyleName(chosen.font) && chosen.font.axes.isEmpty,
      let named = faces.filter({ hasRequestedStyleName($0.font) }).bestCopy(ofFirstBy: prefers),
      rank(of: nearestStyle(of: named.font)).slant <= rank(of: nearestStyle(of: chosen.font)).slant,
      !(isExact && size != nil && sizeGap(of: chosen.font) < sizeGap(of: named.font))
    {
      chosen = named
      isExact = named.font.slant == slant
    }
    return FontChoice(record: chosen, style: self, quality: isExact ? .exact : .nearest)
  }

  /// Whether a static face is called Regular, Bold, Italic or Bold Italic, and that is the request.
  private func hasRequestedStyleName(_ font: FontDescriptor) -> Bool {
    guard width == .normal, weight == .regular || weight == .bold, font.axes.isEmpty,
      (font.slant == .normal) == (slant == .normal), font.style.utf8.count < 24
    else { return false }
    let words = StyleWords(font.style)
    return words.otherWordCount == 0 && words.width == nil
      && words.weight == (weight == .bold ? .bold : nil)
  }

  /// `Lato-Light` is a face, though it differs from the family `Lato Light` only in its hyphen.
  private func face(withPostScriptName name: String, among found: [IndexRecord]) -> FontChoice? {
    let folded = FoldedName(name)
    let faces = found.filter {
      name.isSpelledLike($0.font.postScriptName) && !folded.matches($0.font.family)
    }
    guard !faces.isEmpty,
      !found.contains(where: {
        name.isSpelledLike($0.font.family)
          || $0.font.familyAliases.contains(where: name.isSpelledLike)
      })
    else { return nil }
    return face(among: faces)
  }

  func face(among namesakes: [IndexRecord]) -> FontChoice? {
    namesakes.bestCopy(ofFirstBy: FontOrder.prefers).map { record in
      let own = StyleRequest(
        weight: record.font.weight, width: record.font.width, slant: record.font.slant, size: size)
      return FontChoice(record: record, style: own, quality: .exact)
    }
  }

  /// In a legacy family such as `Lato Light`, the regular weight and the normal width are its own.
  private func within(legacyFamily faces: [IndexRecord], named name: FoldedName) -> StyleRequest {
    var own = (weight: FontWeight.regular, width: FontWidth.normal)
    let weights = Set(faces.map(\.font.weight))
    let widths = Set(faces.map(\.font.width))
    if let variable = faces.first(where: { !$0.font.axes.isEmpty })?.font {
      guard variable.namesDefaultPosition(name) else { return self }
      let family = FoldedName(variable.family).bytes
      let words = StyleWords(String(decoding: name.bytes.dropFirst(family.count), as: UTF8.self))
      own = (words.weight ?? own.weight, words.width ?? own.width)
    } else if weights.count <= 2, widths.count == 1 {
      own = (
        weights.contains(.regular) ? .regular : weights.min() ?? own.weight, faces[0].font.width
      )
    }
    var request = self
    if weight == .regular { request.weight = own.weight }
    if width == .normal { request.width = own.width }
    return request
  }
}

extension String {
  /// Whether two names differ in no more than letter case.
  fileprivate func isSpelledLike(_ other: String) -> Bool {
    other.utf8.count == utf8.count && other.lowercased() == lowercased()
  }
}
