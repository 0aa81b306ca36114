/// The index's bytes for a run of files, made by one thread.
struct RecordBatch {
  struct Mark {
    let bytes: Int
    fileprivate let names: Int
    fileprivate let sets: Int
    fileprivate let fontCount: Int
  }

  private(set) var fonts: [UInt8] = []
  private(set) var fontCount: Int = 0
  private(set) var skippedFiles: [UInt8] = []
  private(set) var otherFiles: [UInt8] = []
  /// Offsets count from the start of `fonts`.
  private(set) var names: [NameEntry] = []
  /// The sets that the records use; `nil` for one that is to be copied from the old index.
  private(set) var sets: [(key: UInt64, coverage: CharacterCoverage?)] = []
  var skipped: [ScanProblem] = []

  init(fileCount: Int = 0) {
    fonts.reserveCapacity(fileCount * 1024)
    names.reserveCapacity(fileCount * 4)
    sets.reserveCapacity(fileCount)
  }

  var mark: Mark {
    Mark(bytes: fonts.count, names: names.count, sets: sets.count, fontCount: fontCount)
  }

  /// Takes back the records of a file that failed part of the way through.
  mutating func rewind(to mark: Mark) {
    fonts.removeSubrange(mark.bytes...)
    names.removeSubrange(mark.names...)
    sets.removeSubrange(mark.sets...)
    fontCount = mark.fontCount
  }

  mutating func add(
    _ font: FontDescriptor, stamp: Stamp, coverage: CharacterCoverage?, key: UInt64
  ) {
    let first = register(key: key, coverage: coverage)
    let offset = fonts.count + 2
    font.forEachName {
      addName(NameEntry(hash: FoldedName.hash(of: $0), offset: offset), since: first)
    }
    fonts.append { $0.write(record: font, stamp: stamp, coverageKey: key) }
  }

  /// Copies whole elements of an old index's fonts section.
  mutating func copy(_ range: Range<Int>, from index: IndexFile) throws {
    guard !range.isEmpty else { return }
    let elements = try index.storage.read(range)
    let base = fonts.count
    fonts += elements
    fonts[base] = UInt8(ascii: ",")
    try IndexFile.forEachElement(in: elements, count: elements.count) { line, start in
      let first = register(key: try line.coverageKey(), coverage: nil)
      try line.forEachNameHash { addName(NameEntry(hash: $0, offset: base + start), since: first) }
    }
  }

  /// Copies another reader's records without their stamps, so that their files will be reread.
  mutating func copyForRereading(_ range: Range<Int>, from index: IndexFile) throws {
    let elements = try index.storage.read(range)
    var last = LastRecord()
    try IndexFile.forEachElement(in: elements, count: elements.count) { line, _ in
      let record = try line.record(after: &last)
      add(record.font, stamp: .missing, coverage: nil, key: record.coverageKey)
    }
  }

  mutating func addOtherFile(path: String, stamp: Stamp, reason: String?) {
    let element = [UInt8](writing: { $0.write(elementAt: path, stamp: stamp, reason: reason) })
    if reason == nil { otherFiles += element } else { skippedFiles += element }
  }

  /// Counts a record, and returns where its names will start.
  private mutating func register(key: UInt64, coverage: CharacterCoverage?) -> Int {
    fontCount += 1
    if sets.last?.key != key { sets.append((key, coverage)) }
    return names.count
  }

  /// Most repeats are neighbours; the few that get through do no harm.
  private mutating func addName(_ entry: NameEntry, since first: Int) {
    let recent = max(first, names.count - 8)..<names.count
    if !recent.contains(where: { names[$0] == entry }) { names.append(entry) }
  }
}
