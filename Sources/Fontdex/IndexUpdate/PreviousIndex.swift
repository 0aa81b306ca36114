import FontdexSupport

/// Hashes of a file's path, and of its path and stamp, as the index spells them.
struct Fingerprint {
  let path: UInt64
  let state: UInt64

  init(path: UnsafeBufferPointer<UInt8>, stamp: UnsafeBufferPointer<UInt8>) {
    self.path = ContentHash.of(UnsafeRawBufferPointer(path), seed: 0)
    state = ContentHash.of(UnsafeRawBufferPointer(stamp), seed: self.path)
  }

  /// From the start of an index's element.
  init(of element: LineScanner) throws(MalformedIndex) {
    var line = element
    let (path, stamp) = try line.pathAndStamp()
    self = line.bytes.withBytes(in: path) { path in
      line.bytes.withBytes(in: stamp) { Fingerprint(path: path, stamp: $0) }
    }
  }
}

/// What the index on disk says about each file, for a refresh to compare and copy from.
struct PreviousIndex {
  struct Entry {
    let state: UInt64
    /// Where its records lie; empty if it gave none.
    var fonts: Range<Int> = 0..<0
    var fontCount: Int = 0
    var note: OtherFile?
  }

  let file: IndexFile
  /// By the hash of the path.
  private(set) var entries: [UInt64: Entry] = [:]
  private(set) var fontFileCount: Int = 0

  /// - Parameter file: One whose checksum has been checked.
  init(_ file: IndexFile) throws {
    self.file = file
    entries.reserveCapacity(file.header.plausibleFontCount)
    try file.forEachElement(of: .fonts) { line, range in
      let print = try Fingerprint(of: line)
      let empty = Entry(state: print.state, fonts: range.lowerBound..<range.lowerBound)
      try extend(&entries[print.path, default: empty], by: range)
    }
    fontFileCount = entries.count
    try file.forEachElement(of: .otherFiles) { line, _ in
      let print = try Fingerprint(of: line)
      entries[print.path, default: Entry(state: print.state)].note = try line.otherFile()
    }
  }

  /// The font files whose path passes a test, in the index's order.
  func fontFiles(where isWanted: (String) -> Bool) throws -> [Entry] {
    var found: [Entry] = []
    try file.forEachElement(of: .fonts) { line, range in
      if let entry = entries[try Fingerprint(of: line).path],
        entry.fonts.lowerBound == range.lowerBound,
        isWanted(file.absolute(try line.otherFile().path))
      {
        found.append(entry)
      }
    }
    return found
  }
}

/// A file's records stand together.
private func extend(_ entry: inout PreviousIndex.Entry, by range: Range<Int>) throws {
  guard entry.fonts.upperBound == range.lowerBound else { throw MalformedIndex() }
  entry.fonts = entry.fonts.lowerBound..<range.upperBound
  entry.fontCount += 1
}
