import Fontdex
import FontdexSupport
import Foundation

/// A source file's text as UTF-8, and the line and column of each byte.
struct TextFile {
  static let sizeLimit: Int = 32 << 20

  let path: String
  let bytes: [UInt8]
  private let lineStarts: [UInt32]

  /// Reads a file that is in UTF-8, or in the encoding that its byte-order mark announces.
  init(path: String) throws {
    try Self.checkSize(at: path, limit: Self.sizeLimit)
    var encoding = String.Encoding.utf8
    guard let text = try? String(contentsOfFile: path, usedEncoding: &encoding) else {
      let cause = access(path, R_OK) == 0 ? "its text isn't UTF-8" : SystemError().reason
      throw FontdexError(.unreadable, path: path, cause)
    }
    self.init(path: path, bytes: Array(text.utf8))
  }

  init(path: String, bytes: [UInt8]) {
    self.path = path
    self.bytes = bytes
    lineStarts =
      [0]
      + bytes.indices.lazy.filter { index in
        bytes[index] == 0x0A || bytes[index] == 0x0D && bytes[(index + 1)...].first != 0x0A
      }.map { UInt32(clamping: $0 + 1) }
  }

  /// Reads the bytes of a regular file, unless there are more than `limit`.
  static func data(at path: String, limit: Int) throws -> Data {
    try checkSize(at: path, limit: limit)
    guard let data = FileManager.default.contents(atPath: path) else {
      throw FontdexError(.unreadable, path: path, SystemError().reason)
    }
    return data
  }

  private static func checkSize(at path: String, limit: Int) throws {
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
  }

  /// The line and column of a byte. Columns count bytes, as the Swift compiler's do.
  func location(at offset: Int) -> SourceLocation {
    let line = partitionPoint(lineStarts.count) { lineStarts[$0] > offset }
    return SourceLocation(file: path, line: line, column: offset - Int(lineStarts[line - 1]) + 1)
  }
}
