import FontdexModel
import FontdexSupport

/// An array of ranges would have the runtime search for a conformance, which slows each lookup.
private struct Place {
  let start: Int
  let end: Int
}

extension Snapshot {
  /// Records this close to each other are read together, with the bytes between them.
  private static var bridgedGap: Int { 2048 }

  package func records(at rows: RowList) throws -> [IndexRecord] {
    var records: [IndexRecord] = []
    records.reserveCapacity(rows.count)
    try forEachRecord(at: rows) { records.append($0) }
    return records
  }

  /// Verifies and decodes the records of some distinct rows, in the rows' order.
  package func forEachRecord(at rows: RowList, _ body: (IndexRecord) throws -> Void) throws {
    var last = LastRecord()
    try forEachLine(at: rows) { line in
      var record = try line.record(after: &last)
      if header.isRelative { record.font.path = absolute(record.font.path) }
      if record.stamp != .missing { record.font.origin = .file(record.stamp) }
      try body(record)
    }
  }

  /// The same, with only the keys that a table of fonts shows.
  package func forEachHeadline(at rows: RowList, _ body: (FontDescriptor) throws -> Void) throws {
    try forEachLine(at: rows) { line in
      var font = try line.headline()
      if header.isRelative { font.path = absolute(font.path) }
      try body(font)
    }
  }

  /// Fails if reading these rows' records would find damage.
  package func verifyRecords(at rows: RowList) throws { try forEachLine(at: rows) { _ in } }

  /// Verifies some rows' records, and returns the paths of those whose files have changed or are gone.
  /// `body` gets each record's headline on the way.
  package func stalePaths(at rows: RowList, _ body: ((FontDescriptor) throws -> Void)? = nil) throws
    -> [String]
  {
    var paths: [String] = []
    var reader = StatusReader()
    try forEachLine(at: rows) { line in
      let file = try line.otherFile()
      let path = absolute(file.path)
      let status = path.withBytes { reader.status(ofPath: $0) } ?? FileStatus(holding: path)
      if file.stamp.likeness(to: status) == .different { paths.append(path) }
      try body?(line.restOfHeadline(path: path))
    }
    return paths
  }

  /// The rows whose files aren't there.
  package func rowsOutOfReach() throws -> BitSet {
    let files = try FileTable(of: self)
    let isAbsent = (0..<files.count).map { FileStatus(path: absolute(files.path(of: $0))) == nil }
    var rows = BitSet(below: count)
    var places = try table(.places, fieldCount: 2)
    var file = 0
    try places.forEachValue(at: allRows) { row, offset in
      file = try files.file(at: offset, near: file)
      if isAbsent[file] { rows.insert(row) }
    }
    return rows
  }

  /// Fails if the newer keys of any of some rows are unknown.
  package func requireNewerKeys(at rows: RowList) throws {
    guard header.hasOlderRecords else { return }
    try forEachRecord(at: rows) { record in
      guard record.font.lacksNewerKeys else { return }
      throw FontdexError(
        .olderIndex,
        "an earlier fontdex indexed \(record.font.path), so its category, makers, licence, scripts and measures are unknown",
        remedy: .refreshIndex)
    }
  }

  package func forEachLine(at rows: RowList, _ body: (inout LineScanner) throws -> Void) throws {
    guard !rows.isEmpty else { return }
    let section = try header.section(.fonts).range
    var table = try table(.places, fieldCount: 2)
    var unread = section.count
    var places: [Place] = []
    var size = 0
    var buffer: [UInt8] = []
    for position in rows.indices {
      let start = try section.lowerBound + table.value(at: rows[position])
      let length = try table.value(at: rows[position], field: 1)
      // Distinct rows have distinct records, so together they can't be longer than their section.
      unread -= length
      guard start + length <= section.upperBound, unread >= 0 else { throw MalformedIndex() }
      places.append(Place(start: start, end: start + length))
      size += length
      guard size > 24_000 || position == rows.count - 1 else { continue }
      for place in try read(places, into: &buffer) {
        var line = LineScanner(buffer, in: place.start..<place.end)
        try line.verifyRecord()
        try body(&line)
      }
      places.removeAll(keepingCapacity: true)
      size = 0
    }
  }

  /// Reads some parts of the file with few calls, and returns where each lies in the buffer. A
  /// family's records are mostly neighbours, though in the order of their files' names.
  private func read(_ places: [Place], into buffer: inout [UInt8]) throws -> [Place] {
    var order: [Int] = []
    for index in places.indices {
      let start = places[index].start
      order.insert(index, at: partitionPoint(order.count) { places[order[$0]].start > start })
    }
    var inBuffer = places
    var filled = 0
    var first = 0
    while first < order.count {
      let start = places[order[first]].start
      var end = start
      while first < order.count, places[order[first]].start <= end + Self.bridgedGap {
        let place = places[order[first]]
        inBuffer[order[first]] = Place(
          start: filled + place.start - start, end: filled + place.end - start)
        end = max(end, place.end)
        first += 1
      }
      try storage.read(start..<end, into: &buffer, at: filled)
      filled += end - start
    }
    return inBuffer
  }
}
