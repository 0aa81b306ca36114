import FontdexModel
import FontdexSupport

/// Writes an index: the roots, then each batch of records as it is ready, then the other sections.
package struct IndexWriter {
  /// What the batches put their sets in.
  package let sets: CoverageSets
  private var output: IndexOutput
  private var fonts: FontColumns
  private var files: FileTable = FileTable()
  private var otherFiles: [OtherFile] = []
  private var kept: KeptFiles?
  private var queue: RecordQueue = RecordQueue()

  package var header: IndexHeader { output.header }
  /// The whole index, if it is written to memory.
  package var bytes: [UInt8] { output.bytes }

  /// - Parameters:
  ///   - destination: Where the bytes go.
  ///   - header: Gives the reader, and whether paths are relative.
  ///   - roots: The remembered folders and files, as they are to be stored.
  ///   - old: The index whose files the batches may keep. Its checksum must have been checked.
  ///   - fontCount: About how many fonts will be read.
  /// - Throws: If the file can't be written.
  package init(
    to destination: IndexDestination, header: IndexHeader, roots: [String],
    continuing old: (snapshot: Snapshot, files: FileTable)? = nil, expecting fontCount: Int = 0
  ) throws {
    sets = try CoverageSets(continuing: old?.snapshot)
    kept = try old.map { try KeptFiles($0.files, of: $0.snapshot) }
    fonts = FontColumns(expecting: max(fontCount, old?.snapshot.count ?? 0))
    if let old { files = FileTable(asLargeAs: old.files) }
    output = IndexOutput(to: destination, header: header, expecting: fontCount)
    try output.write(.roots, checked: roots) { $0.write(string: $1) }
    try output.open(.fonts)
  }

  package mutating func noteOlderRecords() { output.header.hasOlderRecords = true }

  package mutating func add(_ batch: borrowing RecordBatch) throws {
    try batch.records.withBytes { try add(batch, written: $0) }
    fonts.names.append(batch.names)
    fonts.sortKeys.append(batch.sortKeys)
    otherFiles += batch.otherFiles
  }

  private mutating func add(_ batch: borrowing RecordBatch, written: UnsafeBufferPointer<UInt8>)
    throws
  {
    var nextPath = 0
    var nextFont = 0
    var nextSet = 0
    for file in batch.files {
      let offset = files.recordsLength
      switch file {
      case .kept(let number):
        if let range = kept?.keep(number, at: offset, in: &files) { queue.append(old: range) }
      case .read(let state, let fontCount, let setCount, let records):
        batch.paths.withString(at: nextPath) { path in
          files.append(
            path: path, state: state, recordsLength: records.count,
            setKeys: batch.setKeys[nextSet..<nextSet + setCount])
        }
        for font in batch.fonts[nextFont..<nextFont + fontCount] {
          fonts.add(font, in: written, movedBy: offset - records.lowerBound)
        }
        nextPath += 1
        nextFont += fontCount
        nextSet += setCount
        try write(written.part(records))
      }
    }
  }

  private mutating func write(_ records: UnsafeBufferPointer<UInt8>) throws {
    guard !queue.isEmpty else { return try output.append(elements: records) }
    queue.append(new: records)
    guard queue.isFull else { return }
    try queue.write(copyingFrom: kept?.storage, to: &output)
    queue = RecordQueue()
  }

  package mutating func finish(folders: [WatchedFolder], workers: Workers) throws {
    var used = HashNumbering()
    for key in files.setKeys { _ = used.add(key) }
    let keys = used.hashes.sorted()
    var setNumbers = HashNumbering()
    for key in keys { _ = setNumbers.add(key) }

    // One thread writes what is ready while the other sorts the fonts into rows.
    let unsorted: Locked<FontColumns?> = Locked(fonts)
    fonts = FontColumns(expecting: 0)
    let sorted: Locked<FontSections?> = Locked(nil)
    let shared = Locked(output)
    // A second holder would have all of the bytes copied at the next write.
    output.forgetBytes()
    try workers.forEach(2, jobsPerThread: files.count > 500 ? 1 : 2) {
      [sets, kept, files, otherFiles, queue, setNumbers] job in
      guard job == 0 else {
        guard var columns = unsorted.withValue({ $0.take() }) else { return }
        let order = try kept?.merge(into: &columns) ?? columns.order
        let sections = try FontSections(of: columns, in: order, setNumbers: setNumbers)
        return sorted.withValue { $0 = sections }
      }
      try shared.withValue { output in
        try queue.write(copyingFrom: kept?.storage, to: &output)
        try output.write(.otherFiles, checked: otherFiles) { $0.write(file: $1) }
        try output.write(.folders, checked: folders) { $0.write(folder: $1) }
        try output.open(.coverage, isObject: true)
        try sets.write(inOrderOf: keys, to: &output)
        for section in try sets.sections(inOrderOf: keys) + files.sections(setNumbers: setNumbers) {
          try output.write(section)
        }
      }
    }
    shared.withValue { swap(&$0, &output) }
    let sections = sorted.withValue { $0 }
    try sections?.write(to: &output)
    try output.finish(fontCount: sections?.rowCount ?? 0)
  }
}
