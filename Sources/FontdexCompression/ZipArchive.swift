/// The files of a zip archive. Only its directory is read at first.
///
/// https://pkware.cachefly.net/webdocs/casestudies/APPNOTE.TXT
package struct ZipArchive: Sendable {
  /// Gives some of the archive's bytes.
  package typealias Read = (_ offset: Int, _ count: Int) throws -> [UInt8]

  package struct Failure: Error {
    package enum Kind { case damaged, unsupported, overLimit }

    package let kind: Kind
    package let reason: String
  }

  package struct Entry: Sendable {
    /// As it is stored, in an encoding that the archive needn't state.
    package let nameBytes: [UInt8]
    package let size: Int
    fileprivate let storedSize: Int
    fileprivate let offset: Int
    fileprivate let method: Int
    fileprivate let isEncrypted: Bool
    fileprivate let checksum: UInt32

    fileprivate var failedCheck: Failure {
      Failure(kind: .damaged, reason: "\(name) fails its check in the zip archive")
    }

    package var name: String {
      String(decoding: nameBytes.map { $0 == 0x5C ? 0x2F : $0 }, as: UTF8.self)
    }
  }

  package static var entryLimit: Int { 256 << 20 }
  package static var totalLimit: Int { 1 << 30 }

  package private(set) var entries: [Entry] = []
  private let size: Int
  /// How many more bytes may be expanded. Entries can overlap, so each limit alone wouldn't do.
  private var room: Int

  package static func begins(_ bytes: some Sequence<UInt8>) -> Bool {
    bytes.starts(with: [0x50, 0x4B, 3, 4]) || bytes.starts(with: [0x50, 0x4B, 5, 6])
  }

  package init(size: Int, read: Read) throws {
    self.size = size
    room = min(Self.totalLimit, (16 << 20) + 400 * min(size, Self.totalLimit))
    let tail = try part(at: max(size - 0x10100, 0), count: min(size, 0x10100), read)
    guard
      let end = (0..<max(tail.count - 21, 0)).last(where: {
        tail.number(at: $0, width: 4) == 0x0605_4B50
      })
    else {
      throw Failure(kind: .damaged, reason: "the zip archive is cut short")
    }
    var place = (
      size: tail.number(at: end + 12, width: 4), offset: tail.number(at: end + 16, width: 4)
    )
    if end >= 20, tail.number(at: end - 20, width: 4) == 0x0706_4B50 {
      let record = try part(at: tail.number(at: end - 12, width: 7), count: 56, read)
      place = (record.number(at: 40, width: 7), record.number(at: 48, width: 7))
    }
    guard place.size <= 32 << 20 else {
      throw Failure(kind: .overLimit, reason: "the zip archive lists too many files")
    }
    let directory = try part(at: place.offset, count: place.size, read)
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
      entries.append(
        Entry(
          nameBytes: Array(directory[(position + 46)...].prefix(nameEnd - 46)), size: values[0],
          storedSize: values[1], offset: values[2],
          method: field(10, 2), isEncrypted: field(8, 2) & 1 != 0,
          checksum: UInt32(field(16, 4))))
      position += extrasEnd + field(32, 2)
    }
  }

  /// Counts an entry against the limits on what is expanded. Call it before `contents`.
  package mutating func admit(_ entry: Entry) throws(Failure) {
    guard entry.size <= min(Self.entryLimit, room), entry.storedSize <= 2 * Self.entryLimit else {
      throw Failure(
        kind: .overLimit, reason: "\(entry.name) expands the zip archive to more than is allowed")
    }
    room -= max(entry.size, entry.storedSize)
  }

  package func contents(of entry: Entry, read: Read) throws -> [UInt8] {
    let bytes = try start(of: entry, count: entry.size, read: read)
    guard bytes.count == entry.size, Self.checksum(of: bytes) == entry.checksum else {
      throw entry.failedCheck
    }
    return bytes
  }

  /// Gives an entry's contents a part at a time. They are checked at the end.
  package func forEachPart(of entry: Entry, read: Read, _ body: @escaping ([UInt8]) throws -> Void)
    throws
  {
    let stored = try storedBytes(of: entry, count: entry.storedSize, read: read)
    var (size, sum, failure): (Int, UInt32, (any Error)?) = (0, 0, nil)
    func take(_ part: [UInt8]) -> Bool {
      (size, sum) = (size + part.count, Self.checksum(of: part, after: sum))
      do { if size <= entry.size { try body(part) } } catch { failure = error }
      return failure == nil && size <= entry.size
    }
    if entry.method == 8 {
      try? Inflate.decode(bare: stored[...]) { take(Array($0)) }
    } else {
      _ = stride(from: 0, to: stored.count, by: 1 << 20).allSatisfy {
        take(Array(stored[$0...].prefix(1 << 20)))
      }
    }
    if let failure { throw failure }
    guard size == entry.size, sum == entry.checksum else { throw entry.failedCheck }
  }

  /// An entry's first bytes, unchecked. There are none if they can't be decoded.
  package func start(of entry: Entry, count: Int, read: Read) throws -> [UInt8] {
    // A block's codes come before its first byte, and take a few hundred bytes at most.
    let needed = count < entry.size ? min(entry.storedSize, 2 * count + 1024) : entry.storedSize
    let stored = try storedBytes(of: entry, count: needed, read: read)
    guard entry.method == 8 else { return stored }
    return (try? Inflate.decode(stored[...], size: entry.size, prefix: count, isBare: true)) ?? []
  }

  private func storedBytes(of entry: Entry, count: Int, read: Read) throws -> [UInt8] {
    guard !entry.isEncrypted, entry.method == 0 || entry.method == 8 else {
      let cause = entry.isEncrypted ? "encrypted" : "compressed in another way than Deflate"
      throw Failure(kind: .unsupported, reason: "\(entry.name) is \(cause); unpack it first")
    }
    let header = try part(at: entry.offset, count: 30, read)
    let start =
      entry.offset + 30 + header.number(at: 26, width: 2) + header.number(at: 28, width: 2)
    return try part(at: start, count: count, read)
  }

  private func part(at offset: Int, count: Int, _ read: Read) throws -> [UInt8] {
    guard offset <= size, count <= size - offset, case let bytes = try read(offset, count),
      bytes.count == count
    else {
      throw Failure(kind: .damaged, reason: "the zip archive is cut short")
    }
    return bytes
  }

  /// For each of eight places in a word, what each byte there adds to the checksum.
  private static let remainders: [UInt32] = (0..<8 * 256).map { (index: Int) -> UInt32 in
    var value = UInt32(index & 255)
    for _ in 0..<8 * (8 - index / 256) { value = value >> 1 ^ (value & 1) * 0xEDB8_8320 }
    return value
  }

  /// CRC-32, eight bytes at a time.
  package static func checksum(of bytes: [UInt8], after earlier: UInt32 = 0) -> UInt32 {
    remainders.withUnsafeBufferPointer { table in
      bytes.withUnsafeBytes { bytes in
        var sum = ~earlier
        for start in stride(from: 0, to: bytes.count - 7, by: 8) {
          let word = bytes.loadUnaligned(fromByteOffset: start, as: UInt64.self)
          var rest = UInt64(littleEndian: word) ^ UInt64(sum)
          sum = 0
          for place in 0..<8 {
            sum ^= table[256 &* place &+ Int(UInt8(truncatingIfNeeded: rest))]
            rest &>>= 8
          }
        }
        for byte in bytes.suffix(bytes.count % 8) {
          sum = sum >> 8 ^ table[7 * 256 + Int(UInt8(truncatingIfNeeded: sum) ^ byte)]
        }
        return ~sum
      }
    }
  }
}

extension [UInt8] {
  /// A little-endian number. Bytes past the end count as zeros.
  fileprivate func number(at offset: Int, width: Int) -> Int {
    (0..<width).reduce(0) { $0 | (offset + $1 < count ? Int(self[offset + $1]) << (8 * $1) : 0) }
  }
}
