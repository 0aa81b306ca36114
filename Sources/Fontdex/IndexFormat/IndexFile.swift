import FontdexSupport

/// An index's bytes. Files are read with `pread`: a mapping crashes when its file is cut short.
enum IndexStorage: Sendable {
  case file(OpenFile, path: String)
  case memory([UInt8])

  func read(_ range: Range<Int>) throws -> [UInt8] {
    switch self {
    case .file(let file, let path):
      let bytes: [UInt8]
      do {
        bytes = try file.read(at: range.lowerBound, count: range.count)
      } catch {
        throw FontdexError(reading: path, error)
      }
      guard bytes.count == range.count else { throw MalformedIndex() }
      return bytes
    case .memory(let bytes):
      guard range.upperBound <= bytes.count else { throw MalformedIndex() }
      return Array(bytes[range])
    }
  }

  /// Fills the start of a buffer that is used again, which spares the system fresh pages.
  func read(_ range: Range<Int>, into buffer: inout [UInt8]) throws {
    guard case .file(let file, let path) = self, buffer.count >= range.count else {
      buffer = try read(range)
      return
    }
    let count: Int
    do {
      count = try file.read(at: range.lowerBound, count: range.count, into: &buffer)
    } catch {
      throw FontdexError(reading: path, error)
    }
    guard count == range.count else { throw MalformedIndex() }
  }
}

/// An index in the exact layout that we write, read in parts.
struct IndexFile: Sendable {
  /// No line that we write comes near this.
  private static let lineLimit: Int = 32 << 20

  let storage: IndexStorage
  let header: IndexHeader
  /// The folder that a relative index's paths start from.
  let base: String
  /// Whether this is a copy in memory of a file that someone has edited.
  var wasEdited: Bool = false

  init(_ storage: IndexStorage, size: Int, base: String) throws {
    self.storage = storage
    self.base = base
    header = try IndexHeader(parsing: try storage.read(0..<min(size, IndexHeader.size)))
    guard header.length == size else { throw MalformedIndex() }
  }

  init(bytes: [UInt8], base: String) throws {
    try self.init(.memory(bytes), size: bytes.count, base: base)
  }

  func absolute(_ stored: String) -> String {
    header.isRelative ? FilePath.resolve(stored, against: base) : stored
  }

  func roots() throws -> [String] {
    guard header.rootsRange.count <= Self.lineLimit else { throw MalformedIndex() }
    let bytes = try storage.read(header.rootsRange)
    var line = LineScanner(bytes, in: bytes.indices)
    try line.expect("\"roots\":")
    return try line.strings().map(absolute)
  }

  /// The files that were reported. They stand before the other files that gave no font.
  func skippedFiles() throws -> [OtherFile] {
    struct End: Error {}
    var files: [OtherFile] = []
    do {
      try forEachElement(of: .otherFiles) { line, _ in
        let file = try line.otherFile()
        guard file.reason != nil else { throw End() }
        files.append(file)
      }
    } catch is End {}
    return files
  }

  func watchedFolders() throws -> [WatchedFolder] {
    var folders: [WatchedFolder] = []
    try forEachElement(of: .folders) { line, _ in
      let folder = try line.otherFile()
      folders.append(WatchedFolder(path: folder.path, stamp: folder.stamp))
    }
    return folders
  }

  func hasValidChecksum() throws -> Bool {
    var checksum: UInt64 = 0
    var buffer: [UInt8] = []
    for start in stride(from: IndexHeader.size, to: header.length, by: IndexHeader.blockSize) {
      let block = start..<min(start + IndexHeader.blockSize, header.length)
      try storage.read(block, into: &buffer)
      checksum = ContentHash.of(buffer[..<block.count], seed: checksum)
    }
    return header.checksum(continuing: checksum) == header.checksum
  }

  // MARK: Records

  /// The records that may have this name, and perhaps a stray one whose name has the same hash.
  func records(named name: String) throws -> [IndexRecord] {
    let section = header.range(of: .fonts)
    var buffer: [UInt8] = []
    var last = LastRecord()
    return try NamesSection.offsets(for: FoldedName.hash(of: name), in: self).map { offset in
      guard section.contains(offset) else { throw MalformedIndex() }
      var size = 2048
      while size <= Self.lineLimit {
        // The line break that ends the last record lies just past the section.
        let range = offset..<min(offset + size, section.upperBound + 1)
        try storage.read(range, into: &buffer)
        if let end = buffer.firstIndex(of: UInt8(ascii: "\n"), in: 0..<range.count) {
          var line = LineScanner(buffer, in: 0..<end)
          return try record(from: &line, after: &last)
        }
        size *= 4
      }
      throw MalformedIndex()
    }
  }

  /// The records whose lines pass a test that is cheaper than decoding them.
  func records(where isWanted: (LineScanner) throws -> Bool) throws -> [IndexRecord] {
    var records: [IndexRecord] = []
    var last = LastRecord()
    // Pages that stay unused cost nothing, and growing would move every record.
    records.reserveCapacity(header.plausibleFontCount)
    try forEachElement(of: .fonts) { line, _ in
      if try isWanted(line) { records.append(try record(from: &line, after: &last)) }
    }
    return records
  }

  private func record(from line: inout LineScanner, after last: inout LastRecord) throws
    -> IndexRecord
  {
    var record = try line.record(after: &last)
    if header.isRelative { record.font.path = absolute(record.font.path) }
    return record
  }

  /// Gives each set's key, and a scanner at its ranges.
  func forEachCoverageSet(_ body: (UInt64, inout LineScanner, Range<Int>) throws -> Void) throws {
    try forEachElement(of: .coverage) { line, range in
      try line.expect("\"")
      let key = try line.hex(digits: 16)
      try line.expect("\":")
      try body(key, &line, range)
    }
  }

  /// The sets that these records use, cut off above `limit`.
  func coverageSets(of records: [IndexRecord], upTo limit: UInt32 = .max) throws
    -> [UInt64: CharacterCoverage]
  {
    let keys = Set(records.map(\.coverageKey))
    var sets: [UInt64: CharacterCoverage] = [:]
    if keys.isEmpty { return sets }
    try forEachCoverageSet { key, line, _ in
      if keys.contains(key) { sets[key] = try line.coverage(upTo: limit) }
    }
    guard sets.count == keys.count else { throw MalformedIndex() }
    return sets
  }

  // MARK: Lines

  /// Gives each element's text, and where the element lies in the file with its separator.
  func forEachElement(
    of section: IndexHeader.Section, _ body: (inout LineScanner, Range<Int>) throws -> Void
  ) throws {
    let range = header.range(of: section)
    var buffer: [UInt8] = []
    var (start, size) = (range.lowerBound, 1 << 16)
    while start < range.upperBound {
      let chunk = start..<min(start + size, range.upperBound)
      try storage.read(chunk, into: &buffer)
      var count = chunk.count
      if chunk.upperBound < range.upperBound {
        // Leave the element that the chunk cuts through for the next round.
        count = (buffer[..<count].lastIndex(of: UInt8(ascii: "\n")) ?? 0) - 1
        guard count > 0 else {
          size *= 4
          guard size <= Self.lineLimit * 2 else { throw MalformedIndex() }
          continue
        }
      }
      try Self.forEachElement(in: buffer, count: count) { line, offset in
        try body(&line, start + offset - 2..<start + line.end)
      }
      start += count
    }
  }

  /// Gives each element's text, and where that starts in `bytes`.
  static func forEachElement(
    in bytes: [UInt8], count: Int, _ body: (inout LineScanner, Int) throws -> Void
  ) throws {
    var separator = 0
    while separator < count {
      let start = separator + 2
      guard start < count, bytes[start - 1] == UInt8(ascii: "\n") else { throw MalformedIndex() }
      separator =
        bytes.firstIndex(of: UInt8(ascii: "\n"), in: start..<count).map { $0 - 1 } ?? count
      guard separator > start else { throw MalformedIndex() }
      var line = LineScanner(bytes, in: start..<separator)
      try body(&line, start)
    }
  }
}

extension IndexFile {
  /// The records whose coverage set is among `keys` and whose names pass a test. Only those in
  /// whose text the words stand are tested.
  func records(
    usingSets keys: Set<UInt64>?, containing words: [FoldedName],
    whoseNames areWanted: (FontDescriptor) -> Bool
  ) throws -> [IndexRecord] {
    try records { line in
      if let keys, !keys.contains(try line.coverageKey()) { return false }
      var line = line
      return try words.isEmpty || line.mayHaveNames(containing: words) && areWanted(line.names())
    }
  }

  /// The keys of the coverage sets that pass a test, which sees them cut off above `limit`.
  func keysOfCoverageSets(upTo limit: UInt32, where isWanted: (CharacterCoverage) -> Bool) throws
    -> Set<UInt64>
  {
    var keys: Set<UInt64> = []
    try forEachCoverageSet { key, line, _ in
      if isWanted(try line.coverage(upTo: limit)) { keys.insert(key) }
    }
    return keys
  }

  /// Gives a descriptor for each font, in which only the names are filled in.
  func forEachFontsNames(_ body: (FontDescriptor) -> Void) throws {
    try forEachElement(of: .fonts) { line, _ in body(try line.names()) }
  }

  /// Where each coverage set's element lies.
  func coverageRanges() throws -> [UInt64: Range<Int>] {
    var ranges: [UInt64: Range<Int>] = [:]
    try forEachCoverageSet { key, _, range in ranges[key] = range }
    return ranges
  }
}
