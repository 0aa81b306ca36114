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

/// What the index on disk says about each file and folder, for a refresh to compare and copy from.
struct PreviousIndex {
  struct Entry {
    let state: UInt64
    /// Where its records lie; empty if it gave none.
    var fonts: Range<Int> = 0..<0
    var note: OtherFile?
  }

  struct Folder {
    let stampHash: UInt64
    /// The digest of its files that are no fonts.
    let otherFiles: UInt64

    func isUnchanged(at stamp: Stamp) -> Bool { stampHash == ContentHash.of(stamp.text) }
  }

  let file: IndexFile
  /// The files that gave fonts, and then the others that have a line of their own.
  private(set) var entries: [Entry] = []
  private(set) var fontFileCount: Int = 0
  private var entryNumbers: HashNumbering = HashNumbering()
  private var folders: [UInt64: Folder] = [:]

  var folderCount: Int { folders.count }

  /// - Parameter file: One whose checksum has been checked.
  /// - Throws: If it is malformed.
  init(_ file: IndexFile) throws {
    self.file = file
    entries.reserveCapacity(file.header.plausibleFontCount)
    try file.forEachElement(of: .fonts) { line, range in
      let number = add(try Fingerprint(of: line))
      let earlier = entries[number].fonts
      // A file's records stand together.
      guard earlier.isEmpty || earlier.upperBound == range.lowerBound else {
        throw MalformedIndex()
      }
      entries[number].fonts = (earlier.isEmpty ? range : earlier).lowerBound..<range.upperBound
    }
    fontFileCount = entries.count
    // Every file of format 1 is read again, so its line for each file that is no font isn't needed.
    guard !file.isFormat1 else { return }
    try file.forEachElement(of: .otherFiles) { line, _ in
      let number = add(try Fingerprint(of: line))
      entries[number].note = try line.otherFile()
    }
    try file.forEachFolder { folder in
      folders[ContentHash.of(folder.path)] = Folder(
        stampHash: ContentHash.of(folder.stamp.text), otherFiles: folder.otherFiles)
    }
  }

  private mutating func add(_ print: Fingerprint) -> Int {
    let number = entryNumbers.add(print.path)
    if number == entries.count { entries.append(Entry(state: print.state)) }
    return number
  }

  /// The position in `entries` of the file whose path has this hash.
  func number(ofPath hash: UInt64) -> Int? { entryNumbers.number(of: hash) }

  func folder(at path: String) -> Folder? { folders[ContentHash.of(path)] }

  /// The font files whose path passes a test, in the index's order.
  func fontFiles(where isWanted: (String) -> Bool) throws -> [Entry] {
    var found: [Entry] = []
    try file.forEachElement(of: .fonts) { line, range in
      if let number = number(ofPath: try Fingerprint(of: line).path),
        entries[number].fonts.lowerBound == range.lowerBound,
        isWanted(file.absolute(try line.otherFile().path))
      {
        found.append(entries[number])
      }
    }
    return found
  }
}
