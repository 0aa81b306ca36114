import Foundation

/// The static dictionary and its transforms: RFC 7932 section 8.
package enum BrotliDictionary {
  /// For word lengths from 4 to 24, the bits that number the words.
  private static let sizeBits: [Int] = [
    10, 10, 11, 11, 10, 10, 10, 10, 10, 9, 9, 8, 7, 7, 8, 7, 7, 6, 6, 5, 5,
  ]
  private static let offsets: [Int] = sizeBits.enumerated().reduce(into: [0]) { offsets, group in
    offsets.append(offsets[group.offset] + (group.offset + 4) << group.element)
  }

  /// Decoded when a stream first uses a word.
  package static let words: [UInt8] = decoded(BrotliData.words)
  /// For each: the prefix, 0xFF, the operation, 0xFF, the suffix.
  private static let transforms: [[ArraySlice<UInt8>]] = decoded(BrotliData.transforms)
    .split(separator: 0xFE).map { $0.split(separator: 0xFF, omittingEmptySubsequences: false) }

  private static func decoded(_ base64: StaticString) -> [UInt8] {
    let text = Data(bytes: base64.utf8Start, count: base64.utf8CodeUnitCount)
    return [UInt8](Data(base64Encoded: text) ?? Data())
  }

  static func word(length: Int, number: Int) -> [UInt8]? {
    guard (4...24).contains(length), number >> sizeBits[length - 4] < transforms.count else {
      return nil
    }
    let bits = sizeBits[length - 4]
    var word = words[(offsets[length - 4] + length * (number & (1 << bits - 1)))...].prefix(length)
    let transform = transforms[number >> bits]
    switch Int(transform[1].first ?? 0) {
    case 10: _ = capitalize(&word, at: word.startIndex)
    case 11:
      var position = word.startIndex
      while position < word.endIndex { position += capitalize(&word, at: position) }
    case let operation where operation < 10: word = word.dropLast(operation)
    case let operation: word = word.dropFirst(operation - 11)
    }
    return Array(transform[0] + word + transform[2])
  }

  /// The specification's rough upper-casing of one UTF-8 character; returns its length.
  private static func capitalize(_ word: inout ArraySlice<UInt8>, at position: Int) -> Int {
    let length = word[position] < 192 ? 1 : word[position] < 224 ? 2 : 3
    if position + length <= word.endIndex, length > 1 || (97...122).contains(word[position]) {
      word[position + length - 1] ^= length == 3 ? 5 : 32
    }
    return length
  }
}
