/// The index's bytes for a run of files, made by one thread.
struct RecordBatch: Sendable {
  struct Mark {
    let bytes: Int
    fileprivate let sets: Int
  }

  /// Elements of the section of fonts.
  private(set) var fonts: [UInt8] = []
  /// Empty until `finish(noting:)`.
  private(set) var summaries: FontSummaries = FontSummaries()
  /// The files that gave no font, and are reported or to be tried again.
  var otherFiles: [OtherFile] = []
  /// The sets of the records that weren't copied from the old index.
  private var newSets: [(key: UInt64, coverage: CharacterCoverage)] = []
  private let fileCount: Int

  init(fileCount: Int = 0) { self.fileCount = fileCount }

  var mark: Mark { Mark(bytes: fonts.count, sets: newSets.count) }

  /// Takes back the records of a file that failed part of the way through.
  mutating func rewind(to mark: Mark) {
    fonts.removeSubrange(mark.bytes...)
    newSets.removeSubrange(mark.sets...)
  }

  /// Adds a record. Without `coverage`, its set must be in the old index.
  mutating func add(_ font: FontDescriptor, stamp: Stamp, coverage: CharacterCoverage?, key: UInt64)
  {
    if let coverage, newSets.last?.key != key { newSets.append((key, coverage)) }
    if fonts.isEmpty { fonts.reserveCapacity(fileCount * 1200) }
    fonts.append(capacity: 2000) { $0.write(record: font, stamp: stamp, coverageKey: key) }
  }

  /// Copies whole elements of an old index that has this release's format and reader.
  mutating func copy(_ range: Range<Int>, from index: IndexFile) throws {
    guard !range.isEmpty else { return }
    let start = fonts.count
    if start == 0 {
      fonts = try index.storage.read(range)
    } else {
      fonts += try index.storage.read(range)
    }
    fonts[start] = UInt8(ascii: ",")
  }

  /// Writes the records of any old index anew. They lose their stamps, so that their files will
  /// be reread.
  mutating func migrate(_ range: Range<Int>, from index: IndexFile) throws {
    let elements = try index.storage.read(range)
    var last = LastRecord()
    try IndexFile.forEachElement(in: elements, count: elements.count) { line, _ in
      let record = try line.record(after: &last)
      add(
        record.font, stamp: .missing, coverage: nil,
        key: record.coverageKey)
    }
  }

  /// Summarizes the records, and tells the index's sets which of them are used.
  mutating func finish(noting sets: CoverageSets) throws {
    guard !fonts.isEmpty else { return }
    var summarizer = Summarizer(expecting: fonts.count / 512)
    try IndexFile.forEachElement(in: fonts, count: fonts.count) { line, offset in
      try summarizer.add(line, at: offset)
    }
    summaries = summarizer.summaries
    for (key, coverage) in newSets { sets.add(key: key, coverage: coverage) }
    var noted = newSets.map(\.key)
    for font in summaries.fonts where !noted.suffix(32).contains(font.coverageKey) {
      sets.add(key: font.coverageKey, coverage: nil)
      noted.append(font.coverageKey)
    }
  }
}
