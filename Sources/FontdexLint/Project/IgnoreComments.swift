import FontdexFormats
import FontdexSupport

/// A `fontdex:ignore` comment. It covers its own line, or the next if it stands alone.
struct IgnoreComment: Sendable {
  private static let mark: String = "fontdex:ignore"

  let line: Int
  /// The words after it: some rules' codes, and perhaps a reason.
  let words: [String]

  static func all(in file: TextFile) -> [IgnoreComment] {
    var comments: [IgnoreComment] = []
    var position = 0
    while let start = file.bytes.position(of: mark, from: position) {
      let rest = file.restOfLine(from: start + mark.utf8.count)
      position = rest.endIndex
      let location = file.location(at: start)
      let standsAlone = file.bytes[start - location.column + 1..<start].allSatisfy {
        $0 <= 0x20 || "/*#<!-".utf8.contains($0)
      }
      let words = rest.split { !$0.isLetterOrNonASCII }.prefix(16).map {
        String(decoding: $0, as: UTF8.self)
      }
      comments.append(IgnoreComment(line: location.line + (standsAlone ? 1 : 0), words: words))
    }
    return comments
  }
}
