import FontdexModel
import FontdexSupport

/// The coverage sets that an index which is being written can use: those of the old index, and
/// those of the files that were read. Threads share it, and each encodes the sets that it adds.
package struct CoverageSets: Sendable {
  private struct Encoded {
    let element: [UInt8]
    let pages: CharacterPages
  }

  private struct Added {
    var numbers: HashNumbering = HashNumbering()
    /// An entry is `nil` while its set is being encoded.
    var sets: [Encoded?] = []

    subscript(key: UInt64) -> Encoded? { numbers.number(of: key).flatMap { sets[$0] } }
  }

  private let added: Locked<Added> = Locked(Added())
  private let old: Snapshot?
  private var oldNumbers: HashNumbering = HashNumbering()
  private var oldElements: [Range<Int>] = []

  package init(continuing old: Snapshot?) throws {
    self.old = old
    guard let old else { return }
    var places = try SetPlaces(of: old)
    for set in 0..<places.count {
      guard oldNumbers.add(try places.key(of: set)) == set else { throw MalformedIndex() }
      oldElements.append(try places.element(of: set))
    }
  }

  package func add(_ coverage: CharacterCoverage, key: UInt64) {
    guard oldNumbers.number(of: key) == nil else { return }
    let newNumber: Int? = added.withValue { added in
      guard added.numbers.add(key) == added.sets.count else { return nil }
      added.sets.append(nil)
      return added.sets.count - 1
    }
    guard let newNumber else { return }
    let element = [UInt8](capacity: 24 + 14 * coverage.ranges.count) { element in
      element.write(",\n\"")
      element.write(hex: key, digits: 16)
      element.write("\":\"")
      element.write(coverage: coverage)
      element.write("\"")
    }
    let encoded = Encoded(element: element, pages: CharacterPages(coverage.ranges, usesSpans: true))
    added.withValue { $0.sets[newNumber] = encoded }
  }

  package func write(inOrderOf keys: [UInt64], to output: inout IndexOutput) throws {
    let added = added.withValue { $0 }
    for key in keys {
      if let old, let number = oldNumbers.number(of: key) {
        try output.copy(elements: oldElements[number], from: old.storage)
      } else {
        try added[key]?.element.withUnsafeBufferPointer { try output.append(elements: $0) }
      }
    }
  }

  /// The search sections about some sets, which are copied if the old index has just those.
  package func sections(inOrderOf keys: [UInt64]) throws -> [BlockSection] {
    let added = added.withValue { $0 }
    var places: [UInt32] = []
    var offset = 0
    for key in keys {
      guard
        let length = added[key]?.element.count
          ?? oldNumbers.number(of: key).map({ oldElements[$0].count })
      else { throw MalformedIndex() }
      places.append(UInt32(key >> 32))
      places.append(UInt32(truncatingIfNeeded: key))
      places.append(UInt32(clamping: offset + SetPlaces.keyLength))
      places.append(UInt32(clamping: length - SetPlaces.keyLength))
      offset += length
    }
    let table = BlockSection(.setPlaces, fieldCount: 4, values: places)

    if let old, added.sets.isEmpty, keys.count == oldNumbers.count {
      return try [table] + PageTable.sectionNames.map { try BlockSection(copying: $0, of: old) }
    }
    let oldSets = try old?.pages().allSets() ?? []
    let pages = keys.compactMap { key in
      added[key]?.pages ?? oldNumbers.number(of: key).map { oldSets[$0] }
    }
    return [table] + PageTable.sections(for: pages)
  }
}

extension BlockSection {
  fileprivate init(copying name: SectionName, of snapshot: Snapshot) throws {
    let section = try snapshot.header.section(name)
    let blocks = try Blocks(section, in: snapshot.storage)
    var text: [UInt8] = []
    try blocks.read(0..<blocks.count, into: &text)
    text.removeLast(text.count - blocks.count)
    self.init(name: name, text: text, widths: section.widths)
  }
}
