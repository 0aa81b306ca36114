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
  private let source: any ByteSource

  init(signature: Tag, records: [TableRecord], source: any ByteSource) throws(ParseError) {
    var isFont = false
    let size = source.count
    for record in records {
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
  }

  /// An empty table counts as absent.
  package func record(_ tag: Tag) -> TableRecord? {
    for index in records.indices where records[index].tag == tag && records[index].length > 0 {
      return records[index]
    }
    return nil
  }

  package func has(_ tag: Tag) -> Bool { record(tag) != nil }

  /// Up to `maximum` bytes of a table, from `start`.
  package func read(_ record: TableRecord, from start: Int = 0, maximum: Int = .max)
    throws(ParseError) -> Bytes
  {
    guard start >= 0, start <= record.length, maximum >= 0 else { throw .truncated }
    let count = min(record.length - start, maximum)
    try Limit.check(count, atMost: Limit.tableBytes, "bytes in one table")
    return try source.part(at: record.offset + start, count: count)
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
  func copy(of record: TableRecord) throws(ParseError) -> Bytes {
    try source.part(at: record.offset, count: record.length)
  }

  /// Parses a table. One that is absent or damaged gives `nil`, so it loses only itself.
  @inline(__always)
  package func parse<Table: OpenTypeTable>(_ tag: Tag, budget: inout WorkBudget)
    throws(ParseError) -> Table?
  {
    guard let record = record(tag) else { return nil }
    let bytes = try read(record, maximum: Table.bytesNeeded)
    try budget.spend(bytes.count)
    do {
      return try Table(parsing: bytes)
    } catch {
      if error.isLocal { return nil }
      throw error
    }
  }
}

/// A table that is parsed from a prefix of its bytes.
package protocol OpenTypeTable {
  static var bytesNeeded: Int { get }

  init(parsing bytes: Bytes) throws(ParseError)
}
