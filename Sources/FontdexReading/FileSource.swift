import FontdexModel
import FontdexOpenType
import FontdexSupport

/// Reads parts of a font file, a little more than asked, since tables are often neighbours.
package final class FileSource: ByteSource {
  package let count: Int
  private var windows: Windows

  package init(_ file: OpenFile, size: Int) {
    windows = Windows(of: file, size: size)
    count = size
  }

  package convenience init(path: String) throws {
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

  package func part(at offset: Int, count wanted: Int) throws(ParseError) -> Bytes {
    guard offset >= 0, wanted >= 0, wanted <= count - offset else { throw .truncated }
    return try windows.part(at: offset, count: wanted)
  }
}

/// The file's start, which holds the directory and usually the smallest tables, and then the latest
/// reads. Drawing a glyph goes back and forth among a few places.
private struct Windows {
  /// With an array's header, just within the sizes that the allocator keeps at hand.
  private static var leastRead: Int { 992 }

  /// Fonts with CFF outlines have their names within this.
  private static var firstRead: Int { 3000 }

  private static var limit: Int { 12 }

  private let file: OpenFile
  private let size: Int
  private var windows: [(start: Int, end: Int, bytes: [UInt8])] = []

  init(of file: OpenFile, size: Int) {
    self.file = file
    self.size = size
  }

  @inline(__always)
  mutating func part(at offset: Int, count: Int) throws(ParseError) -> Bytes {
    var index = windows.count &- 1
    while index >= 0, offset < windows[index].start || offset &+ count > windows[index].end {
      index &-= 1
    }
    if index < 0 {
      try open(at: offset, count: count)
      index = windows.count - 1
    }
    let start = offset &- windows[index].start
    return Bytes(windows[index].bytes[start..<start &+ count])
  }

  /// Afterwards the last window holds the part.
  private mutating func open(at offset: Int, count: Int) throws(ParseError) {
    if windows.isEmpty {
      windows.reserveCapacity(Self.limit)
      try read(at: 0, count: Self.firstRead)
      if offset + count <= Self.firstRead { return }
    }
    // A large read isn't kept for long, so that memory stays small.
    if windows[windows.count - 1].bytes.count > 1 << 16 {
      windows.removeLast()
    } else if windows.count == Self.limit {
      windows.remove(at: 1)
    }
    try read(at: offset, count: max(count + 64, Self.leastRead))
  }

  private mutating func read(at offset: Int, count wanted: Int) throws(ParseError) {
    let wanted = min(wanted, size - offset)
    let bytes: [UInt8]
    do {
      bytes = try file.read(at: offset, count: wanted)
    } catch {
      throw .unreadable(error.reason)
    }
    guard bytes.count == wanted else {
      throw .unreadable("the file shrank while it was being read")
    }
    windows.append((offset, offset + wanted, bytes))
  }
}
