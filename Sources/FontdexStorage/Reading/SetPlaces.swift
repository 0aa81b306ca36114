import FontdexModel
import FontdexSupport

/// Finds an index's coverage sets, which are numbered in the order of their keys.
struct SetPlaces {
  /// The length of what stands before a set's quoted ranges: the separator, its key and a colon.
  static var keyLength: Int { 21 }

  private let storage: IndexStorage
  private let section: Range<Int>
  private var table: NumberTable

  init(of snapshot: Snapshot) throws {
    storage = snapshot.storage
    section = try snapshot.header.section(.coverage).range
    table = try NumberTable(.setPlaces, of: snapshot, fieldCount: 4)
  }

  var count: Int { table.count }

  mutating func key(of set: Int) throws -> UInt64 {
    try UInt64(table.value(at: set, field: 0)) << 32 | UInt64(table.value(at: set, field: 1))
  }

  /// Where the set's element lies in the file, with its separator.
  mutating func element(of set: Int) throws -> Range<Int> {
    let ranges = try section.lowerBound + table.value(at: set, field: 2)
    let end = try ranges + table.value(at: set, field: 3)
    guard ranges - Self.keyLength >= section.lowerBound, end <= section.upperBound else {
      throw MalformedIndex()
    }
    return ranges - Self.keyLength..<end
  }

  /// A set's key is the hash of its content, and so its check.
  mutating func coverage(of set: Int) throws -> CharacterCoverage {
    let bytes = try storage.read(try element(of: set).dropFirst(Self.keyLength))
    var line = LineScanner(bytes, in: bytes.indices)
    let coverage = try line.coverage()
    guard coverage.key == (try key(of: set)) else { throw MalformedIndex() }
    return coverage
  }
}

extension Snapshot {
  package func coverageSets(withKeys keys: Set<UInt64>) throws -> [UInt64: CharacterCoverage] {
    var places = try SetPlaces(of: self)
    var sets: [UInt64: CharacterCoverage] = [:]
    // Bisecting for each of many keys would read the table's blocks again and again.
    let numbers =
      keys.count > 64
      ? try (0..<places.count).filter { keys.contains(try places.key(of: $0)) }
      : try keys.map { key in try partitionPoint(places.count) { try places.key(of: $0) >= key } }
    for number in numbers { sets[try places.key(of: number)] = try places.coverage(of: number) }
    guard keys.allSatisfy({ sets[$0] != nil }) else { throw MalformedIndex() }
    return sets
  }
}
