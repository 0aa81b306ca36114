import FontdexModel
import FontdexSupport

/// A run of files on their way into an index, made by one thread: the records' bytes, and beside
/// them all that the search sections need. Both come from a face's value, which is then let go.
package struct RecordBatch: ~Copyable {
  package enum File {
    /// A file that was read. Its fonts, and the keys of their sets, are the next so many.
    case read(state: UInt64, fontCount: Int, setCount: Int, records: Range<Int>)
    /// The file with this number in the old index, whose records stay as they are.
    case kept(Int)
  }

  struct Font {
    let layout: RecordLayout
    let characterCount: Int
    let glyphCount: Int?
    let coverageKey: UInt64
    let designer: String?
  }

  package private(set) var files: [File] = []
  /// Those of the files that were read.
  private(set) var paths: ByteStrings = ByteStrings()
  private(set) var setKeys: [UInt64] = []
  private(set) var fonts: [Font] = []
  private(set) var names: NameColumns = NameColumns()
  private(set) var sortKeys: ByteStrings = ByteStrings()
  /// Elements of the section of fonts.
  private(set) var records: JSONWriter
  /// The files that gave no font, and are reported or to be tried again.
  package var otherFiles: [OtherFile] = []
  private let sets: CoverageSets

  /// - Parameters:
  ///   - count: About how many files will come.
  ///   - sets: Is given the sets that the records use.
  package init(expecting count: Int, sets: CoverageSets) {
    self.sets = sets
    records = JSONWriter(capacity: count * 1400)
    paths.reserveCapacity(count, ofLength: 160)
    fonts.reserveCapacity(count)
    names.reserveCapacity(count)
    sortKeys.reserveCapacity(count, ofLength: 224)
    setKeys.reserveCapacity(count)
    files.reserveCapacity(count)
  }

  /// - Parameters:
  ///   - fileFaces: The faces of one file; at least one.
  ///   - stamp: What the records say of the file.
  ///   - isCurrent: False if the faces weren't read just now, so that the next refresh must do so.
  ///   - memory: What other fonts' names came to.
  package mutating func add(
    _ fileFaces: [FaceValue], stamp: Stamp, isCurrent: Bool = true, cache: inout WritingCache
  ) {
    let firstFont = fonts.count
    let start = records.count
    let firstSet = setKeys.count
    for face in fileFaces {
      use(face.coverage, key: face.coverageKey)
      let extras = face.extras.sets.map { role, characters in
        let key = characters.key
        use(characters, key: key)
        return ExtraSet(role: role, key: key)
      }
      // Without `inout`, the compiler copies the whole descriptor out of its face.
      func write(_ font: inout FontDescriptor) {
        let layout = records.write(
          record: font, stamp: stamp, coverageKey: face.coverageKey, extraSets: extras)
        fonts.append(
          Font(
            layout: layout, characterCount: font.characterCount, glyphCount: font.glyphCount,
            coverageKey: face.coverageKey, designer: font.designer))
        names.add(font, cache: &cache.names)
        cache.sortKeys.appendKey(of: font, to: &sortKeys.bytes)
        sortKeys.close()
      }
      write(&face.font)
      for index in face.instances.indices { write(&face.instances[index]) }
    }
    fileFaces[0].font.path.withBytes { paths.append($0) }
    files.append(
      .read(
        state: isCurrent ? stamp.state : 0, fontCount: fonts.count - firstFont,
        setCount: setKeys.count - firstSet, records: start..<records.count))
  }

  /// Keeps a file of the old index.
  package mutating func keep(_ file: Int) { files.append(.kept(file)) }

  private mutating func use(_ coverage: CharacterCoverage, key: UInt64) {
    if setKeys.last != key { sets.add(coverage, key: key) }
    setKeys.append(key)
  }
}

/// Caches the names and sort keys that consecutive fonts share. Each worker has its own.
package struct WritingCache {
  fileprivate var names: NameColumns.Cache = NameColumns.Cache()
  fileprivate var sortKeys: SortKeyMaker = SortKeyMaker()

  package init() {}
}
