import FontdexSupport
import Foundation

/// What is remembered of a file or folder, in order to tell later whether it has changed.
enum Stamp: Hashable, Sendable {
  /// There was nothing at the path.
  case missing
  /// `size:modified:changed:inode`, or the size alone in an index that can be moved.
  case status(String)
  /// A hash of a folder's names, for a folder whose times change when the index is written.
  case listing(UInt64)
  /// The status of a file that the system refused to read, which each refresh tries again.
  case retry(String)

  init(_ status: FileStatus?) { self = status.map { .status($0.stampText) } ?? .missing }

  init(text: String) {
    if text.utf8.starts(with: "retry:".utf8) {
      self = .retry(String(text.dropFirst(6)))
    } else if text.utf8.starts(with: "names:".utf8) {
      self = .listing(UInt64(text.dropFirst(6), radix: 16) ?? 0)
    } else {
      self = text.isEmpty ? .missing : .status(text)
    }
  }

  var text: String {
    switch self {
    case .missing: ""
    case .status(let status): status
    case .listing(let hash): "names:\(String(hash, radix: 16))"
    case .retry(let status): "retry:\(status)"
    }
  }

  /// Whether a file has just the status that it had.
  func describes(_ file: FileStatus?) -> Bool {
    switch self {
    case .missing: file == nil
    case .status(let status), .retry(let status): status == file?.stampText ?? ""
    case .listing: false
    }
  }

  /// Compares the size and whole seconds, which is all that a container image keeps.
  func resembles(_ file: FileStatus?) -> Bool {
    guard let file, case .status(let status) = self else { return false }
    return status == String(file.size)
      || status.utf8.starts(with: "\(file.size):\(file.raw.modified.tv_sec).".utf8)
  }
}

extension JSONWriter {
  /// Writes `size:modified:changed:inode`. Some systems reset every modification time, so the
  /// change time and the inode count too.
  mutating func write(stamp status: FileStatus) {
    write(number: status.size)
    write(time: status.raw.modified)
    write(time: status.raw.changed)
    write(":")
    write(unsigned: status.identity.inode)
  }

  private mutating func write(time: timespec) {
    write(":")
    write(number: time.tv_sec)
    write(".")
    write(number: time.tv_nsec)
  }
}

extension FileStatus {
  var stampText: String {
    var writer = JSONWriter()
    writer.write(stamp: self)
    return writer.withBytes { String(decoding: $0, as: UTF8.self) }
  }
}
