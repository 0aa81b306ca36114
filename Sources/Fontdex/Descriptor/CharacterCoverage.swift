import FontdexOpenType

/// The characters that a face has glyphs for.
public struct CharacterCoverage: Hashable, Sendable {
  /// Sorted, disjoint ranges of Unicode scalar values.
  public let ranges: [ClosedRange<UInt32>]

  package init(ranges: [ClosedRange<UInt32>]) { self.ranges = ranges }

  /// Symbol fonts keep their glyphs at U+F020 to U+F0FF, and text engines also reach them through
  /// U+0020 to U+00FF.
  init(_ cmap: CmapTable) {
    guard cmap.isSymbol else {
      ranges = cmap.ranges
      return
    }
    var codes = CodeRanges()
    for range in cmap.ranges {
      let (low, high) = (Int(range.lowerBound), Int(range.upperBound))
      codes.add(low, through: high)
      codes.add(max(low, 0xF020) - 0xF000, through: min(high, 0xF0FF) - 0xF000)
    }
    ranges = codes.ranges()
  }

  /// Whether the face has a glyph for this very scalar.
  public func contains(_ scalar: Unicode.Scalar) -> Bool { contains(scalar.value...scalar.value) }

  /// The characters of a text that the face can't set, each once, in order.
  ///
  /// Composed and decomposed text give the same answer. Joiners, variation selectors and line
  /// breaks need no glyph.
  public func missingCharacters(in text: String) -> [Character] {
    TextRequirement(text).missingCharacters(in: self)
  }

  func contains(_ range: ClosedRange<UInt32>) -> Bool {
    let index = partitionPoint(ranges.count) { ranges[$0].upperBound >= range.lowerBound }
    return index < ranges.count && ranges[index].lowerBound <= range.lowerBound
      && ranges[index].upperBound >= range.upperBound
  }

  /// Whether each of these characters is in one of the others.
  package func isCovered(by others: [CharacterCoverage]) -> Bool {
    var codes = CodeRanges()
    for range in others.flatMap(\.ranges) {
      codes.add(Int(range.lowerBound), through: Int(range.upperBound))
    }
    return ranges.allSatisfy(CharacterCoverage(ranges: codes.ranges()).contains(_:))
  }

  /// Names the set by its content.
  var key: UInt64 { ContentHash.of(ranges) }
}
