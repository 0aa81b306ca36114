import FontdexModel
import FontdexOpenType
import FontdexSupport

extension FontSieve {
  /// Whether the bytes of a static face's `name` table show that it can't pass. It decodes nothing
  /// that is ASCII, and says no wherever a name would have to be worked out.
  func rulesOut(_ table: NameTable) -> Bool {
    typealias ID = FaceNames.ID
    let needed = 1 << ID.family | 1 << ID.style | 1 << ID.fullName | 1 << ID.postScript
    let families = 1 << ID.family | 1 << ID.typographicFamily
    let names = families | 1 << ID.wwsFamily | 1 << ID.fullName | 1 << ID.postScript
    let searched =
      needed | names | (words.isEmpty ? 0 : 1 << ID.typographicStyle | 1 << ID.designer)
    guard words.count < 64 else { return false }
    var (foundIDs, foundWords, isAsked) = (0, 0, false)

    table.forEachRecord(withIDAmong: searched) { record in
      let bit = 1 << record.nameID
      func look(forWordsIn folded: UnsafeBufferPointer<UInt8>) {
        if !folded.isEmpty { foundIDs |= bit }
        for index in words.indices where folded.position(of: words[index].bytes) != nil {
          foundWords |= 1 << index
        }
      }
      let isFamily = hasNames && bit & families != 0
      let isASCII = record.withASCII { text in
        if isFamily, asks(forBaseOfASCII: text) { isAsked = true }
        FoldedName.withFolded(normalized: text) { folded in
          look(forWordsIn: folded)
          if hasNames, bit & names != 0, asks(forFolded: folded) { isAsked = true }
        }
      }
      if !isASCII, let text = record.trimmedText {
        FoldedName(ignoringAccentsOf: text).bytes.withUnsafeBufferPointer(look(forWordsIn:))
        if bit & names != 0, FoldedName(text).bytes.withUnsafeBufferPointer(asks(forFolded:)) {
          isAsked = true
        }
        if isFamily, asks(forBaseOf: text) { isAsked = true }
      }
    }
    let hasWords = !words.isEmpty && foundWords.nonzeroBitCount == words.count
    return foundIDs & needed == needed && !isAsked && !hasWords
  }

  /// A weight's name has one word or two, and which it is needn't be worked out here.
  private func asks(forBaseOfASCII family: UnsafeBufferPointer<UInt8>) -> Bool {
    var end = family.count
    var isAtGap: Bool { family[end - 1] == 0x20 || family[end - 1] == 0x2D }
    func dropSpaces() { while end > 0, isAtGap { end -= 1 } }
    dropSpaces()
    guard WeightFamily.mayBe(family.part(0..<end)) else { return false }
    return (0..<2).contains { _ in
      while end > 0, !isAtGap { end -= 1 }
      dropSpaces()
      return FoldedName.withFolded(normalized: family.part(0..<end), asks(forFolded:))
    }
  }
}
