import FontdexModel

/// Some of the 256 characters of one page of Unicode, as a bit for each.
package struct PagePattern: Sendable {
  package var words: SIMD4<UInt64> = .zero

  package init() {}

  @inline(__always)
  fileprivate mutating func insert(_ low: Int, through high: Int) {
    withUnsafeMutableBytes(of: &words) { raw in
      let words = raw.assumingMemoryBound(to: UInt64.self)
      var word = low &>> 6
      var bits = UInt64.max &<< UInt64(truncatingIfNeeded: low)
      while word < high &>> 6 {
        words[word] |= bits
        bits = .max
        word &+= 1
      }
      words[word] |= bits & UInt64.max &>> UInt64(truncatingIfNeeded: 63 &- high & 63)
    }
  }

  package func contains(_ other: PagePattern) -> Bool { words & other.words == other.words }

  package func count(among other: PagePattern) -> Int32 {
    Int32((words & other.words).nonzeroBitCount.wrappedSum())
  }
}

/// A set of characters, page by page.
package struct CharacterPages: Sendable {
  /// The pages that it touches outside the spans, in order.
  package var pages: [(page: Int, pattern: PagePattern)] = []
  /// Long runs of whole pages. With them a set takes no more room than its ranges do.
  package var spans: [Range<Int>] = []

  /// - Parameters:
  ///   - ranges: Sorted, disjoint ranges of scalar values.
  ///   - usesSpans: Whether long runs of whole pages become spans.
  package init(_ ranges: [ClosedRange<UInt32>], usesSpans: Bool) {
    pages.reserveCapacity(min(ranges.count, 24))
    var page = -1
    var pattern = PagePattern()
    for range in ranges {
      var low = Int(range.lowerBound)
      let high = Int(range.upperBound)
      while low <= high {
        if usesSpans, low & 255 == 0, high - low >= 4 * 256 {
          spans.append(low >> 8..<(high + 1) >> 8)
          low = (high + 1) & ~255
          continue
        }
        if low >> 8 != page {
          if page >= 0 { pages.append((page, pattern)) }
          page = low >> 8
          pattern = PagePattern()
        }
        let last = min(high, low | 255)
        pattern.insert(low & 255, through: last & 255)
        low = last + 1
      }
    }
    if page >= 0 { pages.append((page, pattern)) }
  }
}
