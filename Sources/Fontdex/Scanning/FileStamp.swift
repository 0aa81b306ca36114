import Foundation

extension [UInt8] {
  /// `size:modified:changed:inode`. Some systems reset every modification time, so the change
  /// time and the inode count too.
  mutating func write(stamp status: FileStatus) {
    write(number: status.size)
    write(time: status.raw.modified)
    write(time: status.raw.changed)
    append(UInt8(ascii: ":"))
    write(unsigned: status.identity.inode)
  }

  private mutating func write(time: timespec) {
    append(UInt8(ascii: ":"))
    write(number: time.tv_sec)
    append(UInt8(ascii: "."))
    write(number: time.tv_nsec)
  }
}

extension FileStatus {
  var stamp: String {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(80)
    bytes.write(stamp: self)
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Compares the size and whole seconds, which is all that a container image keeps. A relative
  /// index's stamps hold the size alone.
  func resembles(stamp: String) -> Bool {
    stamp == String(size) || stamp.utf8.starts(with: "\(size):\(raw.modified.tv_sec).".utf8)
  }
}
