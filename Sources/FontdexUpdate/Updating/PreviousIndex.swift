import FontdexStorage
import FontdexSupport

/// Hashes of a file's path, as the index spells it, and of its status.
struct Fingerprint {
  let path: UInt64
  let state: UInt64

  init(path: String, stamp: Stamp) {
    self.path = ContentHash.of(path)
    state = stamp.state
  }

  /// The file's share of the digest of its folder's files that are no fonts.
  var digest: UInt64 { withUnsafeBytes(of: state) { ContentHash.of($0, seed: path) } }
}

/// What the index on disk says about each file and folder, for a refresh to compare with.
struct PreviousIndex {
  let snapshot: Snapshot
  /// The files that gave fonts. They are numbered first, and the other files after them.
  let files: FileTable
  /// By their numbers, the files that have a line of their own.
  private(set) var notes: [Int: OtherFile] = [:]
  private var numbers: HashNumbering = HashNumbering()
  private var folders: [UInt64: WatchedFolder] = [:]

  /// The number of files of either kind.
  var count: Int { numbers.count }
  var folderCount: Int { folders.count }

  /// - Parameter snapshot: One that `IndexOpener.continuable(_:)` gave.
  /// - Throws: If it is malformed.
  init(_ snapshot: Snapshot) throws {
    self.snapshot = snapshot
    files = try FileTable(of: snapshot)
    for file in 0..<files.count {
      let hash = files.paths.withString(at: file) { ContentHash.of($0) }
      guard numbers.add(hash) == file else { throw MalformedIndex() }
    }
    for note in try snapshot.otherFiles() { notes[numbers.add(ContentHash.of(note.path))] = note }
    for folder in try snapshot.folders() { folders[ContentHash.of(folder.path)] = folder }
  }

  /// The number of the file whose path has this hash.
  func number(ofPath hash: UInt64) -> Int? { numbers.number(of: hash) }

  func absolutePath(of file: Int) -> String { snapshot.absolute(files.path(of: file)) }

  func gaveFonts(_ file: Int) -> Bool { file < files.count }

  func isUnchanged(_ file: Int, at state: UInt64) -> Bool {
    state != 0 && state == (gaveFonts(file) ? files.states[file] : notes[file]?.stamp.state)
  }

  func folder(at path: String) -> WatchedFolder? { folders[ContentHash.of(path)] }
}
