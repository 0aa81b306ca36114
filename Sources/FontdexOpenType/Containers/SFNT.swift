// https://learn.microsoft.com/typography/opentype/spec/otff

extension Container {
  static func sfnt(_ source: any ByteSource) throws(ParseError) -> Container {
    guard source.count >= 12 else { throw .notAFont }
    return try Container(kind: .sfnt, faceCount: 1) { _ throws(ParseError) in
      try Face(directoryAt: 0, in: source)
    }
  }

  static func collection(_ source: any ByteSource) throws(ParseError) -> Container {
    let faceCount = try source.part(at: 8, count: 4).uint32(at: 0)
    try Limit.check(faceCount, atMost: Limit.faces, "faces")
    let offsets = try source.part(at: 12, count: 4 * faceCount)
    return try Container(kind: .collection, faceCount: faceCount) { index throws(ParseError) in
      try Face(directoryAt: try offsets.uint32(at: 4 * index), in: source)
    }
  }
}

extension Face {
  /// - Parameter base: What the directory's table offsets count from.
  convenience init(directoryAt offset: Int, base: Int = 0, in source: any ByteSource)
    throws(ParseError)
  {
    let header = try source.part(at: offset, count: 12)
    let tableCount = try header.uint16(at: 4)
    // Text that begins with "true", and Access databases, share a signature with fonts.
    guard tableCount <= Limit.tables else { throw .notAFont }
    let directory = try source.part(at: offset + 12, count: 16 * tableCount)
    var records: [TableRecord] = []
    records.reserveCapacity(tableCount)
    for start in stride(from: 0, to: directory.count, by: 16) {
      records.append(
        TableRecord(
          tag: try directory.tag(at: start),
          offset: base + (try directory.uint32(at: start + 8)),
          length: try directory.uint32(at: start + 12)))
    }
    try self.init(signature: try header.tag(at: 0), records: records, source: source)
  }
}
