import FontdexSupport

// Format 1 has no search sections. It finds a name through its table of hashes, and anything else
// by testing each line before decoding it.
extension IndexFile {
  func rootsOfFormat1() throws -> [String] {
    let range = try header.section(.roots).range
    guard range.count <= Self.lineLimit else { throw MalformedIndex() }
    let bytes = try storage.read(range)
    var line = LineScanner(bytes, in: bytes.indices)
    try line.expect("\"roots\":")
    return try line.strings()
  }

  /// The records that may have this name, and perhaps a stray one whose name has the same hash.
  func format1Records(named name: String) throws -> [IndexRecord] {
    let section = try header.section(.fonts).range
    var buffer: [UInt8] = []
    var last = LastRecord()
    return try Format1Names.offsets(for: FoldedName.hash(of: name), in: self).map { offset in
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

  /// The records whose coverage set is among `keys` and whose names pass a test. Only those in
  /// whose text the words stand are tested.
  func format1Records(
    usingSets keys: Set<UInt64>?, containing words: [FoldedName],
    whoseNames areWanted: (FontDescriptor) -> Bool
  ) throws -> [IndexRecord] {
    var records: [IndexRecord] = []
    var last = LastRecord()
    try forEachElement(of: .fonts) { line, _ in
      if let keys, !keys.contains(try line.lastKey()) { return }
      guard try words.isEmpty || line.names(containing: words).map(areWanted) == true else {
        return
      }
      records.append(try record(from: &line, after: &last))
    }
    return records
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
}

extension LineScanner {
  /// The coverage key, with which each record of format 1 ends.
  fileprivate func lastKey() throws(MalformedIndex) -> UInt64 {
    var line = self
    try line.skip(toLast: 31)
    try line.expect(",\"coverage\":")
    return try line.quotedKey()
  }

  /// A descriptor with only the record's names, unless its text shows that a word isn't there.
  fileprivate func names(containing words: [FoldedName]) throws(MalformedIndex) -> FontDescriptor? {
    var line = self
    _ = try line.pathAndStamp()
    let mayHaveWords = bytes.withBytes(in: line.position..<end) { rest in
      let text = rest.part(0..<(rest.position(of: Self.keyAfterNames) ?? rest.count))
      return text.hasControlOrNonASCII(or: 0x5C, 0)
        || words.allSatisfy { $0.stands(inNormalized: text) }
    }
    guard mayHaveWords else { return nil }
    var font = FontDescriptor()
    try line.readNames(into: &font)
    return font
  }

  private static let keyAfterNames: [UInt8] = Array(",\"container\":".utf8)
}
