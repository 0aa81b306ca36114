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

  package func contains(_ part: FoldedPath) -> Bool {
    bytes.withUnsafeBufferPointer { $0.position(of: part.bytes) != nil }
  }
}
