import FontdexModel
import FontdexSupport

/// A search needs fonts that its scan passed over.
package struct UnreadFonts: Error {
  /// What the next scan must let through.
  package let sieve: FontSieve
}

/// An immutable view of one index in today's layout. It is read in parts, and each part is verified
/// as it is read.
package struct Snapshot: Sendable {
  package enum Origin: Equatable, Sendable {
    /// The bytes are those that were written.
    case written
    /// A copy in memory of a file in another layout.
    case converted
    /// A copy in memory of what was left of a damaged file, which may have lost records.
    case salvaged(isWhole: Bool)
  }

  package let storage: IndexStorage
  package let header: IndexHeader
  /// The folder that a relative index's paths start from.
  package var base: String
  package let origin: Origin
  /// The fonts that a scan has read; `nil` if it read all of them.
  package var sieve: FontSieve?
  /// Asks a variable font's own file for the names that aren't stored.
  package var readPositionNames: @Sendable (FontDescriptor) -> PositionNames? = { _ in nil }

  /// The number of fonts.
  package var count: Int { header.fontCount }
  /// Whether a pass over all fonts is worth a second thread.
  package var isLarge: Bool { count > 20_000 }
  package var allRows: RowList { RowList(0..<count) }

  package init(_ storage: IndexStorage, size: Int, base: String, origin: Origin = .written) throws {
    self.storage = storage
    self.base = base
    self.origin = origin
    var start = try storage.read(0..<min(size, IndexHeader.paddedSize))
    if start.firstIndex(of: UInt8(ascii: "\n"), in: start.indices) == nil {
      start = try storage.read(0..<min(size, IndexHeader.sizeLimit))
    }
    header = try IndexHeader(parsing: start)
    guard header.length == size else { throw MalformedIndex() }
    // This keeps a forged count from asking for more memory than the file's size explains.
    _ = try table(.places, fieldCount: 2)
  }

  package init(bytes: [UInt8], base: String, origin: Origin = .written) throws {
    try self.init(.memory(bytes), size: bytes.count, base: base, origin: origin)
  }

  /// Each search says here which fonts its answer depends on, so that a scan which left some out reads on.
  package func require(_ fonts: @autoclosure () -> FontSieve) throws(UnreadFonts) {
    guard let sieve, !sieve.passesAll, case let needed = fonts(), !sieve.covers(needed) else {
      return
    }
    throw UnreadFonts(sieve: sieve.widened(toCover: needed))
  }

  /// Words the damage that some reading finds as the library's error.
  package func reportingDamage<Result>(_ read: () throws -> Result) throws -> Result {
    do {
      return try read()
    } catch is MalformedIndex {
      throw FontdexError(
        damageTo: storage.path, cause: "a part of it fails its check", reader: header.reader)
    }
  }

  package func absolute(_ stored: String) -> String {
    header.isRelative ? FilePath.resolve(stored, against: base) : stored
  }

  package func roots() throws -> [String] { try storedRoots().map(absolute) }

  package func storedRoots() throws -> [String] {
    var roots: [String] = []
    try forEachCheckedElement(of: .roots) { roots.append(try $0.string()) }
    return roots
  }

  package func otherFiles() throws -> [OtherFile] {
    var files: [OtherFile] = []
    try forEachCheckedElement(of: .otherFiles) { files.append(try $0.otherFile()) }
    return files
  }

  package func folders() throws -> [WatchedFolder] {
    var folders: [WatchedFolder] = []
    try forEachCheckedElement(of: .folders) { folders.append(try $0.folder()) }
    return folders
  }

  package func hasValidChecksum() throws -> Bool {
    try storage.checksum(of: header.size..<header.length) == header.checksum
  }

  /// Gives each element of a section that is always read whole, and then verifies them all.
  func forEachCheckedElement(of name: SectionName, _ body: (inout LineScanner) throws -> Void)
    throws
  {
    let section = try header.section(name)
    var sum: UInt32 = 0
    try storage.forEachElement(in: section.range) { line in
      sum &+= line.bytes.withBytes(in: line.position..<line.end) { Check.of($0) }
      try body(&line)
    }
    guard sum == section.check else { throw MalformedIndex() }
  }
}

extension FontdexError {
  /// A newer release's file is never called damaged, since that would have it repaired.
  package init(damageTo path: String?, cause: String, reader: Int) {
    if reader > FaceValue.revision {
      self.init(
        .newerIndex, path: path,
        "a newer fontdex wrote the index, and this one can't read it (\(cause))", remedy: .upgrade)
    } else {
      self.init(
        .damagedIndex, path: path, "the index is damaged (\(cause))", remedy: .rebuildIndex)
    }
  }
}
