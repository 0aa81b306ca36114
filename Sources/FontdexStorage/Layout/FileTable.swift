import FontdexSupport

/// The files that gave fonts, in the order of their records. With it a refresh compares and copies
/// files without reading any record.
package struct FileTable: Sendable {
  fileprivate static var fieldCount: Int { 5 }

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
    var cursor = try FileCursor(of: snapshot)
    (paths, states) = try cursor.next(cursor.count)
    var places = try SetPlaces(of: snapshot)
    let keys = try (0..<places.count).map { try places.key(of: $0) }
    var sets = try NumberTable(.fileSets, of: snapshot, fieldCount: 1)
    setKeys = try sets.values(at: RowList(0..<sets.count), below: keys.count).map { keys[Int($0)] }
    for file in 0..<count {
      recordBounds.append(recordBounds[file] + Int(cursor.values[file * Self.fieldCount + 3]))
      setBounds.append(setBounds[file] + Int(cursor.values[file * Self.fieldCount + 4]))
    }
    guard recordBounds[count] == cursor.fontsLength, setBounds[count] == setKeys.count else {
      throw MalformedIndex()
    }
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

/// Gives the paths and the states of an index's files in turn.
package struct FileCursor: Sendable {
  package let count: Int
  fileprivate let values: [UInt32]
  fileprivate let fontsLength: Int
  private let endings: [UInt8]
  private var file: Int = 0
  private var position: Int = 0
  private var totalLength: Int = 0
  private var path: [UInt8] = []

  package init(of snapshot: Snapshot) throws {
    var table = try NumberTable(.files, of: snapshot, fieldCount: FileTable.fieldCount)
    count = table.count
    values = try table.allValues()
    fontsLength = try snapshot.header.section(.fonts).range.count
    endings = try snapshot.texts(.filePaths).text()
  }

  package mutating func next(_ limit: Int) throws(MalformedIndex) -> (
    paths: ByteStrings, states: [UInt64]
  ) {
    let end = min(file + limit, count)
    var (paths, states) = (ByteStrings(), [UInt64]())
    paths.reserveCapacity(end - file, ofLength: 128)
    states.reserveCapacity(end - file)
    while file < end {
      let row = file * FileTable.fieldCount
      let shared = Int(values[row])
      // Each record holds its path, so the paths together are shorter than the records.
      guard shared <= path.count, totalLength < fontsLength,
        let bar = endings.firstIndex(of: TextColumn.terminator, in: position..<endings.count)
      else { throw MalformedIndex() }
      path.removeLast(path.count - shared)
      endings.withBytes(in: position..<bar) {
        TextColumn.withUnescaped($0) { path.append(contentsOf: $0) }
      }
      paths.bytes += path
      paths.close()
      states.append(UInt64(values[row + 1]) << 32 | UInt64(values[row + 2]))
      (file, position, totalLength) = (file + 1, bar + 1, totalLength + path.count)
    }
    return (paths, states)
  }
}
