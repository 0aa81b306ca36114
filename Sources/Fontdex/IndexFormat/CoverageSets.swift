import FontdexSupport

/// The distinct coverage sets of an index that is being written. Threads share it.
struct CoverageSets {
  /// Each set's element; empty while it is being encoded, or if the old index has it.
  private let elements: Locked<[UInt64: [UInt8]]> = Locked([:])
  private let previous: IndexFile?
  private let previousRanges: [UInt64: Range<Int>]

  init(copyingFrom previous: IndexFile?) throws {
    self.previous = previous
    previousRanges = try previous?.coverageRanges() ?? [:]
  }

  func add(from batch: RecordBatch) {
    for (key, coverage) in batch.sets {
      let isNew = elements.withValue { elements in
        guard elements[key] == nil else { return false }
        elements[key] = []
        return true
      }
      guard isNew, let coverage, previousRanges[key] == nil else { continue }
      let element = [UInt8](capacity: 24 + 14 * coverage.ranges.count) { element in
        element.write(",\n\"")
        element.write(hex: key, digits: 16)
        element.write("\":\"")
        element.write(coverage: coverage)
        element.write("\"")
      }
      elements.withValue { $0[key] = element }
    }
  }

  /// Gives the elements in order of their keys, some of them several at once.
  func forEachElement(_ body: ([UInt8]) throws -> Void) throws {
    let elements = elements.withValue { $0 }
    var run: Range<Int> = 0..<0
    func copyRun() throws {
      if let previous, !run.isEmpty { try body(try previous.storage.read(run)) }
      run = 0..<0
    }
    for key in elements.keys.sorted() {
      if let range = previousRanges[key] {
        if range.lowerBound != run.upperBound || run.count > 1 << 15 { try copyRun() }
        run = (run.isEmpty ? range.lowerBound : run.lowerBound)..<range.upperBound
      } else {
        guard let element = elements[key], !element.isEmpty else { throw MalformedIndex() }
        try copyRun()
        try body(element)
      }
    }
    try copyRun()
  }
}
