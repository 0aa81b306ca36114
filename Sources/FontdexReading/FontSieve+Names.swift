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
      var mayEndInWeight = true
      let isASCII = record.withASCII { text in
        mayEndInWeight = text.last == 0x20 || WeightFamily.mayBe(text)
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
      }
      if hasNames, mayEndInWeight, bit & families != 0, let text = record.trimmedText,
        asks(forBaseOf: text)
      {
        isAsked = true
      }
    }
    let hasWords = !words.isEmpty && foundWords.nonzeroBitCount == words.count
    return foundIDs & needed == needed && !isAsked && !hasWords
  }
}
