/// The files of a zip archive. Only its directory is read at first.
///
/// https://pkware.cachefly.net/webdocs/casestudies/APPNOTE.TXT
package struct ZipArchive {
  package struct Failure: Error {
    package let reason: String
    package var isOverLimit: Bool = false
  }

  package struct Entry {
    package let name: String
    package let size: Int
    fileprivate let storedSize: Int
    fileprivate let offset: Int
    fileprivate let method: Int
    fileprivate let isEncrypted: Bool
    fileprivate let checksum: UInt32
  }

  package static var entryLimit: Int { 256 << 20 }
  package static var totalLimit: Int { 1 << 30 }

  package private(set) var entries: [Entry] = []
  private let read: (_ offset: Int, _ count: Int) throws -> [UInt8]
  private let size: Int
  /// How many more bytes may be expanded. Entries can overlap, so each limit alone wouldn't do.
  private var room: Int

  package static func begins(_ bytes: some Sequence<UInt8>) -> Bool {
    bytes.starts(with: [0x50, 0x4B, 3, 4]) || bytes.starts(with: [0x50, 0x4B, 5, 6])
  }

  /// `read` gives some of the archive's bytes.
  package init(size: Int, read: @escaping (_ offset: Int, _ count: Int) throws -> [UInt8]) throws {
    self.read = read
    self.size = size
    room = min(Self.totalLimit, (16 << 20) + 400 * min(size, Self.totalLimit))
    let tail = try part(at: max(size - 0x10100, 0), count: min(size, 0x10100))
    guard
      let end = (0..<max(tail.count - 21, 0)).last(where: {
        tail.number(at: $0, width: 4) == 0x0605_4B50
      })
    else {
      throw Failure(reason: "the zip archive is cut short")
    }
    var place = (
      size: tail.number(at: end + 12, width: 4), offset: tail.number(at: end + 16, width: 4)
    )
    if end >= 20, tail.number(at: end - 20, width: 4) == 0x0706_4B50 {
      let record = try part(at: tail.number(at: end - 12, width: 7), count: 56)
      place = (record.number(at: 40, width: 7), record.number(at: 48, width: 7))
    }
    guard place.size <= 32 << 20 else {
      throw Failure(reason: "the zip archive lists too many files", isOverLimit: true)
    }
    let directory = try part(at: place.offset, count: place.size)
    var position = 0
    while position + 46 <= directory.count, directory.number(at: position, width: 4) == 0x0201_4B50
    {
      func field(_ offset: Int, _ width: Int) -> Int {
        directory.number(at: position + offset, width: width)
      }
      let nameEnd = 46 + field(28, 2)
      let extrasEnd = nameEnd + field(30, 2)
      // Zip64 keeps, in this order, those of these values that don't fit.
      var values = [field(24, 4), field(20, 4), field(42, 4)]
      var extra = nameEnd
      while extra < extrasEnd, field(extra, 2) != 1 { extra += 4 + field(extra + 2, 2) }
      for index in values.indices where values[index] == 0xFFFF_FFFF && extra < extrasEnd {
        values[index] = field(extra + 4, 7)
        extra += 8
      }
      let name = String(
        decoding: directory[(position + 46)...].prefix(nameEnd - 46).map { $0 == 0x5C ? 0x2F : $0 },
        as: UTF8.self)
      entries.append(
        Entry(
          name: name, size: values[0], storedSize: values[1], offset: values[2],
          method: field(10, 2), isEncrypted: field(8, 2) & 1 != 0,
          checksum: UInt32(field(16, 4))))
      position += extrasEnd + field(32, 2)
    }
  }

  package mutating func contents(of entry: Entry) throws -> [UInt8] {
    guard !entry.isEncrypted else { throw Failure(reason: "\(entry.name) is encrypted") }
    room -= entry.size
    guard entry.size <= Self.entryLimit, room >= 0, entry.storedSize <= 2 * Self.entryLimit else {
      throw Failure(
        reason: "\(entry.name) expands the zip archive to more than is allowed", isOverLimit: true)
    }
    let header = try part(at: entry.offset, count: 30)
    var bytes = try part(
      at: entry.offset + 30 + header.number(at: 26, width: 2) + header.number(at: 28, width: 2),
      count: entry.storedSize)
    guard entry.method == 0 || entry.method == 8 else {
      throw Failure(reason: "\(entry.name) is compressed in another way than Deflate")
    }
    if entry.method == 8 {
      bytes = (try? Inflate.decode(bytes[...], size: entry.size, isBare: true)) ?? []
    }
    guard bytes.count == entry.size, Self.checksum(of: bytes) == entry.checksum else {
      throw Failure(reason: "\(entry.name) is damaged in the zip archive")
    }
    return bytes
  }

  private func part(at offset: Int, count: Int) throws -> [UInt8] {
    guard offset <= size, count <= size - offset, case let bytes = try read(offset, count),
      bytes.count == count
    else {
      throw Failure(reason: "the zip archive is cut short")
    }
    return bytes
  }

  private static let remainders: [UInt32] = (0..<256).map { byte in
    (0..<8).reduce(UInt32(byte)) { value, _ in value >> 1 ^ (value & 1 == 0 ? 0 : 0xEDB8_8320) }
  }

  /// CRC-32
  package static func checksum(of bytes: [UInt8]) -> UInt32 {
    remainders.withUnsafeBufferPointer { table in
      ~bytes.reduce(UInt32.max) { $0 >> 8 ^ table[Int(UInt8(truncatingIfNeeded: $0) ^ $1)] }
    }
  }
}

extension [UInt8] {
  /// A little-endian number. Bytes past the end count as zeros.
  fileprivate func number(at offset: Int, width: Int) -> Int {
    (0..<width).reduce(0) { $0 | (offset + $1 < count ? Int(self[offset + $1]) << (8 * $1) : 0) }
  }
}
