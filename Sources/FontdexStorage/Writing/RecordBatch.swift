import FontdexModel
import FontdexSupport

/// A run of files on their way into an index, made by one thread: the records' bytes, and beside
/// them the typed values from which the search sections are built.
package struct RecordBatch: Sendable {
  package enum File {
    /// A file that was read. Its faces, and the keys of their sets, are the next so many.
    case read(state: UInt64, faceCount: Int, setCount: Int, records: Range<Int>)
    /// The file with this number in the old index, whose records stay as they are.
    case kept(Int)
  }

  package private(set) var files: [File] = []
  package private(set) var faces: [FaceValue] = []
  private(set) var setKeys: [UInt64] = []
  /// Elements of the section of fonts.
  package private(set) var records: [UInt8] = []
  /// For each font of `faces`, where its record's parts lie.
  private(set) var layouts: [RecordLayout] = []
  /// The files that gave no font, and are reported or to be tried again.
  package var otherFiles: [OtherFile] = []
  private let sets: CoverageSets
  private let expectedCount: Int

  /// - Parameters:
  ///   - count: About how many files will come.
  ///   - sets: Is given the sets that the records use.
  package init(expecting count: Int, sets: CoverageSets) {
    self.sets = sets
    expectedCount = count
    files.reserveCapacity(count)
  }

  /// - Parameters:
  ///   - fileFaces: The faces of one file; at least one.
  ///   - stamp: What the records say of the file.
  ///   - isCurrent: False if the faces weren't read just now, so that the next refresh must do so.
  package mutating func add(_ fileFaces: [FaceValue], stamp: Stamp, isCurrent: Bool = true) {
    if faces.isEmpty {
      records.reserveCapacity(expectedCount * 1400)
      faces.reserveCapacity(expectedCount)
      layouts.reserveCapacity(expectedCount)
      setKeys.reserveCapacity(expectedCount)
    }
    let start = records.count
    let firstSet = setKeys.count
    var writer = JSONWriter(capacity: 2000)
    for face in fileFaces {
      use(face.coverage, key: face.coverageKey)
      let extras = face.extras.sets.map { role, characters in
        let key = characters.key
        use(characters, key: key)
        return ExtraSet(role: role, key: key)
      }
      // Through the buffer, each descriptor is borrowed and not copied.
      face.fonts.withUnsafeBufferPointer { fonts in
        for index in fonts.indices {
          var layout = writer.write(
            record: fonts[index], stamp: stamp, coverageKey: face.coverageKey, extraSets: extras)
          layout.base = start
          layouts.append(layout)
        }
      }
      faces.append(face)
    }
    writer.withBytes { records.append(contentsOf: $0) }
    files.append(
      .read(
        state: isCurrent ? stamp.state : 0, faceCount: fileFaces.count,
        setCount: setKeys.count - firstSet, records: start..<records.count))
  }

  /// Keeps a file of the old index.
  package mutating func keep(_ file: Int) { files.append(.kept(file)) }

  private mutating func use(_ coverage: CharacterCoverage, key: UInt64) {
    if setKeys.last != key { sets.add(coverage, key: key) }
    setKeys.append(key)
  }
}
