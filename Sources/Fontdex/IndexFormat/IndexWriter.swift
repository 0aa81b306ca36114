import FontdexSupport

/// Streams an index to a file or to memory: the roots, then each batch of records as it is ready,
/// then the other sections, and the header last.
struct IndexWriter {
  enum Destination {
    case file(OpenFile, path: String, replacesAnother: Bool)
    case memory
  }

  private(set) var header: IndexHeader
  /// The whole index, if it is written to memory.
  private(set) var bytes: [UInt8] = []
  private let destination: Destination
  private var block: [UInt8] = []
  private var flushed: Int = IndexHeader.paddedSize
  /// How far the disk has been asked to write. The header's part is left, as it is written last.
  private var started: Int = 1 << 16
  /// What closes the section that is being written.
  private var closing: String = ""
  private var fonts: FontSections
  private var otherFiles: [OtherFile] = []

  /// - Parameters:
  ///   - destination: Where the bytes go.
  ///   - header: Gives the reader, and whether paths are relative.
  ///   - roots: The remembered folders and files, as they are to be stored.
  ///   - fontCount: About how many fonts will come.
  /// - Throws: If the file can't be written.
  init(
    to destination: Destination, header: IndexHeader, roots: [String], expecting fontCount: Int = 0
  ) throws {
    self.destination = destination
    self.header = header
    fonts = FontSections(expecting: fontCount)
    if case .memory = destination { bytes = Array(repeating: 0, count: IndexHeader.paddedSize) }
    block.reserveCapacity(IndexHeader.blockSize)

    try open(.roots)
    for root in roots { try appendCheckedElement { $0.write(string: root) } }
    try open(.fonts)
  }

  /// Adds a batch that has been finished.
  mutating func add(_ batch: RecordBatch) throws {
    fonts.add(batch.summaries, at: length - sectionStart)
    otherFiles += batch.otherFiles
    try append(elements: batch.fonts)
  }

  /// Adds the summaries of records that stay in another file, for search sections alone.
  mutating func add(_ summaries: FontSummaries) { fonts.add(summaries, at: 0) }

  mutating func finish(
    folders: some Sequence<WatchedFolder>, coverage: CoverageSets, workers: Workers
  ) throws {
    let keys = coverage.keys
    let fonts = fonts
    // A second thread is worth starting only for many fonts.
    let searchSections = try workers.map(2, jobsPerThread: fonts.count > 500 ? 1 : 2) { job in
      job == 0 ? try fonts.sections(setKeys: keys) : try coverage.sections(inOrderOf: keys)
    }

    try open(.otherFiles)
    for file in otherFiles { try appendCheckedElement { $0.write(file: file) } }
    try open(.folders)
    for folder in folders { try appendCheckedElement { $0.write(folder: folder) } }
    try open(.coverage, isObject: true)
    try coverage.forEachElement(inOrderOf: keys) { try append(elements: $0) }
    for facet in Facet.all {
      try open(.values(of: facet))
      let values = fonts.values(of: facet)
      for number in 0..<values.count {
        try appendCheckedElement { writer in values.withString(at: number) { writer.write(raw: $0) }
        }
      }
    }
    for section in searchSections.joined() {
      try open(section.name, widths: section.widths)
      try Blocks.forEachElement(holding: section.text) { try append(elements: $0) }
    }

    endSection()
    try append(text: closing + "}\n")
    if !block.isEmpty { try flush() }
    header.length = length
    header.fontCount = fonts.count
    let line = header.bytes
    precondition(line.count == header.size, "IndexHeader.paddedSize must grow with the sections")
    try store(line[...], at: 0)
  }

  private var length: Int { flushed + block.count }

  private var sectionStart: Int { header.sections[header.sections.count - 1].range.lowerBound }

  private mutating func open(_ name: SectionName, isObject: Bool = false, widths: [Int] = []) throws
  {
    if !header.sections.isEmpty {
      endSection()
      try append(text: closing + ",\n")
    }
    try append(text: "\"" + name.text + (isObject ? "\":{" : "\":["))
    closing = isObject ? "\n}" : "\n]"
    header.sections.append(IndexHeader.Section(name: name, range: length..<length, widths: widths))
  }

  private mutating func endSection() {
    header.sections[header.sections.count - 1].range = sectionStart..<length
  }

  private mutating func appendCheckedElement(_ write: (inout JSONWriter) -> Void) throws {
    let element = [UInt8](writing: { writer in
      writer.write(",\n")
      write(&writer)
    })
    header.sections[header.sections.count - 1].check &+= element.withBytes(in: 2..<element.count) {
      Check.of($0)
    }
    try append(elements: element)
  }

  /// Elements come with a comma before each, which a section's first must not have.
  private mutating func append(elements: [UInt8]) throws {
    guard !elements.isEmpty else { return }
    guard length + elements.count < IndexHeader.lengthLimit else {
      throw FontdexError(.overLimit, "over the limit: the index would be larger than 4 GB")
    }
    block.append(length == sectionStart ? UInt8(ascii: " ") : UInt8(ascii: ","))
    if block.count == IndexHeader.blockSize { try flush() }
    try append(elements.dropFirst())
  }

  private mutating func append(text: String) throws { try append(Array(text.utf8)[...]) }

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
    header.checksum = ContentHash.of(block[...], seed: header.checksum)
    try store(block[...], at: flushed)
    flushed += block.count
    block.removeAll(keepingCapacity: true)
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

extension IndexFile {
  /// An index in memory that holds one batch of records, and their sets.
  init(
    holding batch: consuming RecordBatch, header: IndexHeader, roots: [String],
    folders: [WatchedFolder] = [], base: String
  ) throws {
    let sets = try CoverageSets(copyingFrom: nil)
    var summarizer = Summarizer()
    try batch.finish(noting: sets, with: &summarizer)
    var writer = try IndexWriter(to: .memory, header: header, roots: roots)
    try writer.add(batch)
    try writer.finish(folders: folders, coverage: sets, workers: Workers(threadCount: 1))
    try self.init(bytes: writer.bytes, base: base)
    wasEdited = true
  }
}
