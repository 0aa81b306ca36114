import FontdexIndex
import FontdexSupport

/// Tells a slip of the fingers from a name that may be another font's.
///
/// Real fonts' names often differ by one letter, digit or short word, as Lora and Sora do, or
/// NotoSansJP and NotoSansKR. Only the mistakes that give no such name count as slips.
enum TypingSlip {
  /// A misspelling of one of these is no name of its own.
  private static let commonWords: Set<[UInt8]> = Set(
    (["sans", "serif", "mono", "display"] + StyleWords.fullWords + StyleWords.weightNames).map {
      FoldedName($0).bytes
    })

  /// Whether a name differs from the right one only in case and punctuation, or by a slip in one word.
  static func explains(_ typed: String, for right: String) -> Bool {
    let typedLetters = FoldedName(typed).bytes
    let words = words(in: right)
    if typedLetters.elementsEqual(words.joined()) { return true }
    // Another capital begins another word, as in SourceHanSansK.
    guard typed.count(where: \.isUppercase) <= right.count(where: \.isUppercase) else {
      return false
    }
    return words.indices.contains { position in
      let before = Array(words[..<position].joined())
      let after = Array(words[(position + 1)...].joined())
      let rest = typedLetters.dropFirst(before.count)
      return typedLetters.starts(with: before) && rest.reversed().starts(with: after.reversed())
        && isSlip(Array(rest.dropLast(after.count)), for: words[position])
    }
  }

  private static func isSlip(_ typed: [UInt8], for word: [UInt8]) -> Bool {
    guard word.count >= 4, typed.first == word.first, (typed + word).allSatisfy(\.isLowercase),
      !commonWords.contains(typed), Spelling.distance(typed, word, atMost: 1) != nil
    else { return false }
    func withoutDoubles(_ letters: [UInt8]) -> [UInt8] {
      zip(letters, [0] + letters).filter { $0 != $1 }.map(\.0)
    }
    let isSwapped = typed.ordered() == word.ordered()
    let isCommon = commonWords.contains(word)
    let lacksLetter = typed.count < word.count
    return isSwapped || withoutDoubles(typed) == withoutDoubles(word)
      || lacksLetter && (isCommon || word.count >= 8) || isCommon && word.count >= 6
  }

  /// The folded words. A capital, or a change between letters and other signs, begins one.
  private static func words(in name: String) -> [[UInt8]] {
    var words: [String] = []
    var last: Character?
    for character in name {
      if last?.isLetter != character.isLetter || character.isUppercase && last?.isLowercase == true
      {
        words.append("")
      }
      words[words.count - 1].append(character)
      last = character
    }
    return words.map { FoldedName($0).bytes }
  }
}
