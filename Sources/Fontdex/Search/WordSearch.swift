/// Matches free words inside names, ignoring case and accents.
struct WordSearch {
  let words: [FoldedName]
  /// The words as one name.
  let phrase: FoldedName

  var isEmpty: Bool { words.isEmpty }

  init(_ typed: [String]) {
    let parts = typed.flatMap { $0.split(whereSeparator: \.isWhitespace) }.map(String.init)
    words = parts.map(FoldedName.init(ignoringAccentsOf:)).filter { !$0.bytes.isEmpty }
    phrase = FoldedName(ignoringAccentsOf: parts.joined(by: ""))
  }

  /// What is added to the rank of a font that is found only with its designer's help.
  static var designerPenalty: Int { 1 << 40 }

  /// Whether each word stands in one of a font's names, in its style or in its designer.
  func accepts(_ font: FontDescriptor) -> Bool { accepts(font, withDesigner: true) }

  private func accepts(_ font: FontDescriptor, withDesigner: Bool) -> Bool {
    var names = [FoldedName(ignoringAccentsOf: font.style)]
    font.forEachName { names.append(FoldedName(ignoringAccentsOf: $0)) }
    if withDesigner, let designer = font.designer {
      names.append(FoldedName(ignoringAccentsOf: designer))
    }
    return words.allSatisfy { word in names.contains { $0.contains(word) } }
  }

  /// How well the words describe a font that they accept. Lower is better.
  func rank(_ font: FontDescriptor) -> Int {
    var isNamed = false
    font.forEachName { isNamed = isNamed || FoldedName(ignoringAccentsOf: $0) == phrase }
    return rank(ofFamily: font.family).value(isNamedByPhrase: isNamed)
      + (font.designer == nil || accepts(font, withDesigner: false) ? 0 : Self.designerPenalty)
  }

  /// The rank that a family's name gives its fonts.
  struct FamilyRank {
    fileprivate var tier: Int32 = 0
    /// The shorter a family's name, the more of it the words account for.
    fileprivate var length: UInt16 = 0

    /// A font that has the phrase as one of its names ranks just after the family of that name.
    func value(isNamedByPhrase: Bool) -> Int {
      Int(isNamedByPhrase ? min(tier, 1) : tier) << 16 + Int(length)
    }
  }

  func rank(ofFamily name: String) -> FamilyRank {
    let family = FoldedName(ignoringAccentsOf: name)
    let missingCount = words.count { !family.contains($0) }
    let tier: Int
    if family == phrase {
      tier = 0
    } else if missingCount == 0, areWholeWords(of: name) {
      tier = 2
    } else if family.bytes.starts(with: phrase.bytes) {
      tier = 3
    } else {
      tier = 4 + min(missingCount, 1000)
    }
    return FamilyRank(tier: Int32(tier), length: UInt16(clamping: family.bytes.count))
  }

  private func areWholeWords(of name: String) -> Bool {
    let parts = name.utf8.split(separator: UInt8(ascii: " ")).map {
      FoldedName(ignoringAccentsOf: String(Substring($0)))
    }
    return words.allSatisfy(parts.contains)
  }
}
