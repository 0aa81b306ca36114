/// The `name` table. Strings are decoded only when asked for.
///
/// https://learn.microsoft.com/typography/opentype/spec/name
package struct NameTable: OpenTypeTable {
  /// Offsets and lengths are 16 bits wide, so nothing can lie further in.
  package static let bytesNeeded: Int = 3 << 16

  package struct Record {
    package let platform: Int
    package let encoding: Int
    package let language: Int
    package let nameID: Int
    package let length: Int
    let offset: Int
  }

  package private(set) var records: [Record] = []
  private let bytes: Bytes

  /// A table with no records.
  package init() { bytes = Bytes([UInt8]()) }

  package init(parsing bytes: Bytes) throws(ParseError) {
    self.bytes = bytes
    let storage = try bytes.uint16(at: 4)
    let count = min(try bytes.uint16(at: 2), (bytes.count - 6) / 12)
    records.reserveCapacity(count)
    for start in stride(from: 6, to: 6 + 12 * count, by: 12) {
      let codes = try bytes.uint32(at: start)
      let meaning = try bytes.uint32(at: start &+ 4)
      let place = try bytes.uint32(at: start &+ 8)
      let record = Record(
        platform: codes >> 16, encoding: codes & 0xFFFF, language: meaning >> 16,
        nameID: meaning & 0xFFFF, length: place >> 16, offset: storage &+ place & 0xFFFF)
      if bytes.holds(record.length, at: record.offset) { records.append(record) }
    }
  }

  /// The record's text as stored, or `nil` if its encoding is unknown or its bytes are invalid.
  package func text(of record: Record) -> String? {
    guard let string = try? bytes.part(at: record.offset, count: record.length) else { return nil }
    return TextEncoding(
      platform: record.platform, encoding: record.encoding, macLanguage: record.language)?
      .decode(string)
  }

  /// The record's string, undecoded.
  package func bytes(of record: Record) -> ArraySlice<UInt8> {
    (try? bytes.part(at: record.offset, count: record.length).slice) ?? []
  }

  /// The BCP 47 tag that a format 1 table gives to language IDs from 0x8000.
  package func languageTag(of record: Record) -> String? {
    (try? languageTagBytes(of: record)).flatMap(TextEncoding.utf16.decode)
  }

  /// Whether that tag is `en` or begins with `en-`. It decodes nothing, as every record is asked.
  package func hasEnglishTag(_ record: Record) -> Bool {
    guard let tag = try? languageTagBytes(of: record), let start = try? tag.uint32(at: 0) else {
      return false
    }
    return start | 0x20_0020 == 0x65_006E && (try? tag.uint16(at: 4)) ?? 0x2D == 0x2D
  }

  private func languageTagBytes(of record: Record) throws(ParseError) -> Bytes? {
    let index = record.language - 0x8000
    guard index >= 0 else { return nil }
    let tags = 6 + 12 * (try bytes.uint16(at: 2))
    guard try bytes.uint16(at: 0) == 1, index < (try bytes.uint16(at: tags)) else { return nil }
    let length = min(try bytes.uint16(at: tags + 2 + 4 * index), 128)
    let offset = try bytes.uint16(at: 4) + bytes.uint16(at: tags + 4 + 4 * index)
    return try bytes.part(at: offset, count: length)
  }
}
