import FontdexSupport

/// The 32-bit hash that guards one record, block or line of an index against accidents.
enum Check {
  /// The length of `,"check":"01234567"}`, which ends each record.
  static var recordEndLength: Int { 20 }

  static func of(_ bytes: UnsafeBufferPointer<UInt8>, seed: Int = 0) -> UInt32 {
    UInt32(truncatingIfNeeded: ContentHash.of(bytes, seed: UInt64(truncatingIfNeeded: seed)))
  }
}

extension JSONWriter {
  /// Writes the `check` key, for all that has been written since a position.
  mutating func writeCheck(from start: Int) {
    let check = withBytes { Check.of($0.part(start..<$0.count)) }
    write(",\"check\":\"")
    write(hex: UInt64(check), digits: 8)
    write("\"")
  }
}

extension LineScanner {
  /// Fails unless the line is a record that ends with its own check.
  package func verifyRecord() throws(MalformedIndex) {
    var ending = self
    try ending.skip(toLast: Check.recordEndLength)
    let check = bytes.withBytes(in: position..<ending.position) { Check.of($0) }
    try ending.expect(",\"check\":\"")
    guard try ending.hex(digits: 8) == check, ending.take("\"}") else { throw MalformedIndex() }
  }
}
