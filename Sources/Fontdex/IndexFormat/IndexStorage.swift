import FontdexSupport

/// An index's bytes. Files are read with `pread`: a mapping crashes when its file is cut short.
enum IndexStorage: Sendable {
  case file(OpenFile, path: String)
  case memory([UInt8])

  func read(_ range: Range<Int>) throws -> [UInt8] {
    switch self {
    case .file(let file, let path):
      let bytes: [UInt8]
      do {
        bytes = try file.read(at: range.lowerBound, count: range.count)
      } catch {
        throw FontdexError(reading: path, error)
      }
      guard bytes.count == range.count else { throw MalformedIndex() }
      return bytes
    case .memory(let bytes):
      guard range.upperBound <= bytes.count else { throw MalformedIndex() }
      return Array(bytes[range])
    }
  }

  /// Fills a part of a buffer that is used again, which spares the system fresh pages.
  func read(_ range: Range<Int>, into buffer: inout [UInt8], at position: Int = 0) throws {
    let end = position + range.count
    if buffer.count < end { buffer += repeatElement(0, count: end - buffer.count) }
    switch self {
    case .file(let file, let path):
      let count: Int
      do {
        count = try file.read(at: range.lowerBound, into: &buffer, in: position..<end)
      } catch {
        throw FontdexError(reading: path, error)
      }
      guard count == range.count else { throw MalformedIndex() }
    case .memory(let bytes):
      guard range.upperBound <= bytes.count else { throw MalformedIndex() }
      buffer.replaceSubrange(position..<end, with: bytes[range])
    }
  }
}
