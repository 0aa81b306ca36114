/// Finds what someone probably meant to type.
package enum Spelling {
  /// The candidates within a few typing mistakes of a text, nearest first.
  package static func nearest(
    to text: String, among candidates: some Sequence<String>, limit: Int = 3
  )
    -> [String]
  {
    let typed = FoldedName(ignoringAccentsOf: text).bytes
    let allowed = typed.count <= 4 ? 1 : typed.count <= 11 ? 2 : 3
    let near = candidates.compactMap { candidate in
      distance(typed, FoldedName(ignoringAccentsOf: candidate).bytes, atMost: allowed)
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
