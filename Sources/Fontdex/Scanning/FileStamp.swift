import Foundation

extension JSONWriter {
  /// `size:modified:changed:inode`. Some systems reset every modification time, so the change
  /// time and the inode count too.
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

/// The first few hits of a search, which are all that a lookup checks against their files.
package struct HitSample {
  static var size: Int { 3 }

  private let records: [IndexRecord]

  init(_ records: [IndexRecord]) { self.records = Array(records.prefix(Self.size)) }

  package var firstStalePath: String? {
    records.first { FileStatus(path: $0.font.path)?.resembles(stamp: $0.stamp) != true }?.font.path
  }
}

extension FileStatus {
  var stamp: String {
    var writer = JSONWriter()
    writer.write(stamp: self)
    return writer.withBytes { String(decoding: $0, as: UTF8.self) }
  }

  /// Compares the size and whole seconds, which is all that a container image keeps. A relative
  /// index's stamps hold the size alone.
  fileprivate func resembles(stamp: String) -> Bool {
    stamp == String(size) || stamp.utf8.starts(with: "\(size):\(raw.modified.tv_sec).".utf8)
  }
}
