// https://learn.microsoft.com/typography/opentype/spec/otff

extension Container {
  static func sfnt(_ source: ByteSource) throws(ParseError) -> Container {
    guard source.count >= 12 else { throw .notAFont }
    return try Container(kind: .sfnt, faceCount: 1) { _ throws(ParseError) in
      try Face(directoryAt: 0, in: source)
    }
  }

  static func collection(_ source: ByteSource) throws(ParseError) -> Container {
    let faceCount = try source.part(at: 8, count: 4).uint32(at: 0)
    try Limit.check(faceCount, atMost: Limit.faces, "faces")
    let list = try source.part(at: 12, count: 4 * faceCount)
    var offsets: [Int] = []
    for index in 0..<faceCount { offsets.append(try list.uint32(at: 4 * index)) }
    return try Container(kind: .collection, faceCount: faceCount) {
      [offsets] index throws(ParseError) in
      try Face(directoryAt: offsets[index], in: source)
    }
  }
}

extension Face {
  /// - Parameter base: What the directory's table offsets count from.
  convenience init(directoryAt offset: Int, base: Int = 0, in source: ByteSource)
    throws(ParseError)
  {
    let header = try source.part(at: offset, count: 12)
    let tableCount = try header.uint16(at: 4)
    // Text that begins with "true", and Access databases, share a signature with fonts.
    guard tableCount <= Limit.tables else { throw .notAFont }
    let directory = try source.part(at: offset + 12, count: 16 * tableCount)
    let records = try (0..<tableCount).map { index throws(ParseError) in
      let entry = try directory.part(at: 16 &* index, count: 16)
      return TableRecord(
        tag: try entry.tag(at: 0), offset: base &+ (try entry.uint32(at: 8)),
        length: try entry.uint32(at: 12))
    }
    try self.init(signature: try header.tag(at: 0), records: records, source: source)
  }
}
