import Foundation

/// A text file's bytes, whose byte-order mark may tell an encoding other than UTF-8.
package struct MarkedText {
  /// The mark of little-endian UTF-32 begins with that of UTF-16, and so comes first.
  private static let marks: [(bytes: [UInt8], encoding: String.Encoding)] = [
    ([0xEF, 0xBB, 0xBF], .utf8), ([0xFF, 0xFE, 0, 0], .utf32LittleEndian),
    ([0, 0, 0xFE, 0xFF], .utf32BigEndian), ([0xFF, 0xFE], .utf16LittleEndian),
    ([0xFE, 0xFF], .utf16BigEndian),
  ]

  /// Without the mark. Text that is stored as UTF-8 isn't checked, since compilers take any bytes in a comment.
  package let utf8: [UInt8]
  private let mark: (bytes: [UInt8], encoding: String.Encoding)

  /// `nil` if the text isn't in the encoding that its mark tells.
  package init?(_ stored: [UInt8]) {
    mark = Self.marks.first { stored.starts(with: $0.bytes) } ?? ([], .utf8)
    let rest = mark.bytes.isEmpty ? stored : Array(stored.dropFirst(mark.bytes.count))
    guard
      let text = mark.encoding == .utf8
        ? rest : String(data: Data(rest), encoding: mark.encoding).map({ Array($0.utf8) })
    else { return nil }
    utf8 = text
  }

  /// Another text, stored as this one is.
  package func storing(_ utf8: [UInt8]) -> Data? {
    let text =
      mark.encoding == .utf8
      ? Data(utf8) : String(decoding: utf8, as: UTF8.self).data(using: mark.encoding)
    return text.map { Data(mark.bytes) + $0 }
  }
}
