import FontdexSupport
import Foundation

/// A path, or a part of one, without regard to case and Unicode normalization.
package struct FoldedPath {
  package let bytes: [UInt8]

  package init(_ path: String) {
    bytes =
      path.isPrintableASCII
      ? path.utf8.map(\.lowercased)
      : Array(path.lowercased().precomposedStringWithCanonicalMapping.utf8)
  }

  @inline(__always)
  package static func withFoldedFileName(
    of path: String, _ body: (UnsafeBufferPointer<UInt8>) -> Void
  ) {
    path.withBytes { path in
      let name = path.part((path.lastIndex(of: UInt8(ascii: "/")).map { $0 + 1 } ?? 0)..<path.count)
      let folded =
        name.hasControlOrNonASCII
        ? FoldedPath(String(decoding: name, as: UTF8.self)).bytes : name.map(\.lowercased)
      folded.withUnsafeBufferPointer(body)
    }
  }

  package func contains(_ part: FoldedPath) -> Bool {
    bytes.withUnsafeBufferPointer { $0.position(of: part.bytes) != nil }
  }
}
