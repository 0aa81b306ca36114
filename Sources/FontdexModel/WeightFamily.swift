import FontdexSupport

/// A family whose name ends in a weight, as `Iwona Light` does. It may be one weight of another family.
package struct WeightFamily {
  /// The last four letters of each weight's name, a byte each.
  private static let weightEndings: [UInt32] = [
    "thin", "hairline", "light", "medium", "bold", "black", "heavy", "demi",
  ].map { $0.withBytes(ending(of:)) }

  /// The name without the weight.
  package let baseName: String
  /// The rest of the name, such as `Extra Light`.
  package let weightName: String
  private let weight: FontWeight

  /// A quick test that rules out nearly all other names.
  package static func mayBe(_ name: UnsafeBufferPointer<UInt8>) -> Bool {
    weightEndings.contains(ending(of: name))
  }

  private static func ending(of name: UnsafeBufferPointer<UInt8>) -> UInt32 {
    (max(name.count - 4, 0)..<name.count).reduce(0) { $0 &<< 8 | UInt32(name[$1].lowercased) }
  }

  package init?(_ name: String) {
    guard name.withBytes(Self.mayBe), case let words = name.split(separator: " "), words.count > 1
    else { return nil }
    let hasDegree =
      words.count > 2
      && ["extra", "ultra", "semi", "demi"].contains(words[words.count - 2].lowercased())
    weightName = words.suffix(hasDegree ? 2 : 1).map(String.init).joined(by: " ")
    baseName = words.dropLast(hasDegree ? 2 : 1).map(String.init).joined(by: " ")
    let said = StyleWords(weightName)
    guard let weight = said.weight, said.otherWordCount == 0, said.width == nil else { return nil }
    self.weight = weight
  }

  /// Whether it belongs to its base: it declares the weight that it is named for, and the base lacks that.
  package func joins(own faces: [FontDescriptor], base: [FontDescriptor]) -> Bool {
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
    guard StyleWords(font.style).weight != weight else { return font.style }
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
