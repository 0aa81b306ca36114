import FontdexModel
import FontdexStorage
import FontdexSupport

/// Finds the fonts in whose paths a text stands. The index keeps folders and file names apart.
struct PathSearch {
  private let snapshot: Snapshot
  /// The text after its last slash, which is all that can reach into a file's name.
  private let ending: [UInt8]
  private let hasSlash: Bool
  /// For each folder, whether it holds the whole text.
  private var holdsText: [Bool] = []
  /// For each folder, whether a file's name could complete the text.
  private var leadsToEnding: [Bool] = []

  init(for text: FoldedPath, in snapshot: Snapshot) throws {
    self.snapshot = snapshot
    let beginning = text.bytes[..<(text.bytes.lastIndex(of: UInt8(ascii: "/")).map { $0 + 1 } ?? 0)]
    ending = TextColumn.escaped(Array(text.bytes[beginning.endIndex...]))
    hasSlash = !beginning.isEmpty
    try snapshot.forEachValue(of: .folder) { _, value in
      let folder = FoldedPath(FilePath.join(snapshot.absolute(value.path), ""))
      holdsText.append(folder.contains(text))
      leadsToEnding.append(folder.bytes.suffix(beginning.count) == beginning)
    }
  }

  func filter(_ rows: RowList) throws -> RowList {
    var named = BitSet(below: snapshot.count)
    if !ending.isEmpty {
      try snapshot.texts(.fileNames).forEachText(containing: ending) { row, name in
        guard row < snapshot.count else { throw MalformedIndex() }
        if !hasSlash || name.starts(with: ending) { named.insert(row) }
      }
    }
    var column = try snapshot.column(of: .folder)
    var kept: [UInt32] = []
    try column.forEachValue(at: rows) { position, folder in
      guard folder < holdsText.count else { throw MalformedIndex() }
      if holdsText[folder] || leadsToEnding[folder] && named.contains(rows[position]) {
        kept.append(UInt32(rows[position]))
      }
    }
    return RowList(kept)
  }
}
