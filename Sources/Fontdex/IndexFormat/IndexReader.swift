import FontdexSupport

/// One version of an index, which is checked no further than each question needs.
struct IndexReader: Sendable {
  let file: IndexFile
  /// `nil` for an index that was made in memory.
  private let opener: IndexOpener?
  private let verified: Locked<IndexFile?> = Locked(nil)

  init(path: String) throws {
    let opener = try IndexOpener(path: path)
    file = try opener.open()
    self.opener = opener
  }

  init(bytes: [UInt8], base: String) throws {
    file = try IndexFile(bytes: bytes, base: base)
    opener = nil
  }

  var fontCount: Int { (verified.withValue { $0 } ?? file).header.fontCount }

  /// Reads from a file whose checksum has been checked, which is done once.
  func readVerified<Result>(_ body: (IndexFile) throws -> Result) throws -> Result {
    guard let opener else { return try body(file) }
    let trusted = try verified.withValue { verified in
      let trusted = try verified ?? opener.verified(file)
      verified = trusted
      return trusted
    }
    do {
      return try body(trusted)
    } catch is MalformedIndex {
      throw opener.damage("its sections disagree")
    }
  }

  /// Reads a few parts without checking the whole file, unless they are malformed or give a
  /// result that damage could explain.
  func readUnverified<Result>(
    verifyingIf isDoubtful: (Result) -> Bool, _ body: (IndexFile) throws -> Result
  ) throws -> Result {
    if opener != nil, verified.withValue({ $0 == nil }) {
      do {
        let result = try body(file)
        if !isDoubtful(result) { return result }
      } catch is MalformedIndex {}
    }
    return try readVerified(body)
  }
}
