extension IndexFile {
  /// What can still be trusted in a file of format 2 whose checksum fails: its roots, and the
  /// records and coverage sets that pass their own checks. A refresh rereads every font that it can
  /// reach, so these matter for the folders that are out of reach.
  func salvaged() throws -> IndexFile {
    let roots = try storedRoots()
    var sets: [UInt64: CharacterCoverage] = [:]
    try forEachLine(of: .coverage) { line in
      let key = try line.quotedKey()
      try line.expect(":")
      let set = try line.coverage()
      if set.key == key { sets[key] = set }
    }
    var batch = RecordBatch()
    var last = LastRecord()
    try forEachLine(of: .fonts) { line in
      try line.verifyRecord()
      let record = try line.record(after: &last)
      guard let set = sets[record.coverageKey] else { return }
      batch.add(record.font, stamp: record.stamp, coverage: set, key: record.coverageKey)
    }
    var copy = try IndexFile(
      holding: batch, header: IndexHeader(reader: header.reader, isRelative: header.isRelative),
      roots: roots, base: base)
    copy.lostFontCount = max(header.fontCount - copy.header.fontCount, 0)
    return copy
  }

  /// Gives each line of a section without its comma, and passes over those that are malformed.
  private func forEachLine(of name: SectionName, _ body: (inout LineScanner) throws -> Void) throws
  {
    let bytes = try storage.read(try header.section(name).range)
    var start = 0
    while start < bytes.count {
      let end = bytes.firstIndex(of: UInt8(ascii: "\n"), in: start..<bytes.count) ?? bytes.count
      var line = LineScanner(bytes, in: start..<(end < bytes.count ? max(end - 1, start) : end))
      do { try body(&line) } catch is MalformedIndex {}
      start = end + 1
    }
  }
}
