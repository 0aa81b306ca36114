/// A place in a file. Lines and columns count from 1.
package struct SourceLocation: Hashable, Comparable, Encodable, Sendable {
  package var file: String
  package var line: Int = 1
  package var column: Int = 1

  package static func < (left: SourceLocation, right: SourceLocation) -> Bool {
    (left.file, left.line, left.column) < (right.file, right.line, right.column)
  }
}
