import FontdexModel
import FontdexStorage
import FontdexSupport

/// Finds the coverage sets that can set a text, or support a language.
struct SetFinder {
  private let pages: PageTable
  private let cache: SearchCache

  init(in snapshot: Snapshot, cache: SearchCache) throws {
    self.cache = cache
    pages = try cache.value(for: .pageTable, size: \.byteCount, orElse: snapshot.pages)
  }

  var setCount: Int { pages.setCount }

  func sets(supporting language: FontLanguage) throws -> BitSet {
    try sets(covering: language.letters.ranges)
  }

  /// For each set, how many of some characters it has.
  func counts(of characters: CharacterPages) throws -> [Int32] {
    var counts = [Int32](repeating: 0, count: setCount)
    for (number, wanted) in characters.pages { try page(number).count(wanted, in: &counts) }
    return counts
  }

  func sets(covering text: TextRequirement) throws -> BitSet {
    let plain = text.clusters.compactMap(\.soleScalar).map(\.value).sorted()
    var found = try sets(covering: plain.map { $0...$0 })
    for cluster in text.clusters where cluster.soleScalar == nil && !found.isEmpty {
      found.formIntersection(try sets(covering: cluster))
    }
    return found
  }

  /// The same rule as `ClusterRequirement.isCovered(by:)`, for all sets at once.
  func sets(covering cluster: ClusterRequirement) throws -> BitSet {
    if let scalar = cluster.soleScalar { return try sets(having: [scalar]) }
    var found = BitSet(below: setCount, isFull: true)
    for (scalar, parts) in cluster.composed {
      var either = try sets(having: [scalar])
      either.formUnion(try sets(having: parts))
      found.formIntersection(either)
    }
    if cluster.scalars.count <= cluster.composed.count {
      found.formUnion(try sets(having: cluster.scalars))
    }
    return found
  }

  private func sets(having scalars: [Unicode.Scalar]) throws -> BitSet {
    var found = BitSet(below: setCount, isFull: true)
    for scalar in scalars {
      // Letters and marks come back in many clusters.
      let able = try cache.value(for: .sets(having: scalar), size: \.byteCount) {
        try sets(covering: [scalar.value...scalar.value])
      }
      found.formIntersection(able)
    }
    return found
  }

  /// The sets that have every character of some sorted, disjoint ranges.
  func sets(covering ranges: [ClosedRange<UInt32>]) throws -> BitSet {
    var found = BitSet(below: setCount, isFull: true)
    // Few sets have the higher pages, so trying those first often ends the search early.
    for (number, wanted) in CharacterPages(ranges, usesSpans: false).pages.reversed()
    where !found.isEmpty {
      found.formIntersection(try page(number).sets(covering: wanted))
    }
    return found
  }

  private func page(_ number: Int) throws -> PageTable.Page {
    try cache.value(for: .page(number), size: \.byteCount) { try pages.page(number) }
  }
}
