import Foundation

/// Takes the status of many files. Where they come folder by folder, it spares the system a walk
/// down each whole path.
package struct StatusReader {
  private var folder: [UInt8] = []
  private var askedCount: Int = 0
  private var handle: OpenFile?
  private var terminated: [CChar] = []

  package init() {}

  package mutating func status(ofPath path: UnsafeBufferPointer<UInt8>) -> FileStatus? {
    let nameStart = (path.lastIndex(of: UInt8(ascii: "/")) ?? -1) + 1
    let own = path.part(0..<nameStart)
    if folder.withUnsafeBufferPointer({ compareBytes($0, own) }) != 0 {
      folder.removeAll(keepingCapacity: true)
      folder += own
      askedCount = 0
      handle = nil
    }
    askedCount += 1
    // Opening a folder pays only if many of its files follow, and most families have fewer than this.
    if askedCount == 12 {
      handle = try? OpenFile(RawPath(folder).cString, flags: O_RDONLY | O_DIRECTORY)
    }
    terminated.removeAll(keepingCapacity: true)
    path.part((handle == nil ? 0 : nameStart)..<path.count).withMemoryRebound(to: CChar.self) {
      terminated += $0
    }
    terminated.append(0)
    return FileStatus(name: terminated, in: handle?.descriptor ?? AT_FDCWD)
  }
}
