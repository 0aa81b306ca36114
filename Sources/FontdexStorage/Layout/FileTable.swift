import FontdexSupport

/// The files that gave fonts, in the order of their records. With it a refresh compares and copies
/// files without reading any record.
package struct FileTable: Sendable {
  private static var fieldCount: Int { 5 }

  /// As the records spell them.
  package private(set) var paths: ByteStrings = ByteStrings()
  /// Each file's `Stamp.state`. It is 0 if the file must be read again whatever its status.
  package private(set) var states: [UInt64] = []
  /// The keys of the sets that the files' records use, one file's after another's.
  private(set) var setKeys: [UInt64] = []
  private var setBounds: [Int] = [0]
  /// Where each file's records start in their section, and where the last ones end.
  private var recordBounds: [Int] = [0]

  package var count: Int { states.count }

  package init() {}

  /// An empty table with room for about as much as another holds, since growing would move it all.
  init(asLargeAs other: FileTable) {
    let room = other.count + other.count / 16
    paths.reserveCapacity(room, ofLength: other.paths.bytes.count / max(other.count, 1) + 1)
    states.reserveCapacity(room)
    setKeys.reserveCapacity(room)
    setBounds.reserveCapacity(room)
    recordBounds.reserveCapacity(room)
  }

  package init(of snapshot: Snapshot) throws {
    var table = try NumberTable(.files, of: snapshot, fieldCount: Self.fieldCount)
    let values = try table.allValues()
    var places = try SetPlaces(of: snapshot)
    let keys = try (0..<places.count).map { try places.key(of: $0) }
    var sets = try NumberTable(.fileSets, of: snapshot, fieldCount: 1)
    setKeys = try sets.values(at: RowList(0..<sets.count), below: keys.count).map { keys[Int($0)] }

    let fontsLength = try snapshot.header.section(.fonts).range.count
    var path: [UInt8] = []
    try snapshot.texts(.filePaths).forEachText { file, ending in
      guard file < table.count else { throw MalformedIndex() }
      let row = file * Self.fieldCount
      let shared = Int(values[row])
      // Each record holds its path, so the paths together are shorter than the records.
      guard shared <= path.count, paths.bytes.count < fontsLength else { throw MalformedIndex() }
      path.removeLast(path.count - shared)
      TextColumn.withUnescaped(ending) { path.append(contentsOf: $0) }
      paths.bytes += path
      paths.close()
      states.append(UInt64(values[row + 1]) << 32 | UInt64(values[row + 2]))
      recordBounds.append(recordBounds[file] + Int(values[row + 3]))
      setBounds.append(setBounds[file] + Int(values[row + 4]))
    }
    guard count == table.count, recordBounds[count] == fontsLength,
      setBounds[count] == setKeys.count
    else { throw MalformedIndex() }
  }

  package func path(of file: Int) -> String {
    paths.withString(at: file) { String(decoding: $0, as: UTF8.self) }
  }

  /// Where a file's records lie in their section, each with its separator.
  package func records(of file: Int) -> Range<Int> { recordBounds[file]..<recordBounds[file + 1] }

  /// The file whose records include an offset, which is tried first at another file.
  package func file(at offset: Int, near other: Int) throws(MalformedIndex) -> Int {
    guard offset < recordBounds[count] else { throw MalformedIndex() }
    return records(of: other).contains(offset)
      ? other : partitionPoint(count) { recordBounds[$0 + 1] > offset }
  }

  /// The length of all records so far.
  var recordsLength: Int { recordBounds[count] }

  package mutating func append(
    path: UnsafeBufferPointer<UInt8>, state: UInt64, recordsLength length: Int,
    setKeys keys: ArraySlice<UInt64>
  ) {
    recordBounds.append(recordsLength + length)
    paths.append(path)
    states.append(state)
    setKeys.append(contentsOf: keys)
    setBounds.append(setKeys.count)
  }

  package mutating func append(_ file: Int, of other: FileTable) {
    other.paths.withString(at: file) { path in
      append(
        path: path, state: other.states[file], recordsLength: other.records(of: file).count,
        setKeys: other.setKeys[other.setBounds[file]..<other.setBounds[file + 1]])
    }
  }

  /// Each path is stored without the beginning that it shares with the one before.
  package func sections(setNumbers: HashNumbering) -> [BlockSection] {
    var values: [UInt32] = []
    values.reserveCapacity(count * Self.fieldCount)
    var endings = BlockSection(name: .filePaths, text: [])
    for file in 0..<count {
      paths.withString(at: file) { path in
        let shared =
          file == 0 ? 0 : paths.withString(at: file - 1, path.lengthOfSharedPrefix(with:))
        TextColumn.append(escaping: path.part(shared..<path.count), to: &endings.text)
        endings.text.append(TextColumn.terminator)
        values.append(UInt32(shared))
      }
      values.append(UInt32(states[file] >> 32))
      values.append(UInt32(truncatingIfNeeded: states[file]))
      values.append(UInt32(records(of: file).count))
      values.append(UInt32(setBounds[file + 1] - setBounds[file]))
    }
    return [
      BlockSection(.files, fieldCount: Self.fieldCount, values: values), endings,
      BlockSection(.fileSets, values: setKeys.map { UInt32(setNumbers.number(of: $0) ?? 0) }),
    ]
  }
}
