import FontdexModel
import FontdexStorage
import FontdexSupport

/// Every font as the search sections know it, so that all can be compared without decoding any.
final class FontTable: Sendable {
  /// The facts that scoring takes from a family's name.
  struct Name {
    let key: UInt32
    let length: Int
    let isPrivate: Bool
    /// Whether it is Unifont, which has nearly every character and is nobody's first choice for any.
    let isLastResort: Bool
    let region: HanRegion?
  }

  /// The distinct styles, as descriptors with only those fields.
  let styles: [FontDescriptor]
  /// These have an entry for each row.
  let styleNumbers: [UInt32]
  let setNumbers: [UInt32]
  let characterCounts: [UInt32]
  /// 0 stands for an unknown count.
  private let glyphCountsPlusOne: [UInt32]
  private let runs: FamilyRuns
  private let texts: ByteStrings
  private let names: [Name]
  let colorRows: [Int]
  /// False for an index from before categories were measured.
  let hasCategories: Bool

  init(_ snapshot: Snapshot, setCount: Int) throws {
    let rows = snapshot.allRows
    let styles = try snapshot.values(of: .style)
    self.styles = styles
    hasCategories = styles.contains { $0.category != nil }
    (
      (styleNumbers, setNumbers, characterCounts, glyphCountsPlusOne),
      (runs, texts, names)
    ) =
      try Workers.both(
        inParallel: snapshot.isLarge,
        {
          var (style, set) = (try snapshot.column(of: .style), try snapshot.setColumn())
          var sizes = try snapshot.sizes()
          return try (
            style.values(at: rows, below: styles.count), set.values(at: rows, below: setCount),
            sizes.values(at: rows), sizes.values(at: rows, field: 1)
          )
        },
        {
          let runs = try snapshot.familyRuns()
          let texts = try runs.escapedNames()
          let names = (0..<texts.count).map { texts.withString(at: $0, Name.init(escaped:)) }
          return (runs, texts, names)
        })
    let isColor = styles.map { $0.traits.contains(.color) }
    colorRows =
      isColor.contains(true)
      ? styleNumbers.indices.filter { [styleNumbers] in isColor[Int(styleNumbers[$0])] } : []
  }

  var familyCount: Int { texts.count }

  var byteCount: Int {
    16 * setNumbers.count + 700 * styles.count + 48 * names.count + texts.bytes.count
  }

  /// A family is known by the number of its run of rows.
  func family(at row: Int) -> Int { runs.run(of: row) }

  func name(ofFamily family: Int) -> Name { names[family] }

  func rows(ofFamily family: Int) -> Range<Int> { runs.rows(of: family) }

  func text(ofFamily family: Int) -> String { texts.withString(at: family, TextColumn.string) }

  /// How many words a family's name and another, escaped one have in common at their starts.
  func countOfWords(ofFamily family: Int, sharedWith other: [UInt8]) -> Int {
    texts.withString(at: family) { name in
      let space = UInt8(ascii: " ")
      var count = 0
      for index in 0...min(name.count, other.count) {
        let own = index < name.count ? name[index] : space
        guard own == (index < other.count ? other[index] : space) else { break }
        if own == space { count += 1 }
      }
      return count
    }
  }

  /// Whether a font draws placeholders, as shown by its having over 64 characters for each glyph.
  @inline(__always)
  func isPlaceholder(at row: Int) -> Bool {
    glyphCountsPlusOne[row] > 0 && characterCounts[row] / 64 > glyphCountsPlusOne[row] - 1
  }
}

extension FontTable.Name {
  init(escaped text: UnsafeBufferPointer<UInt8>) {
    self.init(
      key: TextColumn.hasEscapes(text)
        ? FoldedName.hash(of: TextColumn.string(text))
        : FoldedName.withFolded(normalized: text, FoldedName.hash(ofFolded:)), length: text.count,
      isPrivate: text.first == UInt8(ascii: "."),
      isLastResort: text.first == UInt8(ascii: "U") && text.starts(with: "Unifont".utf8),
      region: HanRegion(ofFamily: text))
  }
}

extension FontDescriptor {
  /// The category, or for a record that has none, what its name and its declarations suggest.
  var likelyCategory: FontCategory? {
    if let category { return category }
    let words = FamilyWords(family)
    if traits.contains(.symbol) { return .symbol }
    if traits.contains(.monospace) || words.saysMono { return .monospace }
    let familyClass = symbolicTraits >> 28
    return words.category
      ?? ((1...7).contains(familyClass) ? .serif : familyClass == 8 ? .sansSerif : nil)
  }
}
