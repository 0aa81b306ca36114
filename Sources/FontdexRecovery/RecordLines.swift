import FontdexModel
import FontdexStorage
import FontdexSupport

/// Finds an index's records and sets line by line. It needs no header, and takes a file of any size.
struct RecordLines {
  let storage: IndexStorage
  let size: Int

  /// - Parameters:
  ///   - header: Gives the reader, and whether paths are relative.
  ///   - roots: The roots, as they are stored.
  ///   - isIntact: Whether the file's checksum holds. If not, only what has a check of its own, and
  ///     passes it, is taken.
  /// - Returns: What was found.
  /// - Throws: If the file can't be read.
  func recovered(header: IndexHeader, roots: [String], isIntact: Bool) throws -> RecoveredIndex {
    var sets: [UInt64: CharacterCoverage] = [:]
    try forEachLine { line in
      let key = try line.quotedKey()
      try line.expect(":")
      let set = try line.coverage()
      if set.key == key { sets[key] = set }
    }
    var index = try RecoveredIndex(header: header, roots: roots, sets: sets)
    var last = LastRecord()
    try forEachLine { line in
      var start = line
      let file = try start.otherFile()
      if !isIntact {
        try line.verifyRecord()
      } else if let reason = file.reason {
        return try index.add(skipped: file.path, reason: reason, kind: file.kind)
      }
      try index.add(try line.record(after: &last))
    }
    return index
  }

  /// Gives each line without its comma, and passes over those that are malformed or far too long.
  private func forEachLine(_ body: (inout LineScanner) throws -> Void) throws {
    var buffer: [UInt8] = []
    var offset = 0
    while offset < size {
      let count = min(size - offset, IndexStorage.lineLimit)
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
