import FontdexSupport

/// One string of a `name` table that is being written.
package struct NameRecord: Sendable {
  package let nameID: Int
  let platform: Int
  let encoding: Int
  let language: Int
  let bytes: [UInt8]

  /// In Windows Unicode; US English by default.
  package init(_ nameID: Int, _ text: String, language: Int = 0x409) {
    self.init(nameID, platform: 3, encoding: 1, language: language, bytes: Self.utf16(text))
  }

  package init(_ nameID: Int, platform: Int, encoding: Int, language: Int, bytes: [UInt8]) {
    self.nameID = nameID
    self.platform = platform
    self.encoding = encoding
    self.language = language
    self.bytes = bytes
  }

  package static func utf16(_ text: String) -> [UInt8] {
    text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
  }

  /// Equal strings are stored once, as font compilers do.
  package static func table(_ records: [NameRecord], languageTags: [String] = []) -> [UInt8] {
    var storage: [UInt8] = []
    var (strings, offsets): (HashNumbering, [Int]) = (HashNumbering(), [])
    func store(_ bytes: [UInt8]) -> Int {
      let number = strings.add(ContentHash.of(bytes[...]))
      if number == offsets.count {
        offsets.append(storage.count)
        storage += bytes
      }
      return offsets[number]
    }

    var table: [UInt8] = []
    let tagsSize = languageTags.isEmpty ? 0 : 2 + 4 * languageTags.count
    table.appendBigEndian(
      languageTags.isEmpty ? 0 : 1, records.count, 6 + 12 * records.count + tagsSize)
    let sorted = records.ordered {
      ($0.platform, $0.encoding, $0.language, $0.nameID) < (
        $1.platform, $1.encoding, $1.language, $1.nameID
      )
    }
    for record in sorted {
      table.appendBigEndian(
        record.platform, record.encoding, record.language, record.nameID, record.bytes.count,
        store(record.bytes))
    }
    if !languageTags.isEmpty { table.appendBigEndian(languageTags.count) }
    for tag in languageTags.map(utf16) { table.appendBigEndian(tag.count, store(tag)) }
    return table + storage
  }
}
