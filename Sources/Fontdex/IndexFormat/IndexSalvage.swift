extension IndexFile {
  /// What can still be trusted in a damaged file of format 2: the records and coverage sets that
  /// pass their own checks. A refresh rereads every font that it can reach, so these matter for the
  /// folders that are out of reach.
  ///
  /// - Parameters:
  ///   - storage: The file, whose header may be lost.
  ///   - size: Its length.
  ///   - header: Gives the reader, whether paths are relative, and how many fonts there were.
  ///   - roots: The roots, as they are stored.
  ///   - base: The folder that relative paths start from.
  /// - Throws: If the file can't be read.
  init(
    salvaging storage: IndexStorage, size: Int, header: IndexHeader, roots: [String], base: String
  ) throws {
    var sets: [UInt64: CharacterCoverage] = [:]
    try Self.forEachLine(in: storage, size: size) { line in
      let key = try line.quotedKey()
      try line.expect(":")
      let set = try line.coverage()
      if set.key == key { sets[key] = set }
    }
    var batch = RecordBatch()
    var last = LastRecord()
    var paths: Set<[UInt8]> = []
    var lastPath: [UInt8] = []
    try Self.forEachLine(in: storage, size: size) { line in
      try line.verifyRecord()
      let record = try line.record(after: &last)
      // A file's records must stand together, whatever has happened to the lines.
      let path = Array(record.font.path.utf8)
      guard path == lastPath || paths.insert(path).inserted else { return }
      if batch.add(record, sets: sets) { lastPath = path }
    }
    try self.init(
      holding: batch, header: IndexHeader(reader: header.reader, isRelative: header.isRelative),
      roots: roots, base: base)
    wasSalvaged = true
    isWhole = self.header.fontCount == header.fontCount
  }

  /// Gives each line without its comma, and passes over those that are malformed or far too long.
  private static func forEachLine(
    in storage: IndexStorage, size: Int, _ body: (inout LineScanner) throws -> Void
  ) throws {
    var buffer: [UInt8] = []
    var offset = 0
    while offset < size {
      let count = min(size - offset, lineLimit)
      try storage.read(offset..<offset + count, into: &buffer)
      var start = 0
      while let end = buffer.firstIndex(of: UInt8(ascii: "\n"), in: start..<count) {
        let hasComma = end > start && buffer[end - 1] == UInt8(ascii: ",")
        var line = LineScanner(buffer, in: start..<(hasComma ? end - 1 : end))
        do { try body(&line) } catch is MalformedIndex {}
        start = end + 1
      }
      offset += start > 0 ? start : count
    }
  }
}
