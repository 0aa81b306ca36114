import FontdexCompression
import Foundation
import Testing

struct Vector: Decodable, CustomTestStringConvertible {
  struct Stream: Decodable {
    let codec: String
    let settings: String
    let bytes: Data
  }

  static let all: [Vector] =
    (try? JSONDecoder().decode(
      [Vector].self, from: Data(contentsOf: fixture("Compression/vectors.json")))) ?? []

  let name: String
  let plain: Data
  let streams: [Stream]

  var testDescription: String { name }
}

@Suite(.hardTimeLimit) struct CompressionTests {
  /// Everything up to the stream's end, or the first `prefix` bytes.
  private func decode(_ bytes: Data, as codec: String, size: Int, prefix: Int = .max)
    throws(DecompressionError) -> Data
  {
    guard codec == "brotli" else {
      return Data(try Inflate.decode(ArraySlice(bytes), size: size, prefix: prefix))
    }
    var decoder = BrotliDecoder(ArraySlice(bytes), limit: size)
    return Data(try decoder.bytes(in: 0..<prefix))
  }

  @Test func hasVectors() { #expect(Vector.all.flatMap(\.streams).count > 100) }

  @Test(arguments: Vector.all)
  func decodesWhatOtherEncodersWrote(vector: Vector) throws {
    let size = vector.plain.count
    for stream in vector.streams {
      #expect(
        try decode(stream.bytes, as: stream.codec, size: size) == vector.plain, "\(stream.settings)"
      )
      #expect(
        try decode(stream.bytes, as: stream.codec, size: size, prefix: size / 2)
          == vector.plain.prefix(size / 2))
    }
  }

  @Test(arguments: Vector.all)
  func everyTruncationThrows(vector: Vector) {
    var seen: Set<Data> = []
    for stream in vector.streams where seen.insert(stream.bytes).inserted {
      for length in 0..<stream.bytes.count {
        #expect(throws: DecompressionError.self) {
          try decode(stream.bytes.prefix(length), as: stream.codec, size: vector.plain.count)
        }
      }
    }
  }

  @Test func stopsAfterWhatIsNeeded() throws {
    let vector = try #require(Vector.all.first { $0.name == "mixed" })
    for stream in vector.streams {
      let half = stream.bytes.prefix(stream.bytes.count / 2)
      #expect(
        try decode(half, as: stream.codec, size: vector.plain.count, prefix: 100)
          == vector.plain.prefix(100))
    }
  }

  @Test func refusesToExpandPastTheLimit() throws {
    for stream in try #require(Vector.all.first { $0.name == "runs" }).streams {
      #expect(throws: DecompressionError.overLimit) {
        try decode(stream.bytes, as: stream.codec, size: 100)
      }
    }
  }

  /// No one meta-block has too many of them.
  @Test func refusesWordsThatGiveNothing() throws {
    let bytes = try Data(contentsOf: fixture("Compression/empty-words.br"))
    #expect(throws: DecompressionError.overLimit) { try decode(bytes, as: "brotli", size: 2000) }
  }

  @Test(arguments: Vector.all)
  func goesOnWhereItStopped(vector: Vector) throws {
    for stream in vector.streams where stream.codec == "brotli" {
      var decoder = BrotliDecoder(ArraySlice(stream.bytes), limit: vector.plain.count)
      let pieces = try stride(from: 0, to: vector.plain.count, by: 7).flatMap {
        try decoder.bytes(in: $0..<$0 + 7)
      }
      #expect(Data(pieces) == vector.plain, "\(stream.settings)")
    }
  }

  /// Each face of a collection asks the same decoder.
  @Test func anErrorIsFinal() throws {
    let vector = try #require(Vector.all.first { $0.name == "runs" })
    for stream in vector.streams where stream.codec == "brotli" {
      var decoder = BrotliDecoder(ArraySlice(stream.bytes), limit: 10)
      for _ in 0..<3 {
        #expect(throws: DecompressionError.overLimit) { try decoder.bytes(in: 0..<100) }
      }
    }
  }

  @Test func checksTheZlibChecksum() throws {
    let vector = try #require(Vector.all.first { $0.name == "text" })
    var bytes = try #require(vector.streams.first { $0.codec == "zlib" }).bytes
    bytes[bytes.count - 1] ^= 1
    #expect(throws: DecompressionError.invalid("its checksum is wrong")) {
      try decode(bytes, as: "zlib", size: vector.plain.count)
    }
  }

  @Test func dictionaryHasItsPublishedChecksum() {
    let crc = BrotliDictionary.words.reduce(UInt32.max) { crc, byte in
      var crc = crc ^ UInt32(byte)
      var bit = 0
      while bit < 8 {
        crc = crc >> 1 ^ (crc & 1) &* 0xEDB8_8320
        bit += 1
      }
      return crc
    }
    #expect(~crc == 0x5136_CB04)
  }
}
