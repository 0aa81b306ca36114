import Dispatch
import FontdexCompression

// https://www.w3.org/TR/WOFF2/

extension Container {
  static func woff2(_ source: ByteSource) throws(ParseError) -> Container {
    let header = try source.part(at: 0, count: 48)
    let (flavor, streamLength) = (try header.tag(at: 4), try header.uint32(at: 20))
    guard try header.uint32(at: 8) <= source.count, streamLength <= source.count - 48 else {
      throw .truncated
    }
    // The directories have no stated length; they are among what isn't the stream.
    let rest = try source.part(
      at: 48, count: min(source.count - 48 - streamLength, Limit.tableBytes))
    var directory = WOFF2Directory(cursor: Cursor(rest))
    let records = try directory.tables(count: try header.uint16(at: 12))
    let faces =
      flavor == .collectionSignature ? try directory.faces(among: records) : [(flavor, records)]
    try Limit.check(faces.first?.1.count ?? 0, atMost: Limit.tables, "tables")

    let size = records.last.map { $0.offset + $0.length } ?? 0
    try Limit.checkExpansion(to: size, from: source.count)
    try Limit.check(streamLength, atMost: Limit.expandedBytes, "bytes of compressed data")
    let stream = try WOFF2Tables(
      in: source, at: 48 + directory.cursor.position, length: streamLength, count: size)
    let tables = ByteSource(stream, count: size)
    return try Container(kind: .woff2, faceCount: faces.count, expandedSize: size) {
      index throws(ParseError) in
      try Face(signature: faces[index].0, records: faces[index].1, source: tables)
    }
  }
}

private struct WOFF2Directory {
  private static let knownTags: [Tag] = """
    cmap head hhea hmtx maxp name OS/2 post cvt fpgm glyf loca prep CFF VORG EBDT EBLC gasp hdmx kern \
    LTSH PCLT VDMX vhea vmtx BASE GDEF GPOS GSUB EBSC JSTF MATH CBDT CBLC COLR CPAL SVG sbix acnt avar \
    bdat bloc bsln cvar fdsc feat fmtx fvar gvar hsty just lcar mort morx opbd prop trak Zapf Silf Glat \
    Gloc Feat Sill
    """.split(separator: " ").map { Tag($0) }

  var cursor: Cursor

  /// Offsets count in the decoded stream, where a transformed table has its transformed length.
  mutating func tables(count: Int) throws(ParseError) -> [TableRecord] {
    var records: [TableRecord] = []
    var offset = 0
    for _ in 0..<count {
      let flags = try cursor.uint8()
      let tag = flags & 63 == 63 ? try self.tag() : Self.knownTags[flags & 63]
      var length = try base128()
      let isTransformed = flags >> 6 != (tag == .glyf || tag == .loca ? 3 : 0)
      if isTransformed { length = try base128() }
      records.append(
        TableRecord(tag: tag, offset: offset, length: length, isTransformed: isTransformed))
      offset += length
    }
    return records
  }

  mutating func faces(among records: [TableRecord]) throws(ParseError) -> [(Tag, [TableRecord])] {
    cursor.position += 4  // version
    let faceCount = try cursor.packedUInt16()
    try Limit.check(faceCount, atMost: Limit.faces, "faces")
    var faces: [(Tag, [TableRecord])] = []
    for _ in 0..<faceCount {
      let tableCount = try cursor.packedUInt16()
      try Limit.check(tableCount, atMost: Limit.tables, "tables")
      var face: (Tag, [TableRecord]) = (try tag(), [])
      for _ in 0..<tableCount {
        let index = try cursor.packedUInt16()
        guard index < records.count else { throw .damaged("a face names a table that isn't there") }
        face.1.append(records[index])
      }
      faces.append(face)
    }
    return faces
  }

  private mutating func tag() throws(ParseError) -> Tag {
    Tag(rawValue: UInt32(truncatingIfNeeded: try cursor.uint32()))
  }

  /// `UIntBase128`
  private mutating func base128() throws(ParseError) -> Int {
    var value = 0
    for index in 0..<5 {
      let digit = try cursor.uint8()
      value = value << 7 | digit & 0x7F
      if index == 0 && digit == 0x80 || value > 0xFFFF_FFFF { break }
      if digit < 0x80 { return value }
    }
    throw .damaged("a table's length is invalid")
  }
}

/// The one stream that holds every table, decoded as far as the furthest read.
private final class WOFF2Tables: ByteSupplier {
  /// Threads take turns at large fonts, which bounds the memory of a whole scan.
  private static let largeFontTurn: DispatchSemaphore = DispatchSemaphore(value: 1)
  private static let largeSize: Int = 16 << 20

  private let isLarge: Bool
  /// Optional, so that `deinit` ends the turn even if the stream can't be read.
  private var decoder: BrotliDecoder?

  init(in file: ByteSource, at offset: Int, length: Int, count: Int) throws(ParseError) {
    isLarge = count + 2 * length > Self.largeSize
    if isLarge { Self.largeFontTurn.wait() }
    decoder = BrotliDecoder(try file.copy(at: offset, count: length)[...], limit: count)
  }

  deinit {
    if isLarge { Self.largeFontTurn.signal() }
  }

  /// The window is the decoder's own output.
  func window(holding range: Range<Int>, in store: inout PartStore) throws(ParseError)
    -> ByteSource.Window
  {
    let bytes: UnsafeRawBufferPointer?
    do {
      bytes = try decoder?.view(of: 0..<range.upperBound)
    } catch {
      throw ParseError(error)
    }
    guard let bytes, bytes.count == range.upperBound else {
      throw .undecodable("it holds less than it says")
    }
    return ByteSource.Window(start: 0, bytes: Bytes(bytes))
  }
}
