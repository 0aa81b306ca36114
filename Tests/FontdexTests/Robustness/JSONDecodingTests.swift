import FontdexSupport
import Foundation
import Testing

@Suite(.hardTimeLimit) struct JSONDecodingTests {
  @Test(arguments: [Array(#"\i"#.utf8), Array(#"\ud800"#.utf8), [0xFF], [1]])
  func faultyKeyIsAnError(key: [UInt8]) {
    let json = Array(#"{"a": {""#.utf8) + key + Array(#"" : 1}}"#.utf8)
    #expect(throws: DecodingError.self) { try [String: [String: Int]](json: json) }
  }

  @Test func faultyKeyInUTF16IsAnError() throws {
    let json = try #require(#"{"\i": 1}"#.data(using: .utf16))
    #expect(throws: DecodingError.self) { try [String: Int](json: json) }
  }

  @Test func escapedKeysAreRead() throws {
    #expect(try [String: Int](json: #"{"\"é\\": 1, "\n": 2}"#.utf8) == ["\"é\\": 1, "\n": 2])
  }
}
