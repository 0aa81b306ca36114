import FontdexSupport

/// The `name` table. Strings are decoded only when asked for.
///
/// https://learn.microsoft.com/typography/opentype/spec/name
package final class NameTable: OpenTypeTable {
  /// Offsets and lengths are 16 bits wide, so nothing can lie further in.
  package static let bytesNeeded: Int = 3 << 16

  package struct Record {
    package let platform: Int
    package let encoding: Int
    package let language: Int
    package let nameID: Int
    /// Its text, undecoded.
    package let string: Bytes

    package var length: Int { string.count }

    /// The text as stored, or `nil` if its encoding is unknown or its bytes are invalid.
    package var text: String? { textEncoding?.decode(string) }

    /// The text without NULs and surrounding space; `nil` if nothing is left.
    package var trimmedText: String? {
      guard let textEncoding else { return nil }
      guard let plain = textEncoding.decodeASCII(string) else {
        return textEncoding.decode(string)?.trimmed
      }
      return plain.isTrimmed ? plain.text : plain.text.trimmed
    }

    /// Looks for something in the text without decoding it. ASCII stands for itself there, and all
    /// else is some other bytes.
    package func findInASCII(_ find: (UnsafeBufferPointer<UInt8>) -> String?) -> String? {
      textEncoding == nil ? nil : string.withNarrowedUnits(width: unitWidth, find)
    }

    /// Gives the text without decoding it, and returns true, if it is printable ASCII.
    package func withASCII(_ body: (UnsafeBufferPointer<UInt8>) -> Void) -> Bool {
      guard let textEncoding else { return false }
      return string.withNarrowedUnits(width: textEncoding.unitWidth) { text in
        guard !text.hasControlOrNonASCII else { return false }
        body(text)
        return true
      }
    }

    /// Records with the same hash have the same text.
    package var textHash: UInt64 {
      ContentHash.of(string.raw, pairedWith: language << 32 | platform << 16 | encoding)
    }

    fileprivate var unitWidth: Int { platform == 1 || platform == 2 && encoding != 1 ? 1 : 2 }

    private var textEncoding: TextEncoding? {
      if platform == 3, encoding == 2, !TextEncoding.isShiftJIS(string) { return .utf16 }
      return TextEncoding(platform: platform, encoding: encoding, macLanguage: language)
    }
  }

  /// The number of records, of which some may be damaged.
  package let count: Int
  private let bytes: Bytes
  private let storage: Int
  /// For each predefined ID, how many records it has, and which is most English.
  private let summaries: UniqueBuffer<Summary>

  private struct Summary: BitwiseCopyable {
    var count: UInt16 = 0
    var rank: UInt16 = .max
    var position: UInt16 = 0
    /// Where its first and its last record stand.
    var start: UInt16 = 0
    var last: UInt16 = 0
  }

  private static var predefinedCount: Int { 32 }

  /// A table with no records.
  package init() {
    count = 0
    bytes = .empty
    storage = 0
    summaries = UniqueBuffer(repeating: Summary(), count: Self.predefinedCount)
  }

  package init(parsing bytes: Bytes) throws(ParseError) {
    let storage = try bytes.uint16(at: 4)
    let count = min(try bytes.uint16(at: 2), (bytes.count - 6) / 12)
    var summaries = UniqueBuffer(repeating: Summary(), count: Self.predefinedCount)
    for position in 0..<count {
      guard let record = Self.record(at: position, in: bytes, storage: storage),
        record.nameID < Self.predefinedCount
      else { continue }
      if summaries[record.nameID].count == 0 {
        summaries[record.nameID].start = UInt16(truncatingIfNeeded: position)
      }
      summaries[record.nameID].last = UInt16(truncatingIfNeeded: position)
      summaries[record.nameID].count &+= 1
      let rank = UInt16(truncatingIfNeeded: Self.rank(of: record, in: bytes))
      guard rank < summaries[record.nameID].rank else { continue }
      summaries[record.nameID].rank = rank
      summaries[record.nameID].position = UInt16(truncatingIfNeeded: position)
    }
    self.bytes = bytes
    self.storage = storage
    self.count = count
    self.summaries = summaries
  }

  package func count(ofPredefined nameID: Int) -> Int { Int(summaries[nameID].count) }

  /// The first of `records(of:)`, for an ID below 32.
  package func firstRecord(ofPredefined nameID: Int) -> Record? {
    summaries[nameID].count > 0 ? record(at: Int(summaries[nameID].position)) : nil
  }

  /// Gives the records of some IDs below 32, which are the set bits of a number.
  package func forEachRecord(withIDAmong bits: Int, _ body: (Record) -> Void) {
    for position in 0..<count {
      guard let nameID = try? bytes.uint16(at: 12 &+ 12 &* position), bits >> nameID & 1 != 0,
        let record = record(at: position)
      else { continue }
      body(record)
    }
  }

  /// Whether one of the IDs below 32 has a record in English, or in no stated language.
  package func hasEnglish(_ predefinedID: Int) -> Bool { summaries[predefinedID].rank <= 3 }

  /// An ID's records: Windows US English, then other English, then the rest.
  package func records(of nameID: Int) -> [Record] {
    var found: [Record] = []
    for position in 0..<count where (try? bytes.uint16(at: 12 &+ 12 &* position)) == nameID {
      if let record = record(at: position) { found.append(record) }
    }
    return found.sorted { Self.rank(of: $0, in: bytes) < Self.rank(of: $1, in: bytes) }
  }

  /// An ID's records in the table's order, but for those that plainly spell a known text. Most
  /// spell the same name for another system, and needn't be decoded.
  package func records(ofPredefined nameID: Int, besides known: String) -> [Record] {
    known.withBytes { known in
      let isPlain = !known.hasControlOrNonASCII
      var found: [Record] = []
      let (first, last) = (Int(summaries[nameID].start), Int(summaries[nameID].last))
      let bytes = bytes
      // Most names have just two records, one for the Mac and one for Windows.
      for position in stride(
        from: first, through: last, by: summaries[nameID].count == 2 ? last - first : 1)
      {
        guard (try? bytes.uint16(at: 12 &+ 12 &* position)) == nameID,
          let record = record(at: position)
        else { continue }
        let isKnown =
          isPlain && record.length == known.count &* record.unitWidth
          && record.string.withNarrowedUnits(width: record.unitWidth) {
            compareBytes($0, known) == 0
          }
        if !isKnown { found.append(record) }
      }
      return found
    }
  }

  @inline(__always)
  private static func rank(of record: Record, in bytes: Bytes) -> Int {
    if record.language >= 0x8000 { return hasEnglishTag(record, in: bytes) ? 1 : 4 }
    switch (record.platform, record.language) {
    case (3, 0x409): return 0
    case (3, let language): return language & 0x3FF == 9 ? 1 : 4
    case (1, 0): return 2
    case (_, 0): return 3
    default: return 5
    }
  }

  @inline(__always)
  private func record(at position: Int) -> Record? {
    Self.record(at: position, in: bytes, storage: storage)
  }

  /// `nil` if the record's string lies outside the table.
  @inline(__always)
  private static func record(at position: Int, in bytes: Bytes, storage: Int) -> Record? {
    guard let entry = try? bytes.part(at: 6 &+ 12 &* position, count: 12),
      let codes = try? entry.uint32(at: 0), let meaning = try? entry.uint32(at: 4),
      let place = try? entry.uint32(at: 8),
      let string = try? bytes.part(at: storage &+ place & 0xFFFF, count: place >> 16)
    else { return nil }
    return Record(
      platform: codes >> 16, encoding: codes & 0xFFFF, language: meaning >> 16,
      nameID: meaning & 0xFFFF, string: string)
  }

  package var records: [Record] { (0..<count).compactMap(record(at:)) }

  /// The BCP 47 tag that a format 1 table gives to language IDs from 0x8000.
  package func languageTag(of record: Record) -> String? {
    (try? Self.languageTagBytes(of: record, in: bytes)).flatMap(TextEncoding.utf16.decode)
  }

  /// Whether that tag is `en` or begins with `en-`. It decodes nothing, as every record is asked.
  private static func hasEnglishTag(_ record: Record, in bytes: Bytes) -> Bool {
    guard let tag = try? languageTagBytes(of: record, in: bytes), let start = try? tag.uint32(at: 0)
    else {
      return false
    }
    return start | 0x20_0020 == 0x65_006E && (try? tag.uint16(at: 4)) ?? 0x2D == 0x2D
  }

  private static func languageTagBytes(of record: Record, in bytes: Bytes) throws(ParseError)
    -> Bytes?
  {
    let index = record.language - 0x8000
    guard index >= 0 else { return nil }
    let tags = 6 + 12 * (try bytes.uint16(at: 2))
    guard try bytes.uint16(at: 0) == 1, index < (try bytes.uint16(at: tags)) else { return nil }
    let length = min(try bytes.uint16(at: tags + 2 + 4 * index), 128)
    let offset = try bytes.uint16(at: 4) + bytes.uint16(at: tags + 4 + 4 * index)
    return try bytes.part(at: offset, count: length)
  }
}
