import FontdexModel
import FontdexSupport

/// The first line of an index, which finds its sections. docs/index-format.md describes the file.
package struct IndexHeader: Equatable {
  /// Where a section's elements lie. Each is a comma (a space for the first), a line break and its
  /// text.
  package struct Section: Equatable {
    package let name: SectionName
    package var range: Range<Int>
    /// The sum of its elements' checks, if it is always read whole; otherwise 0.
    package var check: UInt32 = 0
    /// The number of digits in each field of a table's row.
    package var widths: [Int] = []
  }

  /// The format that this release writes.
  package static let currentVersion: Int = 2
  /// The line is padded to this, so that it can be written last.
  package static let paddedSize: Int = 2048
  /// A later release's line may be longer, up to this.
  package static let sizeLimit: Int = 1 << 16
  /// The checksum is chained over blocks of this size.
  static let blockSize: Int = 1 << 16
  /// The search sections have 32 bits for an offset.
  package static let lengthLimit: Int = 1 << 32

  package var reader: Int = FaceValue.revision
  package var isRelative: Bool = false
  /// Whether some records may be the first release's, which lack the newer keys.
  package var hasOlderRecords: Bool = false
  package var length: Int = 0
  package var fontCount: Int = 0
  package var sections: [Section] = []
  /// A hash of all that follows the line.
  package var checksum: UInt64 = 0
  /// The length of the line itself.
  package var size: Int = IndexHeader.paddedSize

  package init(reader: Int, isRelative: Bool) {
    self.reader = reader
    self.isRelative = isRelative
  }

  /// Reads the line at the start of some bytes, passing over keys that a later release added.
  package init(parsing bytes: [UInt8]) throws(MalformedIndex) {
    guard let end = bytes.firstIndex(of: UInt8(ascii: "\n"), in: bytes.indices) else {
      throw MalformedIndex()
    }
    var line = LineScanner(bytes, in: 0..<end)
    try self.init(opening: &line, version: Self.currentVersion)
    size = end + 1
    try readSections(from: &line)
  }

  /// Reads the keys that every format begins with, up to the value of `sections`.
  package init(opening line: inout LineScanner, version: Int) throws(MalformedIndex) {
    try line.expect("{\"format\":\"fontdex-index\",\"version\":")
    guard try line.integer() == version else { throw MalformedIndex() }
    try line.expect(",\"reader\":")
    reader = try line.integer()
    try line.expect(",\"relative\":")
    isRelative = try line.boolean()
    try line.expect(",\"length\":")
    length = try line.integer()
    try line.expect(",\"fontCount\":")
    fontCount = try line.integer()
    try line.expect(",\"sections\":")
  }

  private mutating func readSections(from line: inout LineScanner) throws(MalformedIndex) {
    try line.expect("{")
    sections.reserveCapacity(32)
    repeat {
      let name = SectionName(try line.string())
      try line.expect(":[")
      let start = try line.integer()
      try line.expect(",")
      let end = try line.integer()
      try line.expect(",")
      guard size <= start, start <= end, end <= length else { throw MalformedIndex() }
      var section = Section(
        name: name, range: start..<end, check: UInt32(truncatingIfNeeded: try line.integer()))
      while line.take(",") { section.widths.append(try line.integer()) }
      try line.expect("]")
      sections.append(section)
    } while line.take(",")
    try line.expect("},\"checksum\":\"")
    checksum = try line.hex(digits: 16)
    try line.expect("\"")
    var checked = line.position
    while !line.take(",\"check\":\"") {
      if line.take(",\"hasOlderRecords\":true") {
        hasOlderRecords = true
      } else {
        try line.skipMember()
      }
      checked = line.position
    }
    let check = try line.hex(digits: 8)
    try line.expect("\",")
    guard check == line.bytes.withBytes(in: 0..<checked, { Check.of($0) }),
      line.bytes[line.position..<line.end].allSatisfy({ $0 == UInt8(ascii: " ") }),
      (0..<Self.lengthLimit).contains(fontCount)
    else { throw MalformedIndex() }
  }

  package var bytes: [UInt8] {
    var line = JSONWriter(capacity: size)
    line.write("{\"format\":\"fontdex-index\",\"version\":")
    line.write(number: Self.currentVersion)
    line.write(",\"reader\":")
    line.write(number: reader)
    line.write(isRelative ? ",\"relative\":true,\"length\":" : ",\"relative\":false,\"length\":")
    line.write(number: length)
    line.write(",\"fontCount\":")
    line.write(number: fontCount)
    line.write(",\"sections\":")
    for (position, section) in sections.enumerated() {
      line.write(position == 0 ? "{" : ",")
      line.write(string: section.name.text)
      line.write(":")
      let place = [section.range.lowerBound, section.range.upperBound, Int(section.check)]
      line.write(array: place + section.widths) { $0.write(number: $1) }
    }
    line.write("},\"checksum\":\"")
    line.write(hex: checksum, digits: 16)
    line.write("\"")
    if hasOlderRecords { line.write(",\"hasOlderRecords\":true") }
    line.writeCheck(from: 0)
    line.write(",")
    while line.count < size - 1 { line.write(" ") }
    line.write("\n")
    return line.withBytes { Array($0) }
  }

  func section(_ name: SectionName) throws(MalformedIndex) -> Section {
    guard let section = sections.first(where: { $0.name == name }) else { throw MalformedIndex() }
    return section
  }
}
