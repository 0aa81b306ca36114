import FontdexSupport

/// Streams an index to a file or to memory: the folders, then each batch of records as it is
/// ready, then the shared sections, and the header last.
struct IndexWriter {
  enum Destination {
    case file(OpenFile, path: String)
    case memory
  }

  private(set) var header: IndexHeader
  /// The whole index, if it is written to memory.
  private(set) var bytes: [UInt8] = []
  private let destination: Destination
  private var block: [UInt8] = []
  private var flushed: Int = IndexHeader.size
  private var checksum: UInt64 = 0
  private var names: [NameEntry] = []
  private var skippedFiles: [UInt8] = []
  private var otherFiles: [UInt8] = []

  init(to destination: Destination, header: IndexHeader, roots: [String], folders: [WatchedFolder])
    throws
  {
    self.destination = destination
    self.header = header
    if case .memory = destination { bytes = Array(repeating: 0, count: IndexHeader.size) }
    block.reserveCapacity(IndexHeader.blockSize)

    try append(literal: "\"roots\":")
    try append([UInt8](writing: { $0.write(strings: roots) })[...])
    try open(.folders)
    for folder in folders {
      try append(
        elements: [UInt8](writing: { $0.write(elementAt: folder.path, stamp: folder.stamp) }))
    }
    try open(.fonts)
  }

  mutating func add(_ batch: RecordBatch) throws {
    guard length + batch.fonts.count < IndexHeader.lengthLimit else {
      throw FontdexError(.overLimit, "over the limit: the index would be larger than 4 GB")
    }
    let base = UInt64(length)
    for entry in batch.names { names.append(NameEntry(bits: entry.bits + base)) }
    header.fontCount += batch.fontCount
    skippedFiles += batch.skippedFiles
    otherFiles += batch.otherFiles
    try append(elements: batch.fonts)
  }

  mutating func finish(coverage: CoverageSets) throws {
    try open(.otherFiles)
    try append(elements: skippedFiles)
    try append(elements: otherFiles)
    try open(.coverage)
    try coverage.forEachElement { try append(elements: $0) }
    try open(.names)
    try NamesSection.forEachRow(of: names) { try append(elements: $0) }
    try append(literal: IndexHeader.Section.closing)
    if !block.isEmpty { try flush() }
    header.length = length
    header.checksum = header.checksum(continuing: checksum)
    try store(header.bytes[...], at: 0)
  }

  private var length: Int { flushed + block.count }

  private mutating func open(_ section: IndexHeader.Section) throws {
    try append(literal: section.opening)
    header.sections.append(length)
  }

  /// Elements come with a comma before each, which a section's first must not have.
  private mutating func append(elements: [UInt8]) throws {
    guard !elements.isEmpty else { return }
    try append(length == header.sections.last ? [UInt8(ascii: " ")] : [UInt8(ascii: ",")])
    try append(elements.dropFirst())
  }

  private mutating func append(literal: StaticString) throws {
    try append([UInt8](writing: { $0.write(literal) })[...])
  }

  private mutating func append(_ text: ArraySlice<UInt8>) throws {
    var rest = text
    while !rest.isEmpty {
      let part = rest.prefix(IndexHeader.blockSize - block.count)
      block.append(contentsOf: part)
      rest = rest.dropFirst(part.count)
      if block.count == IndexHeader.blockSize { try flush() }
    }
  }

  private mutating func flush() throws {
    checksum = ContentHash.of(block[...], seed: checksum)
    try store(block[...], at: flushed)
    flushed += block.count
    block.removeAll(keepingCapacity: true)
  }

  private mutating func store(_ text: ArraySlice<UInt8>, at offset: Int) throws {
    guard case .file(let file, let path) = destination else {
      return bytes.replaceSubrange(offset..<min(offset + text.count, bytes.count), with: text)
    }
    do {
      try file.write(text, at: offset)
    } catch {
      throw FontdexError(writing: path, error)
    }
  }
}
