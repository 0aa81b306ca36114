/// The static dictionary and its transforms: RFC 7932 section 8.
package enum BrotliDictionary {
  private struct Transform {
    let prefix: ArraySlice<UInt8>
    /// Up to 9 drops so many of the last bytes; 10 capitalizes the first character and 11 all;
    /// from 12, one or more of the first bytes are dropped.
    let operation: Int
    let suffix: ArraySlice<UInt8>
  }

  /// For word lengths from 4 to 24, the bits that number the words.
  private static let sizeBits: [Int] = [
    10, 10, 11, 11, 10, 10, 10, 10, 10, 9, 9, 8, 7, 7, 8, 7, 7, 6, 6, 5, 5,
  ]
  private static let offsets: [Int] = sizeBits.enumerated().reduce(into: [0]) { offsets, group in
    offsets.append(offsets[group.offset] + (group.offset + 4) << group.element)
  }

  package static var words: LazyMapCollection<Range<Int>, UInt8> { bytes(of: BrotliData.words) }

  /// Each is stored as the prefix, 0xFF, the operation, 0xFF, the suffix.
  private static let transforms: [Transform] = Array(bytes(of: BrotliData.transforms))
    .split(separator: 0xFE).map {
      let parts = $0.split(separator: 0xFF, omittingEmptySubsequences: false)
      return Transform(prefix: parts[0], operation: Int(parts[1].first ?? 0), suffix: parts[2])
    }

  /// Read in place: a font uses few words, and decoding them all would take longer than reading it.
  private static func bytes(of text: StaticString) -> LazyMapCollection<Range<Int>, UInt8> {
    (0..<text.utf8CodeUnitCount / 2).lazy.map {
      text.utf8Start[2 * $0] << 4 | text.utf8Start[2 * $0 + 1] & 15
    }
  }

  /// Returns the length of the transformed word, or `nil` if there is no such word or no room.
  static func writeWord(length: Int, number: Int, to output: UnsafeMutableBufferPointer<UInt8>)
    -> Int?
  {
    guard (4...24).contains(length), number >> sizeBits[length - 4] < transforms.count else {
      return nil
    }
    let bits = sizeBits[length - 4]
    let transform = transforms[number >> bits]
    let start = offsets[length - 4] + length * (number & (1 << bits - 1))
    let source = (start..<start + length).dropFirst(max(transform.operation - 11, 0))
      .dropLast(transform.operation < 10 ? transform.operation : 0)
    let place = transform.prefix.count..<transform.prefix.count + source.count
    let count = place.upperBound + transform.suffix.count
    guard count <= output.count else { return nil }

    let word = UnsafeMutableBufferPointer(rebasing: output[place])
    _ = output.initialize(fromContentsOf: transform.prefix)
    for (offset, index) in source.enumerated() { word[offset] = words[index] }
    _ = output.extracting(place.upperBound...).initialize(fromContentsOf: transform.suffix)
    if transform.operation == 10 { _ = capitalize(word, at: 0) }
    var position = 0
    while transform.operation == 11, position < word.count {
      position += capitalize(word, at: position)
    }
    return count
  }

  /// The specification's rough upper-casing of one UTF-8 character; returns its length.
  private static func capitalize(_ word: UnsafeMutableBufferPointer<UInt8>, at position: Int) -> Int
  {
    let length = word[position] < 192 ? 1 : word[position] < 224 ? 2 : 3
    if position + length <= word.count, length > 1 || (97...122).contains(word[position]) {
      word[position + length - 1] ^= length == 3 ? 5 : 32
    }
    return length
  }
}
