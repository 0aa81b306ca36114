import FontdexModel
import FontdexSupport

/// Where an index is written to.
package enum IndexDestination: Sendable {
  case file(OpenFile, path: String, replacesAnother: Bool)
  case memory
}

/// Streams sections of elements to a file or to memory, and the header that finds them last.
package struct IndexOutput {
  var header: IndexHeader
  /// The whole index, if it is written to memory.
  private(set) var bytes: [UInt8] = []
  private let destination: IndexDestination
  /// The checksum is chained over whole blocks, so the bytes are gathered into those.
  private var block: [UInt8] = Array(repeating: 0, count: IndexHeader.blockSize)
  private var blockCount: Int = 0
  private var flushed: Int = IndexHeader.paddedSize
  /// How far the disk has been asked to write. The header's part is left, as it is written last.
  private var started: Int = 1 << 16
  /// What closes the section that is being written.
  private var closing: String = ""
  /// Neighbouring elements of an old index, which are copied together.
  private var uncopied: (range: Range<Int>, storage: IndexStorage)?

  init(to destination: IndexDestination, header: IndexHeader, expecting fontCount: Int) {
    self.destination = destination
    self.header = IndexHeader(reader: header.reader, isRelative: header.isRelative)
    guard case .memory = destination else { return }
    // Room that stays unused costs nothing, but growing would touch every page again.
    bytes.reserveCapacity(IndexHeader.blockSize + 2000 * fontCount)
    bytes += repeatElement(0, count: IndexHeader.paddedSize)
    Platform.useLargePages(forRoomIn: bytes)
  }

  mutating func forgetBytes() { bytes = [] }

  mutating func open(_ name: SectionName, isObject: Bool = false, widths: [Int] = []) throws {
    if !header.sections.isEmpty { try closeSection(with: ",\n") }
    try append(text: "\"" + name.text + (isObject ? "\":{" : "\":["))
    closing = isObject ? "\n}" : "\n]"
    header.sections.append(IndexHeader.Section(name: name, range: length..<length, widths: widths))
  }

  /// Writes a section that is always read whole, and so has one check for all of its elements.
  mutating func write<Item>(
    _ name: SectionName, checked items: some Sequence<Item>,
    _ writeItem: (inout JSONWriter, Item) -> Void
  ) throws {
    try open(name)
    var writer = JSONWriter(capacity: 1 << 14)
    var check: UInt32 = 0
    for item in items {
      writer.write(",\n")
      let start = writer.count
      writeItem(&writer, item)
      check &+= writer.withBytes { Check.of($0.part(start..<$0.count)) }
      guard writer.count > 1 << 13 else { continue }
      try writer.withBytes { try append(elements: $0) }
      writer.removeAll()
    }
    try writer.withBytes { try append(elements: $0) }
    header.sections[header.sections.count - 1].check = check
  }

  mutating func write(_ section: BlockSection) throws {
    try open(section.name, widths: section.widths)
    try Blocks.forEachElement(holding: section.text) { try append(elements: $0) }
  }

  mutating func copy(elements range: Range<Int>, from storage: IndexStorage) throws {
    if let earlier = uncopied?.range, earlier.upperBound == range.lowerBound {
      uncopied?.range = earlier.lowerBound..<range.upperBound
    } else {
      try finishCopying()
      uncopied = (range, storage)
    }
  }

  mutating func finish(fontCount: Int) throws {
    try closeSection(with: "}\n")
    if blockCount > 0 { try flush() }
    header.length = length
    header.fontCount = fontCount
    let line = header.bytes
    precondition(line.count == header.size, "IndexHeader.paddedSize must grow with the sections")
    try store(line[...], at: 0)
  }

  private var length: Int { flushed + blockCount }

  private var sectionStart: Int { header.sections[header.sections.count - 1].range.lowerBound }

  private mutating func closeSection(with ending: String) throws {
    try finishCopying()
    header.sections[header.sections.count - 1].range = sectionStart..<length
    try append(text: closing + ending)
  }

  mutating func append(elements: UnsafeBufferPointer<UInt8>) throws {
    guard !elements.isEmpty else { return }
    try finishCopying()
    try appendSeparator(forElementsOf: elements.count)
    try append(elements.part(1..<elements.count))
  }

  /// Reads the old elements straight into the block.
  private mutating func finishCopying() throws {
    guard let (range, storage) = uncopied.take(), !range.isEmpty else { return }
    try appendSeparator(forElementsOf: range.count)
    var rest = range.dropFirst()
    while !rest.isEmpty {
      let part = rest.prefix(block.count - blockCount)
      try storage.read(part, into: &block, at: blockCount)
      rest = rest.dropFirst(part.count)
      try advance(by: part.count)
    }
  }

  /// Elements come with a comma before each, which a section's first must not have.
  private mutating func appendSeparator(forElementsOf count: Int) throws {
    guard length + count < IndexHeader.lengthLimit else {
      throw FontdexError(.overLimit, "over the limit: the index would be larger than 4 GB")
    }
    block[blockCount] = length == sectionStart ? UInt8(ascii: " ") : UInt8(ascii: ",")
    try advance(by: 1)
  }

  private mutating func append(text: String) throws {
    var text = text
    try text.withUTF8 { try append($0) }
  }

  private mutating func append(_ text: UnsafeBufferPointer<UInt8>) throws {
    var start = 0
    while start < text.count {
      let part = text.part(start..<min(start + block.count - blockCount, text.count))
      block.replaceSubrange(blockCount..<blockCount + part.count, with: part)
      start += part.count
      try advance(by: part.count)
    }
  }

  private mutating func advance(by count: Int) throws {
    blockCount += count
    if blockCount == block.count { try flush() }
  }

  private mutating func flush() throws {
    header.checksum = ContentHash.of(block[..<blockCount], seed: header.checksum)
    try store(block[..<blockCount], at: flushed)
    flushed += blockCount
    blockCount = 0
    // Replacing the old index waits for the disk, which can do most of its work before then.
    if case .file(let file, _, true) = destination, flushed - started >= 1 << 20 {
      let end = flushed & ~0xFFFF
      Platform.startFlushing(started..<end, of: file)
      started = end
    }
  }

  private mutating func store(_ text: ArraySlice<UInt8>, at offset: Int) throws {
    guard case .file(let file, let path, _) = destination else {
      return bytes.replaceSubrange(offset..<min(offset + text.count, bytes.count), with: text)
    }
    do {
      try file.write(text, at: offset)
    } catch {
      throw FontdexError(writing: path, WriteError(error))
    }
  }
}
