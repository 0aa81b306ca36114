import Foundation

/// A path as the system takes it. It needn't be UTF-8, and is never tidied as text, since only the
/// system knows where a `..` after a link leads.
package struct RawPath: Sendable {
  /// Empty for the working folder; otherwise it ends with a slash.
  private let folderPart: [UInt8]
  package let name: [UInt8]

  package init(_ bytes: some BidirectionalCollection<UInt8>) {
    let nameLength = bytes.reversed().prefix { $0 != UInt8(ascii: "/") }.count
    folderPart = bytes.dropLast(nameLength)
    name = Array(bytes.suffix(nameLength))
  }

  /// The path with its closing NUL.
  package var cString: [CChar] { (folderPart + name + [0]).map { CChar(truncatingIfNeeded: $0) } }

  package var text: String { String(decoding: folderPart + name, as: UTF8.self) }

  package var folder: RawPath {
    RawPath(
      folderPart.isEmpty
        ? Array(".".utf8) : folderPart.count == 1 ? folderPart : folderPart.dropLast())
  }

  package var status: FileStatus? { FileStatus(name: cString, in: AT_FDCWD) }

  package func sibling(named name: [UInt8]) -> RawPath { RawPath(folderPart + name) }

  /// A hidden file beside this one that belongs to it.
  package func companion(_ role: String) -> RawPath {
    // A name may have 255 bytes at most.
    let stem = name.count < 200 ? name : Array(String(ContentHash.of(name[...]), radix: 16).utf8)
    return sibling(named: ".".utf8 + stem + ".fontdex-\(role)".utf8)
  }

  /// Where the path leads if it is a link, whether or not anything is there.
  var linkDestination: RawPath? {
    var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
    let count = readlink(cString, &buffer, buffer.count)
    guard count > 0 else { return nil }
    let destination = buffer[..<count].map { UInt8(truncatingIfNeeded: $0) }
    return destination[0] == UInt8(ascii: "/") ? RawPath(destination) : sibling(named: destination)
  }
}
