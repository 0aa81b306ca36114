import FontdexSupport

/// The distinct coverage sets of an index that is being written. Threads share it.
struct CoverageSets: Sendable {
  private struct Encoded {
    let element: [UInt8]
    let pages: CharacterPages
  }

  /// The length of what stands before a set's quoted ranges: the separator, its key and a colon.
  private static var keyLength: Int { 21 }

  /// The value is `nil` while a set is being encoded, or if the old index has it.
  private let sets: Locked<[UInt64: Encoded?]> = Locked([:])
  private let previous: IndexFile?
  private let previousRanges: [UInt64: Range<Int>]

  /// - Parameter previous: An index whose checksum has been checked.
  /// - Throws: If its sets can't be found.
  init(copyingFrom previous: IndexFile?) throws {
    self.previous = previous
    var ranges: [UInt64: Range<Int>] = [:]
    try previous?.forEachCoverageSet { key, _, range in ranges[key] = range }
    previousRanges = ranges
  }

  /// The keys in rising order, which numbers the sets.
  var keys: [UInt64] { sets.withValue { $0.keys.sorted() } }

  /// Notes that a record uses a set. Without `coverage`, the set must be in the old index.
  func add(key: UInt64, coverage: CharacterCoverage?) {
    let isNew = sets.withValue { sets in
      guard sets.index(forKey: key) == nil else { return false }
      sets[key] = .some(nil)
      return true
    }
    guard isNew, let coverage, previousRanges[key] == nil else { return }
    let element = [UInt8](capacity: 24 + 14 * coverage.ranges.count) { element in
      element.write(",\n\"")
      element.write(hex: key, digits: 16)
      element.write("\":\"")
      element.write(coverage: coverage)
      element.write("\"")
    }
    let encoded = Encoded(element: element, pages: CharacterPages(coverage.ranges, usesSpans: true))
    sets.withValue { $0[key] = encoded }
  }

  /// Gives the elements in order of their keys, some of them several at once.
  func forEachElement(inOrderOf keys: [UInt64], _ body: ([UInt8]) throws -> Void) throws {
    let sets = sets.withValue { $0 }
    var run: Range<Int> = 0..<0
    func copyRun() throws {
      if let previous, !run.isEmpty { try body(try previous.storage.read(run)) }
      run = 0..<0
    }
    for key in keys {
      if let range = previousRanges[key] {
        if range.lowerBound != run.upperBound || run.count > 1 << 15 { try copyRun() }
        run = (run.isEmpty ? range.lowerBound : run.lowerBound)..<range.upperBound
      } else {
        guard let encoded = sets[key] ?? nil else { throw MalformedIndex() }
        try copyRun()
        try body(encoded.element)
      }
    }
    try copyRun()
  }

  /// The search sections about the sets, which are copied if the old index has just these sets.
  func sections(inOrderOf keys: [UInt64]) throws -> [BlockSection] {
    let sets = sets.withValue { $0 }
    var places: [UInt32] = []
    var offset = 0
    for key in keys {
      guard let length = previousRanges[key]?.count ?? sets[key]??.element.count,
        length > Self.keyLength
      else { throw MalformedIndex() }
      places += [
        UInt32(key >> 32), UInt32(truncatingIfNeeded: key),
        UInt32(clamping: offset + Self.keyLength), UInt32(clamping: length - Self.keyLength),
      ]
      offset += length
    }
    let table = BlockSection(.setPlaces, fieldCount: 4, values: places)

    if let previous, !previous.isFormat1, previous.header.reader <= FontReader.revision,
      keys.count == previousRanges.count, keys.allSatisfy({ previousRanges[$0] != nil })
    {
      return try [table]
        + PageTable.sectionNames.map { try BlockSection(copying: $0, of: previous) }
    }
    var pages = sets.compactMapValues { $0?.pages }
    try previous?.forEachCoverageSet { key, line, _ in
      guard sets.index(forKey: key) != nil else { return }
      pages[key] = CharacterPages(try line.coverage().ranges, usesSpans: true)
    }
    return [table] + PageTable.sections(for: keys.compactMap { pages[$0] })
  }
}

extension BlockSection {
  fileprivate init(copying name: SectionName, of file: IndexFile) throws {
    let section = try file.header.section(name)
    let blocks = try Blocks(section, in: file.storage)
    var text: [UInt8] = []
    try blocks.read(0..<blocks.count, into: &text)
    text.removeLast(text.count - blocks.count)
    self.init(name: name, text: text, widths: section.widths)
  }
}
