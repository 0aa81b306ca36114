/// The index's bytes for a run of files, made by one thread.
struct RecordBatch: Sendable {
  struct Mark {
    let bytes: Int
    fileprivate let sets: Int
  }

  /// Elements of the section of fonts.
  private(set) var fonts: [UInt8] = []
  /// Empty until `finish(noting:with:)`.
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

  mutating func add(_ face: DescribedFace, stamp: Stamp) {
    note(face.glyphs.coverage, key: face.glyphs.coverageKey)
    let extras = face.glyphs.extras.sets.map { role, characters in
      let key = characters.key
      note(characters, key: key)
      return ExtraSet(role: role, key: key)
    }
    // Through the buffer, each descriptor is borrowed and not copied.
    face.fonts.withUnsafeBufferPointer { fonts in
      for index in fonts.indices {
        write(fonts[index], stamp: stamp, key: face.glyphs.coverageKey, extras: extras)
      }
    }
  }

  /// Adds a record whose sets are among these. Returns false, and adds nothing, if one isn't.
  mutating func add(_ record: IndexRecord, sets: [UInt64: CharacterCoverage]) -> Bool {
    guard record.setKeys.allSatisfy({ sets[$0] != nil }) else { return false }
    for key in record.setKeys { sets[key].map { note($0, key: key) } }
    write(record.font, stamp: record.stamp, key: record.coverageKey, extras: record.extraSets)
    return true
  }

  private mutating func note(_ coverage: CharacterCoverage, key: UInt64) {
    if newSets.last?.key != key { newSets.append((key, coverage)) }
  }

  private mutating func write(_ font: FontDescriptor, stamp: Stamp, key: UInt64, extras: [ExtraSet])
  {
    if fonts.isEmpty { fonts.reserveCapacity(fileCount * 1400) }
    fonts.append(capacity: 2000) {
      $0.write(record: font, stamp: stamp, coverageKey: key, extraSets: extras)
    }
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
      write(record.font, stamp: .missing, key: record.coverageKey, extras: record.extraSets)
    }
  }

  /// Summarizes the records, and tells the index's sets which of them are used.
  mutating func finish(noting sets: CoverageSets, with summarizer: inout Summarizer) throws {
    guard !fonts.isEmpty else { return }
    summarizer.begin(expecting: fonts.count / 512)
    try IndexFile.forEachElement(in: fonts, count: fonts.count) { line, offset in
      try summarizer.add(line, at: offset)
    }
    summaries = summarizer.takeSummaries()
    for (key, coverage) in newSets { sets.add(key: key, coverage: coverage) }
    var noted = newSets.map(\.key)
    for key in summaries.fonts.map(\.coverageKey) + summaries.extraSetKeys
    where !noted.suffix(32).contains(key) {
      sets.add(key: key, coverage: nil)
      noted.append(key)
    }
  }
}
