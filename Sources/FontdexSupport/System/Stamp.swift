/// What is remembered of a file or folder, in order to tell later whether it has changed.
package enum Stamp: Equatable, Sendable {
  /// Some systems reset every modification time, so the change time and the inode count too.
  package struct Status: Equatable, Sendable {
    fileprivate var size: Int
    fileprivate var modifiedSeconds: Int
    fileprivate var modifiedNanoseconds: Int
    fileprivate var changedSeconds: Int
    fileprivate var changedNanoseconds: Int
    fileprivate var inode: UInt64
  }

  package enum Likeness {
    case same
    /// It may be a copy, or have only another mode or name. Its contents alone can tell.
    case unsure
    case different
  }

  /// There was nothing at the path.
  case missing
  case status(Status)
  /// The size alone, in an index that can be moved.
  case size(Int)
  /// A hash of a folder's names, for a folder whose times change when the index is written.
  case listing(UInt64)
  /// The status of a file that the system refused to read, which each refresh tries again, or of the empty
  /// folder that an unplugged disk has left.
  case retry(Status?)

  package init(_ file: FileStatus?) { self = file.map { .status(Status($0)) } ?? .missing }

  package init(retrying file: FileStatus?) { self = .retry(file.map(Status.init)) }

  /// Text that is no stamp counts as `missing`, and so as changed.
  package init(parsing text: UnsafeBufferPointer<UInt8>) {
    if text.first?.isDigit == true {
      self =
        Status(parsing: text).map(Stamp.status)
        ?? Int(String(decoding: text, as: UTF8.self)).map(Stamp.size) ?? .missing
    } else if text.starts(with: "retry:".utf8) {
      self = .retry(Status(parsing: text.part(6..<text.count)))
    } else if text.starts(with: "names:".utf8) {
      self = .listing(UInt64(String(decoding: text.dropFirst(6), as: UTF8.self), radix: 16) ?? 0)
    } else {
      self = .missing
    }
  }

  /// A hash of a file's status or size, or 0 if the stamp can't vouch for the file.
  package var state: UInt64 {
    switch self {
    case .status(let status): withUnsafeBytes(of: status) { ContentHash.of($0, seed: 0) } | 1
    case .size(let size): UInt64(truncatingIfNeeded: size) << 1 | 1
    case .missing, .listing, .retry: 0
    }
  }

  /// Whether a file has just the status that it had.
  package func describes(_ file: FileStatus?) -> Bool {
    switch self {
    case .missing: file == nil
    case .status(let status): status == file.map(Status.init)
    case .retry(let status): status == file.map(Status.init)
    case .size, .listing: false
    }
  }

  /// The one test of whether a file still has the bytes that were stamped.
  package func likeness(to file: FileStatus?) -> Likeness {
    if case .size = self { return likeness(to: file.map { .size($0.size) } ?? .missing) }
    return likeness(to: Stamp(file))
  }

  package func likeness(to later: Stamp) -> Likeness {
    if case .size = self { return self == later ? .unsure : .different }
    guard case .status(let old) = self, case .status(let new) = later, old.size == new.size,
      old.modifiedSeconds == new.modifiedSeconds
    else { return .different }
    if old == new { return .same }
    // A copy, as in a container image, keeps only whole seconds.
    let hasOtherTime = ![0, old.modifiedNanoseconds].contains(new.modifiedNanoseconds)
    return old.inode == new.inode && hasOtherTime ? .different : .unsure
  }

  /// Whether both are of one folder or file, whatever has become of its contents.
  package func hasSameInode(as other: Stamp) -> Bool {
    guard case .status(let own) = self, case .status(let others) = other else { return false }
    return own.inode == others.inode
  }
}

extension Stamp.Status {
  fileprivate init(_ file: FileStatus) {
    self.init(
      size: file.size, modifiedSeconds: file.raw.modified.tv_sec,
      modifiedNanoseconds: file.raw.modified.tv_nsec, changedSeconds: file.raw.changed.tv_sec,
      changedNanoseconds: file.raw.changed.tv_nsec, inode: file.identity.inode)
  }

  fileprivate init?(parsing text: UnsafeBufferPointer<UInt8>) {
    var position = 0
    func field() -> Int {
      let isNegative = position < text.count && text[position] == UInt8(ascii: "-")
      var value = 0
      if isNegative { position += 1 }
      while position < text.count, text[position].isDigit {
        value = value &* 10 &+ Int(text[position] &- 48)
        position += 1
      }
      position += 1
      return isNegative ? 0 &- value : value
    }
    self.init(
      size: field(), modifiedSeconds: field(), modifiedNanoseconds: field(),
      changedSeconds: field(), changedNanoseconds: field(),
      inode: UInt64(truncatingIfNeeded: field()))
    guard position == text.count + 1 else { return nil }
  }
}

extension JSONWriter {
  package mutating func write(stamp: Stamp) {
    write("\"")
    switch stamp {
    case .missing: break
    case .status(let status): write(status: status)
    case .size(let size): write(number: size)
    case .listing(let hash):
      write("names:")
      write(hex: hash, digits: 16)
    case .retry(let status):
      write("retry:")
      if let status { write(status: status) }
    }
    write("\"")
  }

  /// Writes `size:modified:changed:inode`.
  private mutating func write(status: Stamp.Status) {
    write(number: status.size)
    write(":")
    write(number: status.modifiedSeconds)
    write(".")
    write(number: status.modifiedNanoseconds)
    write(":")
    write(number: status.changedSeconds)
    write(".")
    write(number: status.changedNanoseconds)
    write(":")
    write(unsigned: status.inode)
  }
}
