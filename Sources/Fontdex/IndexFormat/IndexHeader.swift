import FontdexSupport

/// The first line of an index. docs/index-format.md describes the whole file.
struct IndexHeader: Equatable {
  static let version: Int = 1
  /// The line is padded to this, so that it can be written last.
  static let size: Int = 320
  /// The checksum is chained over blocks of this size.
  static let blockSize: Int = 1 << 16
  /// The names section has 32 bits for an offset.
  static let lengthLimit: Int = 1 << 32

  enum Section: Int, CaseIterable {
    case folders, fonts, otherFiles, coverage, names

    /// Closes the section before and opens this one.
    var opening: StaticString {
      switch self {
      case .folders: ",\n\"folders\":["
      case .fonts: "\n],\n\"fonts\":["
      case .otherFiles: "\n],\n\"otherFiles\":["
      case .coverage: "\n],\n\"coverage\":{"
      case .names: "\n},\n\"names\":["
      }
    }

    static var closing: StaticString { "\n]}\n" }
  }

  var reader: Int = FontReader.revision
  var isRelative: Bool = false
  var length: Int = 0
  var fontCount: Int = 0
  /// Where each section's first element starts.
  var sections: [Int] = []
  var checksum: UInt64 = 0

  /// How many records to make room for: a damaged count can't ask for more than the file holds.
  var plausibleFontCount: Int { min(max(fontCount, 0), length / 256) }

  init(reader: Int, isRelative: Bool) {
    self.reader = reader
    self.isRelative = isRelative
  }

  /// Fails unless the line is just as this release writes it.
  init(parsing bytes: [UInt8]) throws(MalformedIndex) {
    var line = LineScanner(bytes, in: 0..<min(bytes.count, Self.size))
    try line.expect("{\"format\":\"fontdex-index\",\"version\":1,\"reader\":")
    reader = try line.integer()
    try line.expect(",\"relative\":")
    isRelative = try line.boolean()
    try line.expect(",\"length\":")
    length = try line.integer()
    try line.expect(",\"fontCount\":")
    fontCount = try line.integer()
    try line.expect(",\"sections\":")
    sections = try line.array { line throws(MalformedIndex) in try line.integer() }
    try line.expect(",\"checksum\":\"")
    checksum = try line.hex(digits: 16)

    guard sections.count == Section.allCases.count, bytes.starts(with: self.bytes),
      sections[0] - Section.folders.opening.utf8CodeUnitCount >= Self.size,
      Section.allCases.allSatisfy({ sections[$0.rawValue] <= end(of: $0) })
    else { throw MalformedIndex() }
  }

  var bytes: [UInt8] {
    var line = JSONWriter()
    line.write("{\"format\":\"fontdex-index\",\"version\":1,\"reader\":")
    line.write(number: reader)
    line.write(isRelative ? ",\"relative\":true,\"length\":" : ",\"relative\":false,\"length\":")
    line.write(number: length)
    line.write(",\"fontCount\":")
    line.write(number: fontCount)
    line.write(",\"sections\":")
    line.write(array: sections) { $0.write(number: $1) }
    line.write(",\"checksum\":\"")
    line.write(hex: checksum, digits: 16)
    line.write("\",")
    while line.count < Self.size - 1 { line.write(" ") }
    line.write("\n")
    return line.withBytes { Array($0) }
  }

  /// Takes in the header's own values, with the checksum as zero.
  func checksum(continuing body: UInt64) -> UInt64 {
    var blank = self
    blank.checksum = 0
    return ContentHash.of(blank.bytes[...], seed: body)
  }

  /// Each element in the range is a comma (a space for the first), a line break and its text.
  func range(of section: Section) -> Range<Int> { sections[section.rawValue]..<end(of: section) }

  var rootsRange: Range<Int> { Self.size..<sections[0] }

  private func end(of section: Section) -> Int {
    guard let next = Section(rawValue: section.rawValue + 1) else {
      return length - Section.closing.utf8CodeUnitCount
    }
    return sections[next.rawValue] - next.opening.utf8CodeUnitCount
  }
}
