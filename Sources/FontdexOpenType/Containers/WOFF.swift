import FontdexCompression

// https://www.w3.org/TR/WOFF/

extension Container {
  static func woff(_ source: any ByteSource) throws(ParseError) -> Container {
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
    let tables = WOFFTables(file: source, records: records, stored: stored, count: size)
    let face = try Face(signature: try header.tag(at: 4), records: records, source: tables)
    return try Container(kind: .woff, faceCount: 1, expandedSize: size) { _ in face }
  }
}

/// The tables end to end, each inflated only when it is read, and only that far.
private final class WOFFTables: ByteSource {
  let count: Int
  private let file: any ByteSource
  private let records: [TableRecord]
  private let stored: [Range<Int>]
  private var prefixes: [Int: Bytes] = [:]

  init(file: any ByteSource, records: [TableRecord], stored: [Range<Int>], count: Int) {
    self.file = file
    self.records = records
    self.stored = stored
    self.count = count
  }

  func part(at offset: Int, count: Int) throws(ParseError) -> Bytes {
    guard count > 0 else { return Bytes([]) }
    guard let table = records.firstIndex(where: { offset < $0.offset + $0.length }) else {
      throw .truncated
    }
    let (record, range) = (records[table], stored[table])
    let start = offset - record.offset
    guard range.count < record.length else {
      return try file.part(at: range.lowerBound + start, count: count)
    }
    if let prefix = prefixes[table], start + count <= prefix.count {
      return try prefix.part(at: start, count: count)
    }

    try Limit.check(start + count, atMost: Limit.tableBytes, "bytes in one table")
    // Twice what is needed, so that reading on through a table doesn't start again each time.
    let wanted = max(2 * (start + count), 1024)
    let stream = try file.part(at: range.lowerBound, count: min(range.count, 2 * wanted + 4096))
    let prefix: Bytes
    // Reading glyphs goes back and forth among a few tables, and more than those aren't kept.
    if prefixes.values.reduce(0, { $0 + $1.count }) > Limit.tableBytes { prefixes = [:] }
    do {
      prefix = Bytes(try Inflate.decode(stream.slice, size: record.length, prefix: wanted))
    } catch {
      throw ParseError(error)
    }
    prefixes[table] = prefix
    return try prefix.part(at: start, count: count)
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
