import FontdexModel
import FontdexReading
import FontdexSupport

/// The files of one folder or zip archive, in byte order. Names stay bytes, since they need not be UTF-8.
struct FolderListing {
  struct Entry {
    /// Where the name starts in `names`; a NUL follows it.
    fileprivate let start: Int
    fileprivate let length: Int32
    /// Whether it is known to be a regular file, and so safe to open.
    let isRegular: Bool
    /// Whether the user named this very file, and so expects to hear if it isn't a font.
    var isNamed: Bool = false

    fileprivate var name: Range<Int> { start..<start + Int(length) }
  }

  let path: String
  /// The folder's own stamp; `missing` if only some files of it were named.
  var stamp: Stamp = .missing
  private(set) var archive: FontArchive?
  private(set) var entries: [Entry] = []
  private var names: [UInt8] = []

  init(path: String) { self.path = path }

  init(_ archive: FontArchive, at path: String) {
    self.path = path
    self.archive = archive
    for name in archive.names { add(terminatedName: name + [0], isRegular: true) }
    sort()
  }

  mutating func add(
    terminatedName name: some Collection<UInt8>, isRegular: Bool, isNamed: Bool = false
  ) {
    entries.append(
      Entry(
        start: names.count, length: Int32(name.count - 1), isRegular: isRegular, isNamed: isNamed))
    names.append(contentsOf: name)
  }

  mutating func sort() {
    names.withUnsafeBufferPointer { names in
      entries.sort {
        compareBytes(.init(rebasing: names[$0.name]), .init(rebasing: names[$1.name])) < 0
      }
    }
  }

  func name(of entry: Entry) -> ArraySlice<UInt8> { names[entry.name] }

  /// The entry's name after a folder's path and its slash.
  func path(of entry: Entry, after prefix: [UInt8]) -> String {
    names.withBytes(in: entry.name) { name in
      String(unsafeUninitializedCapacity: prefix.count + name.count) { path in
        let end = path.initialize(fromContentsOf: prefix)
        return path[end...].initialize(fromContentsOf: name)
      }
    }
  }

  func hasUTF8Name(_ entry: Entry) -> Bool {
    names.withBytes(in: entry.name) { name in
      !name.hasControlOrNonASCII || String(decoding: name, as: UTF8.self).utf8.elementsEqual(name)
    }
  }

  /// How many of the files that were found, not named, are called like zip archives.
  var archiveCount: Int {
    archive?.nestedCount
      ?? entries.count {
        !$0.isNamed && names.withBytes(in: $0.name) { ContainerFormat.isNamedLikeArchive($0) }
      }
  }

  func withCString<Result, Failure>(
    of entry: Entry, _ body: (UnsafePointer<CChar>) throws(Failure) -> Result
  ) throws(Failure) -> Result {
    try names.withElements { (names) throws(Failure) in
      // There is at least the NUL, so there is an address.
      try body(
        UnsafeRawPointer(names.baseAddress! + entry.name.lowerBound)
          .assumingMemoryBound(to: CChar.self))
    }
  }
}

/// A few neighbouring files: one thread's unit of work.
struct FileBatch {
  let folder: FolderListing
  let entries: ArraySlice<FolderListing.Entry>

  var startsFolder: Bool { entries.startIndex == 0 }

  static func all(in folders: [FolderListing]) -> [FileBatch] {
    // Few files go in small batches, so that threads finish together.
    let size = min(folders.reduce(0) { $0 + $1.entries.count } / 64 + 1, 24)
    return folders.flatMap { folder in
      stride(from: 0, to: folder.entries.count, by: size).map {
        FileBatch(folder: folder, entries: folder.entries[$0...].prefix(size))
      }
    }
  }
}
