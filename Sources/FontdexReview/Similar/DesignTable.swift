import FontdexIndex
import FontdexStorage
import FontdexSupport
import Foundation

/// The design of each row of a snapshot, in memory or in a cache file that can be deleted without harm.
///
/// The file has a header that names the index's checksum, and then an entry for each row: a design, a key made from
/// the font's path and stamp, and a check. After the index has changed, the keys find what needn't be measured again.
struct DesignTable: Sendable {
  struct Damage: Error {}

  private enum Storage {
    case memory([UInt8])
    case file(OpenFile)
  }

  /// Raised whenever the same font would measure differently.
  private static var revision: UInt64 { 2 }
  private static var entrySize: Int { FontDesign.byteCount + 16 }
  private static var headerSize: Int { 8 }

  private let storage: Storage

  /// - Parameters:
  ///   - snapshot: The fonts.
  ///   - path: The cache file; `nil` stores nothing.
  ///   - trustsHeader: False once an entry has turned out damaged.
  ///   - progress: Called as fonts are measured.
  /// - Throws: If the index can't be read. A cache that can't be read or written only costs time.
  init(
    of snapshot: Snapshot, cachedAt path: String?, trustsHeader: Bool = true,
    progress: (@Sendable (ScanProgress) -> Void)?
  ) throws {
    let header = Self.bytes(of: snapshot.header.checksum &+ Self.revision)
    let old = path.flatMap { FileStatus(path: $0)?.isRegular == true ? try? OpenFile($0) : nil }
    // A relative index has the same bytes after a font has been redrawn at the same size.
    if let old, trustsHeader, !snapshot.header.isRelative,
      old.status.size == Self.headerSize + snapshot.count * Self.entrySize,
      (try? old.read(at: 0, count: Self.headerSize)) == header
    {
      storage = .file(old)
      return
    }
    let places = old.map(Self.places(in:)) ?? [:]
    var bytes = header
    bytes.reserveCapacity(Self.headerSize + snapshot.count * Self.entrySize)
    try Workers.forEachPart(of: snapshot.count, size: 64) { part in
      Self.entries(for: try snapshot.records(at: RowList(part))) { key in
        places[key].flatMap { try? old?.read(at: $0, count: Self.entrySize) }
      }
    } use: { part in
      bytes += part.bytes
      // A font that was out of reach is tried again next time.
      if !part.isWhole { bytes.replaceSubrange(0..<Self.headerSize, with: Self.bytes(of: 0)) }
      progress?(
        ScanProgress(completedFiles: bytes.count / Self.entrySize, totalFiles: snapshot.count))
    }
    if let path { try? WriteTarget(path).write(Data(bytes), isPrivate: true) { _ in } }
    storage = .memory(bytes)
  }

  /// Gives the bytes of each design that some rows have.
  func forEachDesign(in rows: Range<Int>, _ body: (_ row: Int, UnsafeRawBufferPointer) -> Void)
    throws
  {
    let range =
      Self.headerSize + rows.lowerBound * Self.entrySize..<Self.headerSize + rows.upperBound
      * Self.entrySize
    let bytes: ArraySlice<UInt8> =
      switch storage {
      case .memory(let all): all[range]
      case .file(let file): ((try? file.read(at: range.lowerBound, count: range.count)) ?? [])[...]
      }
    guard bytes.count == range.count else { throw Damage() }
    try bytes.withUnsafeBytes { all in
      for row in rows {
        let entry = UnsafeRawBufferPointer(
          rebasing: all[((row - rows.lowerBound) * Self.entrySize)...].prefix(Self.entrySize))
        guard Self.isSound(entry) else { throw Damage() }
        // A design's last byte is spare, and is set where there is none.
        if entry[FontDesign.byteCount - 1] == 0 {
          body(row, UnsafeRawBufferPointer(rebasing: entry[..<FontDesign.byteCount]))
        }
      }
    }
  }

  func design(at row: Int) throws -> FontDesign? {
    var design: FontDesign?
    try forEachDesign(in: row..<row + 1) { design = FontDesign(bytes: Array($1)) }
    return design
  }

  private static func bytes(of number: UInt64) -> [UInt8] {
    withUnsafeBytes(of: number) { Array($0) }
  }

  private static func isSound(_ entry: UnsafeRawBufferPointer) -> Bool {
    ContentHash.of(UnsafeRawBufferPointer(rebasing: entry[..<(entrySize - 8)]), seed: revision)
      == entry.loadUnaligned(fromByteOffset: entrySize - 8, as: UInt64.self)
  }

  /// Where each sound entry lies, by its key.
  private static func places(in file: OpenFile) -> [UInt64: Int] {
    var places: [UInt64: Int] = [:]
    for start in stride(from: headerSize, to: min(file.status.size, 1 << 32), by: 1024 * entrySize)
    {
      (try? file.read(at: start, count: 1024 * entrySize))?.withUnsafeBytes { all in
        for offset in stride(from: 0, through: all.count - entrySize, by: entrySize)
        where isSound(UnsafeRawBufferPointer(rebasing: all[offset..<offset + entrySize])) {
          places[
            all.loadUnaligned(fromByteOffset: offset + FontDesign.byteCount, as: UInt64.self)] =
            start + offset
        }
      }
    }
    return places
  }

  private static func entries(for records: [IndexRecord], known: (UInt64) -> [UInt8]?) -> (
    bytes: [UInt8], isWhole: Bool
  ) {
    var entries = [[UInt8]](repeating: [], count: records.count)
    var isWhole = true
    for positions in records.indices.groups(by: { ContentHash.of(records[$0].font.path) }) {
      var face: FontFace?
      let stamp = Stamp(FileStatus(holding: records[positions[0]].font.path))
      for position in positions {
        let font = records[position].font
        var key = ContentHash.of(
          "\(font.path)\0\(font.faceIndex) \(font.instanceIndex ?? -1) \(stamp.state)")
        if let entry = known(key), entry.count == entrySize {
          entries[position] = entry
          continue
        }
        face = try? face?.opening(font) ?? font.open()
        if face == nil { (key, isWhole) = (0, false) }
        let entry =
          ((try? face?.design())?.bytes ?? Array(repeating: 1, count: FontDesign.byteCount))
          + bytes(of: key)
        entries[position] = entry + bytes(of: ContentHash.of(entry[...], seed: revision))
      }
    }
    return (Array(entries.joined()), isWhole)
  }
}
