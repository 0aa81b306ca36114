import Foundation

extension Decodable {
  /// Decodes JSON that may be faulty. Swift 6.0's decoder traps on a key with a wrong escape or a wrong
  /// byte, so any key that isn't plain ASCII is first decoded by itself, which only throws.
  package init(json bytes: some Collection<UInt8>) throws {
    let (decoder, bytes) = (JSONDecoder(), Array(bytes))
    // The search for keys can't read UTF-16.
    if bytes.prefix(4).contains(0), (try? JSONSerialization.jsonObject(with: Data(bytes))) == nil {
      throw DecodingError.dataCorrupted(.init(codingPath: [], debugDescription: "not JSON"))
    }
    var end = bytes.prefix(4).contains(0) ? bytes.count : 0
    while let start = bytes.firstIndex(of: 0x22, in: end..<bytes.count) {
      end = start + 1
      while end < bytes.count, bytes[end] != 0x22 { end += bytes[end] == 0x5C ? 2 : 1 }
      end = min(end + 1, bytes.count)
      let isPlain = bytes.withBytes(in: start..<end) { !$0.hasControlOrNonASCII(or: 0x5C, 0x5C) }
      guard !isPlain, bytes[end...].first(where: { $0 > 0x20 }) == UInt8(ascii: ":") else {
        continue
      }
      _ = try decoder.decode(String.self, from: Data(bytes[start..<end]))
    }
    self = try decoder.decode(Self.self, from: Data(bytes))
  }
}
