import FontdexSupport

/// Where one table lies in its face's source.
package struct TableRecord: Hashable {
  package let tag: Tag
  package let offset: Int
  package let length: Int
  /// Whether WOFF2 holds the table in a form of its own.
  let isTransformed: Bool

  init(tag: Tag, offset: Int, length: Int, isTransformed: Bool = false) {
    self.tag = tag
    self.offset = offset
    self.length = length
    self.isTransformed = isTransformed
  }
}

/// One font of a file: its table directory, and a way to read the tables. Many tables keep hold of
/// it, so it is a class, which is cheaper to pass around than its parts.
package final class Face {
  package let signature: Tag
  package let records: [TableRecord]
  private let source: ByteSource
  /// By the hash of a tag, where a search for its table starts, plus one; 0 if there is none. A face
  /// is asked for some thirty tables.
  private let firstCandidates: SIMD64<UInt8>

  init(signature: Tag, records: [TableRecord], source: ByteSource) throws(ParseError) {
    var isFont = false
    let size = source.count
    var firstCandidates = SIMD64<UInt8>.zero
    for (position, record) in records.enumerated() {
      let slot = Self.slot(of: record.tag)
      withUnsafeMutableBytes(of: &firstCandidates) {
        if $0[slot] == 0 { $0[slot] = UInt8(clamping: position &+ 1) }
      }
      switch record.tag {
      case .head, .bhed, .name, .cmap, .maxp, .os2, .fvar, .post, .gsub, .gpos, .glyf, .loca, .cff,
        .cff2:
        isFont = true
        // Other tables, such as a stripped signature, may point anywhere without harm.
        if record.length > 0 && record.offset + record.length > size {
          throw .damaged("the file ends before its '\(record.tag.text)' table does")
        }
      default: break
      }
    }
    guard isFont else { throw .notAFont }
    self.signature = signature
    self.records = records
    self.source = source
    self.firstCandidates = firstCandidates
  }

  private static func slot(of tag: Tag) -> Int { Int((tag.rawValue &* 0x9E37_79B1) >> 26) }

  /// An empty table counts as absent.
  package func record(_ tag: Tag) -> TableRecord? {
    var position = Int(firstCandidates[Self.slot(of: tag)]) &- 1
    while position >= 0, position < records.count {
      if records[position].tag == tag, records[position].length > 0 { return records[position] }
      position &+= 1
    }
    return nil
  }

  package func has(_ tag: Tag) -> Bool { record(tag) != nil }

  /// Up to `maximum` bytes of a table, from `start`.
  @inline(__always)
  package func read(_ record: TableRecord, from start: Int = 0, maximum: Int = .max)
    throws(ParseError) -> Bytes
  {
    guard start >= 0, start <= record.length, maximum >= 0 else { throw .truncated }
    let count = min(record.length &- start, maximum)
    try Limit.check(count, atMost: Limit.tableBytes, "bytes in one table")
    return try source.part(at: record.offset &+ start, count: count)
  }

  /// Exactly `count` bytes of a table, which are paid for.
  func read(_ record: TableRecord, at start: Int, count: Int, budget: inout WorkBudget)
    throws(ParseError) -> Bytes
  {
    guard count >= 0, count <= record.length - start else { throw .truncated }
    // Even a short read costs a system call.
    try budget.spend(count + 64)
    return try read(record, from: start, maximum: count)
  }

  /// A whole table, however large, for copying into another file.
  package func copy(of record: TableRecord) throws(ParseError) -> [UInt8] {
    try Limit.check(record.length, atMost: Limit.expandedBytes, "bytes in one table")
    guard record.length > 0 else { return [] }
    return try inTable(record.tag) { () throws(ParseError) in
      try source.copy(at: record.offset, count: record.length)
    }
  }

  /// The same face with memory of its own, into which some of its tables have been read.
  func reopened(holding tags: [Tag]) throws(ParseError) -> Face {
    let held = tags.compactMap(record)
    let start = min(held.map(\.offset).min() ?? 0, source.count)
    let end = min(held.map { $0.offset + $0.length }.max() ?? 0, source.count)
    try Limit.check(end - start, atMost: Limit.expandedBytes, "bytes in one face")
    return try Face(
      signature: signature, records: records, source: source.reopened(holding: start..<end))
  }

  /// See `ByteSource.releaseParts()`.
  package func releaseParts() -> Bool { source.releaseParts() }

  /// Up to `maximum` bytes of a table, which are paid for; `nil` if the face lacks it.
  package func bytes(of tag: Tag, maximum: Int, budget: inout WorkBudget) throws(ParseError)
    -> Bytes?
  {
    guard let record = record(tag) else { return nil }
    let bytes = try read(record, maximum: maximum)
    try budget.spend(bytes.count)
    return bytes
  }
}

/// A table that is parsed from a prefix of its bytes.
package protocol OpenTypeTable {
  static var bytesNeeded: Int { get }

  init(parsing bytes: Bytes) throws(ParseError)
}
