import FontdexModel
import FontdexSupport

/// Where the parts of a record lie that has just been written.
///
/// Each facet's keys stand together in a record, so their text also serves as the facet's value.
/// The folder's text is the path's member, cut off after its last slash.
package struct RecordLayout: Sendable {
  private var starts: SIMD8<UInt32> = .zero
  private var ends: SIMD8<UInt32> = .zero

  private static var wholeRecord: Int { 7 }

  var record: Range<Int> { range(Self.wholeRecord) }

  func members(ofFacet number: Int) -> Range<Int> { range(number) }

  mutating func note(record range: Range<Int>) { note(Self.wholeRecord, range) }

  /// The first member's comma, or the brace in its place, is left out.
  mutating func note(_ facet: Facet, _ range: Range<Int>) {
    note(facet.rawValue, min(range.lowerBound + 1, range.upperBound)..<range.upperBound)
  }

  /// The reverse of `JSONWriter.write(valueOf:members:)`.
  static func members(ofValue line: LineScanner, of facet: Facet) throws(MalformedIndex)
    -> Range<Int>
  {
    let end = line.end - (facet == .folder ? 2 : 1)
    guard line.position < end else { throw MalformedIndex() }
    return line.position + 1..<end
  }

  private mutating func note(_ part: Int, _ range: Range<Int>) {
    starts[part] = UInt32(truncatingIfNeeded: range.lowerBound)
    ends[part] = UInt32(truncatingIfNeeded: range.upperBound)
  }

  private func range(_ part: Int) -> Range<Int> {
    Int(starts[part])..<Int(ends[part])
  }
}

extension JSONWriter {
  package mutating func write(valueOf facet: Facet, members: UnsafeBufferPointer<UInt8>) {
    write("{")
    write(raw: members)
    write(facet == .folder ? "\"}" : "}")
  }
}
