import FontdexModel
import FontdexOpenType
import FontdexSupport

/// Reads parts of a font file, a little more than asked, since tables are often neighbours.
package final class FileSupplier: ByteSupplier {
  private static var leastRead: Int { 4096 }
  /// The start holds the directory, and usually several of the small tables.
  private static var firstRead: Int { 8192 }

  private let file: OpenFile
  private let size: Int
  private let stamp: Stamp?
  /// How many more reads are to be short, since they may be the only ones.
  @exclusivity(unchecked) package var shortReadCount: Int = 0

  /// With a stamp, each read is followed by a test that the file hasn't been overwritten. A scan needs
  /// none, since the stamp that it records is then out of date.
  package init(_ file: OpenFile, size: Int, stamp: Stamp? = nil) {
    self.file = file
    self.size = size
    self.stamp = stamp
  }

  package func window(holding range: Range<Int>, in store: inout PartStore) throws(ParseError)
    -> ByteSource.Window
  {
    let start = range.lowerBound
    let least = shortReadCount > 0 ? 1024 : start == 0 ? Self.firstRead : Self.leastRead
    if shortReadCount > 0 { shortReadCount -= 1 }
    let place = try store.allocate(min(max(range.count + 64, least), size - start))
    let filled: Int
    do {
      filled = try file.read(at: start, into: place)
    } catch {
      throw .unreadable(error.reason)
    }
    if stamp?.likeness(to: file.status) == .different { throw .changed }
    guard filled == place.count else {
      throw .unreadable("the file shrank while it was being read")
    }
    return ByteSource.Window(start: start, bytes: Bytes(UnsafeRawBufferPointer(place)))
  }
}

extension OpenFile {
  package convenience init(font path: String) throws {
    if let status = FileStatus(path: path), !status.isRegular {
      let kind = status.isFolder ? "a folder" : "not a regular file"
      throw FontdexError(.invalidFont, path: path, "\(kind); expected a font file")
    }
    do {
      try self.init(path)
    } catch {
      throw FontdexError(reading: path, error)
    }
  }
}
