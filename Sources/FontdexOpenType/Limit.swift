/// Bounds on one font file, each well above anything real. docs/guarantees.md lists them.
package enum Limit {
  package static let faces: Int = 2048
  package static let tables: Int = 255
  package static let axes: Int = 128
  package static let instances: Int = 4096
  package static let nameBytes: Int = 2048
  package static let tableBytes: Int = 16 << 20
  package static let expandedBytes: Int = 128 << 20
  static let heldBytes: Int = 64 << 20
  package static let recordBytes: Int = 16 << 20

  @inline(__always)
  package static func check(_ count: Int, atMost limit: Int, _ what: StaticString)
    throws(ParseError)
  {
    if count > limit { throw excess(count, limit: limit, what) }
  }

  @inline(never)
  private static func excess(_ count: Int, limit: Int, _ what: StaticString) -> ParseError {
    .overLimit("\(count) \(what); the most allowed is \(limit)")
  }

  /// Real fonts shrink by less than ten times, blank ones by more.
  static func checkExpansion(to size: Int, from fileSize: Int) throws(ParseError) {
    try check(
      size, atMost: min(expandedBytes, (1 << 20) + 100 * min(fileSize, expandedBytes)),
      "bytes once expanded")
  }
}

/// The work that one file may cause, in proportion to its size.
///
/// Faces, instances and names can all point at the same bytes, so counts that are each within
/// their limit could still multiply into hours. A unit is about one byte read, stepped over or
/// written.
@usableFromInline package struct WorkBudget {
  @usableFromInline package internal(set) var remaining: Int

  package init(fileSize: Int) {
    remaining = min((2 << 20) + 128 * min(fileSize, 1 << 30), 512 << 20)
  }

  /// Writing a font runs every glyph, with its subroutines each time.
  init(forWritingBytes size: Int) { remaining = (32 << 20) + 256 * min(size, 1 << 25) }

  @inlinable @inline(__always)
  package mutating func spend(_ units: Int) throws(ParseError) {
    remaining -= units
    if remaining < 0 { throw Self.excess }
  }

  @usableFromInline static var excess: ParseError {
    .overLimit("its faces, instances and names repeat far more data than the file holds")
  }
}
