import FontdexSupport

extension Face {
  /// This face as a font file of its own.
  package func standaloneFont() throws(ParseError) -> [UInt8] {
    // A signature covers the file that it came in, and is void in any other.
    let kept = records.filter { $0.tag != .dsig }
    try Limit.check(
      kept.reduce(0) { $0 + $1.length }, atMost: Limit.expandedBytes, "bytes in one face")
    var tables: [Tag: [UInt8]] = [:]
    for record in kept { tables[record.tag] = try copy(of: record) }
    let transformed = kept.filter(\.isTransformed).map(\.tag)
    let restorable: [Tag] = transformed.contains(.glyf) ? [.glyf, .loca, .hmtx] : [.hmtx]
    if let tag = transformed.first(where: { !restorable.contains($0) }) {
      throw .damaged("its '\(tag.text)' table has a form that WOFF2 doesn't allow")
    }
    if !transformed.isEmpty { try Self.restore(transformed, among: &tables) }
    return SFNTWriter.font(signature: signature, tables: tables)
  }

  private static func restore(_ transformed: [Tag], among tables: inout [Tag: [UInt8]])
    throws(ParseError)
  {
    func reading<Value>(_ tag: Tag, _ parse: (Bytes) throws(ParseError) -> Value) throws(ParseError)
      -> Value
    {
      try inTable(tag) { () throws(ParseError) in
        try (tables[tag] ?? []).withElements { (bytes) throws(ParseError) in
          try parse(Bytes(UnsafeRawBufferPointer(bytes)))
        }
      }
    }
    if transformed.contains(.glyf) {
      let glyphs = try reading(.glyf, RestoredGlyphs.init(from:)).table
      tables[.glyf] = glyphs.glyf
      tables[.loca] = glyphs.loca
      if tables[.head]?.count ?? 0 >= 52 { tables[.head]?[51] = glyphs.hasLongOffsets ? 1 : 0 }
    }
    guard transformed.contains(.hmtx) else { return }
    let isLong = try reading(.head) { (head) throws(ParseError) in try head.uint16(at: 50) != 0 }
    let glyphCount = try reading(.maxp, MaxpTable.init(parsing:)).glyphCount
    let advanceCount = try reading(.hhea, HheaTable.init(parsing:)).advanceCount
    let leftEdges = try reading(.loca) { (offsets) throws(ParseError) in
      try reading(.glyf) { (glyf) throws(ParseError) in
        try (0..<glyphCount).map { (glyph) throws(ParseError) in
          let place = try LocaTable(offsets: offsets, isLong: isLong).range(of: glyph)
          return place.isEmpty ? 0 : try glyf.uint16(at: place.lowerBound + 2)
        }
      }
    }
    tables[.hmtx] = try reading(.hmtx) { (bytes) throws(ParseError) in
      try RestoredGlyphs.hmtx(from: bytes, advanceCount: advanceCount, leftEdges: leftEdges)
    }
  }
}

extension Container {
  /// A face whose tables can be read in any order, with the work that it may cause. A web font's is
  /// unpacked into memory, so that its decoder needn't be kept.
  package static func unpackedFace(at index: Int, in source: ByteSource) throws(ParseError) -> (
    face: Face, budget: WorkBudget
  ) {
    let container = try Container(reading: source)
    let face = try container.face(at: index)
    guard container.kind == .woff || container.kind == .woff2 else {
      return (face, WorkBudget(fileSize: source.count))
    }
    return try unpackedFace(at: 0, in: ByteSource(copying: try face.standaloneFont()))
  }
}
