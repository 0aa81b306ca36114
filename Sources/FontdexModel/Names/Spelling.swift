import FontdexSupport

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
      return bytes.withUnsafeBufferPointer { Spelling.distance($0, name, atMost: allowed) }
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
    .ordered { $0 < $1 }
    return near.prefix { $0.distance <= near[0].distance + 1 }.prefix(limit).map(\.text)
  }

  /// Insertions, deletions, changes and swaps of neighbours; `nil` if more are needed than allowed.
  package static func distance(_ left: [UInt8], _ right: [UInt8], atMost allowed: Int) -> Int? {
    left.withUnsafeBufferPointer { left in
      right.withUnsafeBufferPointer { distance(left, $0, atMost: allowed) }
    }
  }

  private static func distance(
    _ left: UnsafeBufferPointer<UInt8>, _ right: UnsafeBufferPointer<UInt8>, atMost allowed: Int
  ) -> Int? {
    guard abs(left.count - right.count) <= allowed else { return nil }
    // Many names share a foundry's prefix or a style's suffix, and neither changes the distance.
    let shorter = min(left.count, right.count)
    var (head, tail) = (0, 0)
    while head < shorter, left[head] == right[head] { head += 1 }
    while head + tail < shorter, left[left.count - 1 - tail] == right[right.count - 1 - tail] {
      tail += 1
    }
    let (left, right) = (left.part(head..<left.count - tail), right.part(head..<right.count - tail))
    let width = right.count + 1
    return withUnsafeTemporaryAllocation(of: Int.self, capacity: 3 * width) { costs in
      // Three rows of the table take turns, each known by where it starts.
      var (beforeThat, previous, current) = (0, width, 2 * width)
      for column in 0..<width { costs[previous + column] = column }
      for row in 0..<left.count {
        costs[current] = row + 1
        var least = row + 1
        for column in 0..<right.count {
          var cost = min(costs[previous + column + 1], costs[current + column]) + 1
          cost = min(cost, costs[previous + column] + (left[row] == right[column] ? 0 : 1))
          if row > 0, column > 0, left[row] == right[column - 1], left[row - 1] == right[column] {
            cost = min(cost, costs[beforeThat + column - 1] + 1)
          }
          costs[current + column + 1] = cost
          least = min(least, cost)
        }
        if least > allowed { return nil }
        (beforeThat, previous, current) = (previous, current, beforeThat)
      }
      return costs[previous + right.count] <= allowed ? costs[previous + right.count] : nil
    }
  }
}
