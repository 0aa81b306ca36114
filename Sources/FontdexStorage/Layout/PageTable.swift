import FontdexModel
import FontdexSupport

/// Finds the coverage sets that have some characters, without reading any set.
///
/// For each page of 256 characters it lists the sets that touch the page, and which of the page's
/// distinct patterns each has. Long runs of whole pages are listed apart, as spans.
package struct PageTable {
  /// What the sets have of one page.
  package struct Page: Sendable {
    fileprivate let sets: [UInt32]
    /// For each set, its position in `patterns`.
    fileprivate let patternNumbers: [UInt32]
    fileprivate let patterns: [PagePattern]
    /// The sets that have the whole page through a span.
    fileprivate let spanning: BitSet

    package var byteCount: Int { 8 * sets.count + 32 * patterns.count + spanning.byteCount }

    /// The sets that have all of some of the page's characters.
    package func sets(covering wanted: PagePattern) -> BitSet {
      let isEnough = patterns.map { $0.contains(wanted) }
      var able = spanning
      for index in sets.indices where isEnough[Int(patternNumbers[index])] {
        able.insert(Int(sets[index]))
      }
      return able
    }

    /// Adds to each set's count how many of some of the page's characters it has.
    package func count(_ wanted: PagePattern, in counts: inout [Int32]) {
      let shared = patterns.map { $0.count(among: wanted) }
      for index in sets.indices { counts[Int(sets[index])] &+= shared[Int(patternNumbers[index])] }
      spanning.forEachMember { counts[$0] &+= wanted.count(among: wanted) }
    }
  }

  static var sectionNames: [SectionName] { [.pageEntries, .pagePatterns, .pageSpans] }

  package let setCount: Int
  private let entries: NumberTable
  private let patterns: NumberTable
  private var spans: [(set: Int, pages: Range<Int>)] = []

  package var byteCount: Int { 500 + 24 * spans.count }

  package init(of snapshot: Snapshot) throws {
    setCount = try NumberTable(.setPlaces, of: snapshot, fieldCount: 4).count
    entries = try NumberTable(.pageEntries, of: snapshot, fieldCount: 3)
    patterns = try NumberTable(.pagePatterns, of: snapshot, fieldCount: 8)
    var table = try NumberTable(.pageSpans, of: snapshot, fieldCount: 3)
    for row in 0..<table.count {
      let set = try table.value(at: row)
      let first = try table.value(at: row, field: 1)
      guard set < setCount else { throw MalformedIndex() }
      spans.append((set, first..<first + (try table.value(at: row, field: 2))))
    }
  }

  package func page(_ number: Int) throws -> Page {
    var entries = entries
    var patterns = patterns
    let rows = RowList(try entries.rows(startingWith: number))
    let sets = try entries.values(at: rows, field: 1, below: setCount)
    var numbers = try entries.values(at: rows, field: 2, below: patterns.count)
    // A page's patterns stand together, in the order of their first use.
    let first = numbers.first ?? 0
    var patternCount: UInt32 = 0
    for index in numbers.indices {
      numbers[index] &-= first
      guard numbers[index] <= patternCount else { throw MalformedIndex() }
      if numbers[index] == patternCount { patternCount += 1 }
    }
    let found = try Self.patterns(Int(first)..<Int(first + patternCount), in: &patterns)
    var spanning = BitSet(below: setCount)
    for span in spans where span.pages.contains(number) { spanning.insert(span.set) }
    return Page(sets: sets, patternNumbers: numbers, patterns: found, spanning: spanning)
  }

  /// Every set, in the order of their numbers.
  func allSets() throws -> [CharacterPages] {
    var entries = entries
    var table = patterns
    let patterns = try Self.patterns(0..<table.count, in: &table)
    let values = try entries.allValues()
    var sets = [CharacterPages](repeating: CharacterPages([], usesSpans: true), count: setCount)
    for start in stride(from: 0, to: values.count, by: 3) {
      let (page, set, pattern) = (
        Int(values[start]), Int(values[start + 1]), Int(values[start + 2])
      )
      guard page < 0x1100, set < setCount, pattern < patterns.count else { throw MalformedIndex() }
      sets[set].pages.append((page, patterns[pattern]))
    }
    for span in spans {
      guard span.pages.upperBound <= 0x1100 else { throw MalformedIndex() }
      sets[span.set].spans.append(span.pages)
    }
    return sets
  }

  private static func patterns(_ rows: Range<Int>, in table: inout NumberTable) throws
    -> [PagePattern]
  {
    let halves = try table.allValues(of: rows)
    return (0..<rows.count).map { row in
      var pattern = PagePattern()
      for word in 0..<4 {
        pattern.words[word] =
          UInt64(halves[8 * row + 2 * word + 1]) << 32 | UInt64(halves[8 * row + 2 * word])
      }
      return pattern
    }
  }

  /// The sections for some sets, which are numbered by their order.
  package static func sections(for sets: [CharacterPages]) -> [BlockSection] {
    var starts = [Int](repeating: 0, count: 0x1101)
    for set in sets {
      for (page, _) in set.pages { starts[page + 1] += 1 }
    }
    for page in 1..<starts.count { starts[page] += starts[page - 1] }
    var byPage = [(set: UInt32, position: UInt32)](repeating: (0, 0), count: starts[0x1100])
    var spans: [UInt32] = []
    for (number, set) in sets.enumerated() {
      for position in set.pages.indices {
        byPage[starts[set.pages[position].page]] = (UInt32(number), UInt32(position))
        starts[set.pages[position].page] += 1
      }
      for span in set.spans {
        spans += [UInt32(number), UInt32(span.lowerBound), UInt32(span.count)]
      }
    }

    var entries: [UInt32] = []
    entries.reserveCapacity(3 * byPage.count)
    var patterns: [UInt32] = []
    var numbers = HashNumbering()
    for (set, position) in byPage {
      let (page, pattern) = sets[Int(set)].pages[Int(position)]
      let hash = withUnsafeBytes(of: pattern.words) { ContentHash.of($0, pairedWith: page) }
      let number = numbers.add(hash)
      entries.append(UInt32(page))
      entries.append(set)
      entries.append(UInt32(number))
      guard 8 * number == patterns.count else { continue }
      for word in 0..<4 {
        patterns.append(UInt32(truncatingIfNeeded: pattern.words[word]))
        patterns.append(UInt32(pattern.words[word] >> 32))
      }
    }
    return [
      BlockSection(.pageEntries, fieldCount: 3, values: entries),
      BlockSection(.pagePatterns, fieldCount: 8, values: patterns),
      BlockSection(.pageSpans, fieldCount: 3, values: spans),
    ]
  }
}
