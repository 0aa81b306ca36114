import FontdexOpenType

extension FontBuilder {
  /// A TTC or OTC file.
  package static func collection(_ fonts: [FontBuilder]) -> [UInt8] {
    var header: [UInt8] = []
    header.append(Tag.collectionSignature)
    header.appendBigEndian(0x10000, fonts.count, width: 4)
    var body: [UInt8] = []
    for font in fonts {
      let base = 12 + 4 * fonts.count + body.count
      header.appendBigEndian(base, width: 4)
      body += SFNTWriter.font(signature: font.signature, tables: font.tables, base: base)
    }
    return header + body
  }

  /// A Mac resource fork with an `sfnt` resource for each font.
  package static func dfont(_ fonts: [FontBuilder]) -> [UInt8] {
    var (data, references): ([UInt8], [UInt8]) = ([], [])
    for (index, font) in fonts.map(\.bytes).enumerated() {
      references.appendBigEndian(128 + index, 0xFFFF)  // ID, no name
      references.appendBigEndian(data.count, 0, width: 4)
      data.appendBigEndian(font.count, width: 4)
      data += font
    }
    var header: [UInt8] = []
    header.appendBigEndian(256, 256 + data.count, data.count, 38 + references.count, width: 4)
    var map = header + [UInt8](repeating: 0, count: 8)
    map.appendBigEndian(28, 38 + references.count, 0)  // the type list, the name list, one type
    map.append(Tag.sfntResource)
    map.appendBigEndian(fonts.count - 1, 10)
    return header + [UInt8](repeating: 0, count: 240) + data + map + references
  }

  /// A WOFF file. Tables are stored as they are, unless `compress` makes them smaller.
  package func woff(compress: (Tag, [UInt8]) -> [UInt8] = { $1 }) -> [UInt8] {
    let tables = tables.sorted { $0.key < $1.key }
    var (directory, body): ([UInt8], [UInt8]) = ([], [])
    let bodyStart = 44 + 20 * tables.count
    for (tag, table) in tables {
      let stored = [table, compress(tag, table)].min { $0.count < $1.count } ?? table
      let checksum = SFNTWriter.checksum(ArraySlice(table + [0, 0, 0]))
      directory.append(tag)
      directory.appendBigEndian(
        bodyStart + body.count, stored.count, table.count, checksum, width: 4)
      body += stored + [UInt8](repeating: 0, count: -stored.count & 3)
    }
    var header: [UInt8] = []
    header.append(Tag.woffSignature)
    header.append(signature)
    header.appendBigEndian(bodyStart + body.count, tables.count << 16, bytes.count, width: 4)
    return header + [UInt8](repeating: 0, count: 24) + directory + body
  }

  /// A WOFF2 file, a collection if there are several fonts. Its Brotli stream is uncompressed.
  package static func woff2(_ fonts: [FontBuilder]) -> [UInt8] {
    var (directory, faces, data, tableCount): ([UInt8], [UInt8], [UInt8], Int) = ([], [], [], 0)
    faces.appendBigEndian(0x10000, width: 4)
    faces.append(UInt8(fonts.count))
    for font in fonts {
      // `loca` has to follow `glyf`.
      let tables = font.tables.sorted {
        ($0.key == .loca ? .glyf : $0.key, $0.key) < ($1.key == .loca ? .glyf : $1.key, $1.key)
      }
      faces.append(UInt8(tables.count))
      faces.append(font.signature)
      for (tag, table) in tables {
        // The tag is spelled out; for `glyf` and `loca`, version 3 means no transform.
        directory.append(tag == .glyf || tag == .loca ? 0xFF : 0x3F)
        directory.append(tag)
        let digits = [21, 14, 7].map { table.count >> $0 }.drop { $0 == 0 }
        directory += digits.map { 0x80 | UInt8($0 & 0x7F) } + [UInt8(table.count & 0x7F)]
        faces.append(UInt8(tableCount))
        tableCount += 1
        data += table
      }
    }
    let stream = storedBrotli(data)
    var body = directory + (fonts.count > 1 ? faces : []) + stream
    body += [UInt8](repeating: 0, count: -body.count & 3)
    var header: [UInt8] = []
    header.append(Tag.woff2Signature)
    header.append(fonts.count > 1 ? .collectionSignature : fonts[0].signature)
    let expanded = fonts.reduce(0) { $0 + $1.bytes.count }
    header.appendBigEndian(48 + body.count, tableCount << 16, expanded, stream.count, width: 4)
    return header + [UInt8](repeating: 0, count: 24) + body
  }

  private static func storedBrotli(_ data: [UInt8]) -> [UInt8] {
    var stream: [UInt8] = []
    for start in stride(from: 0, to: data.count, by: 1 << 16) {
      let block = data[start...].prefix(1 << 16)
      // Not last, four length digits, uncompressed. The stream's first bit sets the window.
      let header = ((block.count - 1) << 3 | 1 << 19) << (start == 0 ? 1 : 0)
      stream += [0, 8, 16].map { UInt8(header >> $0 & 0xFF) } + block
    }
    return stream + [0b11]
  }
}
