// A Mac resource fork kept in a plain file, as `.dfont` is. See "Inside Macintosh: More Macintosh
// Toolbox", Resource File Format.

extension Container {
  static func dfont(_ source: ByteSource) throws(ParseError) -> Container {
    guard source.count >= 16 else { throw .notAFont }
    let header = try source.part(at: 0, count: 16)
    let (dataStart, mapStart) = (try header.uint32(at: 0), try header.uint32(at: 4))
    let (dataLength, mapLength) = (try header.uint32(at: 8), try header.uint32(at: 12))
    // Windows icons begin with the same four bytes.
    guard dataStart + dataLength == mapStart, mapLength >= 30 else { throw .notAFont }
    let map = try source.part(at: mapStart, count: min(mapLength, 1 << 20))

    let types = try map.uint16(at: 24)
    let typeCount = (try map.uint16(at: types) + 1) & 0xFFFF
    for entry in stride(from: types + 2, to: types + 2 + 8 * typeCount, by: 8) {
      guard try map.tag(at: entry) == .sfntResource else { continue }
      let references = types + (try map.uint16(at: entry + 6))
      let faceCount = try map.uint16(at: entry + 4) + 1
      // Each resource follows its own length.
      let starts = (0..<faceCount).map { index in
        (try? map.uint32(at: references + 12 * index + 4)).map { dataStart + $0 & 0xFF_FFFF + 4 }
      }
      return try Container(kind: .dfont, faceCount: faceCount) { index throws(ParseError) in
        guard let start = starts[index] else { throw .truncated }
        return try Face(directoryAt: start, base: start, in: source)
      }
    }
    throw .notAFont
  }
}
