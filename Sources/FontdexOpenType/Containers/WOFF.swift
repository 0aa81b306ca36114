import FontdexCompression

// https://www.w3.org/TR/WOFF/

extension Container {
  static func woff(_ source: ByteSource) throws(ParseError) -> Container {
    let header = try source.part(at: 0, count: 44)
    guard try header.uint32(at: 8) <= source.count else { throw .truncated }
    let tableCount = try header.uint16(at: 12)
    try Limit.check(tableCount, atMost: Limit.tables, "tables")
    let directory = try source.part(at: 44, count: 20 * tableCount)
    var (records, stored): ([TableRecord], [Range<Int>]) = ([], [])
    var size = 0
    for start in stride(from: 0, to: directory.count, by: 20) {
      let offset = try directory.uint32(at: start + 4)
      let (storedLength, length) = (
        try directory.uint32(at: start + 8), try directory.uint32(at: start + 12)
      )
      guard offset + storedLength <= source.count else { throw .truncated }
      guard storedLength <= length else { throw .damaged("a table is larger compressed than not") }
      records.append(TableRecord(tag: try directory.tag(at: start), offset: size, length: length))
      stored.append(offset..<offset + storedLength)
      size += length
    }
    try Limit.checkExpansion(to: size, from: source.count)
    let tables = ByteSource(WOFFTables(file: source, records: records, stored: stored), count: size)
    let face = try Face(signature: try header.tag(at: 4), records: records, source: tables)
    return try Container(kind: .woff, faceCount: 1, expandedSize: size) { _ in face }
  }
}

/// The tables end to end, each inflated only when it is read, and only that far.
private final class WOFFTables: ByteSupplier {
  private let file: ByteSource
  private let records: [TableRecord]
  private let stored: [Range<Int>]

  init(file: ByteSource, records: [TableRecord], stored: [Range<Int>]) {
    self.file = file
    self.records = records
    self.stored = stored
  }

  func window(holding wanted: Range<Int>, in store: inout PartStore) throws(ParseError)
    -> ByteSource.Window
  {
    guard let table = records.firstIndex(where: { wanted.lowerBound < $0.offset + $0.length })
    else {
      throw .truncated
    }
    let (record, range) = (records[table], stored[table])
    guard range.count < record.length else {
      let start = range.lowerBound + wanted.lowerBound - record.offset
      let bytes = try file.copy(at: start, count: wanted.count)
      return ByteSource.Window(start: wanted.lowerBound, bytes: try store.add(bytes))
    }

    let end = wanted.upperBound - record.offset
    try Limit.check(end, atMost: Limit.tableBytes, "bytes in one table")
    // Twice what is needed, so that reading on through a table doesn't start again each time.
    let prefix = max(2 * end, 1024)
    let stream = try file.copy(at: range.lowerBound, count: min(range.count, 2 * prefix + 4096))
    let inflated: [UInt8]
    do {
      inflated = try Inflate.decode(stream[...], size: record.length, prefix: prefix)
    } catch {
      throw ParseError(error)
    }
    return ByteSource.Window(start: record.offset, bytes: try store.add(inflated))
  }
}

extension ParseError {
  init(_ error: DecompressionError) {
    switch error {
    case .truncated: self = .undecodable("it is cut short")
    case .invalid(let cause): self = .undecodable(cause)
    case .overLimit: self = .overLimit("its compressed data expands to more than it declares")
    }
  }
}
