/// Finds what someone probably meant to type.
package enum Spelling {
  /// A folded text, prepared for comparing with very many names.
  package struct Target {
    package let bytes: [UInt8]
    /// How many typing mistakes a text of this length may have.
    package let allowed: Int
    /// A bit for each byte of the text. Some bytes share a bit, which only lets more names through.
    private let letters: UInt64

    package init(_ text: String) {
      bytes = FoldedName(ignoringAccentsOf: text).bytes
      allowed = bytes.count <= 4 ? 1 : bytes.count <= 11 ? 2 : 3
      letters = bytes.reduce(0) { $0 | Self.bit(of: $1) }
    }

    /// The number of mistakes that lead to a folded name; `nil` if that is more than allowed.
    @inline(__always)
    package func distance(to name: UnsafeBufferPointer<UInt8>) -> Int? {
      guard abs(name.count &- bytes.count) <= allowed else { return nil }
      var others: UInt64 = 0
      for byte in name { others |= Self.bit(of: byte) }
      // Each letter that only one of them has takes a mistake of its own.
      guard (others & ~letters).nonzeroBitCount <= allowed,
        (letters & ~others).nonzeroBitCount <= allowed
      else { return nil }
      return Spelling.distance(bytes, Array(name), atMost: allowed)
    }

    @inline(__always)
    private static func bit(of byte: UInt8) -> UInt64 { 1 &<< UInt64(byte & 31 | byte >> 1 & 32) }
  }

  /// The candidates within a few typing mistakes of a text, nearest first.
  package static func nearest(
    to text: String, among candidates: some Sequence<String>, limit: Int = 3
  )
    -> [String]
  {
    let target = Target(text)
    let near = candidates.compactMap { candidate in
      FoldedName(ignoringAccentsOf: candidate).bytes.withUnsafeBufferPointer(target.distance(to:))
        .map { (distance: $0, text: candidate) }
    }
    .sorted { $0 < $1 }
    return near.prefix { $0.distance <= near[0].distance + 1 }.prefix(limit).map(\.text)
  }

  /// Insertions, deletions, changes and swaps of neighbours; `nil` if more are needed than allowed.
  package static func distance(_ left: [UInt8], _ right: [UInt8], atMost allowed: Int) -> Int? {
    guard abs(left.count - right.count) <= allowed else { return nil }
    var previous = Array(0...right.count)
    var beforeThat = previous
    var current = previous
    for (row, byte) in left.enumerated() {
      current[0] = row + 1
      for (column, other) in right.enumerated() {
        var cost = min(previous[column + 1] + 1, current[column] + 1)
        cost = min(cost, previous[column] + (byte == other ? 0 : 1))
        if row > 0, column > 0, byte == right[column - 1], left[row - 1] == other {
          cost = min(cost, beforeThat[column - 1] + 1)
        }
        current[column + 1] = cost
      }
      if current.allSatisfy({ $0 > allowed }) { return nil }
      swap(&beforeThat, &previous)
      swap(&previous, &current)
    }
    return previous[right.count] <= allowed ? previous[right.count] : nil
  }
}
