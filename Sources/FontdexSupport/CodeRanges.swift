/// Collects character codes into sorted, disjoint ranges.
package struct CodeRanges {
  private var finished: [ClosedRange<UInt32>] = []
  private var isSorted: Bool = true
  // The range being extended; empty to begin with.
  private var first: Int = 0
  private var last: Int = -1

  package init(capacity: Int = 0) { finished.reserveCapacity(capacity) }

  /// Adds `low...high`, clamped to Unicode. An empty or reversed range adds nothing.
  @inline(__always)
  package mutating func add(_ low: Int, through high: Int) {
    let high = min(high, 0x10FFFF)
    guard low >= 0, low <= high else { return }
    if low != last &+ 1 {
      if low <= last { isSorted = false }
      closeRange()
      first = low
    }
    last = high
  }

  @inline(__always)
  private mutating func closeRange() {
    guard first <= last else { return }
    finished.append(UInt32(truncatingIfNeeded: first)...UInt32(truncatingIfNeeded: last))
  }

  package consuming func ranges() -> [ClosedRange<UInt32>] {
    closeRange()
    if isSorted { return finished }
    var merged = CodeRanges()
    for range in finished.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      merged.add(max(Int(range.lowerBound), merged.last + 1), through: Int(range.upperBound))
    }
    return merged.ranges()
  }

  /// Merges two lists of sorted ranges, with no sorting.
  package static func union(_ left: [ClosedRange<UInt32>], _ right: [ClosedRange<UInt32>])
    -> [ClosedRange<UInt32>]
  {
    var merged = CodeRanges(capacity: left.count + right.count)
    var next = 0
    func add(_ range: ClosedRange<UInt32>) {
      merged.add(max(Int(range.lowerBound), merged.last + 1), through: Int(range.upperBound))
    }
    for range in left {
      while next < right.count, right[next].lowerBound < range.lowerBound {
        add(right[next])
        next += 1
      }
      add(range)
    }
    for range in right[next...] { add(range) }
    return merged.ranges()
  }
}
