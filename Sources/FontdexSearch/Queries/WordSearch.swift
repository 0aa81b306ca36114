import FontdexModel

/// Matches free words inside names, ignoring case and accents.
package struct WordSearch {
  package let words: [FoldedName]
  /// The words as one name.
  let phrase: FoldedName

  package var isEmpty: Bool { words.isEmpty }

  package init(_ typed: [String]) {
    words = FoldedName.words(in: typed)
    phrase = FoldedName(
      ignoringAccentsOf: typed.map { $0.filter { !$0.isWhitespace } }.joined(by: ""))
  }

  /// What is added to the rank of a font that is found only with its designer's help.
  static var designerPenalty: Int { 1 << 40 }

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
