import FontdexOpenType
import FontdexSupport

/// Reads parts of a font file, a little more than asked, since tables are often neighbours.
final class FileSource: ByteSource {
  /// With an array's header, just within the sizes that the allocator keeps at hand.
  private static var leastRead: Int { 992 }

  /// Fonts with CFF outlines have their names within this.
  private static var firstRead: Int { 3000 }

  private static var windowLimit: Int { 12 }

  let count: Int
  private let file: OpenFile
  /// The file's start, which holds the directory and usually the smallest tables, and then the latest
  /// reads. Drawing a glyph goes back and forth among a few places.
  private var windows: [(start: Int, bytes: [UInt8])] = []

  init(_ file: OpenFile, size: Int) {
    self.file = file
    count = size
  }

  convenience init(path: String) throws {
    if FileStatus(path: path)?.isRegular == false {
      let kind = FileStatus(path: path)?.isFolder == true ? "a folder" : "not a regular file"
      throw FontdexError(.invalidFont, path: path, "\(kind); expected a font file")
    }
    do {
      let file = try OpenFile(path)
      self.init(file, size: file.status.size)
    } catch {
      throw FontdexError(reading: path, error)
    }
  }

  func part(at offset: Int, count wanted: Int) throws(ParseError) -> Bytes {
    guard offset >= 0, wanted >= 0, wanted <= count - offset else { throw .truncated }
    if windows.isEmpty {
      windows.reserveCapacity(Self.windowLimit)
      windows.append((0, try read(at: 0, count: Self.firstRead)))
    }
    for index in windows.indices.reversed() {
      let start = offset &- windows[index].start
      if start >= 0, start &+ wanted <= windows[index].bytes.count {
        return Bytes(windows[index].bytes[start..<start &+ wanted])
      }
    }
    // A large read isn't kept for long, so that memory stays small.
    if windows[windows.count - 1].bytes.count > 1 << 16 {
      windows.removeLast()
    } else if windows.count == Self.windowLimit {
      windows.remove(at: 1)
    }
    let bytes = try read(at: offset, count: max(wanted + 64, Self.leastRead))
    windows.append((offset, bytes))
    return Bytes(bytes[..<wanted])
  }

  private func read(at offset: Int, count wanted: Int) throws(ParseError) -> [UInt8] {
    let wanted = min(wanted, count - offset)
    let bytes: [UInt8]
    do {
      bytes = try file.read(at: offset, count: wanted)
    } catch {
      throw .unreadable(error.reason)
    }
    guard bytes.count == wanted else {
      throw .unreadable("the file shrank while it was being read")
    }
    return bytes
  }
}
