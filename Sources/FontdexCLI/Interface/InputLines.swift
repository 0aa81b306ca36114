import Fontdex
import FontdexSupport
import Foundation

/// The lines of standard input, each given as soon as it has come. `readLine` has no limit.
struct InputLines {
  enum Line {
    case bytes([UInt8])
    case tooLong
  }

  private let limit: Int
  private var chunk: [UInt8] = Array(repeating: 0, count: 1 << 16)
  private var unread: Range<Int> = 0..<0

  init(limit: Int) { self.limit = limit }

  /// Waits for a line, and gives it with the others that have come already. Empty at the end.
  mutating func waiting() throws -> [Line] {
    var lines: [Line] = []
    while lines.isEmpty || chunk.firstIndex(of: UInt8(ascii: "\n"), in: unread) != nil,
      let line = try next()
    {
      lines.append(line)
    }
    return lines
  }

  private mutating func next() throws -> Line? {
    var line: [UInt8] = []
    var length = 0
    while true {
      let end = chunk.firstIndex(of: UInt8(ascii: "\n"), in: unread)
      let part = unread.lowerBound..<(end ?? unread.upperBound)
      length += part.count
      if length <= limit { line.append(part, of: chunk) }
      if let end {
        unread = end + 1..<unread.upperBound
      } else {
        try fill()
        if !unread.isEmpty { continue }
        if length == 0 { return nil }
      }
      return length <= limit ? .bytes(line) : .tooLong
    }
  }

  private mutating func fill() throws {
    while true {
      let count = read(STDIN_FILENO, &chunk, chunk.count)
      if count >= 0 {
        unread = 0..<count
        return
      }
      guard errno == EINTR || errno == EAGAIN else {
        throw FontdexError(reading: "standard input", SystemError())
      }
      if errno == EAGAIN { usleep(1000) }
    }
  }
}
