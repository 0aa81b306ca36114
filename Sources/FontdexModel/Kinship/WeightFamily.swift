import FontdexSupport

/// A family whose name ends in a weight, as `Iwona Light` does. It may be one weight of another family:
/// a file with only legacy names can put four styles in a family, so it makes up a family for the rest.
package struct WeightFamily {
  /// The last four letters of each weight's name, a byte each. `Book` ends too many real names.
  private static let weightEndings: [UInt32] = StyleWords.fullWords
    .filter { StyleWords($0).weight ?? .regular != .regular }.map { $0.withBytes(ending(of:)) }

  /// The name without the weight.
  package let baseName: String
  /// The rest of the name, such as `Extra Light`.
  package let weightName: String
  private let weight: FontWeight?

  /// A quick test that rules out nearly all other names.
  package static func mayBe(_ name: UnsafeBufferPointer<UInt8>) -> Bool {
    weightEndings.contains(ending(of: name))
  }

  private static func ending(of name: UnsafeBufferPointer<UInt8>) -> UInt32 {
    (max(name.count - 4, 0)..<name.count).reduce(0) { $0 &<< 8 | UInt32(name[$1].lowercased) }
  }

  package init?(_ name: String) {
    guard name.withBytes(Self.mayBe), case let words = Self.words(of: name), words.count > 1
    else { return nil }
    let hasDegree = words.count > 2 && StyleWords(String(words[words.count - 2])).endsInDegree
    self.init(words, splitAt: words.count - (hasDegree ? 2 : 1))
    guard FontWeight(name: weightName) != nil, weight != nil else { return nil }
  }

  private static func words(of name: String) -> [Substring] {
    name.split { $0 == " " || $0 == "-" }
  }

  private init(_ words: [Substring], splitAt position: Int) {
    baseName = words[..<position].map(String.init).joined(by: " ")
    weightName = words[position...].map(String.init).joined(by: " ")
    weight = StyleWords(weightName).weight
  }

  /// The family that some faces of one name are part of, where only those that are given can be asked.
  ///
  /// A weight beside its base is judged as in a listing. Elsewhere the PostScript names must show the
  /// base, as `WorkSans-Medium` does for `Work Sans Medium`, and then a width may be part of it too.
  package init?(of own: [FontDescriptor], beside facesOfFamily: (FoldedName) -> [FontDescriptor]) {
    let listed = WeightFamily(own[0].family)
    let words = Self.words(of: own[0].family)
    for part in words.indices.dropFirst().suffix(4).map({ WeightFamily(words, splitAt: $0) }) {
      if let listed, listed.weightName == part.weightName,
        let base = facesOfFamily(FoldedName(listed.baseName)).nonEmpty
      {
        guard listed.joins(own: own, base: base) else { return nil }
        self = listed
        return
      }
      if StyleWords(part.weightName).otherWordCount == 0, own.allSatisfy(part.isLegacyName) {
        self = part
        return
      }
    }
    return nil
  }

  /// Whether a face has one of the four legacy styles, or repeats the weight, under the base's PostScript name.
  private func isLegacyName(of font: FontDescriptor) -> Bool {
    let style = StyleWords(font.style)
    let isLegacyStyle =
      style.isAllStyle && style.width == nil && [nil, .bold].contains(style.weight)
    return font.axes.isEmpty && hasPostScriptNameOfBase(font)
      && (isLegacyStyle || repeatsWeightName(font))
  }

  private func hasPostScriptNameOfBase(_ font: FontDescriptor) -> Bool {
    FoldedName(baseName).matches(String(font.postScriptName.prefix { $0 != "-" }))
  }

  private func repeatsWeightName(_ font: FontDescriptor) -> Bool {
    FoldedName(font.style).contains(FoldedName(weightName))
  }

  /// Whether it belongs to its base: it declares the weight that it is named for, and the base lacks that.
  package func joins(own faces: [FontDescriptor], base: [FontDescriptor]) -> Bool {
    guard let weight else { return false }
    // Windows forced 250 on thin fonts, and foundries differ on Heavy and Black.
    let accepted =
      weight <= 200
      ? 50...275 : weight >= 900 ? 800...1000 : weight.rawValue - 50...weight.rawValue + 50
    guard !base.isEmpty,
      let own = faces.first(where: { accepted.contains($0.weight.rawValue) })?.weight
    else { return false }
    return !base.contains { $0.weightRange?.contains(own) ?? ($0.weight == own) }
  }

  /// The style of one of its faces within the base family: `Light Italic` for `Italic`.
  package func style(of font: FontDescriptor) -> String {
    let stated = StyleWords(font.style).weight
    guard !repeatsWeightName(font), stated == nil || stated != weight else { return font.style }
    // The "Bold" of a light family is whichever weight the designer linked to it.
    if stated != nil, weight != nil, hasPostScriptNameOfBase(font),
      let hyphen = font.postScriptName.lastIndex(of: "-")
    {
      return String(font.postScriptName[hyphen...].dropFirst())
    }
    let others = font.style.split(separator: " ").filter { !StyleWords(String($0)).saysRegular }
    return ([weightName[...]] + others).joined(separator: " ")
  }

  /// The positions of those of some fonts that join a family, whose own faces must be among them.
  package static func positions(joining family: FoldedName, among fonts: [some FontHolder]) -> [Int]
  {
    let candidates = fonts.indices.filter {
      WeightFamily(fonts[$0].font.family).map { family.matches($0.baseName) } == true
    }
    guard !candidates.isEmpty else { return [] }
    let base = fonts.map { $0.font }.filter { family.matches($0.family) }
    return candidates.groups { FoldedName(fonts[$0].font.family) }.flatMap { own in
      WeightFamily(fonts[own[0]].font.family)?.joins(own: own.map { fonts[$0].font }, base: base)
        == true ? own : []
    }
  }
}
