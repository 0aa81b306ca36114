import FontdexSupport

/// Finds the coverage sets that can set a text, or support a language.
struct SetFinder {
  private var pages: PageTable
  /// Letters and marks come back in many clusters.
  private var known: [Unicode.Scalar: BitSet] = [:]

  init(in catalog: Catalog) throws { pages = try catalog.pages() }

  var setCount: Int { pages.setCount }

  mutating func sets(supporting language: FontLanguage) throws -> BitSet {
    try pages.sets(covering: language.letters.ranges)
  }

  /// Arabic and Hebrew are mostly written without their vowel marks, which many fonts lack.
  mutating func sets(withEverydayLettersOf language: FontLanguage) throws -> BitSet {
    let marks = CharacterCoverage(ranges: [0x591...0x5C7, 0x64B...0x65F, 0x670...0x670])
    return try pages.sets(covering: language.letters.subtracting(marks).ranges)
  }

  /// For each set, how many of some characters it has.
  mutating func counts(of characters: CharacterPages) throws -> [Int32] {
    try pages.counts(of: characters)
  }

  mutating func sets(setting text: TextRequirement) throws -> BitSet {
    let plain = text.clusters.compactMap(\.soleScalar).map(\.value).sorted()
    var found = try pages.sets(covering: plain.map { $0...$0 })
    for cluster in text.clusters where cluster.soleScalar == nil && !found.isEmpty {
      found.formIntersection(try sets(setting: cluster))
    }
    return found
  }

  /// The same rule as `ClusterRequirement.isCovered(by:)`, for all sets at once.
  mutating func sets(setting cluster: ClusterRequirement) throws -> BitSet {
    if let scalar = cluster.soleScalar { return try sets(having: [scalar]) }
    var found = BitSet(below: setCount, isFull: true)
    for (scalar, parts) in cluster.composed {
      var either = try sets(having: [scalar])
      either.formUnion(try sets(having: parts))
      found.formIntersection(either)
    }
    if cluster.typed.count <= cluster.composed.count {
      found.formUnion(try sets(having: cluster.typed))
    }
    return found
  }

  private mutating func sets(having scalars: [Unicode.Scalar]) throws -> BitSet {
    var found = BitSet(below: setCount, isFull: true)
    for scalar in scalars {
      let able = try known[scalar] ?? pages.sets(covering: [scalar.value...scalar.value])
      if known.count < 1024 { known[scalar] = able }
      found.formIntersection(able)
    }
    return found
  }
}
