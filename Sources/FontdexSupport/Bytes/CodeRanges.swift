/// Collects character codes into sorted, disjoint ranges.
@usableFromInline package struct CodeRanges: ~Copyable {
  @usableFromInline struct Span: BitwiseCopyable {
    @usableFromInline let first: UInt32
    @usableFromInline let last: UInt32

    @inlinable init(first: Int, last: Int) {
      self.first = UInt32(truncatingIfNeeded: first)
      self.last = UInt32(truncatingIfNeeded: last)
    }
  }

  @usableFromInline var finished: UniqueBuffer<Span>
  @usableFromInline var isSorted: Bool = true
  // The range being extended; empty to begin with.
  @usableFromInline var first: Int = 0
  @usableFromInline var last: Int = -1

  package init(capacity: Int = 16) { finished = UniqueBuffer(capacity: capacity) }

  /// Adds `low...high`, clamped to Unicode. An empty or reversed range adds nothing.
  @inlinable @inline(__always)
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

  @inlinable @inline(__always)
  mutating func closeRange() {
    guard first <= last else { return }
    finished.append(Span(first: first, last: last))
  }

  package consuming func ranges() -> [ClosedRange<UInt32>] {
    closeRange()
    if isSorted {
      return finished.withElements { spans in
        spans.map { ClosedRange(uncheckedBounds: ($0.first, $0.last)) }
      }
    }
    finished.sort { $0.first < $1.first }
    var merged = CodeRanges(capacity: finished.count)
    for index in 0..<finished.count {
      merged.merge(finished[index].first...finished[index].last)
    }
    return merged.ranges()
  }

  /// Adds a range that begins no earlier than those before it.
  private mutating func merge(_ range: ClosedRange<UInt32>) {
    add(max(Int(range.lowerBound), last + 1), through: Int(range.upperBound))
  }

  /// Merges two lists of sorted ranges, with no sorting.
  package static func union(_ left: [ClosedRange<UInt32>], _ right: [ClosedRange<UInt32>])
    -> [ClosedRange<UInt32>]
  {
    var merged = CodeRanges(capacity: left.count + right.count)
    var next = 0
    for range in left {
      while next < right.count, right[next].lowerBound < range.lowerBound {
        merged.merge(right[next])
        next += 1
      }
      merged.merge(range)
    }
    for range in right[next...] { merged.merge(range) }
    return merged.ranges()
  }
}
