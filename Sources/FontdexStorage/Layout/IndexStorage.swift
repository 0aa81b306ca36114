import FontdexModel
import FontdexSupport

/// An index's bytes. Files are read with `pread`: a mapping crashes when its file is cut short.
package enum IndexStorage: Sendable {
  case file(OpenFile, path: String)
  case memory([UInt8])

  /// No line that we write comes near this.
  package static var lineLimit: Int { 32 << 20 }

  package var path: String? { if case .file(_, let path) = self { path } else { nil } }

  package func read(_ range: Range<Int>) throws -> [UInt8] {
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
  package func read(_ range: Range<Int>, into buffer: inout [UInt8], at position: Int = 0) throws {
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

  /// A hash that is chained over blocks.
  package func checksum(of range: Range<Int>) throws -> UInt64 {
    var checksum: UInt64 = 0
    var buffer: [UInt8] = []
    for start in stride(from: range.lowerBound, to: range.upperBound, by: IndexHeader.blockSize) {
      let block = start..<min(start + IndexHeader.blockSize, range.upperBound)
      try read(block, into: &buffer)
      checksum = ContentHash.of(buffer[..<block.count], seed: checksum)
    }
    return checksum
  }

  /// Gives the text of each element of a section.
  func forEachElement(in section: Range<Int>, _ body: (inout LineScanner) throws -> Void) throws {
    var buffer: [UInt8] = []
    var start = section.lowerBound
    var size = 1 << 16
    while start < section.upperBound {
      let chunk = start..<min(start + size, section.upperBound)
      try read(chunk, into: &buffer)
      var count = chunk.count
      if chunk.upperBound < section.upperBound {
        // Leave the element that the chunk cuts through for the next round.
        count = (buffer[..<count].lastIndex(of: UInt8(ascii: "\n")) ?? 0) - 1
        guard count > 0 else {
          size *= 4
          guard size <= Self.lineLimit * 2 else { throw MalformedIndex() }
          continue
        }
      }
      var separator = 0
      while separator < count {
        let first = separator + 2
        guard first < count, buffer[first - 1] == UInt8(ascii: "\n") else { throw MalformedIndex() }
        separator =
          buffer.firstIndex(of: UInt8(ascii: "\n"), in: first..<count).map { $0 - 1 } ?? count
        guard separator > first else { throw MalformedIndex() }
        var line = LineScanner(buffer, in: first..<separator)
        try body(&line)
      }
      start += count
    }
  }
}
