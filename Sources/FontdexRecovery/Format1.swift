import FontdexStorage
import FontdexSupport

extension RecordLines {
  /// The length of format 1's first line, after which come its roots.
  private static var format1HeaderSize: Int { 320 }

  /// Converts a file of format 1 that is just as it was written. Its records and sets are spelled
  /// as today's are, but one checksum guards them all.
  func format1Snapshot(base: String) throws -> Snapshot {
    var first = try storage.read(0..<Self.format1HeaderSize)
    var line = LineScanner(first, in: first.indices)
    let header = try IndexHeader(opening: &line, version: 1)
    guard header.length == size else { throw MalformedIndex() }
    try line.skipValue()
    try line.expect(",\"checksum\":\"")
    // The checksum ends with the line itself, with zeros in the checksum's place.
    let digits = line.position..<line.position + 16
    let checksum = try line.hex(digits: digits.count)
    first.replaceSubrange(digits, with: repeatElement(UInt8(ascii: "0"), count: digits.count))
    let body = try storage.checksum(of: first.count..<size)
    guard ContentHash.of(first[...], seed: body) == checksum else { throw MalformedIndex() }

    let rest = try storage.read(first.count..<min(size, IndexStorage.lineLimit))
    line = LineScanner(rest, in: rest.indices)
    try line.expect("\"roots\":")
    var index = try recovered(header: header, roots: try line.strings(), isIntact: true)
    guard index.fontCount == header.fontCount else { throw MalformedIndex() }
    return try index.snapshot(base: base, origin: .converted)
  }
}
