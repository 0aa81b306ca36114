import FontdexSupport

/// An index in the exact layout of format 1 or 2, read in parts.
struct IndexFile: Sendable {
  /// No line that we write comes near this.
  static let lineLimit: Int = 32 << 20

  let storage: IndexStorage
  let header: IndexHeader
  /// The folder that a relative index's paths start from.
  var base: String
  /// Whether this is a copy in memory of a file that was edited or damaged.
  var wasEdited: Bool = false
  /// Whether the copy was salvaged from a damaged file.
  var wasSalvaged: Bool = false
  /// False if the damage may have cost it some records.
  var isWhole: Bool = true

  var isFormat1: Bool { header.version == 1 }

  /// Whether its records are those that this release would write for the same files.
  var hasReusableRecords: Bool { !wasEdited && !isFormat1 && header.reader == FontReader.revision }

  init(_ storage: IndexStorage, size: Int, base: String) throws {
    self.storage = storage
    self.base = base
    var start = try storage.read(0..<min(size, IndexHeader.paddedSize))
    if start.firstIndex(of: UInt8(ascii: "\n"), in: start.indices) == nil {
      start = try storage.read(0..<min(size, IndexHeader.sizeLimit))
    }
    header = try IndexHeader(parsing: start)
    guard header.length == size else { throw MalformedIndex() }
  }

  init(bytes: [UInt8], base: String) throws {
    try self.init(.memory(bytes), size: bytes.count, base: base)
  }

  func absolute(_ stored: String) -> String {
    header.isRelative ? FilePath.resolve(stored, against: base) : stored
  }

  func roots() throws -> [String] { try storedRoots().map(absolute) }

  func storedRoots() throws -> [String] {
    if isFormat1 { return try rootsOfFormat1() }
    var roots: [String] = []
    try forEachCheckedElement(of: .roots) { roots.append(try $0.string()) }
    return roots
  }

  /// The files that were reported. They stand before the other files that gave no font.
  func skippedFiles() throws -> [OtherFile] {
    struct End: Error {}
    var files: [OtherFile] = []
    do {
      try forEachCheckedElement(of: .otherFiles) { line in
        let file = try line.otherFile()
        // Format 1 goes on with a line for every file that is no font.
        if file.reason != nil { files.append(file) } else if isFormat1 { throw End() }
      }
    } catch is End {}
    return files
  }

  func forEachFolder(_ body: (WatchedFolder) throws -> Void) throws {
    try forEachCheckedElement(of: .folders) { try body(try $0.folder()) }
  }

  func hasValidChecksum() throws -> Bool {
    var checksum: UInt64 = 0
    var buffer: [UInt8] = []
    for start in stride(from: header.size, to: header.length, by: IndexHeader.blockSize) {
      let block = start..<min(start + IndexHeader.blockSize, header.length)
      try storage.read(block, into: &buffer)
      checksum = ContentHash.of(buffer[..<block.count], seed: checksum)
    }
    return header.checksum == (isFormat1 ? header.format1Checksum(continuing: checksum) : checksum)
  }

  /// Decodes a record whose check, or whose whole file, has been verified.
  func record(from line: inout LineScanner, after last: inout LastRecord) throws -> IndexRecord {
    var record = try line.record(after: &last, isStrict: isFormat1)
    if header.isRelative { record.font.path = absolute(record.font.path) }
    return record
  }

  // MARK: Coverage sets

  /// Gives each set's key, and a scanner at its ranges.
  func forEachCoverageSet(_ body: (UInt64, inout LineScanner, Range<Int>) throws -> Void) throws {
    try forEachElement(of: .coverage) { line, range in
      let key = try line.quotedKey()
      try line.expect(":")
      try body(key, &line, range)
    }
  }

  /// A set's key is the hash of its content, and so its check.
  func coverageSets(withKeys keys: Set<UInt64>) throws -> [UInt64: CharacterCoverage] {
    var sets: [UInt64: CharacterCoverage] = [:]
    if isFormat1 || keys.count > 64, !keys.isEmpty {
      try forEachCoverageSet { key, line, _ in
        if keys.contains(key) { sets[key] = try line.coverage() }
      }
    } else {
      for key in keys { sets[key] = try coverageSet(withKey: key) }
    }
    guard sets.count == keys.count, sets.allSatisfy({ $0.key == $0.value.key }) else {
      throw MalformedIndex()
    }
    return sets
  }

  private func coverageSet(withKey key: UInt64) throws -> CharacterCoverage {
    var places = try NumberTable(.setPlaces, of: self, fieldCount: 4)
    let number = try partitionPoint(places.count) { row in
      try UInt64(places.value(at: row, field: 0)) << 32 | UInt64(places.value(at: row, field: 1))
        >= key
    }
    let start =
      try header.section(.coverage).range.lowerBound + places.value(at: number, field: 2)
    let end = try start + places.value(at: number, field: 3)
    guard end <= header.length else { throw MalformedIndex() }
    let bytes = try storage.read(start..<end)
    var line = LineScanner(bytes, in: bytes.indices)
    return try line.coverage()
  }

  // MARK: Lines

  /// Gives each element of a section that is always read whole, and then verifies them all.
  func forEachCheckedElement(of name: SectionName, _ body: (inout LineScanner) throws -> Void)
    throws
  {
    var sum: UInt32 = 0
    try forEachElement(of: name) { line, _ in
      sum &+= line.bytes.withBytes(in: line.position..<line.end) { Check.of($0) }
      try body(&line)
    }
    guard try isFormat1 || sum == header.section(name).check else { throw MalformedIndex() }
  }

  /// Gives each element's text, and where the element lies in the file with its separator.
  func forEachElement(
    of name: SectionName, _ body: (inout LineScanner, Range<Int>) throws -> Void
  ) throws {
    let range = try header.section(name).range
    var buffer: [UInt8] = []
    var start = range.lowerBound
    var size = 1 << 16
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
