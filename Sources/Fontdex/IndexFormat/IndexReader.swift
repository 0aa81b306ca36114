import FontdexSupport

/// One version of an index, which is checked no further than each question needs.
///
/// Each part of format 2 has a check of its own. Format 1 has one for the whole file, which is
/// tested before anything but a lookup that finds its name.
struct IndexReader: Sendable {
  private struct Verified {
    var file: IndexFile?
    var catalog: Catalog?
  }

  let file: IndexFile
  /// `nil` for an index that was made in memory.
  private let opener: IndexOpener?
  private let verified: Locked<Verified> = Locked(Verified())

  init(path: String) throws {
    let opener = try IndexOpener(path: path)
    file = try opener.open()
    self.opener = opener
  }

  init(bytes: [UInt8], base: String) throws {
    file = try IndexFile(bytes: bytes, base: base)
    opener = nil
  }

  var fontCount: Int { (verified.withValue { $0.file } ?? file).header.fontCount }

  func isSame(as other: IndexReader) -> Bool { verified === other.verified }

  /// Reads from a file that verifies what it gives, or whose checksum has been checked.
  func readVerified<Result>(_ body: (IndexFile) throws -> Result) throws -> Result {
    do {
      guard file.isFormat1, let opener else { return try body(file) }
      return try body(
        try verified.withValue { verified in
          let trusted = try verified.file ?? opener.verified(file)
          verified.file = trusted
          return trusted
        })
    } catch is MalformedIndex {
      let cause = file.isFormat1 ? "its sections disagree" : "a part of it fails its check"
      throw opener?.damage(cause) ?? FontdexError(.damagedIndex, "the index is damaged (\(cause))")
    }
  }

  /// Reads a few parts of format 1 without checking the whole file, unless they are malformed or
  /// give a result that damage could explain.
  func readUnverified<Result>(
    verifyingIf isDoubtful: (Result) -> Bool, _ body: (IndexFile) throws -> Result
  ) throws -> Result {
    if file.isFormat1, verified.withValue({ $0.file == nil }) {
      do {
        let result = try body(file)
        if !isDoubtful(result) { return result }
      } catch is MalformedIndex {}
    }
    return try readVerified(body)
  }

  func readCatalog<Result>(_ body: (Catalog) throws -> Result) throws -> Result {
    try readVerified { file in
      try body(
        try verified.withValue { verified in
          let catalog = try verified.catalog ?? Catalog(file)
          verified.catalog = catalog
          return catalog
        })
    }
  }

  /// The records that may have a name, and perhaps a stray one whose name has the same hash.
  func records(named name: String) throws -> [IndexRecord] {
    try readUnverified(verifyingIf: \.isEmpty) { file in
      guard !file.isFormat1 else { return try file.format1Records(named: name) }
      return try readCatalog { try $0.records(at: try $0.rows(named: name)) }
    }
  }

  func coverageSets(withKeys keys: Set<UInt64>) throws -> [UInt64: CharacterCoverage] {
    // A set's key is its check.
    try readUnverified(verifyingIf: { _ in false }, { try $0.coverageSets(withKeys: keys) })
  }
}
