/// Matches free words inside names, ignoring case and accents.
struct WordSearch {
  /// A font's names, folded once, for searching as someone types.
  struct Names {
    fileprivate let family: FoldedName
    fileprivate let familyText: String
    fileprivate private(set) var all: [FoldedName] = []

    init(of font: FontDescriptor) {
      family = FoldedName(ignoringAccentsOf: font.family)
      familyText = font.family
      all.reserveCapacity(6)
      all.append(FoldedName(ignoringAccentsOf: font.style))
      font.forEachName { all.append(FoldedName(ignoringAccentsOf: $0)) }
    }
  }

  let words: [FoldedName]
  private let phrase: FoldedName

  var isEmpty: Bool { words.isEmpty }

  init(_ typed: [String]) {
    let parts = typed.flatMap { $0.split(whereSeparator: \.isWhitespace) }.map(String.init)
    words = parts.map(FoldedName.init(ignoringAccentsOf:)).filter { !$0.bytes.isEmpty }
    phrase = FoldedName(ignoringAccentsOf: parts.joined(by: ""))
  }

  func accepts(_ names: Names) -> Bool {
    words.allSatisfy { word in names.all.contains { $0.contains(word) } }
  }

  /// For names that are accepted. Lower is better.
  func rank(_ names: Names) -> Int {
    let familyWords = names.familyText.split(separator: " ")
      .map { FoldedName(ignoringAccentsOf: String($0)) }
    let tier: Int
    if names.family == phrase {
      tier = 0
    } else if names.all.dropFirst().contains(phrase) {
      tier = 1
    } else if words.allSatisfy(familyWords.contains) {
      tier = 2
    } else if names.family.bytes.starts(with: phrase.bytes) {
      tier = 3
    } else {
      tier = 4 + words.count { !names.family.contains($0) }
    }
    // The shorter a family's name, the more of it the words account for.
    return tier << 16 + min(names.family.bytes.count, 0xFFFF)
  }
}
