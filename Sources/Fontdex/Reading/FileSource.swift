import FontdexOpenType
import FontdexSupport

/// Reads parts of a font file, a little more than asked, since tables are often neighbours.
final class FileSource: ByteSource {
  /// With an array's header, just within the sizes that the allocator keeps at hand.
  private static var leastRead: Int { 992 }

  /// Fonts with CFF outlines have their names within this.
  private static var firstRead: Int { 3000 }

  let count: Int
  private let file: OpenFile
  /// The file's start, which holds the directory and usually the smallest tables.
  private var head: [UInt8] = []
  private var window: [UInt8] = []
  private var windowStart: Int = 0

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
    if head.isEmpty { head = try read(at: 0, count: Self.firstRead) }
    if offset + wanted <= head.count { return Bytes(head[offset..<offset + wanted]) }
    if offset < windowStart || offset + wanted > windowStart + window.count {
      window = try read(at: offset, count: max(wanted + 64, Self.leastRead))
      windowStart = offset
    }
    return Bytes(window[offset - windowStart..<offset - windowStart + wanted])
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
