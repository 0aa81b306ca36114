import FontdexSupport

/// What the first and last bytes of a file say about it, however its JSON is laid out and however
/// large or damaged the rest is.
struct IndexOpening {
  private static var sampleSize: Int { 4096 }

  /// Whether the file begins as an index does.
  let claimsToBeIndex: Bool
  let looksLikeJSON: Bool
  /// The first line is written last, so a power cut can leave it blank before our own roots.
  let hasBlankFirstLine: Bool
  let version: Int?
  let reader: Int?
  /// Whether these bytes were all that there is.
  let isWholeFile: Bool

  init(of file: OpenFile, size: Int) {
    let start = (try? file.read(at: 0, count: Self.sampleSize)) ?? []
    let end = (try? file.read(at: max(size - Self.sampleSize, 0), count: Self.sampleSize)) ?? []
    // This leaves out spaces, a byte-order mark and UTF-16's zeros.
    let opening = start.filter { (0x21...0x7E).contains($0) }
    let sample = opening + end.filter { (0x21...0x7E).contains($0) }
    let signature = "{\"format\":\"fontdex-index\"".utf8
    claimsToBeIndex =
      opening.starts(with: signature) || signature.starts(with: start) && start.count > 1
      || Self.hasSortedKeys(opening)
    looksLikeJSON = opening.first == UInt8(ascii: "{")
    hasBlankFirstLine = start.first == 0 && opening.starts(with: "\"roots\":[".utf8)
    version = Self.number(after: "\"version\":", in: sample)
    reader = Self.number(after: "\"reader\":", in: sample)
    isWholeFile = size <= Self.sampleSize
  }

  /// With its keys sorted, an index begins with its checks and its coverage sets.
  private static func hasSortedKeys(_ opening: [UInt8]) -> Bool {
    opening.first == UInt8(ascii: "{")
      && ["\"checksum\":\"", ",\"coverage\":{"].allSatisfy { key in
        opening.withUnsafeBufferPointer { $0.position(of: Array(key.utf8)) != nil }
      }
  }

  /// A font's record has a `version` too, but that is a string.
  private static func number(after key: String, in text: [UInt8]) -> Int? {
    let key = Array(key.utf8)
    var start = 0
    while let found = text.withUnsafeBufferPointer({ $0.position(of: key, from: start) }) {
      start = found + key.count
      let digits = text[start...].prefix(while: \.isDigit)
      if !digits.isEmpty { return Int(String(decoding: digits, as: UTF8.self)) ?? .max }
    }
    return nil
  }
}
