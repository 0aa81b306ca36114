import Fontdex
import Foundation

/// A property list or `.strings` file whose top level is a dictionary.
struct PropertyList {
  static let sizeLimit: Int = 16 << 20

  let data: Data
  let values: [String: Any]
  let format: PropertyListSerialization.PropertyListFormat

  init(path: String) throws {
    try self.init(try TextFile.data(at: path, limit: Self.sizeLimit), path: path)
  }

  init(_ data: Data, path: String) throws {
    var format = PropertyListSerialization.PropertyListFormat.xml
    guard PlistNesting.isShallow([UInt8](data)) else {
      throw FontdexError(
        .overLimit, path: path, "over the limit: it nests more than \(PlistNesting.limit) deep")
    }
    guard
      let values = try? PropertyListSerialization.propertyList(from: data, format: &format)
        as? [String: Any]
    else { throw FontdexError(.invalidArgument, path: path, "not a valid property list") }
    self.data = data
    self.values = values
    self.format = format
  }
}

/// Foundation's parsers recurse without a limit, so a deep list would overflow the stack.
private enum PlistNesting {
  static let limit: Int = 200

  static func isShallow(_ bytes: [UInt8]) -> Bool {
    if bytes.starts(with: "bplist".utf8) {
      // Its depth is at most the number of objects, which the trailer states.
      return bytes.suffix(24).prefix(8).reduce(0) { min($0 << 8 | Int($1), 1 << 40) } <= 10 * limit
    }
    var (brackets, elements, isQuoted, isEscaped) = (0, 0, false, false)
    for byte in bytes where byte != 0 {
      if byte == 0x22, !isEscaped { isQuoted.toggle() }
      isEscaped = byte == 0x5C && !isEscaped
      if !isQuoted {
        brackets = max(
          brackets + ("({".utf8.contains(byte) ? 1 : ")}".utf8.contains(byte) ? -1 : 0), 0)
      }
      if brackets > limit { return false }
    }
    return XMLTags(bytes.filter { $0 != 0 }).allSatisfy { tag in
      elements += tag.isEmpty ? 0 : tag.isClosing ? -1 : 1
      return elements <= limit
    }
  }
}
