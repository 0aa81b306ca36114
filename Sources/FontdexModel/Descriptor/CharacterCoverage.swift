import FontdexSupport

/// The characters that a face has glyphs for.
public struct CharacterCoverage: Hashable, Sendable {
  /// Sorted, disjoint ranges of Unicode scalar values.
  public let ranges: [ClosedRange<UInt32>]

  package init(ranges: [ClosedRange<UInt32>]) { self.ranges = ranges }

  /// Reads ranges such as `20-7e,a0`. They must be in order and apart, or the result is `nil`.
  package init?(parsing text: UnsafeBufferPointer<UInt8>) {
    var ranges: [ClosedRange<UInt32>] = []
    ranges.reserveCapacity(32)
    var position = 0
    func takeScalar() -> UInt32? {
      let start = position
      var value: UInt32 = 0
      while position < text.count, position - start < 6, let digit = text[position].hexValue {
        value = value << 4 | UInt32(truncatingIfNeeded: digit)
        position += 1
      }
      return position > start && value <= 0x10FFFF ? value : nil
    }
    func take(_ symbol: Unicode.Scalar) -> Bool {
      guard position < text.count, text[position] == UInt8(ascii: symbol) else { return false }
      position += 1
      return true
    }
    while position < text.count {
      guard ranges.isEmpty || take(","), let low = takeScalar() else { return nil }
      guard let high = take("-") ? takeScalar() : low, low <= high,
        ranges.last.map({ $0.upperBound + 1 < low }) ?? true
      else { return nil }
      ranges.append(low...high)
    }
    self.ranges = ranges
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

  package func contains(_ range: ClosedRange<UInt32>) -> Bool {
    let index = partitionPoint(ranges.count) { ranges[$0].upperBound >= range.lowerBound }
    return index < ranges.count && ranges[index].lowerBound <= range.lowerBound
      && ranges[index].upperBound >= range.upperBound
  }

  package init(unionOf sets: some Sequence<CharacterCoverage>) {
    var codes = CodeRanges()
    for set in sets {
      for range in set.ranges { codes.add(Int(range.lowerBound), through: Int(range.upperBound)) }
    }
    ranges = codes.ranges()
  }

  /// The number of characters.
  public var count: Int { ranges.reduce(0) { $0 + Int($1.upperBound - $1.lowerBound) + 1 } }

  package init(characters: [Int]) {
    var codes = CodeRanges()
    for character in characters { codes.add(character, through: character) }
    ranges = codes.ranges()
  }

  package func subtracting(_ other: CharacterCoverage) -> CharacterCoverage {
    var rest = CodeRanges(capacity: ranges.count)
    var next = 0
    for range in ranges {
      var low = Int(range.lowerBound)
      while next < other.ranges.count, other.ranges[next].lowerBound <= range.upperBound {
        let removed = other.ranges[next]
        rest.add(low, through: Int(removed.lowerBound) - 1)
        low = max(low, Int(removed.upperBound) + 1)
        guard removed.upperBound <= range.upperBound else { break }
        next += 1
      }
      rest.add(low, through: Int(range.upperBound))
    }
    return CharacterCoverage(ranges: rest.ranges())
  }

  /// Whether another set has each of these characters.
  package func isCovered(by other: CharacterCoverage) -> Bool {
    ranges.allSatisfy(other.contains(_:))
  }

  /// As CSS's `unicode-range` writes them.
  package var unicodeRanges: String {
    ranges.map { range in
      let ends = range.count == 1 ? [range.lowerBound] : [range.lowerBound, range.upperBound]
      return "U+" + ends.map { String($0, radix: 16, uppercase: true) }.joined(by: "-")
    }.joined(by: ", ")
  }

  /// Names the set by its content.
  package var key: UInt64 { ContentHash.of(ranges) }
}
