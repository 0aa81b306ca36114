import FontdexModel
import FontdexSupport
import Foundation

/// A source file's text as UTF-8, and the line and column of each byte.
package final class TextFile {
  package static let sizeLimit: Int = 32 << 20

  package let path: String
  /// Without a byte-order mark.
  package let bytes: [UInt8]
  private lazy var lineStarts: [UInt32] = {
    var starts: [UInt32] = [0]
    for index in bytes.indices
    where bytes[index] == 0x0A || bytes[index] == 0x0D && bytes[(index + 1)...].first != 0x0A {
      starts.append(UInt32(clamping: index + 1))
    }
    return starts
  }()

  package convenience init(path: String) throws {
    // Zeros show UTF-16 that lacks its mark, or no text at all.
    guard let text = MarkedText(try Self.bytes(at: path, limit: Self.sizeLimit))?.utf8,
      !text.prefix(512).contains(0)
    else { throw FontdexError(.unreadable, path: path, "its text isn't UTF-8") }
    self.init(path: path, bytes: text)
  }

  package init(path: String, bytes: [UInt8]) {
    self.path = path
    self.bytes = bytes
  }

  /// Reads the bytes of a regular file, unless there are more than `limit`.
  package static func bytes(at path: String, limit: Int) throws -> [UInt8] {
    guard let status = FileStatus(path: path) else {
      throw FontdexError(reading: path, SystemError())
    }
    guard status.isRegular else {
      throw FontdexError(.unreadable, path: path, "not a regular file")
    }
    guard status.size <= limit else {
      throw FontdexError(
        .overLimit, path: path, "over the limit: it is larger than \(limit >> 20) MB")
    }
    do {
      return try OpenFile(path).read(at: 0, count: status.size)
    } catch {
      throw FontdexError(reading: path, error)
    }
  }

  /// Where a line starts, if the file has so many.
  package func offset(ofLine line: Int) -> Int? {
    line <= lineStarts.count ? Int(lineStarts[line - 1]) : nil
  }

  /// The bytes from an offset to the end of its line.
  package func restOfLine(from offset: Int) -> ArraySlice<UInt8> {
    bytes[offset...].prefix { $0 != 0x0A && $0 != 0x0D }
  }

  /// The line and column of a byte. Columns count bytes, as the Swift compiler's do.
  package func location(at offset: Int) -> SourceLocation {
    let line = partitionPoint(lineStarts.count) { lineStarts[$0] > offset }
    return SourceLocation(file: path, line: line, column: offset - Int(lineStarts[line - 1]) + 1)
  }

  /// Reads, on all cores, those of some files that hold a text.
  package static func map<Value: Sendable>(
    _ paths: [String], holding text: String, _ read: @escaping @Sendable (TextFile) -> Value
  ) -> [Value] {
    let batches = try? Workers().map((paths.count + 63) / 64) { batch in
      paths[(batch * 64)...].prefix(64).compactMap { path in
        (try? TextFile(path: path)).flatMap { $0.bytes.position(of: text) == nil ? nil : read($0) }
      }
    }
    return batches?.flatMap { $0 } ?? []
  }
}
